import type { ReactElement } from 'react';
import { GRAPH_COLORS } from '../colors.ts';

export type LegendEntry = readonly [mark: string, color: keyof typeof GRAPH_COLORS, meaning: string];

export function Legend({ entries }: { entries: readonly LegendEntry[] }): ReactElement {
  return (
    <ul className="graph-legend" aria-label="Legend">
      {entries.map(([mark, color, meaning]) => (
        <li key={meaning}>
          <span className={`graph-mark ${mark}`} style={{ color: GRAPH_COLORS[color] }} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
