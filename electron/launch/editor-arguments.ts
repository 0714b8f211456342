import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SAMPLES_FOLDER } from '../host/folders.ts';
import { demandReadableFile } from '../host/read-file.ts';
import { readSamples } from '../host/samples.ts';
import type { EditorOptions } from './open-editor.ts';

/** Reads `[--browser] [FILE]` for `npm start` and `npm run dev`. Without a file, the first sample opens. */
export async function readEditorArguments(words: string[]): Promise<EditorOptions> {
  const { values, positionals } = parseArgs({
    args: words,
    options: { browser: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error('Name one file to open. Put a path with spaces in quotes.');
  if (positionals.length === 0) {
    const samples = await readSamples(SAMPLES_FOLDER);
    return { browser: values.browser, file: samples.at(0)?.path };
  }
  // npm runs scripts in the project's folder, and says here where it was called from.
  const file = resolve(process.env.INIT_CWD ?? '.', positionals[0]);
  await demandReadableFile(file);
  return { browser: values.browser, file };
}
