import { Crosshair } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import { type HeatMap, worstQueries } from '#shared/checks/searches/heat-map.ts';
import { flyTo } from '../../actions/framing.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { useShownNav } from '../../state/nav.ts';
import { useSearch } from '../../state/search.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonRow, Figures, Hint, Row, Warning } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { Select } from '../../ui/Select.tsx';
import { HEAT_RAMP } from '../colouring.ts';
import {
  changeSince,
  type Heat,
  HEAT_VIEWS,
  type HeatView,
  hottestPlace,
  openSampledQuery,
  topOfScale,
  useHeat,
} from '../heat.ts';
import { describeMethod } from '../methods.ts';
import { CheckRow, Fold, NumberRow, Ramp } from './parts.tsx';

const COUNT_RULES = { min: 10, max: 100_000, unit: 'queries', step: 500, integer: true };
const VIEW_OPTIONS = Object.entries(HEAT_VIEWS).map(([value, { label }]) => ({ value, label }));
const WORST_LISTED = 6;

function meanOf({ queries }: HeatMap, figure: 'expanded' | 'wasted'): string {
  const mean = queries.reduce((sum, query) => sum + query[figure], 0) / Math.max(queries.length, 1);
  return `${mean < 100 ? mean.toFixed(1) : formatCount(mean)} nodes`;
}

function WorstQueries({ heat }: { heat: Heat }): ReactElement {
  const start = useSearch((search) => search.start);
  const worst = useMemo(() => worstQueries(heat.map, WORST_LISTED), [heat]);
  const list = useRef<HTMLOListElement>(null);
  // The findings end here, so this brings all of them into view as they arrive.
  useEffect(() => {
    list.current?.scrollIntoView({ block: 'nearest' });
  }, [heat]);
  return (
    <ol ref={list} aria-label="Worst queries">
      {worst.map((query, index) => (
        <li key={index}>
          <button
            type="button"
            className="list-button"
            aria-current={query.from === start}
            onClick={() => openSampledQuery(heat, query)}
          >
            <span className="grow">
              {formatCount(query.wasted)} of {counted(query.expanded, 'node')} wasted
            </span>
            <span className="muted">{formatMetres(query.length)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Findings({ heat }: { heat: Heat }): ReactElement {
  const { view, isShown, earlier } = useHeat();
  const nav = useShownNav();
  const change = useSearch((search) => changeSince(heat, nav, search));
  const top = useHeat(topOfScale);
  const hottest = hottestPlace(heat, view);
  const figures = useMemo(
    () => ({
      'Mean search': meanOf(heat.map, 'expanded'),
      'Mean waste': meanOf(heat.map, 'wasted'),
      ...(earlier && { 'Waste before': meanOf(earlier.map, 'wasted') }),
    }),
    [heat, earlier],
  );
  if (heat.map.queries.length === 0)
    return <Warning>None of the sampled queries has a path on this graph.</Warning>;
  return (
    <>
      {change && <Warning>{change} changed since. Sample again to see whether that helped.</Warning>}
      <Hint>
        {counted(heat.map.queries.length, 'query', 'queries')} by {describeMethod(heat.method)}.
      </Hint>
      <Figures figures={figures} />
      <CheckRow
        label="Show"
        help="Paints it on the ground."
        value={isShown}
        onChange={(value) => useHeat.setState({ isShown: value })}
      />
      <Row label="Paint" help={HEAT_VIEWS[view].help}>
        <Select
          label="Paint"
          value={view}
          options={VIEW_OPTIONS}
          onChange={(id) => useHeat.setState({ view: id as HeatView, isShown: true })}
        />
        {hottest && (
          <IconButton
            icon={Crosshair}
            label="Show the hottest place"
            onClick={() => flyTo(hottest.position)}
          />
        )}
      </Row>
      {hottest ? (
        <Ramp colors={HEAT_RAMP} least="none" greatest={HEAT_VIEWS[view].format(top)} />
      ) : (
        <Hint>Nothing stands out.</Hint>
      )}
      <Hint>The worst queries. Click one to replay it.</Hint>
      <WorstQueries heat={heat} />
    </>
  );
}

export function HeatFold(): ReactElement {
  const { count, progress, heat, isShown } = useHeat();
  const summary = progress === undefined ? heat && isShown && 'shown' : `${Math.round(100 * progress)} %`;
  return (
    <Fold id="heat" title="Heat map" summary={summary}>
      <NumberRow
        label="Sample size"
        help="Seeded by the level, and spread evenly over its ground."
        rules={COUNT_RULES}
        value={count}
        onChange={(value) => useHeat.setState({ count: value })}
      />
      {progress === undefined ? (
        <ButtonRow>
          <CommandButton id="lab.heat.sample" label={heat ? 'Sample again' : 'Sample the level'} />
          {heat && <CommandIconButton id="lab.export.heat" />}
        </ButtonRow>
      ) : (
        <div className="list-row">
          <progress className="grow" aria-label="Sampling" value={progress} />
          <CommandButton id="lab.heat.cancel" label="Cancel" />
        </div>
      )}
      {heat ? (
        <Findings heat={heat} />
      ) : (
        <Hint>
          Runs random queries with the method above, and paints where they waste their work: on ground that
          the final path does not cross.
        </Hint>
      )}
    </Fold>
  );
}
