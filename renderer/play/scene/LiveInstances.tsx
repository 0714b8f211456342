import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type {
  BufferGeometry,
  Group,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  Material,
} from 'three';
import { Mesh } from 'three';
import { usePreferences } from '../../state/preferences.ts';
import { watchAll } from '../../state/watch.ts';
import type { SeeThrough } from '../../viewport/materials/shader-parts.ts';
import { instancedGeometry, type InstanceLayout } from '../../viewport/scene/instancing.ts';
import { logStore, type Moment, momentStore } from '../store.ts';

export interface LiveDraw {
  readonly shape: BufferGeometry;
  readonly layout: InstanceLayout;
  readonly material: Material | SeeThrough;
  readonly order: number;
  /** The instances at a moment. */
  readonly dataAt: (moment: Moment) => Float32Array;
}

/** One draw call a pass, on a buffer that grows by doubling. */
export class Batch {
  readonly meshes: Mesh[];
  private readonly draw: Omit<LiveDraw, 'dataAt'>;
  private geometry: InstancedBufferGeometry | undefined;
  private room = 0;

  constructor(draw: Omit<LiveDraw, 'dataAt'>) {
    const { material, order } = draw;
    this.draw = draw;
    const passes = 'hidden' in material ? [material.hidden, material.inView] : [material];
    this.meshes = passes.map((pass, index) =>
      Object.assign(new Mesh(undefined, pass), {
        renderOrder: order + index,
        frustumCulled: false,
        visible: false,
      }),
    );
  }

  fill(data: Float32Array): void {
    if (data.length > this.room) this.grow(2 * data.length);
    for (const mesh of this.meshes) mesh.visible = data.length > 0;
    if (!this.geometry) return;
    const buffer = (Object.values(this.geometry.attributes).at(-1) as InterleavedBufferAttribute).data;
    buffer.array.set(data);
    buffer.needsUpdate = true;
    this.geometry.instanceCount = data.length / buffer.stride;
  }

  dispose(): void {
    this.geometry?.dispose();
  }

  private grow(room: number): void {
    this.dispose();
    this.room = room;
    this.geometry = instancedGeometry(this.draw.shape, this.draw.layout, room) as InstancedBufferGeometry;
    for (const mesh of this.meshes) mesh.geometry = this.geometry;
  }
}

/** Instances that follow the shown moment of the run, without passing through React. `draw` must not change. */
export function LiveInstances({ draw }: { draw: LiveDraw }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const group = useRef<Group>(null);
  const due = useRef<Batch>(undefined);
  useLayoutEffect(() => {
    const parent = group.current;
    const batch = new Batch(draw);
    const fillSoon = (): void => {
      due.current = batch;
      invalidate();
    };
    parent?.add(...batch.meshes);
    fillSoon();
    const stop = watchAll([momentStore, logStore, usePreferences], fillSoon);
    return () => {
      stop();
      parent?.remove(...batch.meshes);
      batch.dispose();
      invalidate();
    };
  }, [draw, invalidate]);
  useFrame(() => {
    due.current?.fill(draw.dataAt(momentStore.getState()));
    due.current = undefined;
  });
  return <group ref={group} />;
}
