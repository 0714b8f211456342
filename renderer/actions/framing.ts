import { type Bounds, boundsOfPoints, unionOfBounds } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { CameraBookmark, LevelObject } from '#shared/level/level.ts';
import { currentPose, HOME_POSE } from '../state/camera.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { isGeometryLoading, useGeometry } from '../state/geometry.ts';
import { extentOf, type ObjectLook, shownLooks, solidLooks } from '../state/markers.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { glideTo, poseFraming, setPose } from '../viewport/camera/travel.ts';
import { spatialSelection } from './transform.ts';

function boundsOfObjects(objects: readonly LevelObject[]): Bounds | undefined {
  return boundsOfPoints(objects.flatMap(extentOf).flat());
}

function boundsWithGeometry(looks: readonly ObjectLook[]): Bounds | undefined {
  const geometry = useGeometry.getState().files.map((file) => file.loaded?.bounds);
  return unionOfBounds([...geometry, boundsOfObjects(looks.map((look) => look.object))]);
}

/** Of everything that is shown; undefined for an empty level. */
function levelBounds(): Bounds | undefined {
  return boundsWithGeometry(shownLooks());
}

/** Of the level geometry alone, imported and drawn. */
export function solidBounds(): Bounds | undefined {
  return boundsWithGeometry(solidLooks());
}

export function frameAll(): void {
  const bounds = levelBounds();
  glideTo(bounds ? poseFraming(bounds) : HOME_POSE);
}

export function frameSelection(): void {
  const bounds = boundsOfObjects(spatialSelection());
  if (bounds) glideTo(poseFraming(bounds));
  else frameAll();
}

export function flyTo(point: Vec3): void {
  glideTo(poseFraming({ min: point, max: point }));
}

export function goToBookmark(bookmark: CameraBookmark, travel = glideTo): void {
  const { target, yaw, pitch, distance, orthographic = false, section } = bookmark;
  useSession.setState({ section });
  travel({ target, yaw, pitch, distance, orthographic });
}

let stopWaiting: (() => void) | undefined;

/** Shows the whole level once its geometry has been read. */
export function frameWhenLoaded(from = currentPose()): void {
  stopWaiting?.();
  const frameIfLoaded = (): void => {
    if (isGeometryLoading()) return;
    stopWaiting?.();
    const bounds = levelBounds();
    setPose(bounds ? poseFraming(bounds, from) : HOME_POSE);
  };
  stopWaiting = useGeometry.subscribe(frameIfLoaded);
  frameIfLoaded();
}

/** A level opens at its first bookmark, else with all of it in view. */
function frameOpenedLevel(): void {
  const first = currentLevel().settings.bookmarks.at(0);
  stopWaiting?.();
  if (first) goToBookmark(first, setPose);
  else frameWhenLoaded(HOME_POSE);
}

export function startFramingOpenedLevels(): void {
  watch(useDocument, (document) => [document.id], frameOpenedLevel);
}
