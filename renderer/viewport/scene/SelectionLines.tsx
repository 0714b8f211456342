import { type ReactElement, useMemo } from 'react';
import type { Level, LevelObject } from '#shared/level/level.ts';
import { isShown } from '#shared/level/level.ts';
import { findObject, findObjects } from '#shared/level/object-index.ts';
import { referencesOf } from '#shared/level/references.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { stopsOf } from '../../actions/transform.ts';
import { useDocument } from '../../state/document.ts';
import { cornersOf, placementOf } from '../../state/markers.ts';
import { useSession } from '../../state/session.ts';
import { COLORS } from '../colors.ts';
import { LineList, Lines } from './strokes.tsx';

/** Past this many, the tint alone shows what is selected. */
const MOST_OUTLINED = 500;
const OUTLINE = { color: COLORS.selection, width: 1.5 };

/** The place that an object's references lead to: one that they name, else the start of a route that they name. */
function destinationOf(object: LevelObject, level: Level, resolver: Resolver): LevelObject | undefined {
  const targets = findObjects(
    level,
    referencesOf(object, resolver.kinds).map(({ target }) => target),
  );
  return targets.find((target) => placementOf(target)) ?? findObject(level, targets.flatMap(stopsOf)[0]);
}

function linesOf(objects: readonly LevelObject[], level: Level, resolver: Resolver): Float32Array {
  const lines = new LineList();
  for (const object of objects) {
    const placement = placementOf(object, resolver);
    if (!placement || !isShown(level, object)) continue;
    if (placement.canResize) {
      const corners = cornersOf(placement);
      for (let corner = 0; corner < 4; corner++) {
        const next = (corner + 1) % 4;
        lines.polyline([corners[next], corners[corner], corners[corner + 4], corners[next + 4]], OUTLINE);
      }
    }
    const reach = resolver.kindOf(object).reach?.(resolver.resolve(object));
    if (reach) lines.circle(placement.position, reach, OUTLINE);
    const destination = destinationOf(object, level, resolver);
    const to = destination && placementOf(destination)?.position;
    if (to) lines.line(placement.position, to, { color: COLORS.link, width: 2, dash: 9 });
  }
  return lines.finish();
}

/** Outlines of what is selected, how far it reaches, and where it is headed. */
export function SelectionLines(): ReactElement {
  const level = useDocument((document) => document.level);
  const resolver = useDocument((document) => document.compiler.resolver);
  const selection = useSession((session) => session.selection);
  const data = useMemo(
    () => linesOf(selection.size <= MOST_OUTLINED ? findObjects(level, selection) : [], level, resolver),
    [level, resolver, selection],
  );
  return <Lines data={data} />;
}
