export type Result<Value, Fault> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Fault>(fault: Fault): Result<never, Fault> {
  return { ok: false, fault };
}

/** For a result that cannot fail unless the caller has a bug or a record is damaged. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected fault: ${JSON.stringify(result.fault)}`);
  return result.value;
}
