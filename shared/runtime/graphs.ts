// navwright/graphs: the grid and the waypoint graph, for `loadPack(bytes, { graphs })`.
import { readPack } from '../pack/read-pack.ts';
import { Navigator } from '../search/navigator.ts';
import { PACK_NAME } from './arguments.ts';
import type { Graphs } from './navigation.ts';

export const graphs: Graphs = (bytes, conditions) => new Navigator(readPack(bytes, PACK_NAME), conditions);
