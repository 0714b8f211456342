import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HostEvent, Outcome } from '#shared/protocol/bridge.ts';
import { FIELDS_HEADER, packMessage, unpackMessage } from '#shared/protocol/http.ts';
import { MOST_FILE_BYTES } from '#shared/protocol/limits.ts';
import { dispatch } from '../host/dispatch.ts';
import { Grants } from '../host/grants.ts';
import type { Host } from '../host/host.ts';
import { Session } from '../host/session.ts';
import { browserHandlers } from './browser-handlers.ts';

export interface PageApiOptions {
  readonly host: Host;
  readonly workingFolder: string;
  readonly initialPath?: string;
}

/** Answers the pages. A page counts as alive for as long as its event stream is open. */
export class PageApi {
  readonly #sessions = new Map<string, Session>();
  /** By page. They outlast a dropped connection. */
  readonly #grants = new Map<string, Grants>();
  readonly #options: PageApiOptions;

  constructor(options: PageApiOptions) {
    this.#options = options;
  }

  streamEvents(page: string, response: ServerResponse): void {
    const send = (event: HostEvent): void => void response.write(`${JSON.stringify(event)}\n`);
    const session = this.#openSession(page, send);
    this.#sessions.set(page, session);
    response.on('close', () => {
      if (this.#sessions.get(page) === session) this.#sessions.delete(page);
      session.close().catch(console.warn);
    });
    response.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
    send({ type: 'connection', connected: true });
  }

  async answer(
    page: string,
    name: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const payload = await readPayload(request);
    const outcome = payload.ok ? await this.#dispatch(page, name, payload.value) : payload;
    const { headers, body } = packMessage(outcome);
    response.writeHead(200, { ...headers, 'Content-Length': Buffer.byteLength(body) });
    response.end(body);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
  }

  /** Gives the reply with `ok` beside its fields, so that any `bytes` stay at the top. */
  async #dispatch(page: string, name: string, payload: unknown): Promise<object> {
    const { host, workingFolder } = this.#options;
    const living = this.#sessions.get(page);
    // The last autosave of a closing page can arrive after its stream has ended.
    const session = living ?? this.#openSession(page, () => undefined);
    const handlers = { ...session.handlers, ...browserHandlers(host, session, workingFolder) };
    const outcome = await dispatch(handlers, name, payload);
    if (!living) await session.close();
    return outcome.ok ? { ...outcome.value, ok: true } : outcome;
  }

  #openSession(page: string, send: (event: HostEvent) => void): Session {
    const { host, initialPath } = this.#options;
    const grants = this.#grants.get(page) ?? new Grants(host);
    this.#grants.set(page, grants);
    return new Session(host, { send, grants, initialPath: () => initialPath });
  }
}

async function readPayload(request: IncomingMessage): Promise<Outcome<unknown>> {
  const length = Number(request.headers['content-length']);
  if (!(length <= MOST_FILE_BYTES)) {
    return {
      ok: false,
      code: 'bad-request',
      message: 'The request is too large, or does not give its size.',
    };
  }
  const body = new Uint8Array(length);
  let filled = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    body.set(chunk, filled);
    filled += chunk.length;
  }
  try {
    return { ok: true, value: unpackMessage(request.headers[FIELDS_HEADER]?.toString(), body) };
  } catch {
    return { ok: false, code: 'bad-request', message: 'The request is not valid JSON.' };
  }
}
