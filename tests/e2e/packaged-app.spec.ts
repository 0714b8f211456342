// What electron-builder packs, round a stand-in for Electron. The page is then served from the unpacked archive
// alone, so a worker, a WASM module or a decoder that was left out fails here. Electron itself does not run.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { APP_FOLDER } from '../../electron/host/folders.ts';
import { compressedGlb } from '../unit/formats/fixtures/gltf-files.ts';
import { FLOOR } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

/** Electron's binary holds this text, then a version, a count, and a digit for each fuse. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011';

function packageRoundStandIn(folder: string): string {
  const standIn = join(folder, 'electron');
  mkdirSync(join(standIn, 'resources'), { recursive: true });
  writeFileSync(join(standIn, 'electron'), FUSE_WIRE, { mode: 0o755 });
  cpSync(join(APP_FOLDER, 'node_modules/electron/package.json'), join(standIn, 'version'));
  const builder = join(APP_FOLDER, 'node_modules/electron-builder/cli.js');
  const settings = [`-c.electronDist=${standIn}`, `-c.directories.output=${join(folder, 'release')}`];
  execFileSync(process.execPath, [builder, '--linux', '--dir', '--x64', '--publish', 'never', ...settings], {
    cwd: APP_FOLDER,
  });
  return join(folder, 'release/linux-unpacked');
}

test('the packaged app has its fuses set, and needs nothing outside its archive', async ({
  editor,
  page,
}) => {
  onlyInBrowser();
  test.skip(process.platform !== 'linux', 'The stand-in is for Linux.');
  test.setTimeout(400_000);
  const packaged = packageRoundStandIn(editor.path('../packaging'));
  const app = editor.path('../app');
  extractAll(join(packaged, 'resources/app.asar'), app);

  expect(await getCurrentFuseWire(join(packaged, 'navwright'))).toMatchObject({
    [FuseV1Options.RunAsNode]: '0'.charCodeAt(0),
    [FuseV1Options.OnlyLoadAppFromAsar]: '1'.charCodeAt(0),
  });
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'dist', 'package.json', 'resources']);
  expect(readdirSync(join(app, 'dist')).sort()).toEqual(['main', 'preload', 'renderer']);
  // Of the page, and of a worker.
  const notices = readFileSync(join(app, 'dist/renderer/THIRD-PARTY.txt'), 'utf8');
  for (const name of ['react', '@recast-navigation/wasm']) expect(notices).toContain(`== ${name} `);
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  const imported = [...readFileSync(join(app, main), 'utf8').matchAll(/^import .*"(.+)";$/gm)].map(
    ([, name]) => name,
  );
  expect(imported.filter((name) => !name.startsWith('node:'))).toEqual(['electron']);
  expect(readdirSync(join(packaged, 'resources/samples'))).toEqual(
    readdirSync(join(APP_FOLDER, 'resources/samples')),
  );

  // The loopback host serves the page that lies beside it.
  cpSync(join(APP_FOLDER, 'dist/serve'), join(app, 'dist/serve'), { recursive: true });
  editor.appFolder = app;
  page.on(
    'response',
    (response) => response.ok() || editor.errors.push(`${response.status()} ${response.url()}`),
  );
  editor.write('draco.glb', await compressedGlb('draco'));
  editor.write('meshopt.glb', await compressedGlb('meshopt'));
  await editor.openLevel(
    [
      FLOOR,
      { id: 'post', kind: 'waypoint', position: [8, 0, 5] },
      { id: 'round', kind: 'group', waypoints: ['post'] },
      { id: 'guard', kind: 'npc', position: [-8, 0, 5], patrol: 'round' },
      { id: 'keg', kind: 'destructible', prefab: 'barrel', position: [8, 0, 1] },
      { id: 'clock', kind: 'timer', position: [0, 0, 1], seconds: 0.1 },
      { id: 'cable', kind: 'wire', source: 'clock', on: 'timer', target: 'keg', do: 'damage' },
    ],
    { geometry: [{ file: 'draco.glb' }, { file: 'meshopt.glb' }] },
  );
  for (const name of ['draco.glb', 'meshopt.glb'])
    await expect(page.getByRole('group', { name })).toContainText(/\d+ triangles/);
  await editor.press('F5');
  await editor.tab('Timeline').click();
  await expect(page.getByRole('tabpanel', { name: 'Timeline' })).toContainText('keg');
  // Every other worker and module that the page can ask for is among its own files.
  const assets = join(app, 'dist/renderer/assets');
  const files = readdirSync(assets);
  const named = files
    .filter((file) => file.endsWith('.js'))
    .flatMap(
      (file) =>
        readFileSync(join(assets, file), 'utf8').match(/[\w.-]+-[\w-]{8}\.(?:js|wasm|css)\b(?=["'`])/g) ?? [],
    );
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter((file) => !files.includes(file))).toEqual([]);
});
