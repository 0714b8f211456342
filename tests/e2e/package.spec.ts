// Navwright as its users get it: installed from npm's tarball or from git, outside this checkout.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { createServer } from 'vite';
import { APP_FOLDER } from '../../electron/host/folders.ts';
import { onlyInBrowser } from './support/test.ts';

let root: string;
test.beforeEach(() => {
  onlyInBrowser();
  root = realpathSync(mkdtempSync(join(tmpdir(), 'navwright-package-')));
});
test.afterEach(() => root && rmSync(root, { recursive: true, force: true }));

const npm = (words: string, cwd: string) =>
  execSync(`npm ${words} --loglevel=error`, { cwd, encoding: 'utf8' });

/** Installs Navwright in a new project, and copies the example game out of it. */
function install(source: string) {
  const folder = join(root, 'game');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(`install --no-audit --no-fund "${source}"`, folder);
  cpSync(join(folder, 'node_modules/navwright/resources/example-game'), folder, { recursive: true });
  const program = join(folder, 'node_modules/.bin/navwright');
  const navwright = (line: string) =>
    JSON.parse(execSync(`"${program}" ${line} --json`, { cwd: folder, encoding: 'utf8' }));
  return { folder, program, navwright };
}

function tarball(): string {
  return join(
    root,
    npm(`pack --ignore-scripts --pack-destination "${root}"`, APP_FOLDER).trim().split('\n').at(-1)!,
  );
}

async function expectWorkingInstall({ folder, program, navwright }: ReturnType<typeof install>, page: Page) {
  await test.step('it bakes', () => {
    expect(navwright('bake yard.navlevel')).toMatchObject({ problems: [], files: { length: 2 } });
  });

  await test.step('the libraries import, with their types', () => {
    const source = `
      import { loadPack, PackError, type PathResult } from 'navwright/runtime';
      import { graphs } from 'navwright/graphs';
      import { lua } from 'navwright/lua';
      import { loadSimulation, type NpcState, PackError as SimError } from 'navwright/sim';
      export function play(bytes: Uint8Array) {
        const path: PathResult = loadPack(bytes, { graphs }).findPath([-13, 0, -2], [13, 1.5, -8.5], { graph: 'grid' });
        const npcs: NpcState[] = loadSimulation(bytes, { lua }).npcs();
        return [path.status, npcs.length, PackError === SimError, lua.load('print(6 * 7)').printed];
      }
      // @ts-expect-error: types that had fallen back to any would let this through.
      export const wrong = () => loadSimulation(new Uint8Array()).send({ do: 'dance' });`;
    writeFileSync(join(folder, 'use.ts'), source);
    const tsc = [
      join(APP_FOLDER, 'node_modules/typescript/bin/tsc'),
      'use.ts',
      '--strict',
      '--module',
      'nodenext',
      '--lib',
      'es2022',
    ];
    execFileSync(process.execPath, tsc, { cwd: folder, stdio: 'inherit' });
    const script = `console.log((await import('./use.js')).play((await import('fs')).readFileSync('public/yard.navpack')).join())`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(output.trim()).toBe('found,2,true,42');
  });

  await test.step('it opens the editor', async () => {
    const env = {
      ...process.env,
      NAVWRIGHT_USER_DATA: join(root, 'user-data'),
      NAVWRIGHT_PORT: '0',
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
    };
    const editor = spawn(process.execPath, [realpathSync(program), 'yard.navlevel'], { cwd: folder, env });
    try {
      const address = await new Promise<string>((resolve) => {
        createInterface(editor.stdout).on('line', (line) => line.match(/http:\S+/)?.forEach(resolve));
      });
      await page.goto(address);
      await expect(page.getByTestId('bake-status')).toHaveAttribute('data-status', 'current');
      await expect(page).toHaveTitle(/^yard/);
      await page.goto('about:blank');
    } finally {
      editor.kill();
      await once(editor, 'exit');
    }
  });
}

test('installed from the tarball, it works, and so does the example game', async ({ page }) => {
  const installed = install(tarball());
  await expectWorkingInstall(installed, page);

  const { folder, navwright } = installed;
  symlinkSync(join(APP_FOLDER, 'node_modules/three'), join(folder, 'node_modules/three'), 'junction');
  const server = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1' },
  });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  try {
    await page.goto((await server.listen()).resolvedUrls!.local[0]);

    await test.step('its NPCs reach the hash of navwright simulate', async () => {
      await expect(page.locator('#run')).toHaveText(/^([4-9]|\d\d+)\.\d\d s/, { timeout: 90_000 });
      const [, seconds, hash] = /^(\S+) s, hash (\w+)$/.exec((await page.locator('#run').textContent())!)!;
      const outcome = navwright(`simulate yard.navlevel --seconds ${seconds}`);
      expect(outcome.events).toContainEqual(expect.objectContaining({ type: 'arrived', object: 'guard' }));
      expect(hash).toBe(outcome.hash);
    });

    await test.step('it takes a new pack without a restart, and a guard sees the player', async () => {
      await page.keyboard.press('KeyW');
      const level = JSON.parse(readFileSync(join(folder, 'yard.navlevel'), 'utf8'));
      level.objects.push({
        id: 'sentry',
        kind: 'npc',
        prefab: 'guard',
        faction: 'garrison',
        position: [-13, 0, -9],
      });
      writeFileSync(join(folder, 'yard.navlevel'), JSON.stringify(level));
      navwright('bake yard.navlevel');
      // Had the page loaded again, the player would not be in the game to be shot.
      await expect(page.locator('#run')).toHaveText(/^Health \d\d?$/, { timeout: 90_000 });
    });
    expect(errors).toEqual([]);
  } finally {
    await server.close();
  }
});

test('installed from git, it builds itself and works', async ({ page }) => {
  test.skip(
    !process.env.CI,
    'It takes the last commit rather than the working tree, and installs every build tool.',
  );
  test.setTimeout(900_000);
  await expectWorkingInstall(install(`git+${pathToFileURL(APP_FOLDER).href.replace(/\/$/, '')}`), page);
});
