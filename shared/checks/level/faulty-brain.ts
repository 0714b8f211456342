import { memoize } from '../../base/memoize.ts';
import { fieldsOf } from '../../level/kind.ts';
import type { BrainGraph } from '../../sim/npcs/brains/graph.ts';
import { validateBrain } from '../../sim/npcs/brains/validate.ts';
import type { Fault, ObjectCheck } from './level-check.ts';

const faultsOf = memoize((graph: BrainGraph): Fault[] =>
  validateBrain(graph).map(({ severity, message }) => ({
    code: 'faulty-brain',
    severity,
    message: `has a fault. ${message}`,
    fixes: [],
  })),
);

export const checkBrain: ObjectCheck = (object, { resolver }) =>
  Object.entries(fieldsOf(resolver.kindOf(object))).flatMap(([key, field]) =>
    field.type === 'brain' ? faultsOf(resolver.declared(object, key) as BrainGraph) : [],
  );
