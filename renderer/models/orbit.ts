import { type PointerEvent, useState, type WheelEvent } from 'react';
import { clamp } from '#shared/base/values.ts';
import { followPointer } from '../viewport/camera/mouse-navigation.ts';

const DEGREES_PER_PIXEL = 0.5;

export interface Orbit {
  /** Degrees. */
  readonly yaw: number;
  readonly pitch: number;
  /** Multiplies the camera's distance. */
  readonly zoom: number;
}

interface Handlers {
  readonly onPointerDown: (press: PointerEvent) => void;
  readonly onWheel: (turn: WheelEvent) => void;
}

/** A preview's camera, and the handlers by which a drag turns it and the wheel brings it closer. */
export function useOrbit(firstYaw: number, firstPitch: number): [Orbit, Handlers] {
  const [orbit, setOrbit] = useState({ yaw: firstYaw, pitch: firstPitch, zoom: 1 });
  const onPointerDown = (press: PointerEvent): void =>
    followPointer(press.nativeEvent, (byX, byY) =>
      setOrbit(({ yaw, pitch, zoom }) => ({
        yaw: yaw - byX * DEGREES_PER_PIXEL,
        pitch: clamp(pitch + byY * DEGREES_PER_PIXEL, 2, 89),
        zoom,
      })),
    );
  const onWheel = ({ deltaY }: WheelEvent): void =>
    setOrbit({ ...orbit, zoom: clamp(orbit.zoom * 1.001 ** deltaY, 0.2, 5) });
  return [orbit, { onPointerDown, onWheel }];
}
