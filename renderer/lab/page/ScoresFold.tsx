import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { LEAST_FACTOR } from '#shared/search/score-layer.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { useSearch } from '../../state/search.ts';
import { ButtonRow, Hint, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { LOWERED_COLOR, RAISED_COLOR } from '../scores.ts';
import { type Brush, useLab } from '../state.ts';
import { Fold, NumberRow, Ramp } from './parts.tsx';

const RADIUS_RULES = { min: 0.25, max: 200, unit: 'm', step: 0.25 };
const AMOUNT_RULES = { min: 0.05, max: 100, unit: '×', step: 0.25 };
const FADE_RULES = { min: 0, max: 3600, unit: 's', step: 1 };
const DIRECTIONS = [
  { value: 'raise', label: 'Raise: paths keep away' },
  { value: 'lower', label: 'Lower: paths are drawn in' },
];

function setBrush(changes: Partial<Brush>): void {
  useLab.setState(({ brush }) => ({ brush: { ...brush, ...changes } }));
}

function Painting(): ReactElement {
  const brush = useLab((lab) => lab.brush);
  return (
    <>
      <ButtonRow>
        <CommandButton id="tool.score" />
        <CommandButton id="lab.scores.time" label="Let them fade" />
        <CommandIconButton id="lab.scores.second" />
        <CommandIconButton id="lab.scores.clear" />
      </ButtonRow>
      <Row label="Brush" help="Hold Shift to paint the other way.">
        <Select
          label="Brush"
          value={brush.lowers ? 'lower' : 'raise'}
          options={DIRECTIONS}
          onChange={(way) => setBrush({ lowers: way === 'lower' })}
        />
      </Row>
      <NumberRow
        label="Radius"
        help="A score is full at its centre, and nothing at this distance."
        rules={RADIUS_RULES}
        value={brush.radius}
        onChange={(radius) => setBrush({ radius })}
      />
      <NumberRow
        label="Strength"
        help={`Added to or taken from the factor on a metre’s cost, which never falls below ${LEAST_FACTOR}.`}
        rules={AMOUNT_RULES}
        value={brush.amount}
        onChange={(amount) => setBrush({ amount })}
      />
      <NumberRow
        label="Fades in"
        help="How long what you paint lasts once time passes. With 0 it stays."
        rules={FADE_RULES}
        value={brush.fade}
        onChange={(fade) => setBrush({ fade })}
      />
      <Ramp colors={[LOWERED_COLOR, 'transparent', RAISED_COLOR]} least="cheaper" greatest="dearer" />
      <Hint>
        Each contour is twice the cost of the last. A game sets scores as it runs, so these are not saved.
      </Hint>
    </>
  );
}

export function ScoresFold(): ReactElement {
  const count = useSearch((search) => search.conditions.scores.length);
  return (
    <Fold id="scores" title="Scores" summary={count > 0 && counted(count, 'score')}>
      <Painting />
    </Fold>
  );
}
