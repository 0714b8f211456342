import { Flag, Footprints, Gamepad2, Keyboard, ScanEye } from 'lucide-react';
import { inCategory } from '../commands/command.ts';
import { usePlay } from '../play/store.ts';
import { goOnPlaying, playerStart, playFromHere, playFromStart } from './entering.ts';
import { showControls, stopPlaying, toggleAiOverlays } from './session.tsx';
import { isFirstPerson, isPlayingInPerson, useFirstPerson } from './store.ts';

const mayEnter = (): boolean => usePlay.getState().status !== 'starting' && !isPlayingInPerson();

function leave(): void {
  stopPlaying();
  useFirstPerson.setState({ wantsToWatch: false });
}

/** They come before the tools' commands, so that Escape leaves the player's eyes before it does anything else. */
export const FIRST_PERSON_COMMANDS = inCategory('Play test', [
  {
    id: 'play-test.here',
    label: 'Play from here',
    icon: Gamepad2,
    keys: ['F7'],
    whileTyping: true,
    enabled: mayEnter,
    run: playFromHere,
  },
  {
    id: 'play-test.start',
    label: 'Play from the start',
    icon: Flag,
    keys: ['Shift+F7'],
    whileTyping: true,
    enabled: () => mayEnter() && playerStart() !== undefined,
    run: playFromStart,
  },
  {
    id: 'play-test.go-on',
    label: 'Go on playing',
    icon: Footprints,
    keys: ['F8'],
    whileTyping: true,
    enabled: () => mayEnter() && useFirstPerson.getState().presence === 'alive',
    run: goOnPlaying,
  },
  {
    id: 'play-test.watch',
    label: 'Look through the player’s eyes',
    icon: ScanEye,
    keys: ['Shift+F8'],
    whileTyping: true,
    enabled: () => {
      const { presence, wantsToWatch } = useFirstPerson.getState();
      return mayEnter() && (wantsToWatch || presence !== 'none');
    },
    checked: () => useFirstPerson.getState().wantsToWatch,
    run: () => useFirstPerson.setState(({ wantsToWatch }) => ({ wantsToWatch: !wantsToWatch })),
  },
  {
    id: 'play-test.overlays',
    label: 'AI overlays in first person',
    checked: () => useFirstPerson.getState().showsAi,
    run: toggleAiOverlays,
  },
  {
    id: 'play-test.leave',
    label: 'Return to the editor',
    keys: ['Escape'],
    enabled: isFirstPerson,
    run: leave,
  },
  { id: 'play-test.controls', label: 'Controls…', icon: Keyboard, withoutLevel: true, run: showControls },
]);
