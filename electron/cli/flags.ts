import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NumberField } from '#shared/level/fields.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS } from '#shared/level/setting-fields.ts';
import { parseNumber, splitNumbers } from './number-text.ts';

/** What every command that reads a level takes. */
export interface LevelFlags {
  readonly json?: boolean;
  readonly jobs?: number;
  readonly agent?: string;
  readonly scale?: number;
  readonly up?: 'y' | 'z';
  readonly flip?: boolean;
  readonly asNavmesh?: boolean;
  readonly agentRadius?: number;
  readonly agentHeight?: number;
  readonly agentClimb?: number;
  readonly agentSlope?: number;
  readonly cellSize?: number;
  readonly cellHeight?: number;
  readonly tileSize?: number;
}

const MOST_JOBS = 256;

/** The flags that change how a level is placed or baked, with the editor's own ranges and help. */
function overrideOptions(): Option[] {
  const numeric = (flags: string, field: NumberField): Option =>
    new Option(flags, field.help).argParser(numberParser(field));
  return [
    numeric('--scale <factor>', GEOMETRY_FIELDS.scale),
    new Option('--up <axis>', GEOMETRY_FIELDS.up.help).choices(GEOMETRY_FIELDS.up.options),
    new Option('--flip', GEOMETRY_FIELDS.flip.help),
    new Option('--as-navmesh', GEOMETRY_FIELDS.asNavmesh.help),
    numeric('--agent-radius <metres>', AGENT_FIELDS.radius),
    numeric('--agent-height <metres>', AGENT_FIELDS.height),
    numeric('--agent-climb <metres>', AGENT_FIELDS.climb),
    numeric('--agent-slope <degrees>', AGENT_FIELDS.slope),
    numeric('--cell-size <metres>', BAKE_FIELDS.cellSize),
    numeric('--cell-height <metres>', BAKE_FIELDS.cellHeight),
    numeric('--tile-size <cells>', BAKE_FIELDS.tileSize),
  ];
}

export function addLevelFlags(command: Command): Command {
  command
    .option('--agent <id>', "the agent to use, if not the level's first")
    .option(
      '--jobs <count>',
      'the most threads to bake on (default: one a core, up to 8)',
      numberParser({ min: 1, max: MOST_JOBS, integer: true }),
    )
    .option('--json', 'print one JSON object');
  for (const option of overrideOptions()) command.addOption(option.helpGroup('Overriding the level:'));
  return command;
}

/** The overriding flags that were given, as they are typed. */
export function givenOverrides(flags: LevelFlags): string[] {
  return overrideOptions()
    .filter((option) => option.attributeName() in flags)
    .map((option) => `--${option.name()}`);
}

export function numberParser({
  min,
  max,
  integer,
}: Pick<NumberField, 'min' | 'max' | 'integer'>): (text: string) => number {
  return (text) => {
    const value = parseNumber(text.trim());
    if (value !== undefined && value >= min && value <= max && (!integer || Number.isInteger(value)))
      return value;
    throw new InvalidArgumentError(`Give a ${integer ? 'whole number' : 'number'} from ${min} to ${max}.`);
  };
}

export function parsePoint(text: string): Vec3 {
  const [x, y, z, ...rest] = splitNumbers(text, 3).map(parseNumber);
  if (x !== undefined && y !== undefined && z !== undefined && rest.length === 0) return [x, y, z];
  throw new InvalidArgumentError('Give three numbers, as in -4,0,12.5.');
}
