// navwright/runtime: paths and queries for a game. No dependencies, WASM, DOM or Node.
export type { Vec3 } from '../geometry/vec3.ts';
export type { Agent } from '../nav/agent.ts';
export type {
  CoverMarkup,
  DestructibleMarkup,
  GateMarkup,
  GroupMarkup,
  GroupMode,
  Markup,
  MarkupValue,
  NpcMarkup,
  WaypointCommand,
  WaypointMarkup,
} from '../nav/markup.ts';
export { PackError, type PackErrorCode } from '../pack/pack-error.ts';
export type { PathResult, PathStatus, PathToken } from '../search/path-result.ts';
export type { Score } from '../search/score-layer.ts';
export { loadPack, type Navigation } from './navigation.ts';
export type { GroundRay, PathOptions, Queries } from './queries.ts';
export type { PathTicket } from './requests.ts';
