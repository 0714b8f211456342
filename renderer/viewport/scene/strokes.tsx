// Lists of lines and dots, and the components that draw each list in one call a pass.
import type { ReactElement } from 'react';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, distance, pointAt, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { rgbOf } from '../colors.ts';
import { dotMaterials, lineMaterials } from '../materials/strokes.ts';
import { Instances, ORDER } from './Instances.tsx';
import { FloatWriter } from './instancing.ts';
import { QUAD } from './shapes.ts';

export const LINE_LAYOUT = { aFrom: 3, aTo: 3, aColor: 3, aWidth: 1, aDash: 1 };
const [COLOR_OFFSET, WIDTH_OFFSET, DASH_OFFSET, LINE_FLOATS] = [6, 9, 10, 11];
const DOT_LAYOUT = { aPosition: 3, aColor: 3, aRadius: 1, aHole: 1 };
const ARROW_SPACING_M = 3;
const ARROW_LENGTH_M = 0.38;
/** To either side, in arrow lengths. */
const ARROW_WINGS = [0.7, -0.7];
const CIRCLE_SIDES = 48;

export interface LineStyle {
  readonly color: string;
  /** Pixels. */
  readonly width: number;
  /** Pixels from one dash to the next. */
  readonly dash?: number;
}

/** A level circle. Its last point is its first. */
export function circlePoints(centre: Vec3, radius: number): Vec3[] {
  return Array.from({ length: CIRCLE_SIDES + 1 }, (_, side) =>
    add(centre, rotateByYaw([0, 0, radius], (360 * side) / CIRCLE_SIDES)),
  );
}

export class LineList {
  readonly #writer = new FloatWriter();

  line(from: Vec3, to: Vec3, { color, width, dash = 0 }: LineStyle): void {
    this.#writer.addTriple(from).addTriple(to).addTriple(rgbOf(color)).add(width).add(dash);
  }

  polyline(points: readonly Vec3[], style: LineStyle): void {
    for (let next = 1; next < points.length; next++) this.line(points[next - 1], points[next], style);
  }

  /** `ends` has six floats for each line. */
  segments(ends: Float32Array, style: LineStyle): void {
    for (let end = 0; 3 * end < ends.length; end += 2)
      this.line(pointAt(ends, end), pointAt(ends, end + 1), style);
  }

  circle(centre: Vec3, radius: number, style: LineStyle): void {
    this.polyline(circlePoints(centre, radius), style);
  }

  /** Chevrons spread evenly along a polyline of the given length, pointing the way that it runs. */
  arrows(points: readonly Vec3[], length: number, style: LineStyle, bothWays: boolean): void {
    const spacing = length / Math.max(Math.round(length / ARROW_SPACING_M), 1);
    let toNext = spacing / 2;
    for (let next = 1; next < points.length && length > 1; next++) {
      const from = points[next - 1];
      const to = points[next];
      const stretch = distance(from, to);
      const ahead = scale(subtract(to, from), ARROW_LENGTH_M / stretch);
      for (; toNext < stretch; toNext += spacing) {
        const lengths = toNext / ARROW_LENGTH_M;
        const tip = lengths + (bothWays ? 1.8 : 0.5);
        this.#chevron(from, ahead, tip, tip - 1, style);
        if (bothWays) this.#chevron(from, ahead, lengths - 1.8, lengths - 0.8, style);
      }
      toNext -= stretch;
    }
  }

  /** `tip` and `tail` count steps of `ahead` from `origin`. A level has tens of thousands, so this makes no arrays. */
  #chevron(
    origin: Vec3,
    ahead: Vec3,
    tip: number,
    tail: number,
    { color, width, dash = 0 }: LineStyle,
  ): void {
    const writer = this.#writer;
    const rgb = rgbOf(color);
    for (const aside of ARROW_WINGS) {
      writer.add(origin[0] + tail * ahead[0] + aside * ahead[2]);
      writer.add(origin[1] + tail * ahead[1]);
      writer.add(origin[2] + tail * ahead[2] - aside * ahead[0]);
      for (let axis = 0; axis < 3; axis++) writer.add(origin[axis] + tip * ahead[axis]);
      writer.addTriple(rgb).add(width).add(dash);
    }
  }

  finish(): Float32Array {
    return this.#writer.finish();
  }
}

/** The same lines in another colour and width. Dashed ones keep their colour, which is a warning. */
export function restyledLines(lines: Float32Array, color: string, widening: number): Float32Array {
  const restyled = lines.slice();
  const rgb = rgbOf(color);
  for (let at = 0; at < lines.length; at += LINE_FLOATS) {
    restyled[at + WIDTH_OFFSET] += widening;
    if (lines[at + DASH_OFFSET] !== 0) continue;
    for (let channel = 0; channel < 3; channel++) restyled[at + COLOR_OFFSET + channel] = rgb[channel];
  }
  return restyled;
}

export interface DotStyle {
  readonly color: string;
  /** Pixels. */
  readonly radius: number;
  /** The radius of its hole, which makes it a ring. */
  readonly hole?: number;
}

export class DotList {
  readonly #writer = new FloatWriter();

  dot(at: Vec3, { color, radius, hole = 0 }: DotStyle): void {
    this.#writer.addTriple(at).addTriple(rgbOf(color)).add(radius).add(hole);
  }

  finish(): Float32Array {
    return this.#writer.finish();
  }
}

interface StrokesProps {
  readonly data: Float32Array;
  readonly order?: number;
}

export function Lines({ data, order = ORDER.lines }: StrokesProps): ReactElement {
  return <Instances shape={QUAD} layout={LINE_LAYOUT} data={data} material={lineMaterials} order={order} />;
}

export function Dots({ data, order = ORDER.dots }: StrokesProps): ReactElement {
  return <Instances shape={QUAD} layout={DOT_LAYOUT} data={data} material={dotMaterials} order={order} />;
}
