import { type ReactElement, useMemo } from 'react';
import { memoize } from '#shared/base/memoize.ts';
import { lengthAlong } from '#shared/geometry/vec3.ts';
import type { Sketch } from '#shared/level/kind.ts';
import { MESH_TOOL } from '../../mesh-edit/state.ts';
import { useUnhurried } from '../../state/catching-up.ts';
import { useDocument } from '../../state/document.ts';
import { useFeedback } from '../../state/feedback.ts';
import { sketchedLooks } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { COLORS } from '../colors.ts';
import { joinedFloats } from './instancing.ts';
import { LineList, Lines } from './strokes.tsx';
import { useDrawnSelection } from './use-drawn-selection.ts';

const PLAIN_WIDTH = 1.75;
const BOLD_WIDTH = 3;

export function addSketch(
  list: LineList,
  { color, lines, dashed, arrows }: Sketch,
  width = PLAIN_WIDTH,
): void {
  for (const points of lines) {
    list.polyline(points, { color, width, dash: dashed ? 10 : 0 });
    if (arrows) list.arrows(points, lengthAlong(points), { color, width }, arrows === 'both');
  }
}

export const plainLinesOf = memoize((sketch: Sketch): Float32Array => {
  const list = new LineList();
  addSketch(list, sketch);
  return list.finish();
});

/** Objects that are drawn as lines, and the one that the tool in hand is drawing. */
export function Sketches(): ReactElement {
  const selection = useDrawnSelection();
  const showAll = usePreferences((preferences) => preferences.showEdits);
  // The mesh tool draws what it edits, and keeps the selection's colour for parts of it.
  const hidesSelection = useSession((session) => session.tool === MESH_TOOL);
  const draft = useFeedback((feedback) => feedback.sketch);
  const sketched = useUnhurried(useDocument, sketchedLooks);
  const hovered = useSession((session) => sketched.find((look) => look.object.id === session.hovered));

  const data = useMemo(() => {
    const list = new LineList();
    const plain: Float32Array[] = [];
    for (const look of sketched) {
      if (!look.sketch || (hidesSelection && selection.has(look.object.id))) continue;
      if (selection.has(look.object.id))
        addSketch(list, { ...look.sketch, color: COLORS.selection }, BOLD_WIDTH);
      else if (showAll && look === hovered) addSketch(list, look.sketch, BOLD_WIDTH);
      else if (showAll) plain.push(plainLinesOf(look.sketch));
    }
    if (draft) addSketch(list, draft, BOLD_WIDTH);
    return joinedFloats([...plain, list.finish()]);
  }, [sketched, selection, hovered, showAll, draft, hidesSelection]);
  return <Lines data={data} />;
}
