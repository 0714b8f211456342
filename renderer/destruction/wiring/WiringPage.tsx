import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { wire } from '#shared/kinds/wire.ts';
import { findObjects } from '#shared/level/object-index.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { PageList } from '../../pages/KindPage.tsx';
import { Properties } from '../../pages/Properties.tsx';
import { useDocument } from '../../state/document.ts';
import { allOf, valuesOf } from '../../state/object-values.ts';
import { useSession } from '../../state/session.ts';
import { ButtonRow, Hint, Section } from '../../ui/layout.tsx';
import { ChainSection } from '../chain/ChainSection.tsx';
import { PickList } from '../PickList.tsx';
import { END_CHOICES } from './fitting.ts';
import { wireTool } from './tool.ts';
import { WireFields } from './WireFields.tsx';
import { sentenceOf } from './wording.ts';

export function WiringPage(): ReactElement {
  const level = useDocument((document) => document.level);
  const selection = useSession((session) => session.selection);
  const wires = allOf(wire);
  const only = selection.size === 1 ? findObjects(level, selection).at(0) : undefined;
  const selectedWire = only?.kind === wire.name ? only : undefined;
  return (
    <>
      <Section title="Wires" actions={<span className="muted">{formatCount(wires.length)}</span>}>
        <ButtonRow>
          <CommandButton id={`tool.${wireTool.id}`} label="Add wire" />
          <CommandButton id="wiring.from-selection" label="From the selection" />
        </ButtonRow>
        {wires.length === 0 ? (
          <Hint>Choose Add wire, then drag from {END_CHOICES.source} to what it should act on.</Hint>
        ) : (
          <PickList label="Wires" items={wires} idOf={({ id }) => id}>
            {(object) => sentenceOf(valuesOf(wire, object))}
          </PickList>
        )}
      </Section>
      {selectedWire && <WireFields object={selectedWire} />}
      <PageList page={wire.page} without={wire.name} />
      {!selectedWire && <Properties page={wire.page} />}
      <ChainSection />
    </>
  );
}
