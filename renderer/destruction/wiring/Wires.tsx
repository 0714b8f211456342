import { type ReactElement, useMemo } from 'react';
import { gate } from '#shared/kinds/gate.ts';
import { baseOf, cageOver } from '#shared/kinds/prisms.ts';
import { wire } from '#shared/kinds/wire.ts';
import { isShown } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { type LiveDraw, LiveInstances } from '../../play/scene/LiveInstances.tsx';
import { hasRun, type Moment, pastEvents, usePlay } from '../../play/store.ts';
import { currentLevel, useDocument } from '../../state/document.ts';
import { useLivePresence } from '../../state/markers.ts';
import { allOf, valuesOf } from '../../state/object-values.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { COLORS } from '../../viewport/colors.ts';
import { lineMaterials } from '../../viewport/materials/strokes.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { addSketch } from '../../viewport/scene/Sketches.tsx';
import { LINE_LAYOUT, LineList, Lines } from '../../viewport/scene/strokes.tsx';
import { isInFocus, pointAlong, shownArcs, WIRE_COLOR } from './arcs.ts';

const PULSE_SECONDS = 0.8;
const PULSE_COLOR = '#ffffff';

function addWires(lines: LineList): void {
  const { selection, hovered } = useSession.getState();
  for (const arc of shownArcs()) {
    const color = selection.has(arc.object.id) ? COLORS.selection : WIRE_COLOR;
    const width = isInFocus(arc) || arc.object.id === hovered ? 3 : 1.75;
    addSketch(lines, { color, lines: [arc.points], arrows: 'forward' }, width);
  }
}

/** An open gate lies flat, under the outline of what it would fill. */
function addOpenGates(lines: LineList): void {
  const { presence } = useLivePresence.getState();
  for (const object of allOf(gate)) {
    if (presence.get(object.id) !== 'lowered' || !isShown(currentLevel(), object)) continue;
    const spec = valuesOf(gate, object);
    const cage = cageOver(baseOf(spec), spec.position[1] + spec.size[1]);
    addSketch(lines, { color: spec.color, lines: cage, dashed: true });
  }
}

function pulsesAt({ time: now }: Moment): Float32Array {
  const lines = new LineList();
  const fired = new Map<string, number>();
  for (const { type, object, time } of pastEvents(PULSE_SECONDS)) {
    if (type === 'signalled') fired.set(object, Math.max(0, now - time) / PULSE_SECONDS);
  }
  for (const { spec, points } of fired.size > 0 ? shownArcs() : []) {
    const age = fired.get(spec.id);
    if (age === undefined) continue;
    const bead = pointAlong(points, age);
    lines.polyline(points, { color: PULSE_COLOR, width: 1 + 4 * (1 - age) });
    lines.line(bead, bead, { color: PULSE_COLOR, width: 12 });
  }
  return lines.finish();
}

const PULSES: LiveDraw = {
  shape: QUAD,
  layout: LINE_LAYOUT,
  material: lineMaterials,
  order: ORDER.lines + 1,
  dataAt: pulsesAt,
};

export function Wires(): ReactElement {
  const level = useDocument((document) => document.level);
  const presence = useLivePresence((live) => live.presence);
  const resolver = useDocument((document) => document.compiler.resolver);
  const selection = useSession((session) => session.selection);
  const hoveredWire = useSession(({ hovered }) => findObject(level, hovered)?.kind === wire.name && hovered);
  // These two decide which arcs are shown.
  useSession((session) => session.page);
  usePreferences((preferences) => preferences.showEdits);
  const [arcs, gates] = [shownArcs(), allOf(gate)];
  const data = useMemo(() => {
    const lines = new LineList();
    addWires(lines);
    addOpenGates(lines);
    return lines.finish();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- These are what the two functions read from the stores.
  }, [arcs, gates, level.settings, resolver, presence, selection, hoveredWire]);
  const isPlaying = usePlay(hasRun);
  return (
    <>
      <Lines data={data} />
      {isPlaying && <LiveInstances draw={PULSES} />}
    </>
  );
}
