import type { Vec3 } from '../geometry/vec3.ts';
import type { NumberField } from '../level/fields.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import { ALGORITHMS } from '../search/algorithms.ts';
import { HEURISTICS } from '../search/heuristics.ts';
import { GRAPH_IDS, type GraphId } from '../search/path-graph.ts';
import type { PathStatus } from '../search/path-result.ts';

export interface PathTest extends Resolved {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly expect: PathStatus;
  readonly maxLength?: number;
  readonly maxCost?: number;
  readonly maxExpansions?: number;
  readonly agent?: string;
  readonly graph: GraphId;
  readonly algorithm?: string;
  readonly heuristic?: string;
  readonly weight?: number;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly opened: readonly string[];
  readonly closed: readonly string[];
}

const BUDGET = {
  type: 'number',
  min: 0,
  max: 1e9,
  step: 1,
  whenEmpty: 'no limit',
} as const satisfies Partial<NumberField>;
const BLOCKERS = { type: 'references', kind: 'destructible', otherKinds: ['gate'], unordered: true } as const;

export const pathTest: Kind<PathTest> = {
  name: 'path-test',
  label: 'Path test',
  plural: 'Path tests',
  help: 'A query with an expected outcome and budgets. It is an error for the level to break them.',
  page: 'pathfinding',
  icon: 'flask',
  fields: {
    from: { type: 'point', label: 'From', help: 'Where the path starts.' },
    to: { type: 'point', label: 'To', help: 'Its goal.' },
    expect: {
      type: 'choice',
      label: 'Expect',
      help: 'The status that it must have. `partial` also asks the search for a partial path.',
      options: ['found', 'partial', 'unreachable', 'off-mesh'],
      default: 'found',
    },
    maxLength: { ...BUDGET, label: 'Max length', help: 'The longest that the path may be.', unit: 'm' },
    maxCost: { ...BUDGET, label: 'Max cost', help: 'The most that the path may cost.', unit: 'm' },
    maxExpansions: {
      ...BUDGET,
      label: 'Max expanded',
      help: 'The most nodes that the search may expand.',
      unit: 'nodes',
      integer: true,
    },
    agent: { type: 'agent', label: 'Agent', help: 'Who walks it. Left out, the first agent.' },
    graph: { type: 'choice', label: 'Graph', help: 'What is searched.', options: GRAPH_IDS, default: 'mesh' },
    algorithm: {
      type: 'choice',
      label: 'Algorithm',
      help: 'Left out, the one that a game gets by default.',
      options: ALGORITHMS.map(({ id }) => id),
    },
    heuristic: {
      type: 'choice',
      label: 'Heuristic',
      help: 'Left out, the one that a game gets by default.',
      options: HEURISTICS.map(({ id }) => id),
    },
    weight: {
      type: 'number',
      label: 'Weight',
      help: 'Multiplies the estimate. Left out, as the algorithm has it.',
      unit: '×',
      min: 0,
      max: 20,
      step: 0.1,
    },
    include: { type: 'tags', label: 'Include', help: 'If any, the only areas and links that it may use.' },
    exclude: { type: 'tags', label: 'Exclude', help: 'Areas and links that it may not use.' },
    opened: { ...BLOCKERS, label: 'Opened', help: 'Blockers that are out of the way for this test.' },
    closed: { ...BLOCKERS, label: 'Closed', help: 'Blockers that are in the way for this test.' },
  },
  summary: ({ expect }) => `expects ${expect}`,
  sketch: ({ from, to }) => ({ color: '#8fc0ff', lines: [[from, to]], dashed: true, arrows: 'forward' }),
};
