import { Plus, RotateCcw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Pool, RIG_NUMBERS } from '#shared/level/rig-settings.ts';
import { askName } from '../../dialogs/ask.tsx';
import { attempt } from '../../state/notices.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ButtonRow } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { actionNamed, ACTIONS } from '../rig/actions.ts';
import type { Character } from '../rig/character.ts';
import { Amount, type PartProps, withEntry } from './parts.tsx';
import { useWorkshop } from './workshop.ts';

function summaryOf(character: Character, id: string): string {
  const clips = Object.keys(character.poolOf(id));
  if (clips.length > 0) return clips.join(', ');
  const fallback = actionNamed(actionNamed(id)?.fallback ?? '');
  return fallback && character.pick(id, 0) ? `as ${fallback.label}` : 'none';
}

function PoolEditor({ character, change, id }: PartProps & { id: string }): ReactElement {
  const { actions } = character.settings;
  const pool = character.poolOf(id);
  const setPool = (next: Pool | undefined): void => change({ actions: withEntry(actions, id, next) });
  const setWeight = (clip: string, weight: number | undefined): void =>
    setPool(withEntry(pool, clip, weight) ?? {});
  const others = [...character.clips.keys()].filter((clip) => !Object.hasOwn(pool, clip));
  return (
    <div className="character-pool">
      {Object.entries(pool).map(([clip, weight]) => (
        <div className="character-line" key={clip}>
          <button
            type="button"
            className="character-name"
            title={`Show the defaults of ${clip}`}
            disabled={!character.clips.has(clip)}
            onClick={() => useWorkshop.setState({ part: 'Clips', showing: { clip } })}
          >
            {character.clips.has(clip) ? clip : `${clip} (missing)`}
          </button>
          <Amount
            label={`Weight of ${clip}`}
            rules={RIG_NUMBERS.weight}
            value={weight}
            onChange={(next) => setWeight(clip, next)}
          />
          <IconButton icon={X} label={`Remove ${clip}`} onClick={() => setWeight(clip, undefined)} />
        </div>
      ))}
      <div className="character-line">
        <Select
          label="Add a clip"
          placeholder="Add a clip…"
          value={undefined}
          options={others.map((clip) => ({ value: clip, label: clip }))}
          onChange={(clip) => setWeight(clip, 1)}
        />
        <IconButton
          icon={actionNamed(id) ? RotateCcw : X}
          label={actionNamed(id) ? 'Match by name again' : 'Remove this pool'}
          disabled={!Object.hasOwn(actions ?? {}, id)}
          onClick={() => setPool(undefined)}
        />
      </div>
    </div>
  );
}

export function ActionsPart({ character, change }: PartProps): ReactElement {
  const shown = useWorkshop((workshop) => workshop.showing.action);
  const { actions } = character.settings;
  const own = Object.keys(actions ?? {}).filter((id) => !actionNamed(id));
  const addPool = async (): Promise<void> => {
    const note = "A brain, a waypoint or a link's animation token asks for it by this name.";
    const id = await askName({ title: 'New pool', suggestion: 'greet', action: 'Add pool', note });
    if (!id) return;
    change({ actions: withEntry(actions, id, character.poolOf(id)) });
    useWorkshop.setState({ showing: { action: id } });
  };
  return (
    <>
      <ul className="character-actions" aria-label="Actions">
        {[...ACTIONS, ...own.map((id) => ({ id, label: id }))].map(({ id, label }) => (
          <li key={id}>
            <button
              type="button"
              aria-expanded={id === shown}
              onClick={() => useWorkshop.setState({ showing: { action: id } })}
            >
              <span>{label}</span>
              <span className={Object.keys(character.poolOf(id)).length > 0 ? undefined : 'muted'}>
                {summaryOf(character, id)}
              </span>
            </button>
            {id === shown && <PoolEditor character={character} change={change} id={id} />}
          </li>
        ))}
      </ul>
      <ButtonRow>
        <Button icon={Plus} onClick={() => attempt(addPool)}>
          New pool…
        </Button>
      </ButtonRow>
    </>
  );
}
