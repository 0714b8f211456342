const LINES = 20_000;

/** A long text in which a missing part, or a part of another version, shows. */
export function versionOfText(name: string): string {
  return `${name}\n`.repeat(LINES);
}

export function isWholeVersion(text: string): boolean {
  return text === versionOfText(text.slice(0, text.indexOf('\n')));
}
