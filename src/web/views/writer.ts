import { randomUUID } from 'node:crypto';
import { splitControlId } from '../../chat/control-ids.js';
import { type Block, type Button, isWords, type Message } from '../../chat/message.js';
import { lessonId } from '../../games/stars/review/view.js';
import { newId } from '../../tables/plan.js';
import { SECOND } from '../../tasks/clock.js';
import type { Language } from '../../text/languages.js';
import { relativeTime } from '../../text/relative-time.js';
import { compact, lines, type Maybe, render, say, type Words } from '../../text/words.js';
import type { Line, PageButton, Panel, Part, Scene, Span } from '../protocol.js';

/** The name of a person or a role, if it can be had. Never rejects. */
export type NameOf = (kind: 'user' | 'role', id: string) => Promise<string | undefined>;

/** By the first part of their ids. A page is offered no other control, and can press only what it is offered. */
const ON_PAGES: ReadonlySet<string> = new Set(
  `pause resume undo answer resign confirmResign hint number anyway finish
   roll auto diceHash diceSeed
   askRematch acceptRematch challenge nextLevel rematch again review lesson tryIt
   exercise tryAgain solution learn another tryPuzzle playComputer`.split(/\s+/),
);

const SALT = randomUUID();
const MARKUP = /(\\[\W_]|`[^`]*`|\*\*|<(?:@&?|#)\w+>|<t:\d+:R>)/;

/** Puts the bot's words and messages as a page takes them: plain data, with names in place of ids. */
export class Writer {
  /** The ids of the controls that it has written, by their keys. */
  readonly offered = new Map<string, string>();

  constructor(
    private readonly language: Language,
    private readonly nameOf: NameOf,
  ) {}

  async lines(...words: readonly Maybe<Words>[]): Promise<Line[]> {
    const texts = compact(words).flatMap((one) => render(one, this.language).split('\n'));
    return Promise.all(texts.filter(Boolean).map((text) => this.line(text)));
  }

  /** With no emphasis, and any time as it stands now. */
  async text(words: Words, now: number = 0): Promise<string> {
    const plain = (span: Span): string =>
      'text' in span ? span.text : relativeTime(span.time - now, this.language);
    return (await this.lines(words)).map(({ spans }) => spans.map(plain).join('')).join('\n');
  }

  /** A message as a screen reader is given it. */
  spoken({ blocks }: Message, now: number): Promise<string> {
    return this.text(lines(...compact(blocks).filter(isWords)), now);
  }

  buttons(buttons: readonly Maybe<Button>[]): PageButton[] {
    return compact(buttons).flatMap(({ id, label, style, disabled }) => {
      const { prefix, parts } = splitControlId(id);
      if (!ON_PAGES.has(prefix)) return [];
      const key = newId(SALT + id);
      const step = prefix === lessonId.prefix ? Number(parts[1]) : undefined;
      this.offered.set(key, id);
      return [{ key, label: render(label, this.language), style, disabled, step }];
    });
  }

  async panel(given: Message['blocks']): Promise<Panel> {
    const blocks = compact(given);
    const parts = await Promise.all(blocks.map((block) => this.partsOf(block)));
    const buttons = blocks.flatMap((block) =>
      !isWords(block) && block.kind === 'buttons' ? block.buttons : [],
    );
    return { parts: parts.flat(), buttons: this.buttons(buttons) };
  }

  private async partsOf(block: Block): Promise<Part[]> {
    if (isWords(block)) return this.lines(block);
    if (block.kind === 'grid' && block.picture)
      return [
        {
          kind: 'scene',
          scene: block.picture.scene as Scene,
          alt: await this.text(block.picture.altText),
        },
      ];
    if (block.kind !== 'file') return [];
    const src = `data:image/png;base64,${Buffer.from(block.bytes).toString('base64')}`;
    return [{ kind: 'image', src, alt: await this.text(block.altText) }];
  }

  private async line(markdown: string): Promise<Line> {
    const spans: Span[] = [];
    let isBold = false;
    for (const [index, piece] of markdown.replace(/^-# /, '').split(MARKUP).entries()) {
      if (piece === '**') isBold = !isBold;
      else if (index % 2 === 1 && piece.startsWith('<t:'))
        spans.push({ time: Number.parseInt(piece.slice(3)) * SECOND });
      else if (piece)
        spans.push({
          text: index % 2 === 1 ? await this.textOf(piece) : piece,
          ...(isBold && { isBold }),
        });
    }
    return { kind: 'line', spans, ...(markdown.startsWith('-# ') && { isSmall: true }) };
  }

  private async textOf(markup: string): Promise<string> {
    if (markup.startsWith('\\')) return markup.slice(1);
    if (markup.startsWith('`')) return markup.slice(1, -1);
    const [, sign, id = ''] = /^<(@&?|#)(\w+)>$/.exec(markup) ?? [];
    if (sign === '#') return 'Discord';
    return (
      (await this.nameOf(sign === '@' ? 'user' : 'role', id)) ??
      render(say('web.player'), this.language)
    );
  }
}
