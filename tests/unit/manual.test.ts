// The manual holds together: its links lead somewhere, and nothing in it is out of reach.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const FILES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .map((name) => `docs/${name.replaceAll('\\', '/')}`)
  .filter((path) => statSync(path).isFile());
const PAGES = FILES.filter((path) => path.endsWith('.md'));
const EVERY_PAGE = ['README.md', ...PAGES];

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

function linksOf(page: string) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return Array.from(prose.matchAll(/\]\(([^)\s]+)\)/g), ([, link]) => link)
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split('#');
      return { link, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

/** As GitHub names headings, but for the numbers that it gives to repeats. */
function anchorsOf(page: string) {
  return Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const filesLinkedFrom = (...pages: string[]) => new Set(pages.flatMap(linksOf).map(({ file }) => file));

test.each(EVERY_PAGE)('every link, anchor and image in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README lists every page', () => {
  const listed = filesLinkedFrom('README.md');
  expect(PAGES.filter((page) => !listed.has(page))).toEqual([]);
});

test('every image is shown on a page, and is one that `npm run screenshots` renews', () => {
  const images = FILES.filter((path) => path.startsWith('docs/images/'));
  const shown = filesLinkedFrom(...EVERY_PAGE);
  expect(images.filter((image) => !shown.has(image))).toEqual([]);

  const script = readFileSync('tests/screenshots/pictures.ts', 'utf8');
  const taken = Array.from(script.matchAll(/^picture\('(.+?)'/gm), ([, name]) => `docs/images/${name}.webp`);
  expect(images.toSorted()).toEqual(taken.toSorted());
});

test('the architecture page names every folder of shared, electron and renderer once', () => {
  const named = Array.from(proseOf('docs/architecture.md').matchAll(/^\| (`(\w+)\/[^|]+)\|/gm)).flatMap(
    ([, cell, top]) => Array.from(cell.matchAll(/([\w-]+)`/g), ([, name]) => `${top}/${name}`),
  );
  const folders = ['shared', 'electron', 'renderer'].flatMap((top) =>
    readdirSync(top, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
      .map(({ name }) => `${top}/${name}`),
  );
  expect(named.toSorted()).toEqual(folders.toSorted());
});
