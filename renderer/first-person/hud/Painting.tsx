import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { PlayerView } from '#shared/sim/player/contract.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { type Moment, momentStore } from '../../play/store.ts';
import { cameraStore, type Eyes } from '../../state/camera.ts';

export interface Sight {
  readonly moment: Moment;
  readonly frame: Frame;
  readonly body: PlayerView;
  readonly eyes: Eyes;
}

/** It draws round the origin, in CSS pixels. */
export type Painter = (context: CanvasRenderingContext2D, sight: Sight) => void;

interface PaintingProps {
  readonly label: string;
  readonly className: string;
  readonly size: number;
  readonly paint: Painter;
}

/** A square canvas that is painted whenever the player's eyes are placed, at most once a frame. */
export function Painting({ label, className, size, paint }: PaintingProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    let due: number | undefined;
    const repaint = (): void => {
      due = undefined;
      const moment = momentStore.getState();
      const { eyes } = cameraStore.getState();
      const { frame } = moment;
      if (!context || !eyes || !frame?.body) return;
      const pixels = Math.round(size * devicePixelRatio);
      if (context.canvas.width !== pixels) Object.assign(context.canvas, { width: pixels, height: pixels });
      context.reset();
      context.setTransform(pixels / size, 0, 0, pixels / size, pixels / 2, pixels / 2);
      paint(context, { moment, frame, body: frame.body, eyes });
    };
    repaint();
    const stop = cameraStore.subscribe(() => (due ??= requestAnimationFrame(repaint)));
    return () => {
      stop();
      if (due !== undefined) cancelAnimationFrame(due);
    };
  }, [size, paint]);
  return (
    <canvas
      ref={canvas}
      className={className}
      role="img"
      aria-label={label}
      width={0}
      style={{ width: size, height: size }}
    />
  );
}
