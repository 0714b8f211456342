import { type ReactElement, useMemo } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import { type AgentNav, useShownNav } from '../../state/nav.ts';
import { usePreferences } from '../../state/preferences.ts';
import {
  borderEdgeMaterial,
  innerEdgeMaterial,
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

function zonesOfVertices({ mesh, drawing }: AgentNav): Float32Array {
  const { trianglePolygons } = drawing;
  const zones = new Float32Array(3 * trianglePolygons.length);
  for (let vertex = 0; vertex < zones.length; vertex++) {
    zones[vertex] = mesh.zones[trianglePolygons[Math.floor(vertex / 3)]];
  }
  return zones;
}

function Overlay({ nav }: { nav: AgentNav }): ReactElement {
  const showZones = usePreferences((preferences) => preferences.showZones);
  const fill = useMemo(() => overlayGeometry(nav.drawing.positions, zonesOfVertices(nav)), [nav]);
  const inner = useMemo(() => overlayGeometry(nav.drawing.innerEdges), [nav]);
  const border = useMemo(() => overlayGeometry(nav.drawing.borderEdges), [nav]);
  useDisposal(fill);
  useDisposal(inner);
  useDisposal(border);
  return (
    <>
      <mesh
        geometry={fill}
        material={showZones ? zoneFillMaterial : plainFillMaterial}
        renderOrder={ORDER.navmesh}
      />
      <lineSegments geometry={inner} material={innerEdgeMaterial} renderOrder={ORDER.edges} />
      <lineSegments geometry={border} material={borderEdgeMaterial} renderOrder={ORDER.edges + 1} />
    </>
  );
}

export function NavmeshOverlay(): ReactElement | null {
  const nav = useShownNav();
  const isShown = usePreferences((preferences) => preferences.showNavmesh);
  return nav && isShown ? <Overlay nav={nav} /> : null;
}
