import { create } from 'zustand';
import { wire } from '#shared/kinds/wire.ts';
import { isShown, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { draftObject } from '../../actions/objects.ts';
import { nameOf } from '../../play/wording.ts';
import { currentLevel, edit } from '../../state/document.ts';
import { showFeedback } from '../../state/feedback.ts';
import { notify } from '../../state/notices.ts';
import { allOf, valuesOf } from '../../state/object-values.ts';
import { select } from '../../state/selection.ts';
import { chooseTool, setHovered } from '../../state/session.ts';
import { describeKindTool } from '../../tools/kind-tool.ts';
import { floorAlong } from '../../tools/placing.ts';
import type { Pointer, Tool } from '../../tools/tool.ts';
import { projector, screenDistance, type ScreenPoint } from '../../viewport/camera/lens.ts';
import { onScreen } from '../../viewport/overlay/label-marks.ts';
import { pickObject } from '../../viewport/picking/objects.ts';
import { sectionHeight } from '../../viewport/picking/surfaces.ts';
import { anchorOf } from '../anchors.ts';
import { arcBetween, WIRE_COLOR } from './arcs.ts';
import { actionsOn, type End, END_CHOICES, END_KINDS, signalsOf, whyNot } from './fitting.ts';
import { sentenceOf } from './wording.ts';

const PORT_REACH_PX = 12;

/** The source of the wire that is being drawn. */
export const useWiring = create<{ source?: string }>(() => ({}));

export interface Port {
  readonly object: LevelObject;
  readonly at: ScreenPoint;
}

function heldSource(): LevelObject | undefined {
  return findObject(currentLevel(), useWiring.getState().source);
}

function wantedEnd(): End {
  return heldSource() ? 'target' : 'source';
}

/** The objects in view that the next click may choose. */
export function openPorts(): Port[] {
  const project = projector();
  const [level, source] = [currentLevel(), heldSource()];
  return END_KINDS[wantedEnd()]
    .flatMap((name) => allOf({ name }))
    .flatMap((object) => {
      const anchor = object !== source && isShown(level, object) ? anchorOf(object.id) : undefined;
      const at = anchor && anchor[1] <= sectionHeight() ? project(anchor) : undefined;
      return onScreen(at) ? { object, at } : [];
    });
}

function objectUnder(pointer: Pointer): LevelObject | undefined {
  const gapTo = (port: Port): number => screenDistance(port.at, pointer);
  const near = openPorts().filter((port) => gapTo(port) <= PORT_REACH_PX);
  if (near.length > 0) return near.sort((a, b) => gapTo(a) - gapTo(b))[0].object;
  const hit = pickObject(pointer);
  const object = hit?.isSolid ? undefined : findObject(currentLevel(), hit?.id);
  return object?.kind === wire.name ? undefined : object;
}

/** Each further wire from a trigger to the same target takes the next signal, and the opposite action. */
function draftWire(source: LevelObject, target: LevelObject): LevelObject {
  const earlier = allOf(wire).filter((other) => other.source === source.id && other.target === target.id);
  const [signals, actions] = [signalsOf(source), actionsOn(target)];
  const on = signals[earlier.length % signals.length];
  const action = actions[earlier.length % actions.length];
  return draftObject(wire, { source: source.id, on, target: target.id, do: action });
}

function show(pointer: Pointer): void {
  const [source, under] = [heldSource(), objectUnder(pointer)];
  const other = under === source ? undefined : under;
  const refusal = other && whyNot(wantedEnd(), other);
  const fitting = refusal ? undefined : other;
  const cursor = refusal ? 'not-allowed' : undefined;
  setHovered(fitting?.id);
  if (!source) return showFeedback({ hint: refusal, cursor });

  const [from, to] = [anchorOf(source.id), anchorOf(fitting?.id) ?? floorAlong(pointer.ray)];
  const lines = from && to ? [arcBetween(from, to)] : [];
  const outcome = fitting && sentenceOf(valuesOf(wire, draftWire(source, fitting)));
  return showFeedback({
    cursor,
    hint: refusal ?? outcome ?? `From ${nameOf(source.id)} to what? Choose ${END_CHOICES.target}.`,
    sketch: { color: WIRE_COLOR, lines, dashed: !fitting, arrows: 'forward' },
  });
}

/** The object under the pointer if it can be the next end. If not, the user is told why. */
function chosenEnd(pointer: Pointer): LevelObject | undefined {
  const [end, object] = [wantedEnd(), objectUnder(pointer)];
  const refusal = object ? whyNot(end, object) : `There is nothing to wire here. Choose ${END_CHOICES[end]}.`;
  if (refusal) notify(refusal);
  return refusal ? undefined : object;
}

function backOut(): boolean {
  const hadStarted = heldSource() !== undefined;
  useWiring.setState({ source: undefined });
  showFeedback({});
  return hadStarted;
}

function finishAt(pointer: Pointer): void {
  const source = heldSource();
  if (!source || objectUnder(pointer) === source) return;
  const target = chosenEnd(pointer);
  if (!target) return;
  const made = draftWire(source, target);
  edit(`Wire ${nameOf(source.id)} to ${nameOf(target.id)}`, (transaction) => transaction.insert([made]));
  select([made.id]);
  backOut();
}

export const wireTool: Tool = {
  ...describeKindTool(wire),
  hint: `Drag from ${END_CHOICES.source} to what it should act on, or click one and then the other.`,
  leave: backOut,
  backOut,
  hover: show,

  press(press) {
    const isSecondClick = heldSource() !== undefined;
    if (!isSecondClick) useWiring.setState({ source: chosenEnd(press)?.id });
    if (!heldSource()) return undefined;
    show(press);
    return {
      drag: show,
      release: (pointer, dragged) => (dragged || isSecondClick ? finishAt(pointer) : undefined),
      cancel: backOut,
    };
  },
};

/** Picks up the tool with its source already chosen. */
export function wireFrom(source: LevelObject): void {
  chooseTool(wireTool.id);
  useWiring.setState({ source: source.id });
}
