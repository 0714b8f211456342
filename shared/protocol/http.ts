// How the protocol travels between a browser and the loopback host. Addresses are relative to the page's.

/** POST to `api/request/NAME?page=ID`. The answer is a failed `Outcome`, or the reply with `ok: true` added. */
export const REQUEST_ROUTE = 'api/request/';
/** GET `api/events?page=ID`: one `HostEvent` a line, for as long as the page lives. */
export const EVENTS_ROUTE = 'api/events';
export const PAGE_PARAMETER = 'page';

/** Holds the other fields of a message whose `bytes` are the body. */
export const FIELDS_HEADER = 'navwright-fields';

export interface HttpMessage {
  readonly headers: Record<string, string>;
  readonly body: Uint8Array | string;
}

/** Bytes go as they are, since a file can be hundreds of megabytes. Anything else goes as JSON. */
export function packMessage(message: object): HttpMessage {
  const { bytes, ...fields } = message as { bytes?: unknown };
  if (!(bytes instanceof Uint8Array)) {
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(message) };
  }
  const headers = {
    'content-type': 'application/octet-stream',
    [FIELDS_HEADER]: encodeURIComponent(JSON.stringify(fields)),
  };
  return { headers, body: bytes };
}

export function unpackMessage(fieldsHeader: string | undefined, body: Uint8Array): unknown {
  if (fieldsHeader === undefined) return JSON.parse(new TextDecoder().decode(body));
  return { ...JSON.parse(decodeURIComponent(fieldsHeader)), bytes: body };
}
