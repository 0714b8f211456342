// The pickups that lie about at the shown moment: one draw call for each type of item.
import type { ReactElement } from 'react';
import { ITEM_TYPES, type ItemType } from '#shared/nav/markup.ts';
import { type LiveDraw, LiveInstances } from '../play/scene/LiveInstances.tsx';
import { hasRun, type Moment, usePlay } from '../play/store.ts';
import { rgbOf } from '../viewport/colors.ts';
import { viewMaterial } from '../viewport/materials/shader-parts.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { PART_COLOR, PART_FRAGMENT } from './parts.ts';
import { ITEM_SHAPES } from './shapes.ts';

const material = viewMaterial({
  vertexShader: /* glsl */ `
    ${PART_COLOR}
    attribute vec3 aPosition;
    attribute vec3 aColor;
    attribute float aTime;
    varying vec3 vNormal;
    varying vec3 vColor;
    void main() {
      // Neighbours are out of step, and one that is far away grows so that it can still be seen.
      float turn = 1.5 * aTime + aPosition.x + aPosition.z;
      float size = clamp(28.0 * metresPerPixel(toView(aPosition)), 1.0, 3.0);
      vec3 hover = vec3(0.0, 0.3 + 0.25 * size + 0.04 * sin(2.0 * turn), 0.0);
      vec3 world = aPosition + hover + turnByYaw(position * size, turn);
      vNormal = turnByYaw(normal, turn);
      vColor = partColor(aColor);
      gl_Position = aPosition.y > uSection ? NOWHERE : projectionMatrix * vec4(toView(world), 1.0);
    }
  `,
  fragmentShader: PART_FRAGMENT,
});

function instancesOf(wanted: ItemType, { frame, time }: Moment): Float32Array {
  const writer = new FloatWriter();
  for (const { type, position, color } of frame?.items.lying ?? []) {
    if (type === wanted) writer.addTriple(position).addTriple(rgbOf(color)).add(time);
  }
  return writer.finish();
}

const DRAWS = ITEM_TYPES.map((type): [ItemType, LiveDraw] => [
  type,
  {
    shape: ITEM_SHAPES[type],
    layout: { aPosition: 3, aColor: 3, aTime: 1 },
    material,
    order: ORDER.solid,
    dataAt: (moment) => instancesOf(type, moment),
  },
]);

export function ItemsScene(): ReactElement | null {
  if (!usePlay(hasRun)) return null;
  return (
    <>
      {DRAWS.map(([type, draw]) => (
        <LiveInstances key={type} draw={draw} />
      ))}
    </>
  );
}
