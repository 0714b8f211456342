// Only what `--help` needs is loaded here. Each command's code is loaded when it runs.
import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { closestWord } from '#shared/base/spelling.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { AXES } from '#shared/formats/writing/axes.ts';
import { ALGORITHMS } from '#shared/search/algorithms.ts';
import { HEURISTICS } from '#shared/search/heuristics.ts';
import { GRAPH_IDS } from '#shared/search/path-graph.ts';
import { DEFAULT_SEARCH } from '#shared/search/search-choice.ts';
import { DEFAULT_SEED, LARGEST_SEED, LONGEST_RUN } from '#shared/sim/inputs.ts';
import { version } from '../../package.json' with { type: 'json' };
import type { BakeFlags } from './commands/bake.ts';
import type { PathFlags } from './commands/path.ts';
import type { SimulateFlags } from './commands/simulate.ts';
import { addLevelFlags, numberParser, parsePoint, type LevelFlags } from './flags.ts';

const LEVEL_INPUT = 'a .navlevel, or a geometry file';
const LEVEL_OR_PACK_INPUT = 'a .navlevel, a geometry file, a .navpack or a Detour .bin';
const COMMAND_LIKE = /^[a-z]+$/i;
const LARGEST_WEIGHT = 1000;

const idsOf = (entries: readonly { readonly id: string }[]): string[] => entries.map((entry) => entry.id);
const collect = (word: string, earlier: readonly string[] = []): string[] => [...earlier, word];

export function createProgram(): Command {
  const program = new Command('navwright')
    .description('Bakes navmeshes, finds paths, runs NPCs and opens the level editor.')
    .version(version)
    .exitOverride()
    .addHelpText(
      'after',
      '\nExit status: 0 done, 1 errors or nothing walkable, 2 unusable input or arguments, 3 a fault in Navwright.',
    );
  for (const addCommand of [addEdit, addInfo, addBake, addPath, addCheck, addSimulate]) addCommand(program);
  return program;
}

function addEdit(program: Command): void {
  program
    .command('edit', { isDefault: true })
    .description('open the editor; the word "edit" may be left out')
    .argument('[input]', LEVEL_INPUT)
    .option('--browser', 'use a browser even where Electron would run')
    .allowExcessArguments()
    // The options that follow a misspelt command are not the mistake to point out.
    .allowUnknownOption()
    .action(async (file: string | undefined, { browser }: { browser?: boolean }, { args }: Command) => {
      const isStray =
        file !== undefined && (file.startsWith('-') || (COMMAND_LIKE.test(file) && !existsSync(file)));
      if (args.length > 1 || isStray) program.error(`error: ${describeStrayWords(program, args)}`);
      const { openEditor } = await import('../launch/open-editor.ts');
      await openEditor({ file, browser });
    });
}

function describeStrayWords(program: Command, words: readonly string[]): string {
  const [first] = words;
  const names = program.commands.map((command) => command.name());
  if (COMMAND_LIKE.test(first)) {
    const meant = closestWord(first, names);
    return `unknown command '${first}'. ${meant ? `Did you mean ${meant}?` : `The commands: ${names.join(', ')}.`}`;
  }
  const option = words.find((word) => word.startsWith('-'));
  return option
    ? `the editor takes no option '${option}'. See navwright --help.`
    : 'the editor opens one file at a time.';
}

function addInfo(program: Command): void {
  const command = program
    .command('info')
    .description('count what a level or a pack holds')
    .argument('<input>', LEVEL_OR_PACK_INPUT);
  addLevelFlags(command).action(async (file: string, flags: LevelFlags) => {
    const { info } = await import('./commands/info.ts');
    await info(file, flags);
  });
}

function addBake(program: Command): void {
  const command = program
    .command('bake')
    .description('bake a level and export it')
    .argument('<input>', LEVEL_INPUT)
    .option(
      '-o, --output <file>',
      "where to write, whose extension decides the format; without it, the level's targets",
    )
    .addOption(
      new Option('--format <format>', 'the format of the output, whatever its extension').choices(
        idsOf(EXPORTERS),
      ),
    )
    .addOption(
      new Option('--axes <preset>', "write the output in another tool's axes and unit").choices(idsOf(AXES)),
    )
    .option('--allow <folder>', "let the level's targets be written in this folder too; repeatable", collect)
    .option('--watch', 'bake again whenever the level or a file that it uses changes');
  addLevelFlags(command).action(async (file: string, flags: BakeFlags) => {
    const { bake } = await import('./commands/bake.ts');
    await bake(file, flags);
  });
}

function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("list a level's problems, and fail on errors")
    .argument('<input>', LEVEL_INPUT);
  addLevelFlags(command).action(async (file: string, flags: LevelFlags) => {
    const { check } = await import('./commands/check.ts');
    await check(file, flags);
  });
}

function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description("run a level's NPCs and destructibles, and list what happens")
    .argument('<level>', 'a .navlevel or a .navpack')
    .requiredOption('--seconds <seconds>', 'how long to run', numberParser({ min: 0, max: LONGEST_RUN }))
    .option(
      '--seed <number>',
      'decides every random choice of the run',
      numberParser({ min: 0, max: LARGEST_SEED, integer: true }),
      DEFAULT_SEED,
    )
    .option('--inputs <file>', 'a JSON list of { time, do, target }; - for standard input')
    .option(
      '--sample <seconds>',
      "list every NPC's position this often",
      numberParser({ min: 0.001, max: LONGEST_RUN }),
    );
  addLevelFlags(command).action(async (file: string, flags: SimulateFlags) => {
    const { simulate } = await import('./commands/simulate.ts');
    await simulate(file, flags);
  });
}

function addPath(program: Command): void {
  const { algorithm, heuristic } = DEFAULT_SEARCH;
  const ownWeights = ALGORITHMS.flatMap(({ id, weight }) => (weight ? `${weight} for ${id}` : []));
  const command = program
    .command('path')
    .description('find paths')
    .argument('<input>', LEVEL_OR_PACK_INPUT)
    .option('--from <x,y,z>', 'the start, in metres', parsePoint)
    .option('--to <x,y,z>', 'the goal, in metres', parsePoint)
    .addOption(
      new Option(
        '--queries <file>',
        'six numbers a line, or a Moving AI .scen; - for standard input',
      ).conflicts(['from', 'to']),
    )
    .addOption(
      new Option('--graph <id>', 'what to search (default: mesh, or grid for a Moving AI map)').choices(
        GRAPH_IDS,
      ),
    )
    .addOption(
      new Option('--algorithm <id>', "how to search; auto is the graph's default")
        .choices(idsOf(ALGORITHMS))
        .default(algorithm),
    )
    .addOption(
      new Option('--heuristic <id>', 'how to estimate').choices(idsOf(HEURISTICS)).default(heuristic),
    )
    .option(
      '--weight <factor>',
      `multiplies the estimate (default: ${['1', ...ownWeights].join(', or ')})`,
      numberParser({ min: 0, max: LARGEST_WEIGHT }),
    )
    .option('--include <word>', 'use only this area or link, by name, traversal or id; repeatable', collect)
    .option('--exclude <word>', 'keep off this area or link; repeatable', collect)
    .option('--partial', 'where the goal cannot be reached, go as near as possible')
    .option('--trace', 'list every expansion, in order');
  addLevelFlags(command).action(async (file: string, flags: PathFlags) => {
    const { path } = await import('./commands/path.ts');
    await path(file, flags);
  });
}
