import type { Kind, Kinds } from '../level/kind.ts';
import { block } from './block.ts';
import { destructible } from './destructible.ts';
import { group } from './group.ts';
import { npc } from './npc.ts';
import { ramp } from './ramp.ts';
import { stairs } from './stairs.ts';
import { waypoint } from './waypoint.ts';

const ALL: readonly Kind[] = [block, ramp, stairs, waypoint, group, npc, destructible];

export const KINDS: Kinds = new Map(ALL.map((kind) => [kind.name, kind]));
