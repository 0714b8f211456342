import { createQueue } from '#shared/base/queue.ts';
import type { HostBridge, HostEvent, Outcome } from '#shared/protocol/bridge.ts';
import {
  EVENTS_ROUTE,
  FIELDS_HEADER,
  PAGE_PARAMETER,
  packMessage,
  REQUEST_ROUTE,
  unpackMessage,
} from '#shared/protocol/http.ts';
import { describeTooLarge, MOST_FILE_BYTES } from '#shared/protocol/limits.ts';
import type { Replies } from '#shared/protocol/replies.ts';
import type { Payload, RequestName } from '#shared/protocol/requests.ts';
import { followEvents } from './event-stream.ts';
import { bodyToSend, receivedBytes } from './large-bodies.ts';

type Failure = Extract<Outcome<unknown>, { ok: false }>;

const DISCONNECTED: Failure = {
  ok: false,
  code: 'disconnected',
  message: 'The Navwright host is not answering. Check that it is still running in its terminal.',
};

/** HTTP lets requests overtake each other, and these must arrive as they were sent. */
const ORDERED = /^(?:recovery|watch|settings|preferences|recent)\./;

/** The bridge to the loopback host that served the page at `pageUrl`. */
export function createHttpBridge(pageUrl: string): HostBridge {
  const pageId = crypto.randomUUID();
  const urlOf = (route: string): URL => new URL(`${route}?${PAGE_PARAMETER}=${pageId}`, pageUrl);
  const listeners = new Set<(event: HostEvent) => void>();
  const inOrder = createQueue();
  let isConnected = true;
  let watched: Payload<'watch.set'> | undefined;

  // Requests wait for the stream, because the host ties a page's watches and recovery entries to it.
  const firstContact = new Promise<void>((resolve) => {
    void followEvents(urlOf(EVENTS_ROUTE), (event) => {
      resolve();
      receive(event);
    });
  });

  function receive(event: HostEvent): void {
    if (event.type === 'connection') {
      // Each new stream starts with nothing watched.
      if (event.connected && watched) void request('watch.set', watched);
      if (event.connected === isConnected) return;
      isConnected = event.connected;
    }
    // Apart, so that a listener that throws does not end the stream.
    for (const listener of listeners) queueMicrotask(() => listener(event));
  }

  async function request<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
  ): Promise<Outcome<Replies[Name]>> {
    await firstContact;
    if (name === 'watch.set') watched = payload as Payload<'watch.set'>;
    const send = (): Promise<Outcome<Replies[Name]>> => post(urlOf(REQUEST_ROUTE + name), payload);
    return ORDERED.test(name) ? inOrder(send) : send();
  }

  async function acceptDrop(files: readonly unknown[]): Promise<Outcome<string[]>> {
    const drop = crypto.randomUUID();
    const paths: string[] = [];
    for (const file of files.filter((dropped) => dropped instanceof File)) {
      const bytes = await readDropped(file);
      const stored = bytes.ok
        ? await request('drop.store', { drop, name: file.name, bytes: bytes.value })
        : bytes;
      if (!stored.ok) return stored;
      paths.push(stored.value.path);
    }
    return { ok: true, value: paths };
  }

  return {
    shell: 'browser',
    request,
    acceptDrop,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export async function post<Reply>(url: URL, payload: object): Promise<Outcome<Reply>> {
  const { headers, body } = packMessage(payload);
  try {
    const response = await fetch(url, { method: 'POST', headers, body: await bodyToSend(body) });
    if (!response.ok) return DISCONNECTED;
    const bytes = await receivedBytes(response);
    const message = unpackMessage(response.headers.get(FIELDS_HEADER) ?? undefined, bytes);
    const { ok, ...fields } = message as { ok: boolean };
    return ok ? { ok, value: fields as Reply } : (message as Failure);
  } catch {
    return DISCONNECTED;
  }
}

async function readDropped(file: File): Promise<Outcome<Uint8Array<ArrayBuffer>>> {
  const fail = (reason: string): Failure => ({
    ok: false,
    code: 'failed',
    message: `${file.name}: ${reason}`,
  });
  if (file.size > MOST_FILE_BYTES) return fail(describeTooLarge(file.size));
  try {
    return { ok: true, value: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return fail('it could not be read. If it is a folder, drop the files in it instead.');
  }
}
