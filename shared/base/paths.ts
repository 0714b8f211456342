// Path arithmetic without Node. Results use forward slashes, which Windows accepts too.

const ROOT = /^(?:[A-Za-z]:\/|\/\/[^/]+\/[^/]+\/?|\/)/;

function split(path: string): { root: string; segments: string[] } {
  const slashed = path.replaceAll('\\', '/');
  const written = ROOT.exec(slashed)?.[0] ?? '';
  // A network share is the same root with or without its last slash.
  const root = written === '' || written.endsWith('/') ? written : `${written}/`;
  const segments: string[] = [];
  for (const segment of slashed.slice(root.length).split('/')) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (!root) segments.push(segment);
  }
  return { root, segments };
}

export function normalizePath(path: string): string {
  const { root, segments } = split(path);
  return root + segments.join('/');
}

export function folderOf(path: string): string {
  const { root, segments } = split(path);
  return root + segments.slice(0, -1).join('/');
}

export function fileNameOf(path: string): string {
  return split(path).segments.at(-1) ?? '';
}

/** In lower case, with its dot: ".obj". */
export function extensionOf(path: string): string {
  return /\.[^.]+$/.exec(fileNameOf(path))?.[0].toLowerCase() ?? '';
}

/** The file name without its extension. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]+$/, '');
}

/** `path` as seen from `folder`; an absolute `path` stands as it is. */
export function resolvePath(folder: string, path: string): string {
  if (split(path).root || folder === '') return normalizePath(path);
  return normalizePath(folder.endsWith('/') ? folder + path : `${folder}/${path}`);
}

/** The way from `folder` to `path`. Stays absolute where there is none, as between two drives. */
export function relativePath(folder: string, path: string): string {
  const from = split(folder);
  const to = split(path);
  if (from.root.toLowerCase() !== to.root.toLowerCase()) return normalizePath(path);
  let shared = 0;
  while (shared < from.segments.length && from.segments[shared] === to.segments[shared]) shared++;
  const climb = from.segments.slice(shared).map(() => '..');
  return [...climb, ...to.segments.slice(shared)].join('/') || '.';
}
