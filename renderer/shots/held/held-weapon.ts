// The weapon in hand, drawn in the camera's own space as one batch of boxes.
import { BoxGeometry, Euler, Matrix4, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { PART_FRAGMENT } from '../../items/parts.ts';
import type { LiveDraw } from '../../play/scene/LiveInstances.tsx';
import { type Moment, pastEvents } from '../../play/store.ts';
import { activeCamera } from '../../viewport/camera/lens.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { heftOf } from '../heft.ts';
import { weaponOf } from '../weapons.ts';
import { HAND, modelOf, type WeaponModel } from './model.ts';
import { poseOf, SETTLING_SECONDS } from './pose.ts';

interface Held extends WeaponModel {
  readonly toView: Matrix4;
  readonly magazineOut: number;
}

const knownModelOf = memoize(modelOf);
const toView = { value: new Matrix4() };

const material = viewMaterial({
  uniforms: { uToView: toView },
  vertexShader: /* glsl */ `
    uniform mat4 uToView;
    attribute vec3 aCentre;
    attribute vec3 aSize;
    attribute vec3 aColor;
    varying vec3 vNormal;
    varying vec3 vColor;
    void main() {
      vNormal = mat3(uToView) * normal;
      vColor = aColor;
      gl_Position = projectionMatrix * uToView * vec4(aCentre + position * aSize, 1.0);
      // Its depths are squeezed toward the near plane, so that it never sinks into a wall.
      gl_Position.z = mix(-gl_Position.w, gl_Position.z, 0.05);
    }
  `,
  fragmentShader: PART_FRAGMENT,
});

function heldAt({ frame, time }: Moment): Held | undefined {
  const weapon = weaponOf(frame?.body?.weapon?.id);
  if (!weapon || !frame?.body || frame.body.health <= 0 || frame.body.climb) return undefined;
  const { offset, turn, magazineOut } = poseOf(
    frame.body,
    pastEvents(SETTLING_SECONDS),
    time,
    heftOf(weapon),
  );
  const matrix = new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YXZ')).setPosition(...offset);
  return { ...knownModelOf(weapon), toView: matrix, magazineOut };
}

/** Where in the level its muzzle appears to be. */
export function heldMuzzle(moment: Moment): Vec3 | undefined {
  const held = heldAt(moment);
  return (
    held &&
    new Vector3(...held.muzzle).applyMatrix4(held.toView).applyMatrix4(activeCamera().matrixWorld).toArray()
  );
}

function piecesAt(moment: Moment): Float32Array {
  const writer = new FloatWriter();
  const held = heldAt(moment);
  if (!held) return writer.finish();
  toView.value = held.toView;
  for (const { centre, size, color, isMagazine } of [...HAND, ...held.pieces]) {
    writer.addTriple(isMagazine ? add(centre, [0, -held.magazineOut, 0]) : centre);
    writer.addTriple(size).addTriple(color);
  }
  return writer.finish();
}

export const HELD_WEAPON: LiveDraw = {
  shape: new BoxGeometry().deleteAttribute('uv'),
  layout: { aCentre: 3, aSize: 3, aColor: 3 },
  material,
  order: ORDER.solid,
  dataAt: piecesAt,
};
