import {
  type PointerEvent,
  type ReactElement,
  useEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
} from 'react';
import { PLAYER } from '#shared/sim/inputs.ts';
import { trackDrag } from '../../ui/drag.ts';
import { Hint } from '../../ui/layout.tsx';
import { VirtualRows } from '../../ui/VirtualRows.tsx';
import { npcColorOf } from '../npc-color.ts';
import { scrubTo } from '../run.ts';
import { type Log, logStore, momentStore, usePlay } from '../store.ts';
import { useSampled } from '../use-sampled.ts';
import { InputsRow, LaneRow } from './LaneRow.tsx';
import { Ruler } from './Ruler.tsx';
import { panTimeline, useTimelineView, zoomTimeline } from './view.ts';

/** Pixels of the wheel that halve or double the stretch shown. */
const WHEEL_A_DOUBLING = 240;

interface Row {
  readonly id: string;
  readonly color?: string;
}

/** The player, the NPCs of the shown frame, then all else that something has happened to. */
function rowsOf({ lanes }: Log, npcCount: number): Row[] {
  const npcs = momentStore.getState().frame?.npcs.slice(0, npcCount) ?? [];
  const npcIds = new Set(npcs.map(({ id }) => id));
  const others = [...lanes.byObject.keys()].filter((id) => !npcIds.has(id) && id !== PLAYER);
  const player = lanes.byObject.has(PLAYER) ? [{ id: PLAYER }] : [];
  return [
    ...player,
    ...npcs.map((npc) => ({ id: npc.id, color: npcColorOf(npc) })),
    ...others.map((id) => ({ id })),
  ];
}

function timeAt(clientX: number, lanes: Element): number {
  const { left, width } = (lanes.querySelector('.ruler') ?? lanes).getBoundingClientRect();
  const { from, length } = useTimelineView.getState();
  return from + (length * (clientX - left)) / width;
}

function scrubFrom(press: PointerEvent<HTMLElement>): void {
  const lanes = press.currentTarget;
  if (press.button !== 0 || !(press.target as Element).closest('.lane-track')) return;
  const follow = ({ clientX }: { clientX: number }): void => scrubTo(timeAt(clientX, lanes));
  follow(press);
  trackDrag(press, { move: follow, end: () => {}, cancel: () => {} });
}

function zoomOrPan(event: WheelEvent, lanes: Element): void {
  const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
  const isZoom = event.ctrlKey || event.metaKey;
  if (!isZoom && Math.abs(sideways) < Math.abs(event.deltaY)) return;
  event.preventDefault();
  if (isZoom) zoomTimeline(2 ** (event.deltaY / WHEEL_A_DOUBLING), timeAt(event.clientX, lanes));
  else panTimeline(timeAt(sideways, lanes) - timeAt(0, lanes));
}

export function LaneList(): ReactElement {
  const log = useSampled(logStore);
  const view = useTimelineView();
  const selected = usePlay((play) => play.selected);
  const npcCount = useSyncExternalStore(
    momentStore.subscribe,
    () => momentStore.getState().frame?.npcs.length ?? 0,
  );
  const rows = useMemo(() => rowsOf(log, npcCount), [log, npcCount]);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const lanes = element.current;
    const listening = new AbortController();
    lanes?.addEventListener('wheel', (event) => zoomOrPan(event, lanes), {
      passive: false,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  const selectedRow = rows.findIndex(({ id }) => id === selected);
  const rowAt = (index: number): ReactElement => {
    const { id, color } = rows[index];
    const lane = log.lanes.byObject.get(id);
    return <LaneRow key={index} id={id} lane={lane} color={color} isSelected={id === selected} view={view} />;
  };
  return (
    <div ref={element} className="lanes" onPointerDown={scrubFrom}>
      <Ruler />
      <InputsRow inputs={log.inputs} view={view} />
      {rows.length === 0 && <Hint>There are no NPCs yet. Place a guard from the palette, and restart.</Hint>}
      <VirtualRows
        className="lane-rows"
        role="list"
        aria-label="Lanes"
        count={rows.length}
        reveal={selectedRow}
      >
        {rowAt}
      </VirtualRows>
    </div>
  );
}
