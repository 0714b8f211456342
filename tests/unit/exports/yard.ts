import { exportFiles } from '#shared/formats/export-files.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

/** Whatever could end a string, a line or a comment, or start markup, in any of the formats. */
export const HOSTILE = 'Tor "Süd" \\\n[node name="x"]\r\nv 9 9 9 # </script>門 😀 %s: a.b/c';

export const WEST = [-6, 0, -4] as const;
export const EAST = [7, 0, -3] as const;

/** A wall to walk round, on many small tiles, with one of everything that an export carries. Nothing is symmetric. */
export const yard = await stageOf(
  [
    slab(24, 16, [2, 0, 0]),
    block([0, 0, -2.5], [0.6, 3, 11]),
    block([10, 0, 5], [3, 2.5, 3]),
    { id: HOSTILE, kind: 'area', name: HOSTILE, position: [5, -0.5, -6], size: [2, 2, 2], cost: 3 },
    { id: 'ladder', kind: 'link', from: [7.5, 0, 5], to: [10, 2.5, 5], traversal: HOSTILE, twoWay: false },
    {
      id: 'post',
      kind: 'waypoint',
      name: HOSTILE,
      position: [...WEST],
      rotation: 30,
      tags: [HOSTILE],
      info: { [HOSTILE]: HOSTILE, rank: 2.5 },
      commands: [{ do: 'wait', seconds: 3 }],
    },
    { id: 'twin', kind: 'waypoint', name: HOSTILE, position: [...EAST] },
    { id: 'round', kind: 'group', name: 'Round', waypoints: ['post', 'twin'] },
    { id: 'guard', kind: 'npc', position: [-5, 0, 3], patrol: 'round', faction: 'red' },
    { id: 'keg', kind: 'destructible', prefab: 'barrel', position: [-6, 0, 5] },
    { id: 'nook', kind: 'cover', position: [-1, 0, 1], rotation: 90 },
  ],
  { bake: { tileSize: 24 } },
);

export const shortestWalk = new Navigator(yard).graph().findPath(WEST, EAST, { algorithm: 'exact' }).length;

export const bytesOf = (target: ExportTarget) => exportFiles(yard, target).files[0].bytes;
export const textOf = (target: ExportTarget) => new TextDecoder().decode(bytesOf(target));
