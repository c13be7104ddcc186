import pTimeout from 'p-timeout';

export const STORE_DEADLINE_MS = 5000;

/** A frozen server never answers and never hangs up, so every call to one needs a limit of its own. */
export function withDeadline<Value>(work: Promise<Value>): Promise<Value> {
  return pTimeout(work, {
    milliseconds: STORE_DEADLINE_MS,
    message: `no answer in ${STORE_DEADLINE_MS / 1000} s`,
  });
}
