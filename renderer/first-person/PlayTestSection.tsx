import type { ReactElement } from 'react';
import { playerStart } from '#shared/kinds/player-start.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { AddButtons } from '../pages/KindPage.tsx';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';

/** For the Play page. */
export function PlayTestSection(): ReactElement {
  return (
    <Section title="Play test">
      <Hint>Walk into the level from the ground in the middle of the view, or from a player start.</Hint>
      <ButtonRow>
        <CommandButton id="play-test.here" />
        <CommandButton id="play-test.start" />
        <CommandButton id="play-test.controls" />
        <AddButtons kind={playerStart} />
      </ButtonRow>
    </Section>
  );
}
