import { encodeText } from './text.ts';

declare function atob(base64: string): string;

export function isDataUri(uri: string): boolean {
  return /^data:/i.test(uri);
}

/** Throws if the encoding is damaged. */
export function decodeDataUri(uri: string): Uint8Array<ArrayBuffer> {
  const comma = uri.indexOf(',');
  const payload = decodeURIComponent(uri.slice(comma + 1));
  return /;base64$/i.test(uri.slice(0, comma)) ? decodeBase64(payload) : encodeText(payload);
}

export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
