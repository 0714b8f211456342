// Past a size, files are read and written in a worker and travel in parts.
import { readFileSync } from 'node:fs';
import { dropDrawCalls } from './support/busy-level.ts';
import { FLOOR, group, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('a large level is opened, saved and exported whole, and a fault in one is named', async ({ editor }) => {
  const floor = { id: 'floor', kind: 'block', position: [0, -1, 0], size: [12, 1, 12] };
  // More than one part, in the level and in its pack.
  const posts = Array.from({ length: 50 }, (_, index) => ({
    id: `post-${index}`,
    kind: 'waypoint',
    position: [index / 10, 0, 0],
    info: { note: `${index} é`.repeat(20_000) },
  }));
  await editor.page.addInitScript(dropDrawCalls);
  await editor.openLevel([floor, ...posts], { exports: [{ file: 'editor.navpack' }] });

  await editor.press('N');
  await editor.click([-4, 0, 4]);
  const { objects } = await editor.save();
  expect(objects.at(-1).kind).toBe('npc');
  expect(JSON.stringify(objects.slice(0, -1)) === JSON.stringify([floor, ...posts])).toBe(true);

  await editor.press('Control+E');
  await editor.notice('Exported editor.navpack');
  editor.runCli('bake', 'level.navlevel', '-o', 'cli.navpack');
  const [ours, theirs] = ['editor.navpack', 'cli.navpack'].map((name) => readFileSync(editor.path(name)));
  expect(ours.length).toBeGreaterThan(4 * 2 ** 20);
  expect(ours.equals(theirs)).toBe(true);

  editor.writeLevel('bad.navlevel', [...posts, { ...floor, size: 'wide' }]);
  await editor.press('Control+O');
  await editor.pick('bad.navlevel');
  await expect(editor.page.getByText(/bad\.navlevel, line 1: size of "floor" must be/)).toBeVisible();
  expect(await editor.objects('npc')).toHaveLength(1);
});

test('thousands of objects are pasted, listed and taken back as one step', async ({ editor }) => {
  const posts = Array.from({ length: 1500 }, (_, index) =>
    waypoint(`post-${index}`, [index / 100 - 8, 0, 0]),
  );
  await editor.page.addInitScript(dropDrawCalls);
  await editor.openLevel([FLOOR, ...posts, group('beat', ['post-0', 'post-1499'])]);
  const listed = editor.page.getByRole('grid', { name: 'Outliner' });
  // Each of the three kinds has a heading.
  const expectListed = (count: number) => expect(listed).toHaveAttribute('aria-rowcount', String(count + 3));

  await editor.press('Control+A', 'Control+C');
  await editor.notice('Copied 1,502 objects');
  await editor.press('Control+Alt+V');
  await expectListed(3004);
  expect(await editor.selection()).toHaveLength(1502);
  expect(await editor.object('beat-1')).toMatchObject({ waypoints: ['post-1500', 'post-2999'] });

  await editor.type('Name', 'Copy');
  expect((await editor.objects()).filter(({ name }) => name === 'Copy')).toHaveLength(1502);
  await editor.press('Control+Z', 'Control+Z');
  await expectListed(1502);
  await expect(editor.page).not.toHaveTitle(/•/);
});
