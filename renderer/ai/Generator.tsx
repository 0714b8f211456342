import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import type { NumberField } from '#shared/level/fields.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { Button } from '../ui/Button.tsx';
import { ButtonRow, Row, Warning } from '../ui/layout.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { acceptProposal, discardProposal, useProposal } from './proposals.ts';

interface SettingProps {
  readonly field: NumberField;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A number that is not in the level, and so is not undone. */
export function Setting({ field, value, onChange }: SettingProps): ReactElement {
  return (
    <Row label={field.label} help={field.help}>
      <NumberInput
        label={field.label}
        value={value}
        rules={{ ...field, ranges: false }}
        onChange={(change) => onChange(change(value) as number)}
      />
    </Row>
  );
}

/** The button that starts a generator, then its progress, then the choice of what to do with its finds. */
export function Generator({
  kind,
  command,
}: {
  readonly kind: string;
  readonly command: string;
}): ReactElement {
  const proposal = useProposal((state) => (state.proposal?.kind === kind ? state.proposal : undefined));
  if (proposal && !proposal.objects) {
    return (
      <div className="list-row">
        <progress className="grow" aria-label={`Looking for ${proposal.noun}s`} value={proposal.progress} />
        <Button onClick={discardProposal}>Cancel</Button>
      </div>
    );
  }
  const count = proposal?.objects?.length ?? 0;
  return (
    <>
      {proposal?.shortfall && (
        <div role="alert">
          <Warning>{proposal.shortfall}</Warning>
        </div>
      )}
      <ButtonRow>
        <CommandButton id={command} label={count > 0 ? 'Again' : undefined} />
        {proposal && count > 0 && (
          <>
            <Button primary onClick={acceptProposal}>
              Add {counted(count, proposal.noun)}
            </Button>
            <Button onClick={discardProposal}>Discard</Button>
          </>
        )}
      </ButtonRow>
    </>
  );
}
