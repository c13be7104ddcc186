import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import { decoded } from './files.js';

/** Lines from a person or a pipe. Piped input is not echoed. */
export class Keyboard {
  readonly isInteractive: boolean = process.stdin.isTTY && process.stdout.isTTY;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string, undefined>;
  private isOpen = true;
  private isAsking = false;

  constructor() {
    this.reader = createInterface({
      input: process.stdin.isTTY ? process.stdin : decoded(process.stdin),
      output: this.isInteractive ? process.stdout : undefined,
      crlfDelay: Infinity,
    });
    this.reader.on('close', () => (this.isOpen = false));
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  /** Output that is piped has no width. */
  get width(): number {
    return process.stdout.isTTY ? process.stdout.columns : Infinity;
  }

  /** Undefined once the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.isInteractive && this.isOpen) {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    } else process.stdout.write(prompt);
    this.isAsking = true;
    const { value } = await this.lines.next();
    this.isAsking = false;
    return value?.trim();
  }

  /** Prints above whatever is being typed. */
  print(text: string): void {
    const interrupts = this.isInteractive && this.isAsking && this.isOpen;
    if (interrupts) {
      clearLine(process.stdout, 0);
      cursorTo(process.stdout, 0);
    }
    process.stdout.write(`${text}\n`);
    if (interrupts) this.reader.prompt(true);
  }

  close(): void {
    this.reader.close();
  }
}
