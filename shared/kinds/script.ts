import { counted } from '../base/text.ts';
import { linesOfCode } from '../level/code.ts';
import type { Kind } from '../level/kind.ts';
import type { ScriptSpec } from '../sim/scripts/contract.ts';

export const script: Kind<ScriptSpec> = {
  name: 'script',
  label: 'Script',
  plural: 'Scripts',
  help: 'Lua for brain actions and conditions, triggers and the flow of the level.',
  page: 'scripts',
  icon: 'script',
  fields: {
    source: { type: 'code', label: 'Code', help: 'Its Lua: a list of lines, or all of it as one text.' },
  },
  summary: ({ source }) => counted(linesOfCode(source.trimEnd()).length, 'line'),
  scenario: ({ id, name, source }) => ({ scripts: [{ id, name, source }] }),
};
