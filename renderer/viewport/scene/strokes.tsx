// Lists of lines and dots, and the components that draw each list in one call a pass.
import type { ReactElement } from 'react';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, distance, lerp, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { rgbOf } from '../colors.ts';
import { dotMaterials, lineMaterials } from '../materials/strokes.ts';
import { Instances, ORDER } from './Instances.tsx';
import { FloatWriter } from './instancing.ts';
import { QUAD } from './shapes.ts';

export const LINE_LAYOUT = { aFrom: 3, aTo: 3, aColor: 3, aWidth: 1, aDash: 1 };
const DOT_LAYOUT = { aPosition: 3, aColor: 3, aRadius: 1, aHole: 1 };
const ARROW_SPACING_M = 3;
const ARROW_LENGTH_M = 0.38;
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

  circle(centre: Vec3, radius: number, style: LineStyle): void {
    this.polyline(circlePoints(centre, radius), style);
  }

  /** Chevrons spread evenly along a polyline of the given length, pointing the way that it runs. */
  arrows(points: readonly Vec3[], length: number, style: LineStyle, bothWays: boolean): void {
    const spacing = length / Math.max(Math.round(length / ARROW_SPACING_M), 1);
    let toNext = spacing / 2;
    for (let next = 1; next < points.length && length > 1; next++) {
      const [from, to] = [points[next - 1], points[next]];
      const stretch = distance(from, to);
      for (; toNext < stretch; toNext += spacing) {
        const middle = lerp(from, to, toNext / stretch);
        const ahead = scale(subtract(to, from), ARROW_LENGTH_M / stretch);
        this.#chevron(add(middle, scale(ahead, bothWays ? 1.8 : 0.5)), ahead, style);
        if (bothWays) this.#chevron(add(middle, scale(ahead, -1.8)), scale(ahead, -1), style);
      }
      toNext -= stretch;
    }
  }

  #chevron(tip: Vec3, ahead: Vec3, style: LineStyle): void {
    const behind = subtract(tip, ahead);
    const aside: Vec3 = [0.7 * ahead[2], 0, -0.7 * ahead[0]];
    this.line(add(behind, aside), tip, style);
    this.line(subtract(behind, aside), tip, style);
  }

  finish(): Float32Array {
    return this.#writer.finish();
  }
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
