// Algorithms are handed these rather than importing them, so that a game that has only the navmesh ships none of it.
import { HierarchicalSearch } from '../grid/hierarchical-search.ts';
import { JumpPointSearch } from '../grid/jump-search.ts';
import { BestFirstNodeSearch } from './best-first.ts';
import { BidirectionalNodeSearch } from './bidirectional.ts';

export const SEARCH_KIT = {
  BestFirstNodeSearch,
  BidirectionalNodeSearch,
  HierarchicalSearch,
  JumpPointSearch,
};

export type SearchKit = typeof SEARCH_KIT;
