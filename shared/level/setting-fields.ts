import { DEFAULT_AGENT } from '../nav/agent.ts';
import type { Fields, NumberField } from './fields.ts';

export const AGENT_FIELDS = {
  radius: {
    type: 'number',
    label: 'Radius',
    help: 'How far the agent keeps from walls and edges.',
    unit: 'm',
    min: 0,
    max: 100,
    step: 0.05,
    default: DEFAULT_AGENT.radius,
  },
  height: {
    type: 'number',
    label: 'Height',
    help: 'The headroom that the agent needs.',
    unit: 'm',
    min: 0.01,
    max: 200,
    step: 0.1,
    default: DEFAULT_AGENT.height,
  },
  climb: {
    type: 'number',
    label: 'Climb',
    help: 'The highest step that the agent walks up.',
    unit: 'm',
    min: 0,
    max: 100,
    step: 0.05,
    default: DEFAULT_AGENT.climb,
  },
  slope: {
    type: 'number',
    label: 'Slope',
    help: 'The steepest ground that the agent walks on.',
    unit: '°',
    min: 0,
    max: 89,
    step: 1,
    default: DEFAULT_AGENT.slope,
  },
} as const satisfies Fields;

export const BAKE_FIELDS = {
  cellSize: {
    type: 'number',
    label: 'Cell size',
    help: 'The width of a voxel. Smaller follows walls more closely and bakes more slowly. Left out, it follows from the radius.',
    unit: 'm',
    min: 0.005,
    max: 50,
    step: 0.01,
  },
  cellHeight: {
    type: 'number',
    label: 'Cell height',
    help: 'The height of a voxel. Left out, it follows from the climb.',
    unit: 'm',
    min: 0.005,
    max: 50,
    step: 0.01,
  },
  tileSize: {
    type: 'number',
    label: 'Tile size',
    help: 'The side of a tile. An edit rebakes only the tiles that it touches.',
    unit: 'cells',
    min: 8,
    max: 1024,
    step: 8,
    integer: true,
  },
} as const satisfies Fields;

export const GEOMETRY_FIELDS = {
  scale: {
    type: 'number',
    label: 'Scale',
    help: 'Multiplies the size of the file. For a file in centimetres, 0.01.',
    unit: '×',
    min: 0.000001,
    max: 1_000_000,
    step: 0.1,
    default: 1,
  },
  up: {
    type: 'choice',
    label: 'Up axis',
    help: 'Which axis of the file points up. Left out, it is what the format says, else y.',
    options: ['y', 'z'],
  },
  flip: {
    type: 'boolean',
    label: 'Flip faces',
    help: 'Turns every face over, for a file whose floors face down.',
    default: false,
  },
  position: {
    type: 'point',
    label: 'Position',
    help: "Where the file's origin stands in the level.",
    default: [0, 0, 0],
  },
  rotation: {
    type: 'number',
    label: 'Rotation',
    help: "Yaw about the file's origin.",
    unit: '°',
    min: -360,
    max: 360,
    step: 15,
    default: 0,
  },
  asNavmesh: {
    type: 'boolean',
    label: 'Use as navmesh',
    help: "Takes the file's faces as the navmesh, exactly as they stand. Nothing is baked from other geometry.",
    default: false,
  },
} as const satisfies Fields;

export const SEED_FIELD: NumberField = {
  type: 'number',
  label: 'Seed',
  help: 'Decides what every range in the level rolls.',
  unit: '',
  min: 0,
  max: 2_000_000_000,
  step: 1,
  integer: true,
  default: 0,
};
