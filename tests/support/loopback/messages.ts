import { BOT_USER, EPHEMERAL, madeAt, snowflake } from './ids.js';

const ROWS_IN_ALT_TEXT = /[A-Z.-]{2,}(?:\/[A-Z.-]{2,})+/;

/** The rows in a code block or in alt text, without indexes or colour. */
export function rowsIn(drawing: string) {
  const block = /```\w*\n([^]*?)\n```/.exec(drawing)?.[1];
  if (!block) return ROWS_IN_ALT_TEXT.exec(drawing)?.[0].split('/');
  return (
    block
      // oxlint-disable-next-line no-control-regex
      .replace(/\x1b\[[\d;]*m/g, '')
      .split('\n')
      .slice(1)
      .map((line) => line.trim().split(/ +/).slice(1).join(''))
  );
}

/** Something that a person said. Without the Message Content intent, the bot cannot read it. */
export function remark(channelId: string, author) {
  const id = snowflake();
  return {
    id,
    channel_id: channelId,
    type: 0,
    author,
    content: '',
    components: [],
    flags: 0,
    timestamp: madeAt(id),
    attachments: [],
    embeds: [],
    mentions: [],
    mention_roles: [],
  };
}

/** A message as the people in its channel would see it. */
export class LoopbackMessage {
  readonly id = snowflake();
  readonly flags: number;
  /** Whom it notified. Edits never notify. */
  readonly pings: string[];
  /** What it said when it was first shown. */
  firstText = '';
  firstControlIds: string[] = [];
  /** When it first said something. */
  shownAt = Infinity;
  /** Each version of it that held a board, and when that was in view. */
  readonly boards: {
    text: string;
    drawing: string;
    controlIds: string[];
    from: number;
    to: number;
  }[] = [];
  /** As it reads, with a command's mention in code ticks. */
  text = '';
  /** As it was sent. */
  content = '';
  /** What it said when it last held a board. */
  private boardText = '';
  components: any[] = [];
  files: { id: string; name: string; description?: string; bytes: Buffer }[] = [];
  private lastComponents: any[] = [];
  deleted = false;
  /** The interaction that it answers, if any. */
  interaction: Record<string, any> | undefined;
  /** What each person's app shows as chosen in each menu, until the message is updated. */
  private readonly chosen = new Map<string, string[]>();

  constructor(
    readonly channelId: string,
    body,
    /** Who can see it, if it is private. */
    readonly recipient?: string,
  ) {
    this.flags = body.flags ?? 0;
    this.edit(body);
    const { parse = [], users = [], roles = [] } = body.allowed_mentions ?? {};
    const mentioned = [...this.text.matchAll(/(?<!\\)<@(&?)(\d+)>/g)]
      .filter(
        ([, role, id]) =>
          parse.includes(role ? 'roles' : 'users') || (role ? roles : users).includes(id),
      )
      .map(([, , id]) => id!);
    const everyone = parse.includes('everyone') && /@(everyone|here)/.test(this.text);
    this.pings = [...new Set(mentioned), ...(everyone ? ['everyone'] : [])];
  }

  get isPrivate() {
    return (this.flags & EPHEMERAL) !== 0;
  }

  get controls() {
    return this.components.flatMap((row) => row.components);
  }

  get labels() {
    return this.controls.map((control) => control.label ?? control.placeholder);
  }

  /** Its picture of a board, which is known by the rows in its alt text. */
  get picture() {
    return this.files.find(({ description }) => ROWS_IN_ALT_TEXT.test(description ?? ''));
  }

  /** The rows of the board that it last showed. */
  get rows() {
    return rowsIn(this.boardText);
  }

  /** The control with this very label, or else, unless it is a number, the first whose label holds it. */
  control(label) {
    const named = (control) => control.label ?? control.placeholder;
    return (
      this.controls.find((control) => named(control) === label) ??
      (/^\d+$/.test(label)
        ? undefined
        : this.controls.find((control) => named(control).includes(label)))
    );
  }

  /** The picks that its picture's alt text lists, such as `0,5,h`, by their numbers. */
  get numbered(): Record<string, string> {
    const listed = (this.picture?.description ?? '').matchAll(/(\d+): (\d+,\d+,[hv])/g);
    return Object.fromEntries(Array.from(listed, ([, number, pick]) => [number, pick]));
  }

  /** The person's app sends a choice only if it differs from what the menu shows. */
  wouldSend(personId: string, menu, values: string[]) {
    const shown =
      this.chosen.get(`${personId} ${menu.custom_id}`) ??
      menu.options.filter((one) => one.default).map(({ value }) => value);
    return shown.length !== values.length || values.some((one) => !shown.includes(one));
  }

  select(personId: string, menu, values: string[]) {
    this.chosen.set(`${personId} ${menu.custom_id}`, values);
  }

  /** What an edit would leave. A field that it omits stays, and null clears one. */
  after({ content = this.content, components = this.components, attachments, files = [] }: any) {
    // An edit keeps only the files that it lists, or all of them if it has no list.
    const kept = this.files.filter(
      ({ id }) => attachments === undefined || attachments?.some((listed) => listed.id === id),
    );
    return {
      content: content ?? '',
      components: components ?? [],
      files: [...kept, ...files.map((file) => ({ ...file, id: snowflake() }))],
    };
  }

  edit(body) {
    this.chosen.clear();
    Object.assign(this, this.after(body));
    if (this.components.length > 0) this.lastComponents = this.components;
    this.text = this.content.replace(/<(\/[\w ]+):\d+>/g, '`$1`');
    if (this.text.includes('```')) this.boardText = this.text;
    if (this.picture) this.boardText = this.picture.description!;
    const controlIds = this.controls.map((control) => control.custom_id);
    this.hideBoard();
    if (this.text.includes('```') || this.picture)
      this.boards.push({
        text: this.text,
        drawing: this.boardText,
        controlIds,
        from: Date.now(),
        to: Infinity,
      });
    if (this.text && !this.firstText) {
      this.firstText = this.text;
      this.firstControlIds = controlIds;
      this.shownAt = Date.now();
    }
  }

  /** As it stands on a phone that has not yet heard that its controls are gone. */
  get stale(): LoopbackMessage {
    return Object.assign(Object.create(this), { components: this.lastComponents });
  }

  delete() {
    this.deleted = true;
    this.hideBoard();
  }

  private hideBoard() {
    const last = this.boards.at(-1);
    if (last) last.to = Math.min(last.to, Date.now());
  }

  toJSON() {
    return {
      id: this.id,
      interaction_metadata: this.interaction,
      channel_id: this.channelId,
      type: 0,
      author: BOT_USER,
      content: this.content,
      components: this.components,
      flags: this.flags,
      timestamp: madeAt(this.id),
      attachments: [],
      embeds: [],
      mentions: [],
      mention_roles: [],
    };
  }
}
