// What the overlay shows of the selected mesh: the names of its flaws, and the gizmo on its selected part.
import { isShown } from '#shared/level/level.ts';
import { FLAW_TYPES } from '#shared/level/mesh-edit/flaws.ts';
import { cameraStore } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { projector, type ScreenPoint } from '../viewport/camera/lens.ts';
import { moveMarksAt } from '../viewport/overlay/gizmo-marks.ts';
import { onScreen } from '../viewport/overlay/label-marks.ts';
import { type Mark, offsetBy, textMark } from '../viewport/overlay/marks.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { useFlaws } from './flaws.ts';
import { centreOfVertices } from './move.ts';
import { inHand, isEditingMesh, useMeshEdit } from './state.ts';
import { FLAW_LOOKS } from './wording.ts';

const MOST_LABELS = 24;
const LABEL_PX = { width: 90, height: 18 };

function flawLabels(): Mark[] {
  const { of, flaws } = useFlaws.getState();
  if (!of || !flaws || !isShown(currentLevel(), of)) return [];
  const project = projector();
  const taken: ScreenPoint[] = [];
  const isFree = ({ x, y }: ScreenPoint): boolean =>
    taken.every((other) => Math.abs(other.x - x) > LABEL_PX.width || Math.abs(other.y - y) > LABEL_PX.height);
  return FLAW_TYPES.flatMap((type) =>
    flaws[type].flatMap((flaw, index) => {
      const at = taken.length < MOST_LABELS && flaw.at[1] <= sectionHeight() ? project(flaw.at) : undefined;
      if (!onScreen(at) || !isFree(at)) return [];
      taken.push(at);
      return textMark(`${type}-${index}`, 'label', offsetBy(at, 0, 22), FLAW_LOOKS[type].name);
    }),
  );
}

function selectionGizmo(): Mark[] {
  if (!isEditingMesh()) return [];
  const { mesh, vertices } = inHand();
  const centre = centreOfVertices(mesh, vertices);
  return centre ? moveMarksAt(centre) : [];
}

export const MESH_MARKS = {
  marks: (): Mark[] => [...flawLabels(), ...selectionGizmo()],
  stores: [cameraStore, useSession, useMeshEdit, useFlaws],
};
