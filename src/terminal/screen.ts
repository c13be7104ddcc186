import { writeFileSync } from 'node:fs';
import { markdownOf } from '../chat/layout.js';
import {
  type Attachment,
  type Button,
  isWords,
  type Menu,
  type Message,
  type Reply,
} from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { Delivery, NewThread, Poster } from '../chat/poster.js';
import { ENGLISH } from '../text/languages.js';
import { terminalText } from '../text/terminal.js';
import { compact, render, type Words } from '../text/words.js';
import type { Keyboard } from './keyboard.js';
import { plainText, wrapped } from './plain-text.js';

const RANKED_CHOICES_LISTED = 5;

export type Control = Button | Menu;

export function english(words: Words): string {
  return render(words, ENGLISH);
}

function controlsOf({ blocks }: Message): Control[] {
  return compact(blocks).flatMap<Control>((block) => {
    if (isWords(block)) return [];
    return block.kind === 'menu' ? [block] : block.kind === 'buttons' ? block.buttons : [];
  });
}

function describe(control: Control, number: number): string {
  if (!('choices' in control)) return `[${number}] ${english(control.label)}`;
  const { prompt, choices, count = 1, repeatsGrid, isRanked } = control;
  const example = [number, ...choices.slice(0, count).map(({ value }) => value)].join(' ');
  const listed = repeatsGrid ? [] : choices.slice(0, isRanked ? RANKED_CHOICES_LISTED : undefined);
  return [
    terminalText('play.menu', { number, prompt, example }),
    ...listed.map(({ value, label }) => `      ${number} ${value}  ${english(label)}`),
  ].join('\n');
}

/** Into the working directory. A file's name holds its game's id, so it replaces only its own copy. */
function save({ name, bytes, altText: description }: Attachment): string {
  try {
    writeFileSync(name, bytes);
    return terminalText('play.saved', { name, description });
  } catch (error) {
    const { code: cause = '' } = error as NodeJS.ErrnoException;
    return terminalText('play.notSaved', { name, cause, description });
  }
}

/** Shows messages in the terminal, and numbers their controls so that they can be typed. */
export class Screen implements Poster {
  private publicControls: Control[] = [];
  private privateControls: Control[] = [];

  constructor(private readonly keyboard: Keyboard) {}

  /** In the order of their numbers: the newest board's, then the newest private message's. */
  get controls(): readonly Control[] {
    return [...this.publicControls, ...this.privateControls];
  }

  show(reply: Reply): void {
    for (const shown of compact([reply.edited, reply.public])) {
      this.publicControls = controlsOf(shown);
      this.privateControls = [];
      this.print(shown, 1);
    }
    if (reply.private) {
      const controls = controlsOf(reply.private);
      if (controls.length > 0 || reply.replaces) this.privateControls = controls;
      this.print(reply.private, this.publicControls.length + 1);
    }
    reply.onSent?.(true);
  }

  serves(): boolean {
    return true;
  }

  isConnected(): boolean {
    return true;
  }

  async heardAll(): Promise<boolean> {
    return true;
  }

  pausedUntil(): number {
    return 0;
  }

  async post(_place: Place, message: Message): Promise<Delivery> {
    this.show({ public: message });
    return { kind: 'done' };
  }

  edit(place: Place, _messageId: string, message: Message): Promise<Delivery> {
    return this.post(place, message);
  }

  async followUp(): Promise<boolean> {
    return false;
  }

  async openThread(): Promise<NewThread> {
    return { kind: 'blocked' };
  }

  async check(): Promise<Delivery> {
    return { kind: 'done' };
  }

  private print(message: Message, firstNumber: number): void {
    const text = plainText(
      markdownOf(message.blocks, ENGLISH, this.keyboard.isInteractive),
      this.keyboard.width,
    );
    const files = compact(message.blocks).flatMap((block) =>
      !isWords(block) && block.kind === 'file' ? [save(block)] : [],
    );
    const controls = controlsOf(message).map((control, index) =>
      describe(control, firstNumber + index),
    );
    this.keyboard.print(
      [text, ...[...files, ...controls].map((part) => wrapped(part, this.keyboard.width)), ''].join(
        '\n',
      ),
    );
  }
}
