import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { triangleCountOf } from '#shared/formats/imported-geometry.ts';
import { BONE_ROLES, type BoneRole, RIG_NUMBERS } from '#shared/level/rig-settings.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Hint, Row, Warning } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { meshInHand } from '../motion/grip.ts';
import { wordsOf } from '../rig/words.ts';
import { Amount, type PartProps, withEntry } from './parts.tsx';

/** No bone's name can hold it. */
const AUTOMATIC = '\0automatic';

function labelOf(role: BoneRole): string {
  const words = wordsOf(role).trim();
  return words[0].toUpperCase() + words.slice(1);
}

export function BodyPart({ character, change }: PartProps): ReactElement {
  const { settings, body } = character;
  const { names, carries } = body.skeleton;
  const bones = names.filter((_, node) => carries[node]).map((name) => ({ value: name, label: name }));
  const held = settings.bones?.weaponHand ? undefined : meshInHand(character);
  const boneRow = (role: BoneRole): ReactElement => {
    const chosen = settings.bones?.[role];
    const automatic = chosen === undefined ? `${names[body.bones[role]] ?? 'None'} (auto)` : 'Auto';
    return (
      <Row key={role} label={labelOf(role)}>
        <Select
          label={labelOf(role)}
          value={chosen ?? AUTOMATIC}
          options={[{ value: AUTOMATIC, label: automatic }, { value: '', label: 'None' }, ...bones]}
          onChange={(name) =>
            change({ bones: withEntry(settings.bones, role, name === AUTOMATIC ? undefined : name) })
          }
        />
      </Row>
    );
  };
  return (
    <>
      <Row label="Turn" help="Turns the model to face ahead. Left empty, its legs tell.">
        <Amount
          label="Turn"
          rules={RIG_NUMBERS.turn}
          value={settings.turn}
          automatic={body.turn}
          onChange={(turn) => change({ turn })}
        />
      </Row>
      <Row label="Scale" help="Multiplies the size that makes it as tall as its agent.">
        <Amount
          label="Scale"
          rules={RIG_NUMBERS.scale}
          value={settings.scale}
          automatic={1}
          onChange={(scale) => change({ scale })}
        />
      </Row>
      <Row label="Place feet" help="Holds planted feet still, and puts them on slopes and steps.">
        <Checkbox
          label="Place feet"
          checked={settings.placeFeet !== false}
          onChange={(on) => change({ placeFeet: on ? undefined : false })}
        />
      </Row>
      {BONE_ROLES.map(boneRow)}
      {held && <Hint>This hand holds {held}. Hide that under Meshes, and it holds the NPC’s weapon.</Hint>}
      {body.legs.length === 0 && (
        <Warning>
          Without a thigh, a shin and a foot on each side, its feet are neither measured nor placed.
        </Warning>
      )}
    </>
  );
}

export function MeshesPart({ character, change }: PartProps): ReactElement {
  const { parts, nodes } = character.body.rig;
  const hidden = character.hiddenMeshes();
  const rowOf = (node: number): ReactElement => {
    const { name } = nodes[node];
    const others = hidden.filter((other) => other !== name);
    return (
      <label className="character-line" key={name}>
        <Checkbox
          label={`Show ${name}`}
          checked={!hidden.includes(name)}
          onChange={(shown) => change({ hidden: shown ? others : [...others, name] })}
        />
        <span className="character-name">{name}</span>
        <span className="muted">
          {formatCount(triangleCountOf(parts.filter((part) => part.node === node)))} triangles
        </span>
      </label>
    );
  };
  const attachedFirst = parts.toSorted((a, b) => Number(b.isRigid) - Number(a.isRigid) || a.node - b.node);
  return <div>{[...new Set(attachedFirst.map(({ node }) => node))].map(rowOf)}</div>;
}
