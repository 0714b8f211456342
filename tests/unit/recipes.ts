// The examples of docs/contributing.md, as changes to a tree.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BLOCK = /```(ts|diff)\r?\n(?:\/\/|#) (\S+)\r?\n([^]*?)```/g;

/** A diff here is an import, a line of the list, and the entry that follows it. */
function withEntry(source: string, diff: string): string {
  const [imported, before, entry] = diff.split(/\r?\n/).map((line) => line.slice(1));
  const lines = source.split(/\r?\n/);
  if (!lines.includes(before)) throw new Error(`The list has no line "${before}".`);
  return [imported, ...lines.toSpliced(lines.indexOf(before) + 1, 0, entry)].join('\n');
}

/** Gives the files that it wrote. */
export function applyRecipes(root: string): string[] {
  const blocks = [...readFileSync('docs/contributing.md', 'utf8').matchAll(BLOCK)];
  return blocks.map(([, language, file, text]) => {
    const path = join(root, file);
    writeFileSync(path, language === 'ts' ? text : withEntry(readFileSync(path, 'utf8'), text));
    return file;
  });
}
