import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import { textOfCode } from '../level/code.ts';

/** The code in a `.lua` file, however it was saved. Each line keeps its number. */
export function readLuaFile(bytes: Uint8Array, file: string): string {
  const text = decodeText(bytes);
  if (text.startsWith('\x1bLua') || text.startsWith('\x1bLJ'))
    throw new InputError({ file, reason: 'it is compiled Lua. Import the source that it was made from.' });
  if (text.includes('\0')) throw new InputError({ file, reason: 'it is not text, so it cannot be Lua.' });
  // DOS ended a file with Ctrl+Z.
  const code = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  // Lua skips a first line such as #!/usr/bin/lua in a file, but not in code that it is handed.
  return textOfCode(code.replace(/^#/, '--#'));
}
