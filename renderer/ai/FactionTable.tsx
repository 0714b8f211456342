import { Handshake, type LucideIcon, Minus, Swords, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { type Stance, stanceBetween } from '#shared/sim/npcs/factions.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { ColorEditor } from '../pages/fields/simple-editors.tsx';
import { useDocument } from '../state/document.ts';
import { select } from '../state/selection.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import { TextInput } from '../ui/TextInput.tsx';
import { useCharacters } from './characters.ts';
import {
  bindSideColor,
  factionsOf,
  removeSide,
  renameSide,
  setStance,
  type Side,
  sidesOf,
} from './factions.ts';

const STANCES: Readonly<Record<Stance, { Icon: LucideIcon; next: Stance }>> = {
  hostile: { Icon: Swords, next: 'neutral' },
  neutral: { Icon: Minus, next: 'allied' },
  allied: { Icon: Handshake, next: 'hostile' },
};

function StanceCell({ first, second, stance }: { first: Side; second: Side; stance: Stance }): ReactElement {
  const { Icon, next } = STANCES[stance];
  const words = `${first.name} and ${second.name}: ${stance}`;
  return (
    <button
      type="button"
      className="stance"
      data-stance={stance}
      aria-label={words}
      data-tip={`${words}. Click for ${next}.`}
      onClick={() => setStance(first, second, next)}
    >
      <Icon aria-hidden />
    </button>
  );
}

function Matrix({ sides }: { sides: readonly Side[] }): ReactElement {
  const factions = factionsOf(useDocument((document) => document.committed));
  const wordFor = ({ id, name }: Side): string => id ?? name;
  return (
    <>
      <div className="stances">
        <table aria-label="Who is hostile to whom">
          <thead>
            <tr>
              <td />
              {sides.map(({ name }, index) => (
                <th key={index} scope="col">
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sides.map((first, row) => (
              <tr key={row}>
                <th scope="row">{first.name}</th>
                {sides.map((second, column) => (
                  <td key={column}>
                    {row !== column && (
                      <StanceCell
                        first={first}
                        second={second}
                        stance={stanceBetween(factions, wordFor(first), wordFor(second))}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="stance-legend">
        {Object.entries(STANCES).map(([stance, { Icon }]) => (
          <span key={stance} data-stance={stance}>
            <Icon aria-hidden /> {stance}
          </span>
        ))}
      </div>
    </>
  );
}

function SideRow({ side }: { side: Side }): ReactElement {
  const { name, members } = side;
  return (
    <div className="side-row">
      <ColorEditor label={`Colour of ${name}`} binding={bindSideColor(side)} />
      <TextInput label={`Name of ${name}`} value={name} onCommit={(text) => renameSide(side, text.trim())} />
      {members.length > 0 ? (
        <Button data-tip="Select them" onClick={() => select(members.map(({ id }) => id))}>
          {counted(members.length, 'NPC')}
        </Button>
      ) : (
        <IconButton icon={X} label={`Delete ${name}`} onClick={() => removeSide(side)} />
      )}
    </div>
  );
}

export function FactionTable(): ReactElement {
  const level = useDocument((document) => document.committed);
  const sides = sidesOf(level, useCharacters());
  return (
    <Section title="Factions">
      {sides.map((side, index) => (
        <SideRow key={index} side={side} />
      ))}
      <ButtonRow>
        <CommandButton id="ai.add.faction" />
      </ButtonRow>
      {sides.length > 1 ? (
        <Matrix sides={sides} />
      ) : (
        <Hint>
          With two factions or more, a table here says who fights whom. An NPC joins one by its Faction field.
        </Hint>
      )}
    </Section>
  );
}
