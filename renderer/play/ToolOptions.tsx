// The settings of the tool in hand, beside the tools themselves.
import type { ReactElement } from 'react';
import { ORDERS } from '#shared/sim/npcs/order-list.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { type Option, Select } from '../ui/Select.tsx';
import { usePlay } from './store.ts';
import { giveOrder, useToolSettings } from './tools.ts';
import { nameOf } from './wording.ts';

const ORDER_OPTIONS = ORDERS.map(({ id, label }) => ({ value: id, label }));
const AMOUNTS = {
  damage: { label: 'Damage of a click', rules: { unit: 'hp', min: 0, max: 1e9, step: 5 } },
  noise: { label: 'Heard within', rules: { unit: 'm', min: 0, max: 10_000, step: 1 } },
};

function Amount({ of }: { of: keyof typeof AMOUNTS }): ReactElement {
  const value = useToolSettings((settings) => settings[of]);
  const { label, rules } = AMOUNTS[of];
  return (
    <>
      {label}
      <span className="tool-amount">
        <NumberInput
          label={label}
          value={value}
          rules={rules}
          onChange={(change) => useToolSettings.setState({ [of]: change(value) })}
        />
      </span>
    </>
  );
}

function optionsOf(none: string, entries: readonly { readonly id: string }[] = []): Option[] {
  return [{ value: '', label: none }, ...entries.map(({ id }) => ({ value: id, label: nameOf(id) }))];
}

function Orders(): ReactElement {
  const settings = useToolSettings();
  const squads = usePlay((play) => play.scenario?.squads);
  const groups = usePlay((play) => play.stage?.markup.groups);
  const watched = usePlay((play) => play.selected);
  const { takes, help } = ORDERS.find(({ id }) => id === settings.order) ?? ORDERS[0];
  return (
    <>
      <Select
        label="Squad to order"
        value={settings.squad ?? ''}
        options={optionsOf(watched === undefined ? 'Click an NPC' : `${nameOf(watched)}’s squad`, squads)}
        onChange={(squad) => useToolSettings.setState({ squad: squad || undefined })}
      />
      <span data-tip={help} data-tip-side="top">
        <Select
          label="Order"
          value={settings.order}
          options={ORDER_OPTIONS}
          onChange={(order) => useToolSettings.setState({ order })}
        />
      </span>
      {takes === 'group' && (
        <Select
          label="Group to patrol"
          value={settings.group ?? ''}
          options={optionsOf('Its usual group', groups)}
          onChange={(group) => useToolSettings.setState({ group: group || undefined })}
        />
      )}
      {takes === 'position' ? (
        <span className="muted">Click the place</span>
      ) : (
        <Button onClick={() => giveOrder()}>Give the order</Button>
      )}
    </>
  );
}

const OPTIONS = new Map([
  ['play.threat', <CommandButton key="threat" id="play.remove-threat" />],
  ['play.damage', <Amount key="damage" of="damage" />],
  ['play.noise', <Amount key="noise" of="noise" />],
  ['play.order', <Orders key="order" />],
]);

export function ToolOptions(): ReactElement | undefined {
  const options = OPTIONS.get(useSession((session) => session.tool));
  return (
    options && (
      <div className="cluster run-note tool-options" role="group" aria-label="Settings of the tool">
        {options}
      </div>
    )
  );
}
