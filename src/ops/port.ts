import { causeOf, SetupError } from '../config/setup-error.js';

const REMEDIES: Partial<Record<string, string>> = {
  EADDRINUSE: 'choose another port, or unset it',
  EACCES: 'choose a port above 1023 that the system has not reserved',
};

/** For a failure to listen on the port that `variable` names. */
export function portError(variable: string, error: unknown): SetupError {
  const { code = '' } = error as NodeJS.ErrnoException;
  const remedy = REMEDIES[code] ?? 'HTTP_HOST must be an address of this machine, or unset';
  return new SetupError(`${variable} could not be opened (${causeOf(error)}): ${remedy}.`);
}
