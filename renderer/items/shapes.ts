// What each item looks like in a run, round the origin and about half a metre across.
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  OctahedronGeometry,
  TorusGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { ItemType } from '#shared/nav/markup.ts';
import { box, DARK, OWN, PALE, part } from './parts.ts';

function weapon(): BufferGeometry {
  return mergeGeometries([
    box([0.07, 0.11, 0.36], [0, 0, 0], OWN),
    box([0.035, 0.035, 0.3], [0, 0.02, 0.32], DARK),
    box([0.06, 0.13, 0.2], [0, -0.025, -0.27], DARK),
    box([0.045, 0.15, 0.07], [0, -0.12, 0.06], DARK),
    box([0.045, 0.11, 0.05], [0, -0.1, -0.1], DARK),
  ]);
}

function ammunition(): BufferGeometry {
  const shots = [-0.1, 0, 0.1].flatMap((x) => [
    part(new CylinderGeometry(0.035, 0.035, 0.16, 8).translate(x, 0.04, 0), OWN),
    part(new ConeGeometry(0.035, 0.08, 8).translate(x, 0.16, 0), PALE),
  ]);
  return mergeGeometries([box([0.34, 0.13, 0.14], [0, -0.09, 0], DARK), ...shots]);
}

function health(): BufferGeometry {
  return mergeGeometries([
    box([0.38, 0.3, 0.14], [0, 0, 0], PALE),
    box([0.22, 0.07, 0.16], [0, 0, 0], OWN),
    box([0.07, 0.22, 0.16], [0, 0, 0], OWN),
    box([0.14, 0.04, 0.04], [0, 0.17, 0], DARK),
  ]);
}

function key(): BufferGeometry {
  return mergeGeometries([
    part(new TorusGeometry(0.08, 0.028, 5, 10).translate(0, 0.14, 0), OWN),
    box([0.04, 0.3, 0.04], [0, -0.08, 0], OWN),
    box([0.09, 0.035, 0.035], [0.055, -0.2, 0], OWN),
    box([0.07, 0.035, 0.035], [0.045, -0.13, 0], OWN),
  ]);
}

function note(): BufferGeometry {
  const lines = [0.11, 0.04, -0.03, -0.1].map((y) =>
    box([y < -0.05 ? 0.12 : 0.2, 0.016, 0.02], [0, y, 0], DARK),
  );
  return mergeGeometries([part(new BoxGeometry(0.28, 0.37, 0.012), OWN), ...lines]).rotateX(-0.25);
}

function loot(): BufferGeometry {
  return part(new OctahedronGeometry(0.16).scale(1, 1.3, 1), OWN);
}

export const ITEM_SHAPES: Readonly<Record<ItemType, BufferGeometry>> = {
  weapon: weapon(),
  ammunition: ammunition(),
  health: health(),
  key: key(),
  note: note(),
  loot: loot(),
};
