import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { LARGEST_SEED } from '#shared/sim/inputs.ts';
import { HEAT_KINDS, type HeatKind } from '#shared/sim/recording/heat-sums.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { attempt } from '../../state/notices.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonRow, Hint, Row, Section } from '../../ui/layout.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { Select } from '../../ui/Select.tsx';
import { HEAT_LOOKS } from '../heat.ts';
import { setSeed } from '../run.ts';
import { useSavedInputs } from '../save-inputs.ts';
import { hasRun, momentStore, usePlay } from '../store.ts';
import { useSampled } from '../use-sampled.ts';

const SEED_RULES = { min: 0, max: LARGEST_SEED, step: 1, unit: '', integer: true };
const ROLLED_SEEDS = 100_000;
const HEAT_OPTIONS = [
  { value: '', label: 'None' },
  ...HEAT_KINDS.map((kind) => ({ value: kind, label: HEAT_LOOKS[kind].label })),
];

function Hash(): ReactElement {
  const { hash } = useSampled(momentStore);
  return (
    <Row
      label="Hash"
      help="Of the whole state at the shown time. navwright simulate gives the same for the same level, seed and inputs."
    >
      <span className={hash ? 'selectable' : 'muted'} data-testid="run-hash">
        {hash ?? 'shown when paused'}
      </span>
    </Row>
  );
}

export function RunSection(): ReactElement {
  const seed = usePlay((play) => play.seed);
  const heat = usePlay((play) => play.heat);
  const isLive = usePlay(hasRun);
  const saved = useSavedInputs((inputs) => inputs.saved);
  return (
    <Section title="Run">
      <Row label="Seed" help="Decides every random choice. Changing it restarts the run.">
        <NumberInput
          label="Seed of the run"
          value={seed}
          rules={SEED_RULES}
          onChange={(change) => attempt(() => setSeed(change(seed) as number))}
        />
        <IconButton
          icon={Dices}
          label="Another seed"
          onClick={() => attempt(() => setSeed(Math.floor(Math.random() * ROLLED_SEEDS)))}
        />
      </Row>
      <Row label="Heat map" help={heat ? HEAT_LOOKS[heat].help : 'Summed over the whole recording.'}>
        <Select
          label="Heat map"
          value={heat ?? ''}
          options={HEAT_OPTIONS}
          onChange={(kind) => usePlay.setState({ heat: (kind || undefined) as HeatKind | undefined })}
        />
      </Row>
      {isLive && <Hash />}
      <ButtonRow>
        {isLive ? (
          <CommandButton id="play.restart" />
        ) : (
          <CommandButton id="play.toggle" label="Play the level" primary />
        )}
        {isLive && <CommandButton id="play.save-inputs" />}
      </ButtonRow>
      {saved && (
        <>
          <Hint>On the level as it was when the run started, this ends with the hash {saved.hash}:</Hint>
          <code className="command-line" data-testid="replay-command">
            {saved.command}
          </code>
        </>
      )}
    </Section>
  );
}
