// The flags that mark the ends of a question. They can be dragged whichever tool is in hand.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { moveThreat, threatPosition } from '../play/threat.ts';
import { useProbe } from '../state/probe.ts';
import { useSearch } from '../state/search.ts';
import { rayThrough } from '../viewport/camera/lens.ts';
import { carriedBy, floorAlong } from './placing.ts';
import type { Gesture, Pointer } from './tool.ts';

interface Flag {
  get(): Vec3 | undefined;
  set(point: Vec3): void;
}

/** By the name of their handle. */
const FLAGS: Readonly<Record<string, Flag | undefined>> = {
  start: { get: () => useSearch.getState().start, set: (start) => useSearch.setState({ start }) },
  goal: { get: () => useSearch.getState().goal, set: (goal) => useSearch.setState({ goal }) },
  threat: { get: threatPosition, set: moveThreat },
  'probe-from': { get: () => useProbe.getState().from, set: (from) => useProbe.setState({ from }) },
  'probe-to': { get: () => useProbe.getState().to, set: (to) => useProbe.setState({ to }) },
};

export function dragFlag(name: string | undefined, press: Pointer): Gesture | undefined {
  const flag = FLAGS[name ?? ''];
  const before = flag?.get();
  if (!flag || !before) return undefined;
  return {
    drag(pointer) {
      const point = floorAlong(rayThrough(carriedBy(before, press, pointer)));
      if (point) flag.set(point);
    },
    cancel: () => flag.set(before),
  };
}
