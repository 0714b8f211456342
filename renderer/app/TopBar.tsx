import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import icon from '../../resources/icons/icon.svg';
import { ANGLE_STEPS, GRID_STEPS } from '../actions/snapping.ts';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { MenuEntries, runChosenItem } from '../commands/MenuEntries.tsx';
import { MENU_BAR } from '../commands/menus.ts';
import { PlayControls } from '../play/PlayControls.tsx';
import { useDocument } from '../state/document.ts';
import { host } from '../state/host.ts';
import { setPreferences, usePreferences } from '../state/preferences.ts';
import { Select } from '../ui/Select.tsx';
import { BakeStatus } from './BakeStatus.tsx';

function MenuBar(): ReactElement {
  return (
    <Menubar.Root className="menu-bar" aria-label="Menu">
      {MENU_BAR.map(({ label, entries }) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger>{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className="menu"
              align="start"
              sideOffset={2}
              collisionPadding={8}
              onCloseAutoFocus={runChosenItem}
            >
              <MenuEntries entries={entries} flavour="bar" />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

function Buttons({ label, ids }: { label: string; ids: readonly string[] }): ReactElement {
  return (
    <div className="tool-group" role="group" aria-label={label}>
      {ids.map((id) => (
        <CommandIconButton key={id} id={id} />
      ))}
    </div>
  );
}

interface StepProps {
  readonly label: string;
  readonly preference: 'gridStep' | 'angleStep';
  readonly steps: readonly number[];
  readonly unit: string;
}

function Step({ label, preference, steps, unit }: StepProps): ReactElement {
  const value = usePreferences((preferences) => preferences[preference]);
  const options = steps.map((step) => ({ value: String(step), label: `${step}${unit}` }));
  return (
    <Select
      label={label}
      value={String(value)}
      options={options}
      onChange={(step) => setPreferences({ [preference]: Number(step) })}
    />
  );
}

function Tools(): ReactElement {
  return (
    <>
      <Buttons label="History" ids={['file.save', 'edit.undo', 'edit.redo']} />
      <Buttons label="Tools" ids={['tool.select', 'tool.path', 'tool.probe', 'tool.measure']} />
      <Buttons label="Gizmo" ids={['gizmo.move', 'gizmo.rotate', 'gizmo.resize']} />
      <div className="tool-group" role="group" aria-label="Snapping">
        <CommandIconButton id="snap.grid" />
        <Step label="Grid step" preference="gridStep" steps={GRID_STEPS} unit=" m" />
        <CommandIconButton id="snap.angle" />
        <Step label="Angle step" preference="angleStep" steps={ANGLE_STEPS} unit="°" />
        <CommandIconButton id="snap.surface" />
      </div>
    </>
  );
}

function LevelName(): ReactElement {
  const name = useDocument((document) => (document.isOpen ? document.name : 'Navwright'));
  const unsaved = useDocument((document) => document.unsaved);
  return (
    <h1 className="level-name">
      {name}
      {unsaved && <span className="muted"> (unsaved)</span>}
    </h1>
  );
}

export function TopBar(): ReactElement {
  const isOpen = useDocument((document) => document.isOpen);
  return (
    <header className="top-bar">
      <img src={icon} alt="" width={22} height={22} />
      {host.shell === 'browser' && <MenuBar />}
      {isOpen && <Tools />}
      <LevelName />
      {isOpen && <BakeStatus />}
      {isOpen && <PlayControls />}
      <CommandIconButton id="help.palette" />
    </header>
  );
}
