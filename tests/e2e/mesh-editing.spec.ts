import { readFileSync } from 'node:fs';
import { readPack } from '#shared/pack/read-pack.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import type { Editor, Point } from './support/editor.ts';
import { slab } from './support/scenes.ts';
import { expect, near, test } from './support/test.ts';

/** Two floors of different depths with 6 cm between them, a wall, and a shed that is not wanted. */
const DECKS = `
o West
v -8 0 -5\nv -8 0 5\nv 0 0 5\nv 0 0 -5\nf 1 2 3 4
v -8 3 -5\nv 0 3 -5\nf 1 4 6 5
o East
v 0.06 0 -5\nv 0.06 0 2\nv 8 0 2\nv 8 0 -5\nf 7 8 9 10
o Shed
v 3 0 4\nv 3 0 7\nv 8 0 7\nv 8 0 4\nf 11 12 13 14
`;

const SQUARE = {
  id: 'deck',
  kind: 'mesh',
  vertices: [
    [-4, 0, -4],
    [-4, 0, 4],
    [4, 0, 4],
    [4, 0, -4],
  ],
  triangles: [
    [0, 1, 2],
    [0, 2, 3],
  ],
};

const meshOf = async (editor: Editor) => (await editor.objects('mesh'))[0];

async function sizeOf(editor: Editor) {
  const { vertices, triangles } = await meshOf(editor);
  return { vertices: vertices.length, triangles: triangles.length };
}

async function choose(editor: Editor, button: string, item: RegExp) {
  await editor.button(button).click();
  await editor.menu(item);
}

async function editSquare(editor: Editor) {
  await editor.openLevel([SQUARE, slab('ground', 20, 20, [0, -3, 0])]);
  await editor.click([0, 0, 4]);
  await editor.press('Tab');
  await expect(editor.figure('Selected')).toHaveText('Nothing');
}

async function clickAll(editor: Editor, [first, ...others]: Point[]) {
  await editor.click(first);
  for (const point of others) await editor.holding('Shift', () => editor.click(point));
}

test('a mesh is built from two source meshes, welded, and a path crosses the seam', async ({
  editor,
  page,
}) => {
  editor.write('decks.obj', DECKS);
  await editor.openLevel([], { geometry: [{ file: 'decks.obj' }] });
  await editor.tab('Mesh edits').click();
  await choose(editor, 'New mesh', /from source meshes/);
  await editor.field('West').check();
  await editor.field('East').check();
  await editor.button('Use 2 meshes').click();
  await editor.notice('Made a mesh of 4 triangles');
  await expect(page.getByText('An editable mesh replaces the bake for human')).toBeVisible();
  await expect(editor.figure('Open seams')).toHaveText('1');
  await expect(editor.marks('mesh')).toContainText('Open seam');
  await expect(page.getByTestId('mesh-summary')).toContainText('2 zones');

  await editor.button('Next open seam').click();
  await editor.notice('Open seam 1 of 1, 0.06 m at its widest');
  expect((await editor.pose()).target).toEqual(near([0, 0, -1.5], 0.1));
  await editor.type('Tolerance', '0.05');
  await editor.button('Combine selected').click();
  await editor.notice('No selected vertices are within 0.05 m');
  await editor.type('Tolerance', '0.1');
  await editor.button('Combine selected').click();
  await editor.notice('Combined 1 vertex within 0.10 m, and stitched 1 into open edges');
  await expect(editor.figure('Open seams')).toHaveText('0');
  await expect(page.getByTestId('mesh-summary')).toContainText('1 zone');

  await editor.press('Home', 'T');
  await editor.click([-5, 0, 0]);
  await editor.click([5, 0, 0]);
  await expect(editor.figure('Length')).toHaveText(/^(9\.9\d|10\.0\d) m$/);

  await editor.tab('Export').click();
  await editor.button('Export once…').click();
  await editor.pick('decks.navpack');
  await editor.notice('Exported decks.navpack');
  const [exported] = readPack(readFileSync(editor.path('decks.navpack')), 'decks.navpack').meshes;
  const path = new Pathfinder(exported).findPath([-7.9, 0, 0], [7.9, 0, 0]);
  expect(path).toMatchObject({ status: 'found', length: expect.closeTo(15.8, 1) });
});

test('the bake becomes a mesh, a file is added to it, and deleting it brings the bake back', async ({
  editor,
  page,
}) => {
  editor.write('pier.obj', 'v 12 0 -3\nv 12 0 3\nv 22 0 3\nv 22 0 -3\nf 1 2 3 4\n');
  await editor.openLevel([slab('floor', 20, 20)], { bake: { tileSize: 32 } });
  await editor.tab('Mesh edits').click();
  await choose(editor, 'New mesh', /from the bake/);
  await expect(editor.figure('Open seams')).toHaveText('0');
  const baked = await meshOf(editor);

  await choose(editor, 'Add to it', /from a navmesh file/);
  await editor.pick('pier.obj');
  await expect(editor.figure('Selected')).toHaveText('2 triangles');
  const grown = await meshOf(editor);
  expect(grown.vertices.slice(0, -4)).toEqual(baked.vertices);
  expect(grown.triangles.slice(0, -2)).toEqual(baked.triangles);
  await expect(page.getByTestId('mesh-summary')).toContainText('2 zones');

  // What is added is the bake of the geometry, not the mesh that stands in for it.
  await choose(editor, 'Add to it', /from the bake/);
  await expect(editor.figure('Selected')).toHaveText(`${baked.triangles.length} triangles`);
  await expect(editor.figure('Overlaps')).toHaveText('1');

  await editor.button('Finish').click();
  await editor.press('Delete');
  await expect(page.getByTestId('mesh-summary')).toContainText('1 zone');
  expect(await editor.objects('mesh')).toEqual([]);
});

test('vertices move by drag, gizmo, grab and number, each as one step that Escape cancels', async ({
  editor,
}) => {
  await editSquare(editor);
  const corner = async () => (await meshOf(editor)).vertices[2];
  await editor.drag([4, 0, 4], [6, 0, 5], {
    async meanwhile() {
      expect(await corner()).toEqual([6, 0, 5]);
      await editor.press('Escape');
    },
  });
  expect(await corner()).toEqual([4, 0, 4]);
  await editor.drag([4, 0, 4], [6.05, 0, 4.95]);
  expect(await corner()).toEqual([6, 0, 5]);

  await editor.dragAlong(await editor.handle('move-y'), [6, 0, 5], [0, 1, 0]);
  expect(await corner()).toEqual([6, 1, 5]);
  await editor.type('Selection Y', '0');
  expect(await corner()).toEqual([6, 0, 5]);

  await editor.hover([6, 0, 5]);
  await editor.press('G', 'X');
  await editor.hover([3, 0, 5.2]);
  await editor.press('Enter');
  expect(await corner()).toEqual([expect.closeTo(3, 0), 0, 5]);

  await editor.press('Control+Z', 'Control+Z', 'Control+Z', 'Control+Z');
  expect(await meshOf(editor)).toEqual(SQUARE);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('triangles and vertices are added, joined, split and deleted', async ({ editor }) => {
  await editSquare(editor);
  await editor.holding('Control', () => editor.drag([4, 0, 0], [8, 0, 0]));
  expect((await meshOf(editor)).vertices[4]).toEqual([8, 0, 0]);
  await editor.holding('Control', () => editor.click([8, 0, 6]));
  await clickAll(editor, [
    [4, 0, 4],
    [8, 0, 0],
    [8, 0, 6],
  ]);
  await editor.press('F');
  expect(await sizeOf(editor)).toEqual({ vertices: 6, triangles: 4 });

  await editor.press('Escape', '2');
  await editor.click([-4, 0, 0]);
  await editor.press('E');
  await editor.hover([-7, 0, 0]);
  await editor.click([-7, 0, 0]);
  expect((await meshOf(editor)).vertices.slice(6)).toEqual([
    [-7, 0, -4],
    [-7, 0, 4],
  ]);
  await editor.press('S');
  expect(await sizeOf(editor)).toEqual({ vertices: 9, triangles: 7 });

  await editor.drag([-7, 0, 0], [-7, 0, 4]);
  expect(await sizeOf(editor)).toEqual({ vertices: 8, triangles: 6 });

  await editor.press('Escape', '3', 'Delete');
  await editor.notice('Nothing is selected');
  await editor.click([7, 0, 3]);
  await editor.press('Delete');
  expect(await sizeOf(editor)).toEqual({ vertices: 7, triangles: 5 });
  await editor.press('Control+Z');
  await expect(editor.figure('Selected')).toHaveText('1 triangle');

  await editor.press('Escape', '1', '7');
  await editor.drag([-9, 0, -6], [-5.5, 0, 6]);
  await expect(editor.figure('Selected')).toHaveText('2 vertices');
  await editor.press('X');
  expect(await sizeOf(editor)).toEqual({ vertices: 6, triangles: 4 });
});

test('flaws show while a vertex is dragged, and the path flags can be dragged meanwhile', async ({
  editor,
}) => {
  await editSquare(editor);
  await editor.drag([4, 0, -4], [0, 0, 0], {
    meanwhile: () => expect(editor.figure('Degenerate faces')).toHaveText('1'),
  });
  await editor.drag([0, 0, 0], [-2, 0, 1], {
    meanwhile: () => expect(editor.figure('Overlaps')).toHaveText('1'),
  });
  await editor.press('Control+Z', 'Control+Z', 'T');
  await editor.click([-3, 0, 0]);
  await editor.click([0, 0, 0]);
  await editor.press('Shift+E');
  await editor.dragAlong(await editor.handle('goal'), [0, 0, 0], [3, 0, 0]);
  await expect(editor.figure('Selected')).toBeVisible();
  await editor.tab('Pathfinding').click();
  await expect(editor.figure('Length')).toHaveText(/^(5\.9\d|6\.0\d) m$/);
});

test('the whole mesh moves, turns, is pasted and is saved', async ({ editor }) => {
  await editSquare(editor);
  await editor.press('Tab', '7');
  await editor.dragAlong(await editor.handle('move-x'), [0, 0, 0], [2, 0, 0]);
  await editor.press(...Array.from({ length: 6 }, () => 'Shift+ArrowLeft'));
  const turned = await meshOf(editor);
  expect(turned.vertices[0]).toEqual(near([-2, 0, 4]));

  await editor.press('Control+C', 'Control+Alt+V');
  await expect.poll(() => editor.objects('mesh')).toEqual([turned, { ...turned, id: 'deck-1' }]);
  expect((await editor.save()).objects).toContainEqual(turned);
});
