import type { ReactElement } from 'react';
import { roundTo } from '#shared/base/values.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import { HEAT_LOOKS, HEAT_RAMP, useHeatMap } from './heat.ts';
import { usePlay } from './store.ts';

export function HeatLegend(): ReactElement | null {
  const kind = usePlay((play) => play.heat);
  const map = useHeatMap((heat) => heat.map);
  if (!kind) return null;
  const { label, unit } = HEAT_LOOKS[kind];
  return (
    <div className="cluster run-note" data-testid="heat-legend">
      <strong>{label}</strong>
      {map && unit && map.highest > 0 && (
        <>
          0
          <span className="heat-ramp" style={{ background: `linear-gradient(90deg, ${HEAT_RAMP.join()})` }} />
          {roundTo(map.highest, 1)} {unit}
        </>
      )}
      {map && unit && map.highest === 0 && 'none'}
      {map && !unit && (
        <>
          <span className="swatch" style={{ background: HEAT_RAMP[0] }} />
          {Math.round(100 * map.share)}% of the ground
        </>
      )}
      <span className="muted">{map ? `in ${secondsAt(map.tick).toFixed(0)} s` : 'summing…'}</span>
    </div>
  );
}
