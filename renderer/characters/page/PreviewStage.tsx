import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { DoubleSide, PlaneGeometry } from 'three';
import type { WeaponLook } from '../../mannequin/weapon.ts';
import type { Clock } from '../../models/clock.ts';
import type { Orbit } from '../../models/orbit.ts';
import { HOME_POSE } from '../../state/camera.ts';
import { eyeOf } from '../../viewport/camera/lens.ts';
import { COLORS, rgbOf } from '../../viewport/colors.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { createViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { Animator } from '../motion/animator.ts';
import type { Cues } from '../motion/cues.ts';
import type { Layer } from '../motion/mixer.ts';
import type { Character } from '../rig/character.ts';
import { SkinBatch } from '../scene/skin-batch.ts';

const VIEW = createViewUniforms();
const DISTANCE = 3.4;
const EDGE_COLOR = rgbOf('#aab4c4');
const FLOOR_SHAPE = new PlaneGeometry(12, 12).rotateX(-Math.PI / 2);
/** Chequers of a quarter of a metre, which stay put in the world while the camera walks along. */
const FLOOR_MATERIAL = viewMaterial({
  side: DoubleSide,
  transparent: true,
  uniforms: VIEW,
  vertexShader: /* glsl */ `
    varying vec2 vOwn;
    varying vec2 vPlace;
    void main() {
      vOwn = position.xz;
      vPlace = vOwn + cameraPosition.xz;
      gl_Position = projectionMatrix * vec4(toView(vec3(vPlace.x, 0.0, vPlace.y)), 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec2 vOwn;
    varying vec2 vPlace;
    void main() {
      vec2 square = floor(4.0 * vPlace);
      float shade = 0.27 + 0.06 * mod(square.x + square.y, 2.0) + 0.15 * gridLines(vPlace, 1.0);
      gl_FragColor = vec4(shade * vec3(0.95, 1.0, 1.1), 1.0 - smoothstep(3.5, 6.0, length(vOwn)));
    }
  `,
});

interface StageProps {
  readonly character: Character;
  readonly weapon: WeaponLook | undefined;
  readonly seed: number;
  readonly cuesAt: (time: number) => Cues;
  readonly clock: Clock;
  readonly orbit: Orbit;
  readonly onPosed: (layers: readonly Layer[]) => void;
}

export function PreviewStage(props: StageProps): ReactElement {
  const { character, weapon, seed, cuesAt, clock, orbit, onPosed } = props;
  const invalidate = useThree((three) => three.invalidate);
  const batch = useMemo(() => new SkinBatch(character, VIEW), [character]);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- Other cues have nothing to go on from.
  const animator = useMemo(() => new Animator(character, seed), [character, seed, cuesAt]);
  useDisposal(batch);
  useLayoutEffect(() => clock.store.subscribe(() => invalidate()), [clock, invalidate]);
  useLayoutEffect(() => invalidate());
  useFrame(({ camera, size }) => {
    const cues = cuesAt(clock.store.getState().time);
    const scale = character.settings.scale ?? 1;
    animator.update(cues, () => 0);
    batch.fill([{ pose: animator.pose, weapon, feet: cues.position, color: EDGE_COLOR, growth: 1 }]);
    const target = [0, 0.85 * scale + cues.position.y / 2, cues.position.z] as const;
    VIEW.uViewport.value.set(size.width, size.height);
    camera.position.set(
      ...eyeOf({ ...HOME_POSE, ...orbit, target, distance: DISTANCE * scale * orbit.zoom }),
    );
    camera.lookAt(...target);
    onPosed(animator.layers);
  });
  return (
    <>
      <color attach="background" args={[COLORS.background]} />
      <mesh geometry={FLOOR_SHAPE} material={FLOOR_MATERIAL} frustumCulled={false} />
      <primitive object={batch.group} />
    </>
  );
}
