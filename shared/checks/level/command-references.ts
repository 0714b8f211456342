import { fieldsOf } from '../../level/kind.ts';
import { findObject } from '../../level/object-index.ts';
import { kindsNamedBy } from '../../level/references.ts';
import type { WaypointCommand } from '../../nav/markup.ts';
import type { Fault, ObjectCheck } from './level-check.ts';

/** A command that names no object, or one that is not there, such as a switch to a misspelt group. */
export const checkCommandReferences: ObjectCheck = (object, { level, resolver }) =>
  Object.entries(fieldsOf(resolver.kindOf(object))).flatMap(([key, field]) => {
    if (field.type !== 'commands') return [];
    const commands = resolver.declared(object, key) as readonly WaypointCommand[];
    return commands.flatMap((command, index) => {
      const { label, fields } = field.variants[command.do];
      return Object.entries(fields).flatMap(([argument, reference]): Fault[] => {
        if (reference.type !== 'reference') return [];
        const id = command[argument] as string | undefined;
        if (kindsNamedBy(reference).includes(findObject(level, id)?.kind ?? '')) return [];
        const message =
          id === undefined
            ? `names no ${reference.kind} under ${label}.`
            : `names "${id}" under ${label}, but there is no such ${reference.kind}.`;
        const set = { [key]: commands.toSpliced(index, 1) };
        const fixes = [{ type: 'change', label: 'Remove the command', objects: [object.id], set } as const];
        return [{ code: 'missing-reference', severity: 'error', message, fixes }];
      });
    });
  });
