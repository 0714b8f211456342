import { fileNameOf } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { type Changes, roundTo, withChanges } from '#shared/base/values.ts';
import type { GeometryEntity, GeometryLiquid } from '#shared/formats/imported-geometry.ts';
import { lerp, subtract } from '#shared/geometry/vec3.ts';
import { MIN_SIZE } from '#shared/level/fields.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { idMaker } from '#shared/level/object-index.ts';
import type { Transaction } from '#shared/level/transaction.ts';
import { currentLevel, edit } from '../state/document.ts';
import { select } from '../state/selection.ts';
import { layerForNewObjects } from './objects.ts';
import { tidyPoint } from './transform.ts';

export function updateGeometry(
  transaction: Transaction,
  index: number,
  changes: Changes<GeometrySource>,
): void {
  const { geometry } = transaction.level.settings;
  transaction.updateSettings({ geometry: geometry.with(index, withChanges(geometry[index], changes)) });
}

export function removeGeometry(index: number): void {
  const { geometry } = currentLevel().settings;
  edit(`Remove ${fileNameOf(geometry[index].file)}`, (transaction) => {
    transaction.updateSettings({ geometry: geometry.toSpliced(index, 1) });
  });
}

/** Brings a map's point entities in as waypoints, tagged with their class. */
export function addEntities(entities: readonly GeometryEntity[]): void {
  const nextId = idMaker(currentLevel().objects);
  const waypoints = entities.map(({ classname, position, yaw, properties }) => ({
    id: nextId(classname || 'entity'),
    kind: 'waypoint',
    name: properties.targetname,
    layer: layerForNewObjects(),
    position: tidyPoint(position),
    rotation: roundTo(yaw, 2) || undefined,
    tags: [classname],
    info: Object.keys(properties).length > 0 ? properties : undefined,
  }));
  edit(`Add ${counted(waypoints.length, 'waypoint')}`, (transaction) => transaction.insert(waypoints));
  select(waypoints.map((waypoint) => waypoint.id));
}

const HARMFUL_LIQUID = /lava|slime|acid/i;
const WADING = { cost: 3, color: '#4aa3ff' };
const BURNING = { cost: 100, color: '#ff6a3d' };

/** Brings a map's liquids in as costly areas, named for their texture. */
export function addLiquids(liquids: readonly GeometryLiquid[]): void {
  const nextId = idMaker(currentLevel().objects);
  const areas = liquids.map(({ name, bounds: { min, max } }) => {
    const [x, , z] = lerp(min, max, 0.5);
    const [width, height, depth] = subtract(max, min).map((side) => Math.max(side, MIN_SIZE));
    return {
      id: nextId('liquid'),
      kind: 'area',
      name,
      layer: layerForNewObjects(),
      position: tidyPoint([x, min[1], z]),
      size: tidyPoint([width, height, depth]),
      ...(HARMFUL_LIQUID.test(name) ? BURNING : WADING),
    };
  });
  edit(`Add ${counted(areas.length, 'area')}`, (transaction) => transaction.insert(areas));
  select(areas.map((area) => area.id));
}
