// A bundle carries other people's code, and their licences ask that their notices go with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const NOTICES_FILE = 'THIRD-PARTY.txt';
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Programs that a package holds as WebAssembly, and that its own licence file does not name. */
const COMPILED_IN: Readonly<Record<string, string | undefined>> = {
  wasmoon: 'It holds Lua, © Lua.org, PUC-Rio, under the MIT licence: https://www.lua.org/license.html',
  '@recast-navigation/wasm': 'It holds Recast and Detour, © Mikko Mononen, under the zlib licence.',
};

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`== ${name} ${version} (${license})`, COMPILED_IN[name], ...texts].filter(Boolean).join('\n\n');
}

/** `collect` goes into the builds of a bundle's workers, and `write` into its own. */
export function licenceNotices(): { collect: Plugin; write: Plugin } {
  const folders = new Set<string>();
  const collect: Plugin = {
    name: 'collect-licences',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[1];
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    ...collect,
    name: 'write-licences',
    generateBundle() {
      if (folders.size === 0) return;
      const source = `${[...folders].sort().map(noticeOf).join('\n\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
  return { collect, write };
}
