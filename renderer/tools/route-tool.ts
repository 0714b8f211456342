import type { Vec3 } from '#shared/geometry/vec3.ts';
import { type Kind, kindOf, stopsFieldOf } from '#shared/level/kind.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { draftObject } from '../actions/objects.ts';
import { setStops } from '../actions/routes.ts';
import { positionOf, stopsOf } from '../actions/transform.ts';
import { currentLevel, currentResolver, edit } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { select } from '../state/selection.ts';
import { chooseTool, SELECT_TOOL, setHovered } from '../state/session.ts';
import { pickVisibleMarker } from '../viewport/picking/objects.ts';
import { describeKindTool, inSentence, toolIdOf } from './kind-tool.ts';
import { ghostsOf, placementPoint } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

/** The route that clicks add to. Without one, the next click starts a new route. */
let routeId: string | undefined;

export function stopKindOf(routeKind: Kind): Kind {
  return kindOf(currentResolver().kinds, { kind: stopsFieldOf(routeKind)?.stopKind ?? '' });
}

/** Picks up the route tool to add to the end of an existing route. */
export function extendRoute(route: LevelObject): void {
  chooseTool(toolIdOf(currentResolver().kindOf(route)));
  routeId = route.id;
}

/** Adds an existing stop, or a new one at a point, to the route being drawn. */
function addStop(kind: Kind, target: LevelObject | Vec3): void {
  const existing = findObject(currentLevel(), routeId);
  const route = existing ?? draftObject(kind, {});
  const stop = 'id' in target ? target : draftObject(stopKindOf(kind), { position: target });
  edit(
    existing ? `Add ${displayName(stop)} to ${displayName(route)}` : `Add ${displayName(route)}`,
    (transaction) => {
      if (stop !== target) transaction.insert([stop]);
      if (!existing) transaction.insert([route]);
      setStops(transaction, route, [...stopsOf(route), stop.id]);
    },
  );
  routeId = route.id;
  select([route.id]);
}

/** Picks up the route tool with its first stop already placed. */
export function startRoute(kind: Kind, firstStop: Vec3): void {
  chooseTool(toolIdOf(kind));
  routeId = undefined;
  addStop(kind, firstStop);
}

/** Click along the way: on the ground for a new stop, or on a stop that is there already. */
export function routeTool(kind: Kind): Tool {
  const stopLabel = inSentence(stopKindOf(kind).label);
  const stopsSoFar = (): readonly string[] => {
    const route = findObject(currentLevel(), routeId);
    return route ? stopsOf(route) : [];
  };
  const stopUnder = (pointer: Pointer): LevelObject | undefined => {
    const object = findObject(currentLevel(), pickVisibleMarker(pointer)?.id);
    return object?.kind === stopKindOf(kind).name ? object : undefined;
  };

  return {
    ...describeKindTool(kind),
    hint: `Click the ground for a new ${stopLabel}, or one that is there already. Click the first again, or press Enter, to finish.`,
    leave: () => (routeId = undefined),

    hover(pointer) {
      const stop = stopUnder(pointer);
      const point = stop ? positionOf(stop) : placementPoint(pointer);
      const last = findObject(currentLevel(), stopsSoFar().at(-1));
      setHovered(stop?.id);
      showFeedback({
        ghosts: stop ? undefined : ghostsOf(stopKindOf(kind), point),
        guides: last && point && [{ from: positionOf(last), to: point }],
      });
    },

    press(pointer) {
      const stops = stopsSoFar();
      const stop = stopUnder(pointer);
      const target = stop ?? placementPoint(pointer);
      const isAnEnd = stop !== undefined && (stop.id === stops[0] || stop.id === stops.at(-1));
      if (isAnEnd && stops.length > 1) chooseTool(SELECT_TOOL);
      else if (target && !isAnEnd) addStop(kind, target);
      return undefined;
    },
  };
}
