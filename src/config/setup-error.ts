/** A fault that the operator can mend. Its message is one sentence, shown with no stack trace. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** On one line. A refused connection to a name with two addresses has a code but no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as { message?: string; code?: string };
  return (message || code || String(error)).replace(/\s+/g, ' ');
}

export function storeSetupError(failure: { cause?: unknown; remedy: string }): SetupError {
  return new SetupError(`The store is not working (${causeOf(failure.cause)}): ${failure.remedy}.`);
}
