import { memo, type ReactElement } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import type { Field } from '#shared/level/fields.ts';
import { fieldsOf, type Kind } from '#shared/level/kind.ts';
import { displayName, isLocked, type LevelObject } from '#shared/level/level.ts';
import { findObjects } from '#shared/level/object-index.ts';
import { isRoute } from '../actions/routes.ts';
import { CommandIconButton } from '../commands/CommandButton.tsx';
import { useUnhurried } from '../state/catching-up.ts';
import { currentResolver, useDocument } from '../state/document.ts';
import { usePrefabsOf } from '../state/prefabs.ts';
import { useSession } from '../state/session.ts';
import { inSentence } from '../tools/kind-tool.ts';
import { Hint, Row, Section } from '../ui/layout.tsx';
import { agreeOn, bindCommonKey } from './fields/level-bindings.ts';
import { ObjectField } from './fields/ObjectField.tsx';
import { ChoiceEditor, TextEditor } from './fields/simple-editors.tsx';
import { RouteSummary } from './RouteSummary.tsx';

interface ObjectsProps {
  readonly objects: readonly LevelObject[];
}

/** The fields that all of the kinds have, and mean the same by. */
function sharedFields(kinds: readonly Kind[]): [string, Field][] {
  return Object.entries(fieldsOf(kinds[0])).filter(([key, field]) =>
    kinds.every((kind) => fieldsOf(kind)[key]?.type === field.type),
  );
}

/** Whether a field means nothing to any of them. */
function isIdle(key: string, objects: readonly LevelObject[]): boolean {
  const resolver = currentResolver();
  return objects.every((object) =>
    resolver.kindOf(object).idleFields?.(resolver.resolve(object)).includes(key),
  );
}

const NameRow = memo(
  function NameRow({ objects }: ObjectsProps): ReactElement {
    const id = objects.length === 1 ? objects[0].id : undefined;
    return (
      <Row label="Name" help={id && `Your game finds it by its id: ${id}`}>
        <TextEditor label="Name" binding={bindCommonKey(objects, 'name')} placeholder={id} />
      </Row>
    );
  },
  (before, after) => agreeOn('name', before.objects, after.objects),
);

function PrefabRow({ objects, kind }: ObjectsProps & { kind: Kind }): ReactElement | null {
  const prefabs = usePrefabsOf(kind);
  if (prefabs.length === 0 && objects.every((object) => object.prefab === undefined)) return null;
  return (
    <Row
      label="Prefab"
      help="Supplies every field that is not overridden here. A number can be a range, such as 20..40."
    >
      <ChoiceEditor
        label="Prefab"
        binding={bindCommonKey(objects, 'prefab')}
        options={prefabs.map(({ id, name }) => ({ value: id, label: name }))}
        none={kind.defaultPrefab ? undefined : 'None'}
      />
    </Row>
  );
}

function titleOf(objects: readonly LevelObject[], kinds: readonly Kind[]): string {
  if (objects.length === 1) return kinds[0].label;
  return kinds.length === 1
    ? `${formatCount(objects.length)} ${inSentence(kinds[0].plural)}`
    : counted(objects.length, 'object');
}

function lockedNote(count: number): string {
  if (count === 1) return '1 more is locked, and stays as it is.';
  return `${formatCount(count)} more are locked, and stay as they are.`;
}

/** The selection's fields, if any of it belongs on this page. */
export function Properties({ page }: { page: string }): ReactElement | null {
  const level = useUnhurried(useDocument, (document) => document.level);
  const resolver = useDocument((document) => document.compiler.resolver);
  const selection = useUnhurried(useSession, (session) => session.selection);
  const selected = findObjects(level, selection);
  const unlocked = selected.filter((object) => !isLocked(level, object));
  const objects = unlocked.length > 0 ? unlocked : selected;
  const kinds = [...new Set(objects.map((object) => resolver.kindOf(object)))];
  if (!kinds.some((kind) => kind.page === page)) return null;

  const locked = unlocked.length === 0;
  const only = objects.length === 1 ? objects[0] : undefined;
  const { layers } = level.settings;
  const actions = ['edit.drop', 'edit.save-prefab', 'edit.duplicate', 'edit.delete'].slice(
    objects.every(isRoute) ? 2 : 0,
  );
  return (
    <Section
      title={titleOf(objects, kinds)}
      actions={actions.map((id) => (
        <CommandIconButton key={id} id={id} />
      ))}
    >
      {locked && <Hint>Locked. Unlock it in the outliner to change it.</Hint>}
      {objects.length < selected.length && <Hint>{lockedNote(selected.length - objects.length)}</Hint>}
      <fieldset key={only?.id} disabled={locked} aria-label="Properties">
        <NameRow objects={objects} />
        {kinds.length === 1 && <PrefabRow objects={objects} kind={kinds[0]} />}
        {layers.length > 0 && (
          <Row label="Layer">
            <ChoiceEditor
              label="Layer"
              binding={bindCommonKey(objects, 'layer')}
              options={layers.map((layer) => ({ value: layer.id, label: displayName(layer) }))}
              none="None"
            />
          </Row>
        )}
        {sharedFields(kinds)
          .filter(([name]) => !isIdle(name, objects))
          .map(([name, field]) => (
            <ObjectField key={name} objects={objects} name={name} field={field} resolver={resolver} />
          ))}
      </fieldset>
      {only && isRoute(only) && <RouteSummary id={only.id} />}
    </Section>
  );
}
