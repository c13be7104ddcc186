import { keywordIn } from '../chat/typed.js';
import { SetupError } from '../config/setup-error.js';
import { fail, type Result } from '../games/result.js';
import { terminalText } from '../text/terminal.js';
import { Keyboard } from './keyboard.js';

/** A value, or the line to print before asking again. */
export type Answer<Value> = Result<Value, string>;

export function invalid(advice: string): Answer<never> {
  return fail(terminalText('console.invalid', { advice }));
}

export function isInteger(word: string | undefined): word is string {
  return word !== undefined && /^[+-]?\d+$/.test(word);
}

/** Questions and answers, as both console games hold them. */
export class Dialogue extends Keyboard {
  async line(prompt: string): Promise<string> {
    const line = await this.ask(prompt);
    if (line !== undefined) return line;
    this.print('');
    throw new SetupError(terminalText('console.inputEnded'));
  }

  async insist<Value>(prompt: string, read: (words: string[]) => Answer<Value>): Promise<Value> {
    for (;;) {
      const answer = read(
        keywordIn(await this.line(prompt))
          .split(/[\s,()]+/)
          .filter(Boolean),
      );
      if (answer.ok) return answer.value;
      this.print(answer.fault);
    }
  }
}
