import { readFileSync } from 'node:fs';
import { importNavMesh, init, NavMeshQuery } from 'recast-navigation';
import { readPack } from '#shared/pack/read-pack.ts';
import { objOfBoxes, YARD } from './support/scenes.ts';
import { expect, near, test } from './support/test.ts';

test('open a level, place things, watch A*, save and export', async ({ editor, page }) => {
  await test.step('open a model and see its navmesh', async () => {
    editor.write('art/yard.obj', objOfBoxes(YARD));
    await editor.start();
    await editor.button('Open a level or a model…').click();
    await editor.button('art').click();
    await editor.button(/^yard\.obj/).dblclick();
    await editor.baked();
    await expect(page.getByTestId('mesh-summary')).toContainText(/[1-9]\d* polygons · 1 zone/);
    const { red, green } = await editor.colorAt([-7.3, 0, 11.4]);
    expect(green).toBeGreaterThan(red + 25);
  });

  await test.step('place and describe waypoints', async () => {
    await editor.tab('Waypoints').click();
    await editor.button('Add waypoint').click();
    await editor.click([-8, 0, -8]);
    await editor.click([8, 0, -8]);
    await editor.click([0, 0, 12]);
    await editor.press('Escape');
    await editor.type('Name', 'Gate "south" <b>');
    await editor.type('Facing', '90');
    await editor.type('Add to Tags', 'lookout, gate');
    await editor.type('Add to Info', 'range');
    await editor.type('Value of range', '12');
    await editor.choose('Add a command', 'Wait');
    await editor.type('Wait: Time', '3');
  });

  await test.step('make a group by clicking them', async () => {
    await editor.tab('Groups').click();
    await editor.button('Add group').click();
    for (const point of [
      [-8, 0, -8],
      [8, 0, -8],
      [0, 0, 12],
    ])
      await editor.click(await editor.pinAt(point));
    await editor.press('Enter');
    await editor.type('Name', 'Yard patrol');
    // Straight lines would come to 59 m. The first leg has to go round the wall.
    await expect(editor.figure('Length')).toHaveText(/^7[5-9]\.\d\d m$/);
  });

  await test.step('place an NPC and a barrel', async () => {
    await editor.press('N');
    await editor.click([-12, 0, 4]);
    await editor.choose('Group', 'Yard patrol');
    await editor.choose('Start waypoint', 'waypoint-2');
    await editor.tab('Destructibles').click();
    await editor.button('Add barrel').click();
    await editor.click([10, 0, 8]);
    await editor.press('Escape');
    await editor.type('Health', '35');
    await editor.type('Blast: Radius', '6');
    await editor.field('Flammable').click();
    await editor.baked();
  });

  await test.step('step through a search', async () => {
    await editor.tab('Pathfinding').click();
    await editor.click([-5, 0, -12]);
    await editor.click([5, 0, -12]);
    await expect(editor.figure('Length')).toHaveText(/^(38|39)\.\d\d m$/);
    await expect(editor.figure('Search time')).toHaveText(/^\d+\.\d µs$/);
    await editor.button('Go to the start of the search').click();
    await editor.press('.', '.', '.', ',');
    await expect(page.getByTestId('replay-caption')).toContainText('Node 2 of');
  });

  await test.step('save, and read the level back', async () => {
    await editor.press('Control+S');
    await editor.pick('../yard');
    await editor.notice('Saved yard.navlevel');
    const { geometry, objects } = editor.readJson('yard.navlevel');
    expect(geometry).toEqual([{ file: 'art/yard.obj' }]);
    expect(objects).toEqual([
      { id: 'waypoint-1', kind: 'waypoint', position: [-8, 0, -8] },
      { id: 'waypoint-2', kind: 'waypoint', position: [8, 0, -8] },
      {
        id: 'waypoint-3',
        kind: 'waypoint',
        name: 'Gate "south" <b>',
        position: [0, 0, 12],
        rotation: 90,
        tags: ['lookout', 'gate'],
        info: { range: 12 },
        commands: [{ do: 'wait', seconds: 3 }],
      },
      {
        id: 'group-1',
        kind: 'group',
        name: 'Yard patrol',
        waypoints: ['waypoint-1', 'waypoint-2', 'waypoint-3'],
      },
      { id: 'npc-1', kind: 'npc', position: [-12, 0, 4], patrol: 'group-1', start: 'waypoint-2' },
      {
        id: 'barrel-1',
        kind: 'destructible',
        prefab: 'barrel',
        position: [10, 0, 8],
        health: 35,
        flammable: false,
        blast: { radius: 6 },
      },
    ]);
  });

  await test.step('export a pack, and read it back', async () => {
    await editor.tab('Export').click();
    await editor.button('Export once…').click();
    await editor.pick('yard.navpack');
    await editor.notice('Exported yard.navpack');
    const bytes = readFileSync(editor.path('yard.navpack'));
    const { markup } = readPack(bytes, 'yard.navpack');
    expect(markup.waypoints[2]).toMatchObject({
      name: 'Gate "south" <b>',
      commands: [{ do: 'wait', seconds: 3 }],
    });
    expect(markup.npcs).toMatchObject([{ patrol: 'group-1', start: 'waypoint-2' }]);
    expect(markup.destructibles).toMatchObject([
      { health: 35, flammable: false, blast: { radius: 6, damage: 100 } },
    ]);

    editor.runCli('bake', 'yard.navlevel', '-o', 'from-cli.navpack');
    expect(bytes.equals(readFileSync(editor.path('from-cli.navpack')))).toBe(true);
  });

  await test.step('export for Detour, and let Detour find the same path', async () => {
    await editor.choose('Format', 'Detour set file (.bin)');
    await editor.button('Export once…').click();
    await editor.pick('yard.bin');
    await editor.notice('Exported yard.bin');
    await init();
    const { navMesh } = importNavMesh(new Uint8Array(readFileSync(editor.path('yard.bin'))));
    const { path } = new NavMeshQuery(navMesh).computePath({ x: -5, y: 0, z: -12 }, { x: 5, y: 0, z: -12 });
    expect(Object.values(path[path.length - 1])).toEqual(near([5, 0, -12], 0.1));
    expect(Math.max(...path.map(({ z }) => z))).toBeGreaterThan(6);
  });
});
