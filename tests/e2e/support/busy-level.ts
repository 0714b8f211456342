// A small level in which everything happens, for tests that go on for long.
import { readFileSync } from 'node:fs';
import type { LaunchOptions } from '@playwright/test';
import { dummyGlb } from '../../unit/characters/dummy.ts';
import { browserLaunchOptions } from './browser.ts';
import type { Editor } from './editor.ts';
import { npc } from './playing.ts';
import { objOfBoxes } from './scenes.ts';

const SCRIPT = [
  'function on_start()',
  '  level.after(0.1, "blow_up")',
  'end',
  'function blow_up()',
  '  print("The keg goes.")',
  '  world.damage("keg")',
  'end',
  'function on_event(event)',
  '  level.set(event.type, level.get(event.type, 0) + 1)',
  'end',
];

/** Every kind of object, a geometry file, a rigged model, and a script that sets off a barrel at once. */
export async function startOnBusyLevel(editor: Editor): Promise<void> {
  const level = JSON.parse(readFileSync('tests/fixtures/version-1-every-kind.navlevel', 'utf8'));
  for (const object of level.objects) if (object.kind === 'destructible') object.pieces = 3;
  level.geometry = [{ file: 'shed.obj' }];
  level.objects.push(npc('eve', [-2, 0, -1], { model: 'dummy.glb', patrol: 'round' }), {
    id: 'fuse',
    kind: 'script',
    source: SCRIPT,
  });
  editor.write('shed.obj', objOfBoxes([{ name: 'shed', min: [4, 0, 3], max: [5, 2, 5] }]));
  editor.write('dummy.glb', await dummyGlb());
  editor.write('level.navlevel', JSON.stringify(level));
  await editor.page.addInitScript(dropDrawCalls);
  await editor.start('level.navlevel');
  await editor.baked();
}

/** Putting the page together through WebGL in software is far more work than doing it plainly. */
export function plainCompositing(): LaunchOptions {
  const { args = [], ...rest } = browserLaunchOptions();
  return { ...rest, args: [...args, '--disable-gpu-compositing'] };
}

/** Drawing in software would take most of the time. Shaders are still built, and buffers filled. */
export function dropDrawCalls(): void {
  const canvases: any = HTMLCanvasElement.prototype;
  const { getContext } = canvases;
  canvases.getContext = function (type: string, options?: object) {
    return getContext.call(this, type, { ...options, antialias: false });
  };
  const methods: any = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    methods[name] = () => undefined;
}
