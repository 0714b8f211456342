import type { Heuristic } from './graph-search.ts';
import { euclidean } from './heuristics/euclidean.ts';
import { landmarks } from './heuristics/landmarks.ts';
import { manhattan } from './heuristics/manhattan.ts';
import { octile } from './heuristics/octile.ts';

export const HEURISTICS: readonly Heuristic[] = [euclidean, octile, manhattan, landmarks];
