import { writeFileSync } from 'node:fs';
import {
  type Attachment,
  type Button,
  type Delivery,
  isMenu,
  type Menu,
  type Message,
  type Outlet,
  type Reply,
} from '../chat/reply.js';
import type { Place } from '../sessions/session.js';
import type { Keyboard } from './keyboard.js';
import { plainText } from './plain-text.js';

export type Control = Button | Menu;

function controlsOf({ controls = [] }: Message): Control[] {
  return controls.flatMap<Control>((row) => (isMenu(row) ? [row] : row));
}

function describe(control: Control, number: number): string {
  if (!('choices' in control)) return `[${number}] ${control.label}`;
  const { prompt, choices, count = 1 } = control;
  const example = [number, ...choices.slice(0, count).map(({ value }) => value)].join(' ');
  const heading = `[${number}] ${prompt} (type ${example})`;
  // The rows are already in view on the board.
  if (choices.every(({ label }) => label.startsWith('Row '))) return heading;
  return [heading, ...choices.map(({ value, label }) => `      ${number} ${value}  ${label}`)].join(
    '\n',
  );
}

/** Into the working directory. A file's name holds its game's id, so it replaces only its own copy. */
function save({ name, bytes, description }: Attachment): string {
  try {
    writeFileSync(name, bytes);
    return `Saved ${name}: ${description}`;
  } catch (error) {
    return `Could not save ${name} (${(error as NodeJS.ErrnoException).code}): ${description}`;
  }
}

/** Shows messages in the terminal, and numbers their controls so that they can be typed. */
export class Screen implements Outlet {
  private publicControls: Control[] = [];
  private privateControls: Control[] = [];

  constructor(private readonly keyboard: Keyboard) {}

  /** In the order of their numbers: the newest board's, then the newest private message's. */
  get controls(): readonly Control[] {
    return [...this.publicControls, ...this.privateControls];
  }

  show(reply: Reply): void {
    if (reply.public) {
      this.publicControls = controlsOf(reply.public);
      this.privateControls = [];
      this.print(reply.public, 1);
    }
    if (reply.private) {
      if (reply.private.controls) this.privateControls = controlsOf(reply.private);
      this.print(reply.private, this.publicControls.length + 1);
    }
  }

  isConnected(): boolean {
    return true;
  }

  async post(_place: Place, message: Message): Promise<Delivery> {
    this.show({ public: message });
    return 'posted';
  }

  private print(message: Message, firstNumber: number): void {
    const { file } = message;
    const text =
      plainText(message.text, this.keyboard.isInteractive) + (file ? `\n${save(file)}` : '');
    const controls = controlsOf(message).map((control, index) =>
      describe(control, firstNumber + index),
    );
    this.keyboard.print([text, ...controls, ''].join('\n'));
  }
}
