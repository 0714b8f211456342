import { type ReactElement, useMemo } from 'react';
import { memoize } from '#shared/base/memoize.ts';
import { changedPlaces } from '../../state/changed-places.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useRoutes, type WalkedRoute } from '../../state/routes.ts';
import { useSession } from '../../state/session.ts';
import { COLORS } from '../colors.ts';
import { ORDER } from './Instances.tsx';
import { joinedFloats, rewritten } from './instancing.ts';
import { LineList, Lines, type LineStyle, restyledLines } from './strokes.tsx';
import { useDrawnSelection } from './use-drawn-selection.ts';

const PLAIN: LineStyle = { color: COLORS.route, width: 1.75 };
const BROKEN: LineStyle = { color: COLORS.blocked, width: 2.25, dash: 12 };
/** Pixels, for a route that is selected or pointed at. */
const WIDENING = 1.75;

const linesOf = memoize(({ legs, route }: WalkedRoute): Float32Array => {
  const lines = new LineList();
  for (const { status, points, length } of legs) {
    lines.polyline(points, status === 'found' ? PLAIN : BROKEN);
    if (status === 'found') lines.arrows(points, length, PLAIN, route.bothWays);
  }
  return lines.finish();
});

let drawn = { routes: [] as readonly WalkedRoute[], starts: [0], lines: joinedFloats([]) };

/** While no route gains or loses a line, as when a waypoint is nudged, only those that changed are written. */
function allLines(routes: readonly WalkedRoute[]): Float32Array {
  const { routes: before, starts, lines } = drawn;
  const changed = changedPlaces(before, routes);
  if (changed.length === 0) return lines;
  const keepsItsLength = (index: number): boolean =>
    linesOf(routes[index]).length === linesOf(before[index]).length;
  if (routes.length === before.length && changed.every(keepsItsLength)) {
    for (const index of changed) lines.set(linesOf(routes[index]), starts[index]);
    const end = starts[changed[changed.length - 1] + 1];
    drawn = { routes, starts, lines: rewritten(lines, starts[changed[0]], end) };
    return drawn.lines;
  }
  const parts = routes.map(linesOf);
  drawn = { routes, starts: [0], lines: joinedFloats(parts) };
  parts.forEach((part, index) => drawn.starts.push(drawn.starts[index] + part.length));
  return drawn.lines;
}

/** Each route as it would really be walked. A leg that cannot be is a dashed straight line. */
export function Routes(): ReactElement {
  const routes = useRoutes((state) => state.routes);
  const showAll = usePreferences((preferences) => preferences.showRoutes);
  const selection = useDrawnSelection();
  const hovered = useSession((session) => (routes.has(session.hovered ?? '') ? session.hovered : undefined));

  const plain = useMemo(() => allLines(showAll ? [...routes.values()] : []), [routes, showAll]);
  const emphasised = useMemo(() => {
    const widened = (ids: readonly string[], color: string): Float32Array => {
      const chosen = ids.flatMap((id) => routes.get(id) ?? []);
      return restyledLines(joinedFloats(chosen.map(linesOf)), color, WIDENING);
    };
    const pointedAt = hovered === undefined || selection.has(hovered) ? [] : [hovered];
    return joinedFloats([widened([...selection], COLORS.selection), widened(pointedAt, COLORS.route)]);
  }, [routes, selection, hovered]);

  return (
    <>
      <Lines data={plain} />
      <Lines data={emphasised} order={ORDER.lines + 1} />
    </>
  );
}
