import { type ReactElement, useMemo } from 'react';
import type { BufferGeometry, Material } from 'three';
import { isShown } from '#shared/level/level.ts';
import { soupOfMesh } from '#shared/level/mesh-edit/convert.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import { selectionOf } from '#shared/level/mesh-edit/selection.ts';
import { useDocument } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { COLORS } from '../viewport/colors.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { overlayGeometry } from '../viewport/scene/overlay-geometry.ts';
import { Dots, Lines } from '../viewport/scene/strokes.tsx';
import { useDisposal } from '../viewport/scene/use-disposal.ts';
import { drawFlaws, type Drawing, drawSelection, outlineOf, spacingOf, wireOf } from './drawing.ts';
import { useFlaws } from './flaws.ts';
import {
  hoveredFillMaterial,
  overlapMaterial,
  selectedFillMaterial,
  vertexMaterials,
  wireMaterial,
} from './materials.ts';
import { MESH_TOOL, useMeshEdit } from './state.ts';

/** Bottom to top, as steps above the viewport's own lines and dots. Each layer has two passes. */
const LAYER = { flaws: 0.1, hovered: 0.2, selected: 0.3 };

function useGeometryOf(positions: Float32Array): BufferGeometry {
  const geometry = useMemo(() => overlayGeometry(positions), [positions]);
  useDisposal(geometry);
  return geometry;
}

function Layer({
  drawing,
  material,
  raise,
}: {
  drawing: Drawing;
  material: Material;
  raise: number;
}): ReactElement {
  const fill = useGeometryOf(drawing.fill);
  return (
    <>
      {drawing.fill.length > 0 && (
        <mesh geometry={fill} material={material} renderOrder={ORDER.explored + raise} />
      )}
      <Lines data={drawing.lines} order={ORDER.lines + raise} />
      <Dots data={drawing.dots} order={ORDER.dots + raise} />
    </>
  );
}

function Vertices({ mesh }: { mesh: EditMesh }): ReactElement {
  const geometry = useMemo(() => overlayGeometry(soupOfMesh(mesh).positions, spacingOf(mesh)), [mesh]);
  useDisposal(geometry);
  return (
    <>
      <points geometry={geometry} material={vertexMaterials.hidden} renderOrder={ORDER.dots} />
      <points geometry={geometry} material={vertexMaterials.inView} renderOrder={ORDER.dots} />
    </>
  );
}

function Hovered({ mesh }: { mesh: EditMesh }): ReactElement {
  const element = useMeshEdit((state) => state.selection.element);
  const hovered = useMeshEdit((state) => state.hovered);
  const drawing = useMemo(
    () => drawSelection(mesh, selectionOf(element, hovered === undefined ? [] : [hovered]), '#ffffff'),
    [mesh, element, hovered],
  );
  return <Layer drawing={drawing} material={hoveredFillMaterial} raise={LAYER.hovered} />;
}

function Cage({ mesh }: { mesh: EditMesh }): ReactElement {
  const selection = useMeshEdit((state) => state.selection);
  const wire = useGeometryOf(useMemo(() => wireOf(mesh), [mesh]));
  const outline = useMemo(() => outlineOf(mesh), [mesh]);
  const selected = useMemo(() => drawSelection(mesh, selection, COLORS.selection), [mesh, selection]);
  return (
    <>
      <lineSegments geometry={wire} material={wireMaterial} renderOrder={ORDER.edges + 1} />
      <Lines data={outline} />
      {selection.element === 'vertex' && <Vertices mesh={mesh} />}
      <Hovered mesh={mesh} />
      <Layer drawing={selected} material={selectedFillMaterial} raise={LAYER.selected} />
    </>
  );
}

function Flaws(): ReactElement | undefined {
  const flaws = useFlaws((state) => state.flaws);
  const drawing = useMemo(() => flaws && drawFlaws(flaws), [flaws]);
  return drawing && <Layer drawing={drawing} material={overlapMaterial} raise={LAYER.flaws} />;
}

/** The selected mesh's flaws and, while it is being edited, its edges and vertices. */
export function MeshScene(): ReactElement | null {
  const mesh = useMeshEdit((state) => state.mesh);
  const isVisible = useDocument(({ level }) => mesh !== undefined && isShown(level, mesh));
  const isEditing = useSession((session) => session.tool === MESH_TOOL);
  if (!mesh || !isVisible) return null;
  return (
    <>
      <Flaws />
      {isEditing && <Cage mesh={mesh} />}
    </>
  );
}
