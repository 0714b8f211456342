import type { ReactElement } from 'react';
import { CommandButton } from '../commands/CommandButton.tsx';
import { InventoryScreen } from '../items/InventoryScreen.tsx';
import { RunClock } from '../play/RunClock.tsx';
import { DeathScreen } from './hud/DeathScreen.tsx';
import { Hud } from './hud/Hud.tsx';
import { PlayingNotes } from './hud/PlayingNotes.tsx';
import { showScreen } from './session.tsx';
import { useFirstPerson } from './store.ts';

function WatchingNotes(): ReactElement {
  return (
    <div className="hud-notes">
      <div className="hud-plate">
        <strong>The player’s eyes</strong>
        <RunClock />
      </div>
      <div className="cluster">
        <CommandButton id="play-test.go-on" />
        <CommandButton id="play-test.leave" />
      </div>
    </div>
  );
}

/** Lies over the viewport in first person, and keeps the mouse from the editor's tools. */
export function FirstPersonLayer(): ReactElement {
  const { mode, screen, pointer } = useFirstPerson();
  return (
    <div className="first-person" data-testid="first-person" data-mode={mode} data-pointer={pointer}>
      <Hud />
      {mode === 'playing' ? <PlayingNotes /> : <WatchingNotes />}
      {screen === 'death' && <DeathScreen />}
      {screen && screen !== 'death' && <InventoryScreen tab={screen} onClose={() => showScreen(undefined)} />}
    </div>
  );
}
