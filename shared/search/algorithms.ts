import { astar } from './algorithms/astar.ts';
import { auto } from './algorithms/auto.ts';
import { bidirectional } from './algorithms/bidirectional.ts';
import { dijkstra } from './algorithms/dijkstra.ts';
import { exact } from './algorithms/exact.ts';
import { greedy } from './algorithms/greedy.ts';
import { hierarchical } from './algorithms/hierarchical.ts';
import { jps } from './algorithms/jps.ts';
import { weighted } from './algorithms/weighted.ts';
import type { Algorithm } from './graph-search.ts';

export const ALGORITHMS: readonly Algorithm[] = [
  auto,
  astar,
  dijkstra,
  weighted,
  greedy,
  bidirectional,
  jps,
  hierarchical,
  exact,
];
