// The types of field that a kind or a setting can have. Property pages, validation, the JSON Schema
// and the reference are all generated from these descriptions.
import type { Vec3 } from '../geometry/vec3.ts';

/** Stands in for a number. Each instance rolls its own value from the level's seed. */
export interface NumberRange {
  readonly min: number;
  readonly max: number;
}

interface Described {
  readonly label: string;
  readonly help: string;
}

export interface NumberField extends Described {
  readonly type: 'number';
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  /** How far one press of an arrow key moves it. */
  readonly step: number;
  readonly integer?: boolean;
  readonly default?: number;
  /** What leaving it out means, in a word. Omitted: "auto". */
  readonly whenEmpty?: string;
}

export interface PointField extends Described {
  readonly type: 'point';
  /** Without one, the field is required. */
  readonly default?: Vec3;
}

/** The corners of a polygon. It is required. */
export interface PointListField extends Described {
  readonly type: 'points';
}

/** The points of a mesh, in no order. It is required. */
interface VertexListField extends Described {
  readonly type: 'vertices';
}

/** Pairs of points. */
interface SegmentListField extends Described {
  readonly type: 'segments';
}

/** Triples of indices. It is required. */
interface TriangleListField extends Described {
  readonly type: 'triangles';
  /** The key of the `vertices` field that they index. */
  readonly of: string;
}

export interface SizeField extends Described {
  readonly type: 'size';
  readonly default: Vec3;
}

export interface BooleanField extends Described {
  readonly type: 'boolean';
  readonly default: boolean;
}

interface ChoiceField extends Described {
  readonly type: 'choice';
  readonly options: readonly string[];
  readonly default?: string;
}

/** `agent` holds the id of one of the level's agents; `color` is `#rrggbb`; `file` is a model's path, or empty. */
export interface TextField extends Described {
  readonly type: 'text' | 'color' | 'agent' | 'file';
  readonly default?: string;
  /** The text may have several lines. */
  readonly multiline?: boolean;
  /** The file is a character. */
  readonly rigged?: boolean;
  /** Usual values, offered while typing. */
  readonly suggestions?: readonly string[];
  /** A kind whose objects it may name. Their names are offered, with the other words that are in use. */
  readonly names?: string;
}

/** `tags` is a list of words; `info` is free key/value pairs; `agents` is agent ids, with none meaning all. */
export interface CollectionField extends Described {
  readonly type: 'tags' | 'info' | 'agents';
  /** A kind whose objects its tags may name. */
  readonly names?: string;
}

export interface ReferenceField extends Described {
  readonly type: 'reference';
  readonly kind: string;
  /** Further kinds that it may name. */
  readonly otherKinds?: readonly string[];
  /** The object is removed with what this names, and copied when all that such fields name is copied. */
  readonly essential?: boolean;
  /** Another reference field of the same object, whose target's route this one should lie on. */
  readonly onRouteOf?: string;
  /** A prefab may set it. */
  readonly inPrefabs?: boolean;
  /** Ids that it may hold although the level has no such object. */
  readonly builtIn?: readonly string[];
}

export interface ReferenceListField extends Described {
  readonly type: 'references';
  readonly kind: string;
  /** Connections rather than stops: they have no order, and one object naming another is enough for both. */
  readonly mutual?: boolean;
  /** Further kinds that it may name. */
  readonly otherKinds?: readonly string[];
  /** A set rather than stops: each is named once, in no order. */
  readonly unordered?: boolean;
  /** Ids that it may hold although the level has no such object. */
  readonly builtIn?: readonly string[];
}

/** Fields that are there together or not at all. `null` switches off what a prefab switched on. */
export interface RecordField extends Described {
  readonly type: 'record';
  readonly fields: Fields;
}

export interface CommandVariant extends Described {
  readonly fields: Fields;
}

/** An ordered list of `{ do, …arguments }`. */
export interface CommandListField extends Described {
  readonly type: 'commands';
  readonly variants: Readonly<Record<string, CommandVariant>>;
}

/** A `BrainGraph`. */
interface BrainField extends Described {
  readonly type: 'brain';
}

/** Lua, as `Code`. */
interface CodeField extends Described {
  readonly type: 'code';
}

/** `RigSettings`. */
interface RigField extends Described {
  readonly type: 'rig';
}

export type Field =
  | RigField
  | BrainField
  | CodeField
  | NumberField
  | PointField
  | PointListField
  | VertexListField
  | SegmentListField
  | TriangleListField
  | SizeField
  | BooleanField
  | ChoiceField
  | TextField
  | CollectionField
  | ReferenceField
  | ReferenceListField
  | RecordField
  | CommandListField;

export type Fields = Readonly<Record<string, Field>>;

/** Metres from the origin. Beyond it, 32-bit floats are too coarse to bake with. */
export const MAX_COORDINATE = 1_000_000;
export const MIN_SIZE = 0.001;
export const FEWEST_CORNERS = 3;

export function defaultOf(field: Field): unknown {
  switch (field.type) {
    case 'tags':
    case 'agents':
    case 'references':
    case 'segments':
    case 'commands':
    case 'code':
      return [];
    case 'info':
    case 'brain':
      return {};
    case 'points':
    case 'vertices':
    case 'triangles':
    case 'reference':
    case 'record':
    case 'rig':
      return undefined;
    default:
      return field.default;
  }
}

export function defaultsOf(fields: Fields): Record<string, unknown> {
  const entries = Object.entries(fields).map(([key, field]): [string, unknown] => [key, defaultOf(field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The types that say where an object is. Without a default, they are required. */
export const SHAPE_TYPES: readonly Field['type'][] = ['point', 'points', 'vertices', 'triangles'];
const INSTANCE_TYPES: readonly Field['type'][] = [
  ...SHAPE_TYPES,
  'segments',
  'reference',
  'references',
  'code',
];

/** Where an object stands and what it points at belong to the instance, never to a prefab. */
export function canBeInPrefab(field: Field): boolean {
  if (field.type === 'reference' && field.inPrefabs) return true;
  return !INSTANCE_TYPES.includes(field.type);
}

export function isRange(value: unknown): value is NumberRange {
  return typeof value === 'object' && value !== null && 'min' in value && 'max' in value;
}
