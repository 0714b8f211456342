import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { useCellsReplaceNavmesh } from '../../graphs/shown.ts';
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
  innerEdgeMaterial,
  plainFillMaterial,
  zoneFillMaterial,
} from '../materials/navmesh.ts';
import { areaColors, blockedGround, openInRun, zoneRanks } from './ground-values.ts';
import { ORDER } from './Instances.tsx';
import { meshGeometry, overlayGeometry, polygonsGeometry, repaintPolygons } from './overlay-geometry.ts';
import { useDisposal } from './use-disposal.ts';

/** As the run has them, or else as the search lab does. */
function useOpenBlockers(mesh: NavMesh): ReadonlySet<string> {
  const settings = useSearch((search) => search.conditions.blockers);
  const isInLab = useSession((session) => session.page === LAB_PAGE);
  const isInRun = usePlay(hasRun) && !isInLab;
  const presence = useLivePresence((live) => (isInRun ? live.presence : undefined));
  return useMemo(
    () => (presence ? openInRun(mesh, presence) : openBlockersOf(mesh, settings)),
    [presence, mesh, settings],
  );
}

function Overlay({ nav }: { nav: AgentNav }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const showZones = usePreferences((preferences) => preferences.showZones);
  const open = useOpenBlockers(nav.mesh);
  const fill = useMemo(() => meshGeometry(nav, zoneRanks(nav.mesh)), [nav]);
  const inner = useMemo(() => overlayGeometry(nav.drawing.innerEdges), [nav]);
  const border = useMemo(() => overlayGeometry(nav.drawing.borderEdges), [nav]);
  const areas = useMemo(() => polygonsGeometry(nav, areaColors(nav.mesh)), [nav]);
  useLayoutEffect(() => {
    repaintPolygons(fill, nav, blockedGround(nav.mesh, open));
    invalidate();
  }, [fill, nav, open, invalidate]);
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
  const showsCells = useCellsReplaceNavmesh();
  return nav && isShown && !isBehindStage && !showsCells ? <Overlay nav={nav} /> : null;
}
