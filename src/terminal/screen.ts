import { writeFileSync } from 'node:fs';
import { markdownOf } from '../chat/layout.js';
import {
  asText,
  type Attachment,
  type ControlBlock,
  controlsOf,
  isWords,
  type Message,
} from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { Replier, Sent } from '../chat/poster.js';
import { SilentPoster } from '../chat/silent-poster.js';
import { ENGLISH } from '../text/languages.js';
import { terminalText } from '../text/terminal.js';
import { compact, render, type Words } from '../text/words.js';
import type { Keyboard } from './keyboard.js';
import { plainText, wrapped } from './plain-text.js';

const RANKED_CHOICES_LISTED = 5;

export function english(words: Words): string {
  return render(words, ENGLISH);
}

function describe(control: ControlBlock, number: number): string {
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

export const PLACE = { scopeId: 'terminal', channelId: 'table' };

/** Shows messages in the terminal, and numbers their controls so that they can be typed. */
export class Screen extends SilentPoster implements Replier {
  private publicControls: ControlBlock[] = [];
  private privateControls: ControlBlock[] = [];

  /** The games of any `unseen` scopes go on, and are not printed. */
  constructor(
    private readonly keyboard: Keyboard,
    unseen: readonly string[] = [],
  ) {
    super([PLACE.scopeId, ...unseen]);
  }

  /** In the order of their numbers: the newest board's, then the newest private message's. */
  get controls(): readonly ControlBlock[] {
    return [...this.publicControls, ...this.privateControls];
  }

  /** The menu of picks in the newest private message, such as an exercise's. */
  get privatePicks(): ControlBlock | undefined {
    return this.privateControls.find((control) => 'choices' in control && control.isRanked);
  }

  async tell(given: Message, { replaces = false } = {}): Promise<void> {
    const message = asText(given);
    const controls = controlsOf(message);
    if (controls.length > 0 || replaces) this.privateControls = controls;
    this.print(message, this.publicControls.length + 1);
  }

  retell(message: Message): Promise<void> {
    return this.tell(message);
  }

  async acknowledge(): Promise<boolean> {
    return true;
  }

  async finish(otherwise?: Message): Promise<void> {
    if (otherwise) await this.tell(otherwise);
  }

  /** As a poster it is given a place first. */
  override post(...given: [Message] | [Place, Message, string?]): Promise<Sent> {
    const [place, posted] = given.length === 1 ? [PLACE, given[0]] : given;
    if (place.scopeId === PLACE.scopeId) {
      const message = asText(posted);
      this.publicControls = controlsOf(message);
      this.privateControls = [];
      this.print(message, 1);
    }
    return super.post(place, posted);
  }

  update(message: Message): Promise<Sent> {
    return this.post(message);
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
