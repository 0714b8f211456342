import type { ReactElement } from 'react';
import { type Changes, roundTo, withChanges } from '#shared/base/values.ts';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import { type ClipSettings, RIG_NUMBERS } from '#shared/level/rig-settings.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { formatNumber } from '../../ui/number-text.ts';
import { Select } from '../../ui/Select.tsx';
import { measureClip } from '../rig/measure-clip.ts';
import { Amount, type PartProps, withEntry } from './parts.tsx';
import { useWorkshop } from './workshop.ts';

const NUMBERS = [
  ['blend', 'Blend', 'How long it takes to fade in and out.'],
  ['rate', 'Rate', 'Multiplies its speed.'],
] as const;
const FLAGS = [
  ['wait', 'Waits', 'It waits for the clip that is playing to end, and does not cut in.'],
  ['loop', 'Loops', 'It repeats until another is asked for.'],
  ['upperBody', 'Upper body', 'The legs go on with what they are doing.'],
] as const;

function ClipDefaults({ character, change, clip }: PartProps & { clip: RigClip }): ReactElement {
  const own = character.settingsOf(clip);
  const action = character.actionOf(clip);
  const playing = character.playingOf(clip, action?.id ?? '');
  const measure = measureClip(character.body, clip);
  const set = (changes: Changes<ClipSettings>): void => {
    const next = withChanges(own, changes);
    change({
      clips: withEntry(character.settings.clips, clip.name, Object.keys(next).length > 0 ? next : undefined),
    });
  };
  const length = `${formatNumber(roundTo(clip.duration, 2))} s long`;
  if (action?.type === 'gait') {
    const measured = roundTo(measure.groundSpeed, 3);
    return (
      <>
        <Row
          label="Ground speed"
          help="How fast it covers the ground at a height of 1.8 m. Left empty, it is measured."
        >
          <Amount
            label="Ground speed"
            rules={RIG_NUMBERS.groundSpeed}
            value={own.groundSpeed}
            automatic={measured}
            onChange={(groundSpeed) => set({ groundSpeed })}
          />
        </Row>
        <Hint>
          {length}. Its {measure.source} {measure.source === 'root' ? 'gives' : 'give'}{' '}
          {formatNumber(measured)} m/s. A gait is played by the distance walked.
        </Hint>
      </>
    );
  }
  return (
    <>
      {NUMBERS.map(([key, label, help]) => (
        <Row key={key} label={label} help={help}>
          <Amount
            label={label}
            rules={RIG_NUMBERS[key]}
            value={own[key]}
            automatic={playing[key]}
            onChange={(value) => set({ [key]: value })}
          />
        </Row>
      ))}
      {FLAGS.map(([key, label, help]) => (
        <Row key={key} label={label} help={help}>
          <Checkbox label={label} checked={playing[key]} onChange={(value) => set({ [key]: value })} />
        </Row>
      ))}
      <Hint>{length}. A brain or a waypoint can override these when it asks for the clip.</Hint>
    </>
  );
}

export function ClipsPart({ character, change }: PartProps): ReactElement {
  const name = useWorkshop((workshop) => workshop.showing.clip);
  const clip = character.clips.get(name ?? '');
  const options = [...character.clips.keys()].map((value) => ({ value, label: value }));
  return (
    <>
      <Row label="Clip">
        <Select
          label="Clip"
          placeholder="Choose…"
          value={clip?.name}
          options={options}
          onChange={(chosen) => useWorkshop.setState({ showing: { clip: chosen } })}
        />
      </Row>
      {clip ? (
        <ClipDefaults character={character} change={change} clip={clip} />
      ) : (
        <Hint>Choose a clip to see it, and to set how it is played.</Hint>
      )}
    </>
  );
}
