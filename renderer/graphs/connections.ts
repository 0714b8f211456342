// Connecting waypoints by hand. One naming the other is enough, so a connection may be stored at either end.
import { distance } from '#shared/geometry/vec3.ts';
import { waypoint } from '#shared/kinds/waypoint.ts';
import { displayName, isLocked, type Level, type LevelObject } from '#shared/level/level.ts';
import { findObjects } from '#shared/level/object-index.ts';
import { positionOf } from '../actions/transform.ts';
import { currentLevel, edit } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';

export const WAYPOINT = waypoint;

function connectionsOf(object: LevelObject): readonly string[] {
  return (object.connections ?? []) as readonly string[];
}

export function areConnected(a: LevelObject, b: LevelObject): boolean {
  return connectionsOf(a).includes(b.id) || connectionsOf(b).includes(a.id);
}

const keepNaming = rememberingFilter<LevelObject>(
  (object) => object.kind === WAYPOINT.name && connectionsOf(object).length > 0,
);

export function hasConnections(level: Level): boolean {
  return keepNaming(level.objects).length > 0;
}

/** Those that it names and those that name it, nearest first. */
export function partnersOf(level: Level, object: LevelObject): LevelObject[] {
  const named = findObjects(level, connectionsOf(object)).filter(({ kind }) => kind === WAYPOINT.name);
  const naming = keepNaming(level.objects).filter((other) => connectionsOf(other).includes(object.id));
  const gapTo = (other: LevelObject): number => distance(positionOf(object), positionOf(other));
  const partners = [...new Set([...named, ...naming])].filter(({ id }) => id !== object.id);
  return partners.sort((a, b) => gapTo(a) - gapTo(b));
}

export function toggleConnection(a: LevelObject, b: LevelObject): void {
  const isConnected = areConnected(a, b);
  const otherEnd = (end: LevelObject): string => (end.id === a.id ? b.id : a.id);
  const isFree = (end: LevelObject): boolean => !isLocked(currentLevel(), end);
  const holders = isConnected
    ? [a, b].filter((end) => connectionsOf(end).includes(otherEnd(end)))
    : [[a, b].find(isFree) ?? a];
  const locked = holders.find((end) => !isFree(end));
  if (locked) {
    notify(`${displayName(locked)} is locked. Unlock it in the outliner.`);
    return;
  }
  edit(`${isConnected ? 'Disconnect' : 'Connect'} ${displayName(a)} and ${displayName(b)}`, (transaction) =>
    transaction.update(
      holders.map(({ id }) => id),
      (end) => {
        const others = connectionsOf(end).filter((id) => id !== otherEnd(end));
        const connections = isConnected ? others : [...others, otherEnd(end)];
        return { connections: connections.length > 0 ? connections : undefined };
      },
    ),
  );
}
