import { z } from 'zod';
import { messageOf } from '#shared/base/input-error.ts';
import type { Outcome } from '#shared/protocol/bridge.ts';
import type { Replies } from '#shared/protocol/replies.ts';
import { type Payload, type RequestName, requestSchemas } from '#shared/protocol/requests.ts';
import { FileError } from './file-error.ts';

export type Handlers<Names extends RequestName> = {
  readonly [Name in Names]: (payload: Payload<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

/** Runs a job and turns whatever it throws into a failure that can be sent. */
export async function outcomeOf<Value>(job: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await job() };
  } catch (error) {
    return { ok: false, code: error instanceof FileError ? error.code : 'failed', message: messageOf(error) };
  }
}

/** The one door from the renderer: checks a request's name and payload, then answers it. Never throws. */
export async function dispatch(
  handlers: Partial<Handlers<RequestName>>,
  name: unknown,
  payload: unknown,
): Promise<Outcome<object>> {
  if (typeof name !== 'string' || !Object.hasOwn(handlers, name)) {
    return { ok: false, code: 'bad-request', message: 'This host does not know that request.' };
  }
  const parsed = requestSchemas[name as RequestName].safeParse(payload);
  if (!parsed.success) {
    return { ok: false, code: 'bad-request', message: `${name}: ${z.prettifyError(parsed.error)}` };
  }
  // The schema and the handler were looked up by the same name, which the types cannot follow.
  const handler = handlers[name as RequestName] as (payload: unknown) => object | Promise<object>;
  return outcomeOf(() => handler(parsed.data));
}
