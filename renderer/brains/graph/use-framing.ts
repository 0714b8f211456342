import { getViewportForBounds, useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import type { Box } from '../model/boxes.ts';
import { useBrainEditor } from '../state.ts';
import type { Card } from './flow.ts';

export const LEAST_ZOOM = 0.15;

function boxAround(cards: readonly Card[]): Box {
  const x = Math.min(...cards.map(({ position }) => position.x));
  const y = Math.min(...cards.map(({ position }) => position.y));
  const right = Math.max(...cards.map(({ position, width = 0 }) => position.x + width));
  const bottom = Math.max(...cards.map(({ position, height = 0 }) => position.y + height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Shows the whole graph when it opens, is resized or is asked to, and when what is picked is out of sight. */
export function useFraming(cards: readonly Card[], view: string): void {
  const flow = useReactFlow<Card>();
  const width = useViewportStore((viewport) => viewport.width);
  const height = useViewportStore((viewport) => viewport.height);
  const framings = useBrainEditor((editor) => editor.framings);
  const picked = useBrainEditor((editor) => editor.picked);

  const frame = useEffectEvent(() => {
    if (width === 0 || height === 0) return;
    void flow.setViewport(getViewportForBounds(boxAround(cards), width, height, LEAST_ZOOM, 1.1, '12px'));
  });
  const revealPicked = useEffectEvent(() => {
    const { x, y, zoom } = flow.getViewport();
    const isOutOfSight = ({ position, width: across = 0, height: down = 0 }: Card): boolean => {
      const [left, top] = [x + zoom * (position.x + across / 2), y + zoom * (position.y + down / 2)];
      return left < 0 || top < 0 || left > width || top > height;
    };
    const isUnderPointer = document.querySelector('.brain-canvas .react-flow__node.selected:hover') !== null;
    if (!isUnderPointer && cards.some((card) => picked.has(card.data.part) && isOutOfSight(card))) frame();
  });
  useEffect(() => frame(), [width, height, framings, view]);
  useEffect(() => revealPicked(), [picked]);
}
