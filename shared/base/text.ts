/** What Windows-1252 has for the bytes from 0x80, where Latin-1 has control characters. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Decodes text however it was saved: UTF-8 or UTF-16 with or without a BOM, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Flavour(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeWindows1252(bytes.subarray(hasBom ? 3 : 0));
  }
}

/** Some versions of Node decode it as Latin-1, and would read a file otherwise than the editor does. */
function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_PUNCTUATION[control.charCodeAt(0) - 0x80]);
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function utf16Flavour(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a BOM: our formats all start with ASCII, so every other byte is zero.
  if (first > 0 && second === 0 && third > 0 && fourth === 0) return 'utf-16le';
  if (first === 0 && second > 0 && third === 0 && fourth > 0) return 'utf-16be';
  return undefined;
}

/** The line, counted from 1, that holds a character offset. LF, CRLF and CR all end a line. */
export function lineAt(text: string, offset: number): number {
  const breaks = text.slice(0, offset).match(/\r\n|\r|\n/g);
  return (breaks?.length ?? 0) + 1;
}

/** "1,204", the same in every locale. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 polygon", "1,204 polygons". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}
