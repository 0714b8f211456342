import { getViewportForBounds, useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import { useBrainEditor } from '../state.ts';
import type { Card } from './flow.ts';

export const LEAST_ZOOM = 0.15;

/** Shows the whole graph when it opens, is resized or is asked to, and when what is picked is out of sight. */
export function useFraming(cards: readonly Card[], view: string): void {
  const flow = useReactFlow<Card>();
  const width = useViewportStore((viewport) => viewport.width);
  const height = useViewportStore((viewport) => viewport.height);
  const framings = useBrainEditor((editor) => editor.framings);
  const picked = useBrainEditor((editor) => editor.picked);

  const frame = useEffectEvent(() => {
    if (width === 0 || height === 0) return;
    const least = (edgeOf: (card: Card) => number): number => Math.min(...cards.map(edgeOf));
    const [x, y] = [least(({ position }) => position.x), least(({ position }) => position.y)];
    const right = -least((card) => -card.position.x - (card.width ?? 0));
    const bottom = -least((card) => -card.position.y - (card.height ?? 0));
    const bounds = { x, y, width: right - x, height: bottom - y };
    void flow.setViewport(getViewportForBounds(bounds, width, height, LEAST_ZOOM, 1.1, '12px'));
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
