// The reference fails here when a command or a flag has changed. `npm run generate` renews it.
import type { Argument, Command, Option } from 'commander';
import { test } from 'vitest';
import { createProgram } from '../../../electron/cli/program.ts';
import { expectGenerated, withReference } from '../generated.ts';

const MANUAL = 'docs/cli.md';
const { commands } = createProgram();

const code = (text: string) => `\`${text}\``;
const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.?$/, '.')}`;
const nameOf = (argument: Argument) => argument.name().toUpperCase();

function rowOf({ flags, description, argChoices, defaultValue, mandatory }: Option): string {
  const sentences = [
    sentence(description),
    argChoices && `One of ${argChoices.map(code).join(', ')}.`,
    defaultValue !== undefined && `Left out, ${code(String(defaultValue))}.`,
    mandatory && 'Required.',
  ];
  return `| ${code(flags)} | ${sentences.filter(Boolean).join(' ')} |`;
}

function tableOf(options: readonly Option[]): string {
  return options.length > 0 ? ['| Flag | Meaning |', '| --- | --- |', ...options.map(rowOf)].join('\n') : '';
}

const takes = (command: Command, { flags }: Option) => command.options.some((other) => other.flags === flags);
const readers = commands.filter((command) => command.options.some(({ long }) => long === '--json'));
const common = readers[0].options.filter((option) => readers.every((command) => takes(command, option)));

function sectionOf(command: Command): string[] {
  const { registeredArguments: taken, options } = command;
  const usage = taken.map((argument) => (argument.required ? nameOf(argument) : `[${nameOf(argument)}]`));
  const meanings = taken.map((argument) => `${nameOf(argument)} is ${argument.description}.`);
  return [
    `### ${code(['navwright', command.name(), ...usage].join(' '))}`,
    [sentence(command.description()), ...meanings].join(' '),
    tableOf(options.filter((option) => !common.some(({ flags }) => flags === option.flags))),
  ];
}

test(`${MANUAL} lists the commands and flags as they are`, async () => {
  const reference = [
    '## Reference',
    ...commands.flatMap(sectionOf),
    `### Flags of ${readers.map((command) => code(command.name())).join(', ')}`,
    tableOf(common.filter((option) => !option.helpGroupHeading)),
    'These override the level:',
    tableOf(common.filter((option) => option.helpGroupHeading)),
  ];
  await expectGenerated(MANUAL, withReference(MANUAL, reference.join('\n\n')));
});
