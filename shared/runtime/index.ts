// navwright/runtime: paths and queries for a game. No dependencies, WASM, DOM or Node.
export type { Vec3 } from '../geometry/vec3.ts';
export type { Agent } from '../nav/agent.ts';
export type {
  CoverMarkup,
  DestructibleMarkup,
  GateMarkup,
  GroupMarkup,
  GroupMode,
  ItemType,
  Markup,
  MarkupValue,
  NpcMarkup,
  PickupMarkup,
  WaypointCommand,
  WaypointMarkup,
} from '../nav/markup.ts';
export { PackError, type PackErrorCode } from '../pack/pack-error.ts';
export type { GraphId } from '../search/path-graph.ts';
export type { PathResult, PathStatus, PathToken } from '../search/path-result.ts';
export type { Score } from '../search/score-layer.ts';
export type { PackBytes } from './arguments.ts';
export { type LoadOptions, loadPack, type Navigation } from './navigation.ts';
export type {
  AgentOption,
  CoverOptions,
  GroundRay,
  PathOptions,
  Queries,
  RandomPointOptions,
} from './queries.ts';
export type { PathTicket, RequestOptions } from './requests.ts';
