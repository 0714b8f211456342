import { COLORS } from '../viewport/colors.ts';

/** The page's legend draws with the same. */
export const GRAPH_COLORS = {
  open: COLORS.navmesh,
  wall: COLORS.navmeshEdge,
  blocked: COLORS.blocked,
  costly: '#ffc24b',
  cheap: '#6fb7ff',
  erase: '#ffffff',
  shut: '#f28c40',
  cluster: '#a55cff',
  automatic: '#ffffff',
  byHand: '#8fe36b',
} as const;
