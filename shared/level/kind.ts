import type { NavEdits } from '../bake/nav-edits.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { Pose, Primitive, PrimitiveShape } from '../geometry/primitives.ts';
import type { GraphPlan } from '../nav/graph-plan.ts';
import type { Markup } from '../nav/markup.ts';
import type { Scenario } from '../sim/scenario.ts';
import type { Field } from './fields.ts';

/** An object with its prefab and defaults applied and its ranges rolled. */
export interface Resolved {
  readonly id: string;
  readonly name: string;
  readonly prefab?: string;
}

/** A `pin` keeps its size on screen. A `figure` is a person, who grows when too far away to see. */
export type MarkerShape = PrimitiveShape | 'pin' | 'figure';

export interface Marker extends Pose {
  readonly shape: MarkerShape;
  readonly color: string;
}

/** Lines that show something which has no body, such as a volume or a link. It is picked by them too. */
export interface Sketch {
  readonly color: string;
  readonly lines: readonly (readonly Vec3[])[];
  readonly dashed?: boolean;
  /** Arrows along the lines: their own way, or both ways. */
  readonly arrows?: 'forward' | 'both';
}

export interface Route {
  readonly stops: readonly string[];
  /** The last stop leads back to the first. */
  readonly closed: boolean;
  /** It is walked there and back. */
  readonly bothWays: boolean;
}

export interface MarkupContext {
  /** Whether an id names an object that the game will receive, of this kind if one is given. */
  readonly exists: (id: string | undefined, kind?: string) => id is string;
  /** The id itself if the level has that agent, else the default agent. */
  readonly agentOf: (id: string | undefined) => string;
}

type KindIcon =
  | 'box'
  | 'ramp'
  | 'pin'
  | 'route'
  | 'person'
  | 'bird'
  | 'bomb'
  | 'area'
  | 'outline'
  | 'patch'
  | 'cut'
  | 'mesh'
  | 'link'
  | 'seed'
  | 'volume'
  | 'brush'
  | 'flask'
  | 'brain'
  | 'script'
  | 'shield'
  | 'weapon'
  | 'flag'
  | 'squad'
  | 'spawner'
  | 'gate'
  | 'pickup'
  | 'switch'
  | 'trigger'
  | 'timer'
  | 'wire'
  | 'flame';

/**
 * Everything about one kind of object. Fields named `position`, `rotation` and `size` give it the
 * move, rotate and resize handles.
 */
export interface Kind<Values extends Resolved = Resolved> {
  readonly name: string;
  readonly label: string;
  readonly plural: string;
  readonly help: string;
  /** The property page that lists and edits it. One that the editor lacks becomes a tab of its own. */
  readonly page: string;
  /** One of the editor's, or an SVG path in a square of 24. */
  readonly icon: KindIcon | { readonly path: string };
  /**
   * How it is made: by a click, as a dragged box, as a box that faces the way it is dragged, stop by stop,
   * corner by corner, or from one end to the other. Without one, it is not in the palette.
   */
  readonly placement?: 'point' | 'box' | 'slope' | 'route' | 'polygon' | 'span';
  /** The key that picks up its tool. */
  readonly shortcut?: string;
  /** What an object that names no prefab is made from. */
  readonly defaultPrefab?: string;
  readonly fields: { readonly [Key in Exclude<keyof Values, keyof Resolved>]: Field };
  /** A few words beside its name in a list. */
  summary?(values: Values): string;
  /** The keys of the fields that mean nothing with these values. Its page leaves them out. */
  idleFields?(values: Values): readonly string[];
  markers?(values: Values): Marker[];
  sketch?(values: Values): Sketch;
  /** The radius of a ring that is drawn round it while it is selected. */
  reach?(values: Values): number | undefined;
  /** Level geometry that it adds. */
  solids?(values: Values): Primitive[];
  /** What closes the ground under it while it stands. An `open` one is out of the way when the level starts. */
  blocker?(values: Values): Primitive & { readonly open?: boolean };
  /** What it does to the navmesh by hand. */
  navEdits?(values: Values): Partial<NavEdits>;
  /** The stops are its one `references` field. */
  route?(values: Values): Route;
  markup?(values: Values, context: MarkupContext): Partial<Markup>;
  /** What it gives the grid and the waypoint graph. */
  graphPlan?(values: Values, context: MarkupContext): Partial<GraphPlan>;
  /** What it gives the simulation. */
  scenario?(values: Values, context: MarkupContext): Partial<Scenario>;
}

export type Kinds = ReadonlyMap<string, Kind>;

export function kindOf(kinds: Kinds, object: { readonly kind: string }): Kind {
  const kind = kinds.get(object.kind);
  if (!kind) throw new Error(`There is no kind "${object.kind}".`);
  return kind;
}

export function fieldsOf(kind: Kind): Readonly<Record<string, Field>> {
  return kind.fields;
}

/** The field that holds a route's stops, and the kind of object that they are. */
export function stopsFieldOf(kind: Kind): { key: string; stopKind: string } | undefined {
  if (!kind.route) return undefined;
  for (const [key, field] of Object.entries(fieldsOf(kind))) {
    if (field.type === 'references') return { key, stopKind: field.kind };
  }
  return undefined;
}

export function affectsBake(kind: Kind): boolean {
  return 'solids' in kind || 'blocker' in kind || 'navEdits' in kind;
}
