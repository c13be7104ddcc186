import type { Clock } from '../tasks/clock.js';
import { turnOf } from '../tables/clock.js';
import { dueToMove, playsFor } from '../tables/seats/sides.js';
import { sideToMove } from '../tables/state.js';
import { tableAddress } from '../tables/stored/record.js';
import type { Table } from '../tables/table.js';

/** A browser's window, as far as the rest of the bot cares. */
export interface OpenPage {
  readonly userId: string;
  readonly isInView: boolean;
  /** The latest turn that it has had in view, and since when. */
  shown?: { readonly turn: string; readonly at: number };
  /** A record that it shows has changed. */
  refresh(): void;
}

/** The pages that this process serves, by the addresses of the records that each shows. */
export class OpenPages {
  private readonly byAddress = new Map<string, Set<OpenPage>>();

  /** `url` is where Discord's people can reach them, if they can. */
  constructor(
    readonly url: string | undefined,
    private readonly clock: Clock,
  ) {}

  watch(address: string, page: OpenPage): void {
    this.byAddress.set(address, (this.byAddress.get(address) ?? new Set<OpenPage>()).add(page));
  }

  unwatch(address: string, page: OpenPage): void {
    const pages = this.byAddress.get(address);
    if (pages?.delete(page) && pages.size === 0) this.byAddress.delete(address);
  }

  changed(address: string): void {
    for (const page of this.byAddress.get(address) ?? []) page.refresh();
  }

  /** Says whether this is the page's first sight of the turn. */
  noteShown(table: Table, page: OpenPage): boolean {
    const turn = turnOf(table);
    if (!page.isInView || page.shown?.turn === turn) return false;
    page.shown = { turn, at: this.clock.now() };
    return true;
  }

  isLooking(table: Table, userId: string): boolean {
    return this.inView(table).some((page) => page.userId === userId);
  }

  isAPlayerLooking(table: Table): boolean {
    return this.inView(table).some(({ userId }) =>
      table.sides.some((side) => playsFor(side, userId)),
    );
  }

  /** The pages in view of whoever is up. */
  ofMover(table: Table): OpenPage[] {
    const pages = this.inView(table);
    const side = pages.length > 0 ? sideToMove(table) : undefined;
    const due = side === undefined ? undefined : dueToMove(table, side);
    return pages.filter(({ userId }) => due?.kind === 'user' && due.id === userId);
  }

  /** When a page first showed this turn to whoever is up. */
  shownAt(table: Table): number | undefined {
    const times = this.ofMover(table).flatMap(({ shown }) =>
      shown?.turn === turnOf(table) ? [shown.at] : [],
    );
    return times.length > 0 ? Math.min(...times) : undefined;
  }

  private inView(table: Table): OpenPage[] {
    if (this.byAddress.size === 0) return [];
    return [...(this.byAddress.get(tableAddress(table)) ?? [])].filter((page) => page.isInView);
  }
}
