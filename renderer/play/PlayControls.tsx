import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { Select } from '../ui/Select.tsx';
import { SPEEDS, usePlay } from './store.ts';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));

/** For the top bar. */
export function PlayControls(): ReactElement {
  const status = usePlay((play) => play.status);
  const speed = usePlay((play) => play.speed);
  const isRunning = status === 'running';
  return (
    <div className="tool-group play-controls" role="group" aria-label="Playing" data-status={status}>
      <CommandIconButton
        id="play.toggle"
        icon={isRunning ? Pause : Play}
        label={isRunning ? 'Pause the level' : 'Play the level'}
      />
      <CommandIconButton id="play.step" />
      <CommandIconButton id="play.stop" />
      <CommandIconButton id="play-test.here" />
      <Select
        label="Speed of play"
        value={String(speed)}
        options={SPEED_OPTIONS}
        onChange={(value) => usePlay.setState({ speed: Number(value) })}
      />
    </div>
  );
}
