import { setFlagsFromString } from 'node:v8';

/** Loads a program, with V8 set to keep its memory low from then on. */
export async function loadLean<Module>(load: () => Promise<Module>): Promise<Module> {
  // Under load, V8 would let the heap reach four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=20');
  // Optimising the WebAssembly that parses modules and HTTP takes tens of MB, not all given back.
  setFlagsFromString('--liftoff-only');
  // Young objects get 32 MB, which only `node` itself can lower, so collect them before they fill it.
  setFlagsFromString('--minor-gc-task-trigger=35');
  // That takes a turn of the event loop, and loading goes long without one.
  setFlagsFromString('--semi-space-growth-factor=1');
  const loaded = await load();
  setFlagsFromString('--semi-space-growth-factor=2');
  return loaded;
}
