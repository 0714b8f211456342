/** The escapes that a program writes into a path. `\n` and `\t` are not among them: they start a name. */
const PROGRAM_ESCAPES = /\\[\\/"]|\\u[0-9a-fA-F]{4}/g;

/**
 * The path that a JSON string was meant to hold, given the text between its quotes. A person who pastes
 * `maps\new.obj` means a folder and a file, though JSON would read a line break into it.
 */
export function pathAsWritten(written: string, asJson: string): string {
  const wasPasted = written.replace(PROGRAM_ESCAPES, '').includes('\\');
  if (!wasPasted) return asJson;
  const isOnNetwork = written.startsWith('\\\\');
  return (isOnNetwork ? '/' : '') + written.replace(/\\+/g, '/');
}
