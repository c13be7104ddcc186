import { isDeepStrictEqual } from 'node:util';
import { randomUUID } from 'node:crypto';
import type { Runtime } from '../app/runtime.js';
import { message, type Message } from '../chat/message.js';
import { keyOf, type Place } from '../chat/place.js';
import type { Replier, Sent } from '../chat/poster.js';
import { refusal } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import { challengeAddress } from '../features/challenges/record.js';
import { rematchId } from '../features/challenges/rematch.js';
import { type Pass, PASS_RECORD } from '../features/links/pass.js';
import { hasLapsed } from '../games/stars/exercises/exercise.js';
import { triesOf } from '../games/stars/exercises/play.js';
import { type Exercise, TRY_RECORD } from '../games/stars/exercises/record.js';
import { exerciseSubject, splitSubject, tableSubject } from '../handlers/open-board.js';
import type { OpenPage } from '../handlers/open-pages.js';
import type { Services } from '../handlers/services.js';
import { addressOf } from '../records/kind.js';
import { hasClock } from '../tables/clock.js';
import { isLive } from '../tables/state.js';
import { CHANNEL_RECORD } from '../tables/stored/channel.js';
import { tableAddress } from '../tables/stored/record.js';
import type { Table } from '../tables/table.js';
import type { Language } from '../text/languages.js';
import { compact, say } from '../text/words.js';
import { requestFor } from './asks.js';
import type { Ask, BoardView, HomeView, ToPage, View } from './protocol.js';
import { exerciseView } from './views/exercise.js';
import { HOME, homeView } from './views/home.js';
import { isRematch, tableView } from './views/table.js';
import { type NameOf, Writer } from './views/writer.js';

/** What a visit is made of. */
export interface Visitor {
  readonly key: string;
  readonly pass: Pass;
  readonly language: Language;
  /** Where the page was before it reconnected. */
  readonly subject: string | undefined;
  readonly nameOf: NameOf;
  send(message: ToPage): void;
}

/** A page's stay: it is sent its subject whenever that changes, and what it asks goes through the runtime. */
export class Visit {
  private subject: string;
  /** The subject that its pass opens, which follows a rematch. */
  private own: string;
  private view: View | undefined;
  private offered = { byView: new Map<string, string>(), byNote: new Map<string, string>() };
  private watched: readonly string[] = [];
  private drawing: Promise<void> = Promise.resolve();
  private isDrawQueued = false;
  private isEnded = false;
  private readonly services: Services;
  /** Its holder has the whole place to themselves, and may go anywhere in it. */
  private readonly isLocal: boolean;

  constructor(
    private readonly runtime: Runtime,
    private readonly visitor: Visitor,
    private readonly page: OpenPage,
  ) {
    this.services = runtime.services;
    this.own = visitor.pass.subject;
    this.isLocal = this.own === HOME;
    // A review leads to an exercise of the reader's own.
    const mayReturn = this.isLocal || visitor.subject === exerciseSubject('mistake');
    this.subject = (mayReturn && visitor.subject) || this.own;
  }

  /** Resolves once the page has been sent what is stored now. Calls made meanwhile share one more look. */
  refresh(): Promise<void> {
    if (this.isDrawQueued) return this.drawing;
    this.isDrawQueued = true;
    this.drawing = this.drawing
      .catch(() => {})
      .then(() => {
        this.isDrawQueued = false;
        return this.draw();
      });
    return this.drawing;
  }

  async answer(ask: Ask): Promise<void> {
    await this.drawing;
    if (ask.kind === 'go') {
      this.subject = (this.isLocal && ask.subject) || this.own;
      return this.refresh();
    }
    const table = await this.tableOf(this.subject);
    // With no Discord, each game has a channel of its own.
    const origin = this.origin(table ?? (this.isLocal ? { channelId: randomUUID() } : undefined));
    const { byView, byNote } = this.offered;
    const request = requestFor(ask, origin, this.view, (key) => byView.get(key) ?? byNote.get(key));
    if (request) await this.runtime.respond(request, this.replier());
    else await this.tell(message(say('web.movedOn')));
    const begun = this.isLocal && !table && (await this.services.tables.idIn(origin));
    if (begun) this.subject = tableSubject(begun.id);
    await this.refresh();
  }

  end(): void {
    this.isEnded = true;
    this.watch([]);
  }

  private origin(place: Pick<Place, 'channelId'> = this.visitor.pass): Origin {
    const { pass, language } = this.visitor;
    const { userId, scopeId, venue } = pass;
    const { isLocal } = this;
    return {
      scopeId,
      channelId: place.channelId,
      interactionId: randomUUID(),
      // The role that everyone holds is the only one that is known.
      person: {
        id: userId,
        name: '',
        isAdmin: isLocal,
        hasRole: (id) => id === scopeId,
        roleExists: () => true,
      },
      language,
      isOnPage: true,
      venue: {
        kind: venue,
        canMakeThread: false,
        canAttach: true,
        answersPublicly: isLocal || splitSubject(this.subject).sort === 'table',
      },
      missingPermissions: [],
      isInstalled: !isLocal,
      playsAlone: isLocal,
      findRoleNamed: () => undefined,
      nameOfRole: () => undefined,
    };
  }

  /** A page's answers are all private: what is public reaches it as a view. */
  private replier(): Replier {
    const unsent = async (): Promise<Sent> => ({ kind: 'blocked' });
    const tell = (told: Message): Promise<void> => this.tell(told);
    return {
      tell,
      retell: tell,
      post: unsent,
      update: unsent,
      acknowledge: async () => true,
      finish: async () => {},
    };
  }

  private writer(): Writer {
    return new Writer(this.visitor.language, this.visitor.nameOf);
  }

  private async tell({ blocks, opens }: Message): Promise<void> {
    if (opens) await this.turnTo(opens);
    // A page drops its note when the game moves on, so any such move goes first.
    await this.refresh();
    if (compact(blocks).length === 0) return;
    const writer = this.writer();
    const note = await writer.panel(blocks);
    this.offered.byNote = writer.offered;
    this.visitor.send({ kind: 'note', note });
  }

  /** A pass follows its game to a rematch, and its exercise to the next. */
  private async turnTo(subject: string): Promise<void> {
    this.subject = subject;
    if (subject === this.own || splitSubject(subject).sort !== splitSubject(this.own).sort) return;
    this.own = subject;
    await this.services.records
      .of(PASS_RECORD)
      .update(this.visitor.key, (pass) => pass && { ...pass, subject });
  }

  private async tableOf(subject: string): Promise<Table | undefined> {
    const { sort, name: id } = splitSubject(subject);
    return sort === 'table'
      ? this.services.tables.get({ scopeId: this.visitor.pass.scopeId, id })
      : undefined;
  }

  /** Before a record is read, so that no later change to it is missed. */
  private watch(addresses: readonly string[]): void {
    const { pages } = this.services;
    for (const address of this.watched) pages.unwatch(address, this.page);
    this.watched = this.isEnded ? [] : addresses;
    for (const address of this.watched) pages.watch(address, this.page);
  }

  private async draw(): Promise<void> {
    if (this.isEnded) return;
    const writer = this.writer();
    const drawn = await this.drawSubject(writer);
    if (!drawn && this.subject !== this.own) {
      this.subject = this.own;
      return this.draw();
    }
    if (!drawn) throw refusal('web.refused.session');
    const view = { ...drawn, mayLeave: this.subject !== this.own };
    this.offered.byView = writer.offered;
    if (!isDeepStrictEqual(view, this.view))
      this.visitor.send({ kind: 'view', view, now: this.services.clock.now() });
    this.view = view;
  }

  /** Undefined if there is no such thing any more. */
  private async drawSubject(writer: Writer): Promise<BoardView | HomeView | undefined> {
    const { services, subject } = this;
    const { scopeId, userId } = this.visitor.pass;
    const { sort, name } = splitSubject(subject);
    if (sort === 'exercise') {
      this.watch([addressOf(TRY_RECORD, userId)]);
      const origin = this.origin();
      const exercise = (await triesOf(origin, services))?.exercises.find(
        ({ kind }: Exercise) => kind === name,
      );
      return exercise && !hasLapsed(exercise, services.clock.now())
        ? exerciseView(exercise, origin, services, writer)
        : undefined;
    }
    if (sort !== 'table') {
      this.watch([]);
      return this.isLocal ? homeView(this.origin(), services, writer) : undefined;
    }
    const id = { scopeId, id: name };
    this.watch([tableAddress(id), challengeAddress(rematchId(id))]);
    const table = await services.tables.get(id);
    if (!table) return undefined;
    if (!isLive(table)) {
      this.watch([...this.watched, addressOf(CHANNEL_RECORD, keyOf(table))]);
      const next = await services.tables.in(table);
      if (next && isRematch(next, table) && this.subject === subject) {
        await this.turnTo(tableSubject(next.id));
        return this.drawSubject(writer);
      }
    }
    // The first sight of a turn may start its clock.
    if (services.pages.noteShown(table, this.page) && hasClock(table))
      void services.reconciler.look(tableAddress(table));
    return tableView(table, this.origin(table), services, writer);
  }
}
