import type { ReactElement } from 'react';
import { ORDERS } from '#shared/sim/npcs/order-list.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { ButtonRow, Row, Section } from '../../ui/layout.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { type Option, Select } from '../../ui/Select.tsx';
import { usePlay } from '../store.ts';
import { giveOrder, orderTool, useToolSettings } from '../tools.ts';
import { nameOf } from '../watching.ts';

const ORDER_OPTIONS = ORDERS.map(({ id, label }) => ({ value: id, label }));
const AMOUNTS = [
  {
    key: 'damage',
    label: 'Damage',
    help: 'What one click of the Damage tool does.',
    unit: 'hp',
    max: 1e9,
    step: 5,
  },
  { key: 'noise', label: 'Noise', help: 'How far a noise is heard.', unit: 'm', max: 10_000, step: 1 },
] as const;

function optionsOf(none: string, entries: readonly { readonly id: string }[] = []): Option[] {
  return [{ value: '', label: none }, ...entries.map(({ id }) => ({ value: id, label: nameOf(id) }))];
}

export function ToolSection(): ReactElement {
  const settings = useToolSettings();
  const squads = usePlay((play) => play.scenario?.squads);
  const groups = usePlay((play) => play.stage?.markup.groups);
  const { takes, help } = ORDERS.find(({ id }) => id === settings.order) ?? ORDERS[0];
  return (
    <Section title="Provoke">
      {AMOUNTS.map(({ key, label, help: meaning, ...rules }) => (
        <Row key={key} label={label} help={meaning}>
          <NumberInput
            label={label}
            value={settings[key]}
            rules={{ ...rules, min: 0 }}
            onChange={(change) => useToolSettings.setState({ [key]: change(settings[key]) })}
          />
        </Row>
      ))}
      <Row label="Squad" help="Who takes the order. An NPC in no squad takes it alone.">
        <Select
          label="Squad to order"
          value={settings.squad ?? ''}
          options={optionsOf('That of the NPC above', squads)}
          onChange={(squad) => useToolSettings.setState({ squad: squad || undefined })}
        />
      </Row>
      <Row label="Order" help={help}>
        <Select
          label="Order"
          value={settings.order}
          options={ORDER_OPTIONS}
          onChange={(order) => useToolSettings.setState({ order })}
        />
      </Row>
      {takes === 'group' && (
        <Row label="Group">
          <Select
            label="Group to patrol"
            value={settings.group ?? ''}
            options={optionsOf('Its usual one', groups)}
            onChange={(group) => useToolSettings.setState({ group: group || undefined })}
          />
        </Row>
      )}
      <ButtonRow>
        {takes === 'position' ? (
          <CommandButton id={`tool.${orderTool.id}`} label="Point out the place" />
        ) : (
          <Button icon={orderTool.icon} onClick={() => giveOrder()}>
            Give the order
          </Button>
        )}
        <CommandButton id="play.remove-threat" />
      </ButtonRow>
    </Section>
  );
}
