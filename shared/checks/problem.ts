import type { BakeSettings } from '../bake/bake-input.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { GeometrySource } from '../level/geometry-source.ts';
import type { Agent } from '../nav/agent.ts';

interface Labelled {
  /** The text of its button. */
  readonly label: string;
}

/** Changes the import settings of one geometry file. */
interface GeometryFix extends Labelled {
  readonly type: 'geometry';
  /** An index into the level's geometry. */
  readonly geometry: number;
  /** Replaces these settings and leaves the others. */
  readonly set: Partial<GeometrySource>;
}

export interface AgentFix extends Labelled {
  readonly type: 'agent';
  /** The agent's id. */
  readonly agent: string;
  readonly set: Partial<Omit<Agent, 'id'>>;
}

interface BakeFix extends Labelled {
  readonly type: 'bake';
  readonly set: BakeSettings;
}

/** A level object that gets its id when it is added. */
export interface NewObject {
  readonly kind: string;
  readonly [field: string]: unknown;
}

export interface AddFix extends Labelled {
  readonly type: 'add';
  readonly objects: readonly NewObject[];
}

export interface ChangeFix extends Labelled {
  readonly type: 'change';
  readonly objects: readonly string[];
  readonly set: Readonly<Record<string, unknown>>;
  /** Fields that go back to their defaults. They are apart from `set` because JSON has no `undefined`. */
  readonly unset?: readonly string[];
}

interface RemoveFix extends Labelled {
  readonly type: 'remove';
  readonly objects: readonly string[];
}

/** Plain data, so that it can be printed as JSON and applied as one transaction. */
export type Fix = GeometryFix | AgentFix | BakeFix | AddFix | ChangeFix | RemoveFix;

export interface Problem {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Where to look. */
  readonly position?: Vec3;
  /** The id of the level object at fault. */
  readonly object?: string;
  readonly cause?: string;
  /** Alternatives, best first. */
  readonly fixes: readonly Fix[];
}
