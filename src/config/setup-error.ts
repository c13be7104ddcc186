/** A fault that the operator can mend. Its message is one sentence, shown with no stack trace. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}
