import type { Field } from '../../level/fields.ts';
import { fieldsOf } from '../../level/kind.ts';
import { layerOf, type LevelObject } from '../../level/level.ts';
import { findObject } from '../../level/object-index.ts';
import { kindsNamedBy } from '../../level/references.ts';
import type { ChangeFix } from '../problem.ts';
import type { Document, Fault, ObjectCheck } from './level-check.ts';

/** Fields that name an object, an agent or a layer that is not there. */
export const checkReferences: ObjectCheck = (object, document) => {
  const fields = Object.entries(fieldsOf(document.resolver.kindOf(object)));
  const faults = fields.flatMap(([key, field]) => checkField(object, key, field, document));
  if (object.layer !== undefined && !layerOf(document.level, object)) {
    const fix = change(object, 'Take it out of the layer', { set: {}, unset: ['layer'] });
    faults.push(missing(`is in the layer "${object.layer}", but there is no such layer.`, fix));
  }
  return faults;
};

function checkField(object: LevelObject, key: string, field: Field, { level, resolver }: Document): Fault[] {
  const namesObjects = field.type === 'reference' || field.type === 'references';
  if (!namesObjects && field.type !== 'agent' && field.type !== 'agents') return [];
  const { agents } = level.settings;
  const exists = (id: string): boolean =>
    namesObjects
      ? kindsNamedBy(field).includes(findObject(level, id)?.kind ?? '')
      : agents.some((agent) => agent.id === id);
  const builtIn = ('builtIn' in field && field.builtIn) || [];
  const ids = ([resolver.declared(object, key) ?? []].flat() as string[]).filter(
    (id) => !builtIn.includes(id),
  );

  const fixFor = (lost: string): ChangeFix => {
    if (field.type === 'reference') return change(object, `Clear ${field.label}`, { set: {}, unset: [key] });
    // Set rather than cleared, as the name may come from a prefab.
    if (field.type === 'agent')
      return change(object, `Use ${agents[0].id}`, { set: { [key]: agents[0].id } });
    const rest = ids.filter(exists);
    const isNowForAll = field.type === 'agents' && rest.length === 0;
    return change(object, isNowForAll ? 'Make it for every agent' : `Take "${lost}" out`, {
      set: { [key]: rest },
    });
  };
  const sort = namesObjects ? kindsNamedBy(field).join(' or ') : 'agent';
  return [...new Set(ids.filter((id) => !exists(id)))].map((lost) =>
    missing(`names "${lost}" under ${field.label}, but there is no such ${sort}.`, fixFor(lost)),
  );
}

function change(object: LevelObject, label: string, edit: Pick<ChangeFix, 'set' | 'unset'>): ChangeFix {
  return { type: 'change', label, objects: [object.id], ...edit };
}

function missing(message: string, fix: ChangeFix): Fault {
  return { code: 'missing-reference', severity: 'error', message, fixes: [fix] };
}
