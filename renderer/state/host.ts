import type { HostErrorCode, Outcome } from '#shared/protocol/bridge.ts';
import type { Replies } from '#shared/protocol/replies.ts';
import type { Payload, RequestName } from '#shared/protocol/requests.ts';
import { connectHost } from '../host/connect.ts';

export const host = connectHost();

class HostError extends Error {
  readonly code: HostErrorCode;

  constructor(code: HostErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function failedWith(error: unknown, code: HostErrorCode): boolean {
  return error instanceof HostError && error.code === code;
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new HostError(outcome.code, outcome.message);
  return outcome.value;
}

export async function askHost<Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
): Promise<Replies[Name]> {
  return unwrap(await host.request(name, payload));
}
