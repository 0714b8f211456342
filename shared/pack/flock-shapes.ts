import { type FlockSpec, MOST_BIRDS } from '../sim/flocks/specs.ts';
import { between, measure, placed, positive, type ShapesOf, text, tupleOf } from './shapes.ts';

export const FLOCK_SHAPES: { readonly flocks: ShapesOf<FlockSpec> } = {
  flocks: {
    ...placed,
    size: tupleOf<FlockSpec['size']>(3, measure),
    count: between(0, MOST_BIRDS),
    speed: positive,
    wingspan: positive,
    color: text,
    shyness: measure,
    hearing: measure,
    flyTime: measure,
    restTime: measure,
  },
};
