// For the tests of files that `npm run generate` writes: it runs them with --update.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect } from 'vitest';

const MARKER = '<!-- The rest of this page is written by `npm run generate`. -->';

export function proseOf(page: string): string {
  return readFileSync(page, 'utf8').split(MARKER)[0];
}

export function withReference(page: string, reference: string): string {
  return `${proseOf(page)}${MARKER}\n\n${reference}`;
}

export async function expectGenerated(file: string, text: string): Promise<void> {
  const formatted = await format(text, { ...(await resolveConfig(file)), filepath: file });
  await expect(formatted).toMatchFileSnapshot(resolve(file));
}
