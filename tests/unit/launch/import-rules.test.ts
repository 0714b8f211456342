import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APP_FOLDER } from '../../../electron/host/folders.ts';
import { Workspace } from '../host/workspace.ts';

type Import = [folder: string, source: string];

const WRONG: Import[] = [
  ['shared/base', '../geometry/vec3.ts'],
  ['shared/geometry', 'node:fs'],
  ['shared/nav', '../search/trace.ts'],
  ['shared/nav', '#shared/search/trace.ts'],
  ['shared/search', 'recast-navigation'],
  ['shared/search', '@recast-navigation/core'],
  ['shared/runtime', '../bake/bake-input.ts'],
  ['shared/level', 'react'],
  ['shared/level', 'react/jsx-runtime'],
  ['shared/level', '../kinds/block.ts'],
  ['shared/formats/gltf', '../../compile/compile.ts'],
  ['shared/protocol', '../../electron/host/host.ts'],
  ['renderer/app', 'node:path'],
  ['renderer/app', 'electron'],
  ['renderer/app', 'electron/renderer'],
  ['renderer/app', '../../electron/host/host.ts'],
  ['electron/host', 'electron'],
  ['electron/host', 'electron/main'],
  ['electron/serve', '../main/app.ts'],
  ['electron/cli', 'recast-navigation'],
  ['electron/main', '../../renderer/host/connect.ts'],
];

const RIGHT: Import[] = [
  ['shared/search', '../nav/agent.ts'],
  ['shared/bake', 'recast-navigation'],
  ['renderer/app', '#shared/protocol/bridge.ts'],
  ['electron/host', 'node:fs'],
  ['electron/main', 'electron'],
];

test('the linter rejects exactly the imports that break the layering', () => {
  const workspace = new Workspace({
    '.oxlintrc.json': readFileSync(join(APP_FOLDER, '.oxlintrc.json'), 'utf8'),
  });
  const imports = [...WRONG, ...RIGHT];
  for (const [index, [folder, source]] of imports.entries()) {
    workspace.write(`${folder}/case-${index}.ts`, `export { thing } from '${source}';\n`);
  }

  const linter = [join(APP_FOLDER, 'node_modules/oxlint/bin/oxlint'), '--format', 'json'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: workspace.root, encoding: 'utf8' });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { code: string; filename: string }[] };
  const faults = diagnostics.filter(({ code }) => code.includes('no-restricted-imports'));
  const rejected = imports.filter((_, index) =>
    faults.some(({ filename }) => filename.endsWith(`case-${index}.ts`)),
  );
  expect(rejected).toEqual(WRONG);
});
