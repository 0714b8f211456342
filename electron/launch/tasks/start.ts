import { readEditorArguments } from '../editor-arguments.ts';
import { openEditor } from '../open-editor.ts';
import { run as build } from './build.ts';

export async function run(words: string[]): Promise<void> {
  const options = await readEditorArguments(words);
  await build([]);
  await openEditor(options);
}
