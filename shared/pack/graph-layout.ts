import type { Tag } from './layout.ts';

/** The grid and the waypoint graph store their nodes alike, under tags of their own. */
export interface NodeTags {
  readonly nodes: Tag;
  readonly walks: Tag;
  readonly links: Tag;
}

export const GRID_TAGS: NodeTags = { nodes: 'GNOD', walks: 'GWLK', links: 'GLNK' };
export const WAYPOINT_TAGS: NodeTags = { nodes: 'WNOD', walks: 'WWLK', links: 'WLNK' };

/** A cell's step flags take four bits. */
export const CELLS_A_WORD = 8;
