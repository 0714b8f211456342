import { type ReactElement, useMemo } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import { blockersOver, type NavMesh, NO_AREA, NO_ZONE } from '#shared/nav/nav-mesh.ts';
import { openBlockersOf } from '../../lab/blockers.ts';
import { LAB_PAGE } from '../../lab/state.ts';
import { hasRun, usePlay } from '../../play/store.ts';
import { useLivePresence } from '../../state/markers.ts';
import { type AgentNav, useShownNav } from '../../state/nav.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useProbe } from '../../state/probe.ts';
import { useSearch } from '../../state/search.ts';
import { useSession } from '../../state/session.ts';
import {
  areaMaterial,
  borderEdgeMaterial,
  CLOSED_GROUND,
  innerEdgeMaterial,
  OPENED_GROUND,
  plainFillMaterial,
  zoneFillMaterial,
} from '../materials/navmesh.ts';
import { ORDER } from './Instances.tsx';
import { unbounded } from './instancing.ts';
import { useDisposal } from './use-disposal.ts';

/** `values` has one entry a vertex, for the overlay's shaders. */
export function overlayGeometry(positions: Float32Array, values?: Float32Array): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  if (values) geometry.setAttribute('aValue', new BufferAttribute(values, 1));
  return unbounded(geometry);
}

/** Some of a mesh's polygons, each with a value for the shader. */
export function polygonsGeometry(
  { mesh, drawing }: AgentNav,
  values: ReadonlyMap<number, number>,
): BufferGeometry {
  const { detailStarts } = mesh;
  let triangles = 0;
  for (const polygon of values.keys()) triangles += detailStarts[polygon + 1] - detailStarts[polygon];

  const positions = new Float32Array(9 * triangles);
  const vertexValues = new Float32Array(3 * triangles);
  let filled = 0;
  for (const [polygon, value] of values) {
    const [first, end] = [detailStarts[polygon], detailStarts[polygon + 1]];
    positions.set(drawing.positions.subarray(9 * first, 9 * end), 9 * filled);
    vertexValues.fill(value, 3 * filled, 3 * (filled + end - first));
    filled += end - first;
  }
  return overlayGeometry(positions, vertexValues);
}

/** The colour of each polygon that is in an area, as one 24-bit number. */
function areaColors({ mesh }: AgentNav): Map<number, number> {
  const colors = new Map<number, number>();
  mesh.polygonAreas.forEach((area, polygon) => {
    if (area !== NO_AREA) colors.set(polygon, Number.parseInt(mesh.areas[area].color.slice(1), 16));
  });
  return colors;
}

/** Each zone's place by size. Its number changes with every edit, but a main floor stays the largest. */
function zoneRanks({ zones, zoneCount }: NavMesh): Int32Array {
  const sizes = new Int32Array(zoneCount);
  for (const zone of zones) {
    if (zone !== NO_ZONE) sizes[zone]++;
  }
  const ranks = new Int32Array(zoneCount);
  [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]).forEach((zone, rank) => (ranks[zone] = rank));
  return ranks;
}

type OpenBlockers = Pick<ReadonlySet<string>, 'has'>;

/** As the run has them, or else as the search lab does. */
function useOpenBlockers(mesh: NavMesh): OpenBlockers {
  const settings = useSearch((search) => search.conditions.blockers);
  const isInLab = useSession((session) => session.page === LAB_PAGE);
  const isInRun = usePlay(hasRun) && !isInLab;
  const outOfTheWay = useLivePresence((live) => (isInRun ? live.presence : undefined));
  return useMemo(() => outOfTheWay ?? openBlockersOf(mesh, settings), [outOfTheWay, mesh, settings]);
}

/** For each polygon, the rank of its zone or, under a blocker, whether it is closed. */
function groundValues(mesh: NavMesh, open: OpenBlockers): Int32Array {
  const ranks = zoneRanks(mesh);
  return mesh.zones.map((zone, polygon) => {
    if (mesh.blockerStarts[polygon] === mesh.blockerStarts[polygon + 1]) return ranks[zone];
    return blockersOver(mesh, polygon).every((id) => open.has(id)) ? OPENED_GROUND : CLOSED_GROUND;
  });
}

/** The whole mesh, with a value for each polygon. */
export function meshGeometry({ drawing }: AgentNav, values: ArrayLike<number>): BufferGeometry {
  const { trianglePolygons } = drawing;
  const vertexValues = new Float32Array(3 * trianglePolygons.length);
  for (let vertex = 0; vertex < vertexValues.length; vertex++) {
    vertexValues[vertex] = values[trianglePolygons[Math.floor(vertex / 3)]];
  }
  return overlayGeometry(drawing.positions, vertexValues);
}

function Overlay({ nav }: { nav: AgentNav }): ReactElement {
  const showZones = usePreferences((preferences) => preferences.showZones);
  const open = useOpenBlockers(nav.mesh);
  const fill = useMemo(() => meshGeometry(nav, groundValues(nav.mesh, open)), [nav, open]);
  const inner = useMemo(() => overlayGeometry(nav.drawing.innerEdges), [nav]);
  const border = useMemo(() => overlayGeometry(nav.drawing.borderEdges), [nav]);
  const areas = useMemo(() => polygonsGeometry(nav, areaColors(nav)), [nav]);
  useDisposal(fill);
  useDisposal(areas);
  useDisposal(inner);
  useDisposal(border);
  return (
    <>
      <mesh
        geometry={fill}
        material={showZones ? zoneFillMaterial : plainFillMaterial}
        renderOrder={ORDER.navmesh}
      />
      {!showZones && nav.mesh.areas.length > 0 && (
        <mesh geometry={areas} material={areaMaterial} renderOrder={ORDER.areas} />
      )}
      <lineSegments geometry={inner} material={innerEdgeMaterial} renderOrder={ORDER.edges} />
      <lineSegments geometry={border} material={borderEdgeMaterial} renderOrder={ORDER.edges + 1} />
    </>
  );
}

export function NavmeshOverlay(): ReactElement | null {
  const nav = useShownNav();
  const isShown = usePreferences((preferences) => preferences.showNavmesh);
  const isBehindStage = useProbe((probe) => probe.stage !== undefined && probe.stages !== undefined);
  return nav && isShown && !isBehindStage ? <Overlay nav={nav} /> : null;
}
