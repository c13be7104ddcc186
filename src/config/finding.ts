/**
 * What a check of the set-up has to say. `start` logs it and `doctor` prints it. A check that finds
 * a reason not to start throws a `SetupError` instead.
 */
export interface Finding {
  readonly level: 'info' | 'warn';
  readonly text: string;
}

export const fact = (text: string): Finding => ({ level: 'info', text });
export const warning = (text: string): Finding => ({ level: 'warn', text });
