import type { Editor } from './support/editor.ts';
import { hueAt } from './support/hues.ts';
import { Run } from './support/playing.ts';
import { block, crate, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

async function leftmostBlue({ page }: Editor) {
  return page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let leftmost = image.width;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 2] > 100 && data[at] + data[at + 1] < 40)
          leftmost = Math.min(leftmost, (at / 4) % image.width);
      }
      return leftmost;
    },
    (await page.screenshot()).toString('base64'),
  );
}

/** The middle of the viewport, once two pictures in a row agree. */
async function stillPicture(editor: Editor) {
  const take = async () =>
    (await editor.page.screenshot({ clip: { x: 400, y: 130, width: 400, height: 300 } })).toString('base64');
  let last = '';
  await expect.poll(async () => last === (last = await take()), { intervals: [300] }).toBe(true);
  return last;
}

test('a placed fire lights the wall, is tuned in place, and moves only while it is selected', async ({
  editor,
  page,
}) => {
  await editor.openLevel([
    slab('floor', 8, 8),
    block('wall', [0, 0, -2], [8, 3, 0.3]),
    { id: 'hearth', kind: 'fire', position: [0, 0, 0], smoke: 0 },
  ]);
  const onWall = [-1.5, 1, -1.85];
  const warmth = async () => editor.colorAt(onWall).then(({ red, blue }) => red - blue);
  const framesIn = async (milliseconds: number) => {
    const before = (await editor.rendering()).frames;
    await page.waitForTimeout(milliseconds);
    return (await editor.rendering()).frames - before;
  };
  expect(await warmth()).toBeGreaterThan(40);
  await expect.poll(() => framesIn(500)).toBe(0);
  await editor.click([0, 0.6, 0]);
  await editor.type('Smoke', '1');
  await editor.type('Light', '0');
  await expect.poll(warmth).toBeLessThan(5);
  await expect.poll(() => framesIn(1000)).toBeGreaterThan(1);
  await editor.press('Escape');
  await expect.poll(() => framesIn(500)).toBe(0);
});

test('a blast, its debris, fire and drops are a function of the shown time', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 14, 14),
    crate('drum', [0, 0, 0], { prefab: 'barrel', pieces: 0 }),
    crate('box', [-1.5, 0, 0], { drops: ['ammo'], color: '#0000ff' }),
    crate('fence', [0, 0, -3.6], { prefab: 'fence', health: 200, impact: 50 }),
    { id: 'clock', kind: 'timer', position: [6, 0, 6], seconds: 0.5 },
    { id: 'wire', kind: 'wire', source: 'clock', on: 'timer', target: 'drum', do: 'damage' },
  ]);
  const run = new Run(editor);
  await run.begin();
  await run.runTo(6);
  await expect(editor.marks('drops')).toHaveText('ammo');
  const pictureAt = async (seconds: number) => {
    await run.scrubTo(seconds);
    return stillPicture(editor);
  };
  // Its pieces have been thrown away from the blast.
  const beyond = await editor.spot([-3, 0, 0]);
  await expect.poll(() => leftmostBlue(editor)).toBeLessThan(beyond.x);
  const settled = await pictureAt(6);
  const inFlight = await pictureAt(1);
  expect(inFlight).not.toBe(settled);
  await pictureAt(0.25);
  expect(await hueAt(editor, [-1.5, 1, 0])).toBe('blue');
  await expect(editor.marks('drops')).toBeEmpty();
  expect(await pictureAt(1)).toBe(inFlight);
  expect(await pictureAt(6)).toBe(settled);
});

test('hundreds of breaks in one step take few draw calls', async ({ editor }) => {
  const crates = Array.from({ length: 400 }, (_, at) =>
    crate(`box-${at}`, [1.5 * (at % 20) - 14, 0, 1.5 * Math.floor(at / 20) - 14], { color: '#0000ff' }),
  );
  await editor.openLevel([
    slab('floor', 40, 40),
    ...crates,
    crate('bomb', [0.25, 3, 0.25], {
      prefab: 'barrel',
      blast: { radius: 60, damage: 90_000, ignites: false },
    }),
    { id: 'clock', kind: 'timer', position: [18, 0, 18], seconds: 0.25 },
    { id: 'wire', kind: 'wire', source: 'clock', on: 'timer', target: 'bomb', do: 'damage' },
  ]);
  const run = new Run(editor);
  await run.begin();
  await run.runTo(3);
  await run.expectEvent('box-399');
  await expect.poll(() => leftmostBlue(editor)).toBeLessThan((await editor.spot([0, 0, 0])).x);
  expect((await editor.rendering()).drawCalls).toBeLessThan(30);
});
