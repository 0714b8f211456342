import { type ReactElement, useMemo } from 'react';
import { memoize } from '#shared/base/memoize.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useRoutes, type WalkedRoute } from '../../state/routes.ts';
import { useSession } from '../../state/session.ts';
import { COLORS } from '../colors.ts';
import { ORDER } from './Instances.tsx';
import { joinedFloats } from './instancing.ts';
import { LineList, Lines, type LineStyle } from './strokes.tsx';
import { useDrawnSelection } from './use-drawn-selection.ts';

const PLAIN: LineStyle = { color: COLORS.route, width: 1.75 };
const EMPHASISED: LineStyle = { color: COLORS.selection, width: 3.5 };

function linesOf({ legs, route }: WalkedRoute, style: LineStyle): Float32Array {
  const lines = new LineList();
  for (const { status, points, length } of legs) {
    if (status !== 'found') {
      lines.polyline(points, { color: COLORS.blocked, width: style.width + 0.5, dash: 12 });
      continue;
    }
    lines.polyline(points, style);
    lines.arrows(points, length, style, route.bothWays);
  }
  return lines.finish();
}

const plainLinesOf = memoize((route: WalkedRoute) => linesOf(route, PLAIN));
const selectedLinesOf = memoize((route: WalkedRoute) => linesOf(route, EMPHASISED));

let drawn: { routes: readonly WalkedRoute[]; starts: number[]; lines: Float32Array } | undefined;

/** While no route gains or loses a line, as when a waypoint is nudged, only those that changed are written. */
function allPlainLines(routes: readonly WalkedRoute[]): Float32Array {
  const before = drawn?.routes.length === routes.length ? drawn : undefined;
  const changed = [...routes.keys()].filter((index) => routes[index] !== before?.routes[index]);
  const keepsItsLength = (index: number): boolean =>
    before !== undefined && plainLinesOf(routes[index]).length === plainLinesOf(before.routes[index]).length;
  if (before && changed.every(keepsItsLength)) {
    for (const index of changed) before.lines.set(plainLinesOf(routes[index]), before.starts[index]);
    drawn = { routes, starts: before.starts, lines: before.lines.subarray() };
    return drawn.lines;
  }
  const parts = routes.map(plainLinesOf);
  const starts = [0];
  for (const part of parts) starts.push(starts[starts.length - 1] + part.length);
  drawn = { routes, starts, lines: joinedFloats(parts) };
  return drawn.lines;
}

/** Each route as it would really be walked. A leg that cannot be is a dashed straight line. */
export function Routes(): ReactElement {
  const routes = useRoutes((state) => state.routes);
  const showAll = usePreferences((preferences) => preferences.showRoutes);
  const selection = useDrawnSelection();
  const hovered = useSession((session) => (routes.has(session.hovered ?? '') ? session.hovered : undefined));

  const plain = useMemo(() => allPlainLines(showAll ? [...routes.values()] : []), [routes, showAll]);
  const emphasised = useMemo(() => {
    const chosen = [...routes].filter(([id]) => selection.has(id) || id === hovered);
    return joinedFloats(
      chosen.map(([id, route]) =>
        selection.has(id) ? selectedLinesOf(route) : linesOf(route, { ...PLAIN, width: 3.5 }),
      ),
    );
  }, [routes, selection, hovered]);

  return (
    <>
      <Lines data={plain} />
      <Lines data={emphasised} order={ORDER.lines + 1} />
    </>
  );
}
