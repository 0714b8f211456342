import { getViewportForBounds, useReactFlow, useViewportStore } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import { boxAround } from '../model/boxes.ts';
import { useBrainEditor } from '../state.ts';
import { type Card, partOfFlowId } from './flow.ts';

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
    const whole = boxAround(
      cards.map((card) => ({ ...card.position, width: card.width ?? 0, height: card.height ?? 0 })),
    );
    void flow.setViewport(getViewportForBounds(whole, width, height, LEAST_ZOOM, 1.1, '12px'));
  });
  const revealPicked = useEffectEvent(() => {
    const { x, y, zoom } = flow.getViewport();
    const isOutOfSight = ({ position, width: across = 0, height: down = 0 }: Card): boolean => {
      const [left, top] = [x + zoom * (position.x + across / 2), y + zoom * (position.y + down / 2)];
      return left < 0 || top < 0 || left > width || top > height;
    };
    // A card that is pressed must not move away from under the pointer.
    const hovered = document.querySelector<HTMLElement>('.brain-canvas .react-flow__node:hover')?.dataset.id;
    const isUnderPointer = hovered !== undefined && picked.has(partOfFlowId(hovered));
    if (!isUnderPointer && cards.some((card) => picked.has(card.data.part) && isOutOfSight(card))) frame();
  });
  useEffect(() => frame(), [width, height, framings, view]);
  useEffect(() => revealPicked(), [picked]);
}
