// Dragging cards and lines. Escape calls either off.
import { type OnNodeDrag, type ReactFlowProps, useReactFlow, useReactFlowStoreApi } from '@xyflow/react';
import { useEffect, useRef } from 'react';
import type { BrainGraph, GraphPoint } from '#shared/sim/npcs/brains/graph.ts';
import type { OpenChange } from '../../pages/fields/binding.ts';
import { attempt } from '../../state/notices.ts';
import { addPart, connect } from '../actions.ts';
import { bindGraph } from '../editing.ts';
import { moveCards } from '../model/placing.ts';
import type { OpenBrain } from '../state.ts';
import { type Card, type Line, partOfFlowId } from './flow.ts';

interface CardDrag {
  readonly change: OpenChange<BrainGraph>;
  readonly start: Card['position'];
}

export function usePlaceOf(): (event: { clientX: number; clientY: number }) => GraphPoint {
  const flow = useReactFlow();
  return ({ clientX, clientY }) => {
    const { x, y } = flow.screenToFlowPosition({ x: clientX, y: clientY });
    return [Math.round(x), Math.round(y)];
  };
}

export function useGestures(brain: OpenBrain): Partial<ReactFlowProps<Card, Line>> {
  const drag = useRef<CardDrag>(undefined);
  const leadingFrom = useRef<string>(undefined);
  const { optionsStore } = useReactFlowStoreApi();
  const placeOf = usePlaceOf();

  useEffect(() => {
    const callOff = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || (!drag.current && leadingFrom.current === undefined)) return;
      event.stopPropagation();
      drag.current?.change.cancel();
      drag.current = leadingFrom.current = undefined;
      optionsStore.getState().cancelConnection();
    };
    window.addEventListener('keydown', callOff, true);
    return () => {
      window.removeEventListener('keydown', callOff, true);
      drag.current?.change.cancel();
    };
  }, [optionsStore]);

  const onNodeDrag: OnNodeDrag<Card> = (_event, { position }, dragged) => {
    if (!drag.current) return;
    const { change, start } = drag.current;
    const ids = new Set(dragged.map(({ data }) => data.part));
    change.update((graph) => moveCards(graph, ids, [position.x - start.x, position.y - start.y]));
  };

  return {
    onNodeDragStart(_event, { position }) {
      drag.current = { change: bindGraph(brain, 'Move cards').begin(), start: { ...position } };
    },
    onNodeDrag,
    onNodeDragStop() {
      drag.current?.change.finish();
      drag.current = undefined;
    },
    onConnectStart(_event, { nodeId }) {
      leadingFrom.current = partOfFlowId(nodeId ?? '');
    },
    // The whole of a card takes a line, and empty space offers a new card.
    onConnectEnd(event) {
      const from = leadingFrom.current;
      leadingFrom.current = undefined;
      if (from === undefined) return;
      const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
      const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
      const target = under?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
      if (target !== undefined) connect(from, partOfFlowId(target));
      else if (under?.closest('.brain-canvas')) attempt(() => addPart({ from, at: placeOf(pointer) }));
    },
  };
}
