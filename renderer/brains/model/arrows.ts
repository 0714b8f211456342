// The lines between cards, as SVG paths.
import type { GraphPoint } from '#shared/sim/npcs/brains/graph.ts';
import { type Box, centreOf, contains } from './boxes.ts';

export interface Arrow {
  readonly line: string;
  readonly head?: string;
}

const SAMPLES = 96;
/** Pixels that the middle of an arrow may swing aside to miss other cards, the mildest first. */
const SWINGS = [0, 30, -30, 60, -60, 100, -100, 150, -150];
const LANE_WIDTH = 12;
const HEAD = { length: 9, halfWidth: 4 };

function arrowAlong(points: readonly GraphPoint[]): Arrow {
  if (points.length < 2) return { line: '' };
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const length = Math.hypot(x - fromX, y - fromY) || 1;
  const [ahead, down] = [(x - fromX) / length, (y - fromY) / length];
  const barb = (side: number): GraphPoint => [
    x - ahead * HEAD.length - side * down * HEAD.halfWidth,
    y - down * HEAD.length + side * ahead * HEAD.halfWidth,
  ];
  const pathOf = (corners: readonly GraphPoint[]): string =>
    `M${corners.map((corner) => corner.map((part) => part.toFixed(1)).join()).join('L')}`;
  return { line: pathOf(points), head: `${pathOf([[x, y], barb(1), barb(-1)])}Z` };
}

function loopOver({ x, y, width }: Box, lane: number): Arrow {
  const radius = 14 + 6 * lane;
  const angles = Array.from({ length: 17 }, (_, step) => (Math.PI * step) / 16);
  return arrowAlong(
    angles.map((angle) => [x + width / 2 - radius * Math.cos(angle), y - radius * Math.sin(angle)]),
  );
}

/** From edge to edge. `lane` counts the arrows before it between the same cards; each keeps to its right. */
export function transitionArrow(from: Box, to: Box, all: readonly Box[], lane: number): Arrow {
  if (from === to) return loopOver(from, lane);
  const [[startX, startY], [endX, endY]] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(endX - startX, endY - startY) || 1;
  const [rightX, rightY] = [(startY - endY) / length, (endX - startX) / length];
  const others = all.filter((box) => box !== from && box !== to);
  let best = { points: [] as GraphPoint[], covered: Infinity };
  for (const swing of SWINGS) {
    const points = Array.from({ length: SAMPLES + 1 }, (_, step): GraphPoint => {
      const share = step / SAMPLES;
      const aside = LANE_WIDTH * (lane + 0.5) + 4 * share * (1 - share) * swing;
      return [
        startX + (endX - startX) * share + rightX * aside,
        startY + (endY - startY) * share + rightY * aside,
      ];
    }).filter((point) => !contains(from, point, -3) && !contains(to, point, 0));
    const covered = points.filter((point) => others.some((box) => contains(box, point, 6))).length;
    if (covered < best.covered) best = { points, covered };
    if (covered === 0) break;
  }
  return arrowAlong(best.points);
}

export function branchLine(parent: Box, child: Box): Arrow {
  const [x, y] = [parent.x + parent.width, centreOf(parent)[1]];
  const [middle, endY] = [(x + child.x) / 2, centreOf(child)[1]];
  return { line: `M${x},${y}C${middle},${y} ${middle},${endY} ${child.x},${endY}` };
}
