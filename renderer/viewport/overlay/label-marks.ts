import { lerp } from '#shared/geometry/vec3.ts';
import { displayName, isShown, type LevelObject } from '#shared/level/level.ts';
import { findObject, findObjects } from '#shared/level/object-index.ts';
import { hasRun, usePlay } from '../../play/store.ts';
import { cameraStore } from '../../state/camera.ts';
import { currentLevel } from '../../state/document.ts';
import { lookOf, type ObjectLook, placementOf, shownLooks } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { rememberingFilter } from '../../state/remembering-filter.ts';
import { useRoutes } from '../../state/routes.ts';
import { useSession } from '../../state/session.ts';
import { metresPerPixel, project, projector, type ScreenPoint } from '../camera/lens.ts';
import { PIN_HEAD_PX } from '../marker-sizes.ts';
import { isBehindGeometry, isPrimitive, sectionHeight } from '../picking/surfaces.ts';
import { circleMark, type Mark, offsetBy, textMark } from './marks.ts';

const MOST_LABELS = 24;
const MOST_SELECTED_LABELS = 8;
const MOST_BADGES = 120;
/** From farther than this, names would bury the level. */
const LABEL_RANGE_M_PER_PX = 0.07;
const LONGEST_NAME = 32;
const LETTER_PX = 6.5;

export function onScreen(at: ScreenPoint | undefined): at is ScreenPoint {
  const { width, height } = cameraStore.getState();
  return at !== undefined && at.x >= 0 && at.x <= width && at.y >= 0 && at.y <= height;
}

const keepLabelled = rememberingFilter<ObjectLook>(
  ({ object, markers }) => Boolean(object.name) && markers.length > 0 && !isPrimitive(markers[0]),
);

/** Named pins and figures near enough to read, in no order. */
function nearbyNamed(): LevelObject[] {
  const projectPoint = projector();
  const found: LevelObject[] = [];
  for (const { object, markers } of keepLabelled(shownLooks())) {
    const { position } = markers[0];
    if (onScreen(projectPoint(position)) && metresPerPixel(position) < LABEL_RANGE_M_PER_PX)
      found.push(object);
    if (found.length === MOST_LABELS) break;
  }
  return found.filter((object) => !isBehindGeometry(lookOf(object).markers[0].position));
}

export function labelMarks(): Mark[] {
  const level = currentLevel();
  const { selection, hovered } = useSession.getState();
  const selected = selection.size <= MOST_SELECTED_LABELS ? findObjects(level, selection) : [];
  const pointedAt = findObjects(level, hovered === undefined ? [] : [hovered]);
  // In a run the NPCs have labels of their own, which these would bury.
  const namesAll = usePreferences.getState().showLabels && !hasRun(usePlay.getState());
  const others = namesAll ? nearbyNamed() : [];

  const taken: { at: ScreenPoint; width: number }[] = [];
  return [...new Set([...pointedAt, ...selected, ...others])].flatMap((object) => {
    const position = placementOf(object)?.position;
    if (!position || position[1] > sectionHeight() || lookOf(object).isSolid || !isShown(level, object))
      return [];
    const base = project(position);
    if (!onScreen(base)) return [];
    const name = displayName(object);
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
    const label = { at: offsetBy(base, 0, 14), width: text.length * LETTER_PX };
    const overlaps = taken.some(
      ({ at, width }) =>
        Math.abs(at.y - label.at.y) < 14 && Math.abs(at.x - label.at.x) < (width + label.width) / 2,
    );
    if (overlaps) return [];
    taken.push(label);
    return textMark(
      `label ${object.id}`,
      selection.has(object.id) ? 'label selected' : 'label',
      label.at,
      text,
    );
  });
}

/** The order of a selected route's stops, and a cross on every leg that cannot be walked. */
export function routeMarks(): Mark[] {
  const { selection } = useSession.getState();
  const { showRoutes } = usePreferences.getState();
  const marks: Mark[] = [];
  const badge = (key: string, className: string, at: ScreenPoint | undefined, text: string): void => {
    if (!onScreen(at) || marks.length >= 2 * MOST_BADGES) return;
    marks.push(circleMark(key, `badge ${className}`, at, 8), textMark(`${key} text`, 'badge-text', at, text));
  };

  for (const [id, { route, legs, isBroken }] of useRoutes.getState().routes) {
    if (!isBroken && !selection.has(id)) continue;
    for (const { status, points, index } of showRoutes || selection.has(id) ? legs : []) {
      if (status === 'found') continue;
      const middle = lerp(points[0], points[1], 0.5);
      if (middle[1] <= sectionHeight()) badge(`broken ${index} ${id}`, 'broken', project(middle), '✕');
    }
    for (const [index, stopId] of selection.has(id) ? route.stops.entries() : []) {
      const stop = findObject(currentLevel(), stopId);
      const position = stop && placementOf(stop)?.position;
      const base = position && position[1] <= sectionHeight() ? project(position) : undefined;
      badge(`stop ${index} ${id}`, 'stop', base && offsetBy(base, 0, -PIN_HEAD_PX), String(index + 1));
    }
  }
  return marks;
}
