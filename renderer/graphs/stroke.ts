// What a stroke of the brush does to the level.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { gridPaint } from '#shared/kinds/grid-paint.ts';
import { isLocked, isShown, type LevelObject } from '#shared/level/level.ts';
import { withoutPaint, withPaint } from '#shared/level/paint-strips.ts';
import type { Transaction } from '#shared/level/transaction.ts';
import { type GridPaint, type Strip, thoseForAgent } from '#shared/nav/graph-plan.ts';
import { draftObject } from '../actions/objects.ts';
import { currentResolver } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import type { Brush } from './state.ts';

export interface Stroke {
  readonly brush: Brush;
  readonly agent: string;
  readonly cellSize: number;
  /** The centres of the cells. */
  readonly spots: readonly Vec3[];
}

/** A cell has one coat: the stroke goes into the paint that is like the brush, and comes off all other. */
export function applyStroke(transaction: Transaction, stroke: Stroke): void {
  const { brush, agent, cellSize, spots } = stroke;
  const { level } = transaction;
  const coats = thoseForAgent(
    objectsOfKind(level.objects, gridPaint.name)
      .filter((object) => isShown(level, object) && !isLocked(level, object))
      .map((object) => currentResolver().resolve(object) as unknown as GridPaint),
    agent,
  );
  const target = brush.mode === 'erase' ? undefined : coats.findLast((coat) => isLike(coat, stroke));
  for (const coat of coats) {
    if (coat !== target && !isNear(coat, stroke)) continue;
    const strips = (coat === target ? withPaint : withoutPaint)(coat, spots, cellSize);
    if (strips.length === 0) transaction.remove([coat.id]);
    else transaction.update([coat.id], { strips });
  }
  if (brush.mode !== 'erase' && !target && spots.length > 0)
    transaction.insert([newCoat(stroke, withPaint({ strips: [], width: cellSize }, spots))]);
}

function isLike({ blocked, cost, width }: GridPaint, { brush, cellSize }: Stroke): boolean {
  return width === cellSize && (brush.mode === 'blocked' ? blocked : !blocked && cost === brush.cost);
}

/** Paint that the stroke misses stays as it was written. */
function isNear({ strips, width }: GridPaint, { spots, cellSize }: Stroke): boolean {
  const reach = Math.max(width, cellSize);
  const isWithin = ([from, to]: Strip, spot: Vec3, axis: number): boolean =>
    spot[axis] > Math.min(from[axis], to[axis]) - reach &&
    spot[axis] < Math.max(from[axis], to[axis]) + reach;
  return strips.some((strip) => spots.some((spot) => isWithin(strip, spot, 2) && isWithin(strip, spot, 0)));
}

function newCoat({ brush, cellSize }: Stroke, strips: readonly Strip[]): LevelObject {
  const look =
    brush.mode === 'blocked'
      ? { name: 'Blocked cells', blocked: true }
      : { name: 'Costly cells', cost: brush.cost };
  return draftObject(gridPaint, { ...look, width: cellSize, strips });
}
