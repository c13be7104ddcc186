const NODES = 1 << 18;
const EDGES = 1 << 20;
const SLOT_BITS = 19;

export const NO_NODE = -1;

// What a thread has learnt by playouts, in flat arrays (29 MB). Equal positions share one node.
export const nodes = {
  visits: new Int32Array(NODES),
  /** To the mover: the margin from here on, or in a duel the result. */
  worths: new Float64Array(NODES),
  /** The playouts that began here, and what they were worth together. */
  playouts: new Int32Array(NODES),
  totals: new Float64Array(NODES),
  isProven: new Uint8Array(NODES),
  /** A node's edges lie together, likeliest first. */
  firstEdges: new Int32Array(NODES),
  edgeCounts: new Uint8Array(NODES),
} as const;

export const edges = {
  moves: new Int32Array(EDGES),
  children: new Int32Array(EDGES),
  visits: new Int32Array(EDGES),
  /** In stars: how much worse than the first edge it looked. */
  deficits: new Float32Array(EDGES),
} as const;

const lows = new Int32Array(NODES);
const highs = new Int32Array(NODES);
/** Open addressing: a node's number plus one. */
const slots = new Int32Array(1 << SLOT_BITS);
/** Each node's slot, so that clearing costs no more than filling did. */
const slotsTaken = new Int32Array(NODES);
let nodeCount = 0;
let edgeCount = 0;

export function clearGraph(): void {
  for (let node = 0; node < nodeCount; node++) slots[slotsTaken[node]!] = 0;
  nodeCount = edgeCount = 0;
}

/** Whether a search that starts now would soon run out of room. */
export function isGraphCrowded(): boolean {
  return nodeCount > NODES / 2 || edgeCount > EDGES / 2;
}

/** The node with this key, which is added if it is new and there is room. */
export function nodeOf(low: number, high: number): number {
  let slot = low >>> (32 - SLOT_BITS);
  for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
    const node = slots[slot]! - 1;
    if (lows[node] === low && highs[node] === high) return node;
  }
  if (nodeCount === NODES) return NO_NODE;
  const node = nodeCount++;
  slots[slot] = node + 1;
  slotsTaken[node] = slot;
  lows[node] = low;
  highs[node] = high;
  nodes.visits[node] = nodes.worths[node] = nodes.playouts[node] = nodes.totals[node] = 0;
  nodes.isProven[node] = nodes.edgeCounts[node] = 0;
  return node;
}

export function hasRoomFor(count: number): boolean {
  return edgeCount + count <= EDGES && nodeCount < NODES;
}

/** A node's edges must be added one after another. */
export function addEdge(node: number, move: number, deficit: number): void {
  if (nodes.edgeCounts[node]!++ === 0) nodes.firstEdges[node] = edgeCount;
  edges.moves[edgeCount] = move;
  edges.children[edgeCount] = NO_NODE;
  edges.visits[edgeCount] = 0;
  edges.deficits[edgeCount++] = deficit;
}
