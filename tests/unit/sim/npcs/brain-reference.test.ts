// This fails when the library has changed. `npm run generate` renews the page.
import { expect, test } from 'vitest';
import type { Entry } from '#shared/sim/npcs/brains/entry.ts';
import type { Parameter } from '#shared/sim/npcs/brains/parameters.ts';
import { validateBrain } from '#shared/sim/npcs/brains/validate.ts';
import { LIBRARY } from '#shared/sim/npcs/library/index.ts';
import { expectGenerated, proseOf, withReference } from '../../generated.ts';

const MANUAL = 'docs/brains.md';
const prose = proseOf(MANUAL);

function describeParameter([key, parameter]: [string, Parameter]): string {
  const unit = parameter.type === 'number' && parameter.unit !== '×' ? ` ${parameter.unit}`.trimEnd() : '';
  const values = parameter.type === 'choice' ? parameter.options : [parameter.default];
  const shown = values.map((value) => `\`${JSON.stringify(value)}\``).join(', ');
  return `\`${key}\` (${shown}${unit}): ${parameter.help}`;
}

function lineOf({ id, role, label, help, parameters }: Entry): string {
  const below = Object.entries(parameters).map((parameter) => `  - ${describeParameter(parameter)}`);
  return [`- **${label}**, \`${id}\` (${role}). ${help}`, ...below].join('\n');
}

test(`${MANUAL} lists the library as it is`, async () => {
  const sections = LIBRARY.map(({ label, entries }) => `### ${label}\n\n${entries.map(lineOf).join('\n')}`);
  const introduction = 'Each argument is shown with its default, which for a choice is the first.';
  const text = withReference(MANUAL, ['## Library', introduction, ...sections].join('\n\n'));
  await expectGenerated(MANUAL, text);
});

test('its example has no fault', () => {
  const { graph } = JSON.parse(prose.split(/```(?:json)?/)[1]);
  expect(validateBrain(graph)).toEqual([]);
});

test('no two entries have one id or one label', () => {
  const entries = LIBRARY.flatMap((section) => section.entries);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  expect(new Set(entries.map(({ label }) => label)).size).toBe(entries.length);
});
