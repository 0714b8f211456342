import { astar } from './algorithms/astar.ts';
import { dijkstra } from './algorithms/dijkstra.ts';
import type { Algorithm } from './graph-search.ts';

export const ALGORITHMS: readonly Algorithm[] = [astar, dijkstra];
