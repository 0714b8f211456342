import { type ReactElement, useMemo } from 'react';
import { overlayMaterial } from '../../viewport/materials/navmesh.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { meshGeometry } from '../../viewport/scene/overlay-geometry.ts';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { glslRamp, HEAT_RAMP } from '../colouring.ts';
import { type Heat, HEAT_VIEWS, topOfScale, useHeat, useHeatShown } from '../heat.ts';

const heatMaterial = overlayMaterial(`return vec4(${glslRamp(HEAT_RAMP, 'vValue')}, 0.88);`);

function Painted({ heat }: { heat: Heat }): ReactElement {
  const view = useHeat((state) => state.view);
  const greatest = useHeat(topOfScale) || 1;
  const geometry = useMemo(() => {
    const shares = HEAT_VIEWS[view].valuesOf(heat.map).map((value) => value / greatest);
    return meshGeometry(heat.nav, shares);
  }, [heat, view, greatest]);
  useDisposal(geometry);
  return <mesh geometry={geometry} material={heatMaterial} renderOrder={ORDER.explored} />;
}

export function HeatOverlay(): ReactElement | null {
  const heat = useHeat((state) => state.heat);
  return useHeatShown() && heat ? <Painted heat={heat} /> : null;
}
