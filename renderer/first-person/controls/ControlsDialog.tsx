import { Plus, RotateCcw, X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { sameValue } from '#shared/base/values.ts';
import type { DialogProps } from '../../state/dialogs.ts';
import { host } from '../../state/host.ts';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Hint, Row, Warning } from '../../ui/layout.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { Select } from '../../ui/Select.tsx';
import {
  type Action,
  ACTION_NAMES,
  ACTIONS,
  type Binding,
  type FiringMode,
  NUMBER_SETTING_NAMES,
  NUMBER_SETTINGS,
} from './actions.ts';
import { KEY_NAMES, MOUSE_BUTTONS, wheelKeyOf } from './key-names.ts';
import { changeBinding, changeSetting, labelOfKey, useControls } from './settings.ts';

const MODE_OPTIONS: { value: FiringMode; label: string }[] = [
  { value: 'once', label: 'Once a press' },
  { value: 'continuous', label: 'While held' },
  { value: 'toggle', label: 'On or off' },
];

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Or the release of the key or button that was just bound would press whatever has the focus or lies under it. */
function swallowNextClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ['click', 'auxclick', 'mouseup', 'keyup'])
    window.addEventListener(type, swallow, options);
  for (const type of ['pointerdown', 'keydown'])
    window.addEventListener(type, () => listening.abort(), options);
}

/** Waits for a key, a button or the wheel. Escape gives undefined. */
function useNextKey(isWaiting: boolean, take: (key: string | undefined) => void): void {
  useEffect(() => {
    if (!isWaiting) return undefined;
    const listening = new AbortController();
    const options = { capture: true, passive: false, signal: listening.signal };
    const offer = (event: Event, key: string): void => {
      swallow(event);
      if (key !== 'Escape' && !KEY_NAMES.includes(key)) return;
      swallowNextClick();
      take(key === 'Escape' ? undefined : key);
    };
    window.addEventListener(
      'keydown',
      (event) => (event.repeat ? swallow(event) : offer(event, event.code)),
      options,
    );
    window.addEventListener('mousedown', (event) => offer(event, MOUSE_BUTTONS[event.button]), options);
    window.addEventListener('wheel', (event) => offer(event, wheelKeyOf(event)), options);
    return () => listening.abort();
  }, [isWaiting, take]);
}

function ActionRow({ action, binding }: { action: Action; binding: Binding }): ReactElement {
  const [isWaiting, setWaiting] = useState(false);
  const { label, ...usual } = ACTIONS[action];
  const change = (changed: (now: Binding) => Partial<Binding>): void =>
    attempt(() => changeBinding(action, (now) => ({ ...now, ...changed(now) })));
  useNextKey(isWaiting, (key) => {
    setWaiting(false);
    if (key) change(({ keys }) => ({ keys: [...new Set([...keys, key])] }));
  });
  return (
    <tr data-action={action}>
      <td>{label}</td>
      <td className="muted">{action}</td>
      <td>
        <div className="bound-keys">
          {binding.keys.map((key) => (
            <Button
              key={key}
              aria-label={`Take ${labelOfKey(key)} from ${label}`}
              onClick={() => change(({ keys }) => ({ keys: keys.filter((other) => other !== key) }))}
            >
              {labelOfKey(key)}
              <X aria-hidden />
            </Button>
          ))}
          <IconButton
            icon={Plus}
            label={`Add a key to ${label}`}
            pressed={isWaiting}
            onClick={() => setWaiting(true)}
          />
          {isWaiting && <span className="awaited">Press a key or a button, or turn the wheel</span>}
        </div>
      </td>
      <td>
        {binding.mode && (
          <Select
            label={`How ${label} fires`}
            value={binding.mode}
            options={MODE_OPTIONS}
            onChange={(mode) => change(() => ({ mode: mode as FiringMode }))}
          />
        )}
      </td>
      <td>
        {!(sameValue(binding.keys, usual.keys) && binding.mode === usual.mode) && (
          <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => change(() => usual)} />
        )}
      </td>
    </tr>
  );
}

function Looking(): ReactElement {
  const settings = useControls((controls) => controls.settings);
  return (
    <div className="look-settings">
      {NUMBER_SETTING_NAMES.map((name) => (
        <Row key={name} label={NUMBER_SETTINGS[name].label}>
          <NumberInput
            label={NUMBER_SETTINGS[name].label}
            value={settings[name]}
            rules={NUMBER_SETTINGS[name]}
            onChange={(change) => attempt(() => changeSetting(name, change(settings[name]) as number))}
          />
        </Row>
      ))}
      <Row label="Invert the mouse">
        <Checkbox
          label="Invert the mouse"
          checked={settings.invert}
          onChange={(invert) => attempt(() => changeSetting('invert', invert))}
        />
      </Row>
    </div>
  );
}

export function ControlsDialog({ close }: DialogProps<void>): ReactElement {
  const { settings, path, faults } = useControls();
  const usesCtrl = ACTION_NAMES.some((action) =>
    settings.actions[action].keys.some((key) => key.startsWith('Control')),
  );
  return (
    <Modal
      title="Play test controls"
      size="large"
      onDismiss={close}
      buttons={
        <Button data-autofocus onClick={() => close()}>
          Close
        </Button>
      }
    >
      <Looking />
      <div className="table-box controls-table">
        <table aria-label="Actions">
          <thead>
            <tr>
              <th>Action</th>
              <th>Name in the file</th>
              <th>Keys</th>
              <th>Fires</th>
              <th aria-label="Reset" />
            </tr>
          </thead>
          <tbody>
            {ACTION_NAMES.map((action) => (
              <ActionRow key={action} action={action} binding={settings.actions[action]} />
            ))}
          </tbody>
        </table>
      </div>
      {faults.map((fault) => (
        <Warning key={fault}>{fault}</Warning>
      ))}
      {usesCtrl && host.shell === 'browser' && (
        <Warning>
          A browser keeps Ctrl+W, Ctrl+T and Ctrl+N for itself. Ctrl+W will ask to close the tab.
        </Warning>
      )}
      <Hint>
        Esc ends a play test. The controls are kept in <span className="file-path">{path}</span>, which takes
        effect as you save it.
      </Hint>
    </Modal>
  );
}
