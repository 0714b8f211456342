import type { Kind, Kinds } from '../level/kind.ts';
import { area, drawnArea } from './area.ts';
import { cut } from './cut.ts';
import { link } from './link.ts';
import { editableMesh } from './mesh.ts';
import { patch } from './patch.ts';
import { seed } from './seed.ts';
import { block } from './block.ts';
import { destructible } from './destructible.ts';
import { group } from './group.ts';
import { npc } from './npc.ts';
import { ramp } from './ramp.ts';
import { stairs } from './stairs.ts';
import { waypoint } from './waypoint.ts';

const ALL: readonly Kind[] = [
  block,
  ramp,
  stairs,
  waypoint,
  group,
  npc,
  destructible,
  area,
  drawnArea,
  link,
  patch,
  cut,
  seed,
  editableMesh,
];

export const KINDS: Kinds = new Map(ALL.map((kind) => [kind.name, kind]));
