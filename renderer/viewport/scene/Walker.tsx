import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Group } from 'three';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { isFinished } from '../../lab/timeline.ts';
import type { Run } from '../../lab/worker/messages.ts';
import { useSearch } from '../../state/search.ts';
import { yawToward } from '../../tools/placing.ts';
import { FIGURE_HEIGHT_M } from '../marker-sizes.ts';
import { figureMaterials } from '../materials/markers.ts';
import { Instances, ORDER } from './Instances.tsx';
import { batchMarkers, MARKER_LAYOUT } from './marker-batches.ts';
import { figureShape } from './shapes.ts';

const WALKER_NAME = 'walker';
const WALKER_COLOR = '#8fc0ff';
const JOG_M_PER_S = 3.5;
/** On a long path it hurries. It walks once and stops, so that an idle editor draws nothing. */
const LONGEST_WALK_S = 10;
const POSES_PER_SECOND = 12;
const STANDING = 0;
const BEFORE_SPLIT_VIEWS = -1;
const POSES = [0, 0.35, 0.55, 0.35, 0, -0.35, -0.55, -0.35].map((stride) => figureShape(stride));

function placeAlong(
  points: readonly Vec3[],
  metres: number,
): { position: Vec3; yaw: number; arrived: boolean } {
  let left = metres;
  let yaw = 0;
  for (let next = 1; next < points.length; next++) {
    const [from, to] = [points[next - 1], points[next]];
    const stretch = distance(from, to);
    if (stretch > 0.01) yaw = yawToward(from, to);
    if (left < stretch) return { position: lerp(from, to, left / stretch), yaw, arrived: false };
    left -= stretch;
  }
  return { position: points[points.length - 1], yaw, arrived: true };
}

/** The figure that walks the path once the replay has found it. */
export function Walker({ run, height }: { run: Run; height: number }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const walks = useSearch((search) => search.walks);
  const figure = useRef<Group>(null);
  const setOffAt = useRef(0);
  const size = height / FIGURE_HEIGHT_M;
  const data = useMemo(
    () =>
      batchMarkers([
        { shape: 'figure', position: [0, 0, 0], size: [size, size, size], rotation: 0, color: WALKER_COLOR },
      ]).figure,
    [size],
  );

  useEffect(() => {
    setOffAt.current = performance.now();
    invalidate();
  }, [walks, invalidate]);

  useFrame(() => {
    if (!figure.current) return;
    const isFound = isFinished(run);
    if (!isFound) setOffAt.current = performance.now();
    const seconds = (performance.now() - setOffAt.current) / 1000;
    const speed = Math.max(JOG_M_PER_S, run.result.length / LONGEST_WALK_S);
    const { position, yaw, arrived } = placeAlong(run.ground, seconds * speed);
    const pose = arrived ? STANDING : Math.floor(seconds * POSES_PER_SECOND) % POSES.length;
    figure.current.position.set(...position);
    figure.current.rotation.y = (yaw * Math.PI) / 180;
    figure.current.children.forEach((child, index) => (child.visible = index === pose));
    if (isFound && !arrived) invalidate();
  }, BEFORE_SPLIT_VIEWS);

  return (
    <group ref={figure} name={WALKER_NAME}>
      {POSES.map((shape) => (
        <group key={shape.uuid}>
          <Instances
            shape={shape}
            layout={MARKER_LAYOUT}
            data={data}
            material={figureMaterials}
            order={ORDER.markers}
          />
        </group>
      ))}
    </group>
  );
}
