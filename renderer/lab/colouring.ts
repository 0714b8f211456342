import { formatCount } from '#shared/base/text.ts';
import { formatMetres } from '../ui/number-text.ts';
import { glslColor } from '../viewport/colors.ts';
import type { Colouring } from './state.ts';
import type { Comparison } from './worker/messages.ts';

/** Each gets steadily lighter, so that it reads without its hues. */
export const NODE_RAMP = ['#4a1d96', '#b0279a', '#f0504a', '#fca62e', '#fdf6a4'];
export const HEAT_RAMP = ['#1d2233', '#6a1f6e', '#d2383f', '#fb9a1e', '#fffbd0'];

/** Tell the compared searches apart, together with their letters. */
export const RUN_COLORS = ['#ff8a80', '#ffd45e', '#7fd8ff', '#c9a5ff'];
export const RUN_LETTERS = ['A', 'B', 'C', 'D'];

interface ColouringChoice {
  readonly label: string;
  /** What the shader multiplies a visit's figures by, and sums. */
  readonly weights: readonly [order: number, g: number, h: number, frame: number];
  readonly format: (value: number) => string;
}

export const COLOURINGS: Readonly<Record<Colouring, ColouringChoice>> = {
  state: { label: 'Explored or not', weights: [0, 0, 0, 0], format: String },
  order: {
    label: 'Order of expansion',
    weights: [1, 0, 0, 0],
    format: (node) => `node ${formatCount(node)}`,
  },
  g: { label: 'g: cost so far', weights: [0, 1, 0, 0], format: formatMetres },
  h: { label: 'h: estimate to go', weights: [0, 0, 1, 0], format: formatMetres },
  f: { label: 'f: both together', weights: [0, 1, 1, 0], format: formatMetres },
  frame: {
    label: 'Frame of the queue',
    weights: [0, 0, 0, 1],
    format: (frame) => `frame ${formatCount(frame)}`,
  },
};

/** One scale for all the searches, so that a colour means the same in each. */
export function rangeOf({ runs }: Comparison, colouring: Colouring): [number, number] {
  const searched = runs.filter((run) => run.trace.order.length > 0);
  if (colouring === 'state' || searched.length === 0) return [0, 0];
  const ranges = searched.map((run) => run.drawing.ranges[colouring]);
  return [Math.min(...ranges.map(([least]) => least)), Math.max(...ranges.map(([, greatest]) => greatest))];
}

/** A GLSL expression for the colour at `share`, from 0 to 1, of a ramp. */
export function glslRamp(ramp: readonly string[], share: string): string {
  const spans = (ramp.length - 1).toFixed(1);
  const mixIn = (before: string, color: string, index: number): string =>
    `mix(${before}, ${glslColor(color)}, clamp(${share} * ${spans} - ${index.toFixed(1)}, 0.0, 1.0))`;
  return ramp.slice(1).reduce(mixIn, glslColor(ramp[0]));
}
