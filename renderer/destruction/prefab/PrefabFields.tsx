import { Fragment, type ReactElement } from 'react';
import { roundTo } from '#shared/base/values.ts';
import { destructible, type DestructibleValues } from '#shared/kinds/destructible.ts';
import { MIN_SIZE } from '#shared/level/fields.ts';
import { propModels } from '../../models/libraries.ts';
import { FieldRow } from '../../pages/fields/FieldEditor.tsx';
import { Button } from '../../ui/Button.tsx';
import { Row, Section } from '../../ui/layout.tsx';
import { formatSize } from '../../ui/number-text.ts';
import { bindDraft, type DraftValues, setDraftValue } from './draft.ts';

type Key = keyof typeof destructible.fields;

const BURNING: readonly Key[] = ['ignitionTime', 'burnTime', 'fireSpeed', 'fireReach', 'fireDamage'];

/** Only the fields that have an effect. Heat also sets off an explosive that does not burn. */
function groupsOf(
  { flammable, blast }: DestructibleValues,
  isFractured: boolean,
): Record<string, readonly Key[]> {
  return {
    Intact: ['model', 'shape', 'size', 'color', 'opaque'],
    Broken: isFractured ? ['brokenModel', 'pieces', 'fractureSeed', 'drops'] : ['brokenModel', 'drops'],
    Strength: ['health', 'impact'],
    Fire: ['flammable', ...(flammable ? BURNING : BURNING.slice(0, blast ? 1 : 0))],
    Explosion: ['blast'],
  };
}

export function PrefabFields({
  draft,
  values,
}: {
  draft: DraftValues;
  values: DestructibleValues;
}): ReactElement {
  const files = propModels.store((models) => models.files);
  const ownSize = files.get(values.model)?.model?.size.map((side) => Math.max(MIN_SIZE, roundTo(side, 3)));
  const isFractured = !files.get(values.brokenModel)?.model;
  const rowOf = (key: Key): ReactElement => (
    <Fragment key={key}>
      <FieldRow field={destructible.fields[key]} binding={bindDraft(draft, key)} />
      {key === 'size' && ownSize?.some((side, axis) => side !== values.size[axis]) && (
        <Row label="Model’s size">
          <Button onClick={() => setDraftValue('size', ownSize)}>Use {formatSize(ownSize)}</Button>
        </Row>
      )}
    </Fragment>
  );
  return (
    <>
      {Object.entries(groupsOf(values, isFractured)).map(([title, keys]) => (
        <Section key={title} title={title}>
          {keys.map(rowOf)}
        </Section>
      ))}
    </>
  );
}
