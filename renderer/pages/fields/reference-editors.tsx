import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { withItemMoved } from '#shared/base/values.ts';
import type { ReferenceField } from '#shared/level/fields.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject, findObjects } from '#shared/level/object-index.ts';
import { kindsNamedBy } from '#shared/level/references.ts';
import { stopsOf } from '../../actions/transform.ts';
import { currentLevel } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';
import { describeBrokenLeg, type Leg, useRoutes } from '../../state/routes.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { Sortable } from '../../ui/Sortable.tsx';
import { commonValue } from './binding.ts';
import { ObjectLink } from './ObjectLink.tsx';
import { ChoiceEditor, type EditorProps } from './simple-editors.tsx';

/** The objects that a reference may name: the stops of the route that it should lie on, else all of the kind. */
export function candidatesFor(field: ReferenceField, owner: LevelObject | undefined): readonly LevelObject[] {
  const level = currentLevel();
  if (!field.onRouteOf) return kindsNamedBy(field).flatMap((kind) => objectsOfKind(level.objects, kind));
  const route = findObject(level, owner?.[field.onRouteOf] as string | undefined);
  return route ? findObjects(level, new Set(stopsOf(route))) : [];
}

interface ReferenceEditorProps extends EditorProps<string | undefined> {
  readonly field: ReferenceField;
  readonly owners: readonly LevelObject[];
}

export function ReferenceEditor({ field, owners, ...rest }: ReferenceEditorProps): ReactElement {
  const current = findObjects(currentLevel(), [commonValue(rest.binding) ?? '']);
  const builtIn = field.builtIn ?? [];
  const named = current.filter(({ id }) => !builtIn.includes(id));
  const candidates = [...new Set([...candidatesFor(field, owners[0]), ...named])];
  const options = [
    ...candidates.map((object) => ({ value: object.id, label: displayName(object) })),
    ...builtIn
      .filter((id) => !candidates.some((object) => object.id === id))
      .map((id) => ({ value: id, label: `${id} (built in)` })),
  ];
  const none = field.builtIn ? 'Default' : 'None';
  return (
    <ChoiceEditor
      {...rest}
      options={options}
      none={field.onRouteOf && candidates.length > 0 ? 'The first' : none}
    />
  );
}

function LegLength({ leg }: { leg: Leg | undefined }): ReactElement | null {
  if (!leg) return null;
  if (leg.status === 'found') return <span className="muted">{formatMetres(leg.length)}</span>;
  return (
    <span className="broken" title={`To ${displayName(leg.to)}: ${describeBrokenLeg(leg)}`}>
      <TriangleAlert aria-hidden /> No way on
    </span>
  );
}

interface StopsEditorProps extends EditorProps<readonly string[]> {
  readonly owners: readonly LevelObject[];
}

/** A route's stops, each with the length of the leg that leaves it. */
export function StopsEditor({ label, binding, owners }: StopsEditorProps): ReactElement {
  const legs = useRoutes((state) => state.routes.get(owners[0].id)?.legs);
  const stops = commonValue(binding);
  if (!stops) return <Hint>Mixed. Select one route to see its stops.</Hint>;
  if (stops.length === 0) return <Hint>None yet.</Hint>;

  const objects = stops.map((id) => findObject(currentLevel(), id));
  const names = objects.map((object, index) => (object ? displayName(object) : `${stops[index]} (missing)`));
  return (
    <Sortable
      label={label}
      names={names}
      onMove={(from, to) => binding.apply((current) => withItemMoved(current, from, to))}
    >
      {(index) => (
        <>
          <ObjectLink id={stops[index]} isMissing={!objects[index]}>
            <span className="muted">{index + 1}</span>
            <span className="grow">{names[index]}</span>
            <LegLength leg={legs?.find((leg) => leg.index === index)} />
          </ObjectLink>
          <IconButton
            icon={X}
            label={`Take ${names[index]} off the route`}
            onClick={() => binding.apply((current) => current.toSpliced(index, 1))}
          />
        </>
      )}
    </Sortable>
  );
}
