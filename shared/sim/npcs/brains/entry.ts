// What an entry of the library declares. The editor's palette and the reference are made from it.
import type { MarkupValue } from '../../../nav/markup.ts';
import type { NodeMemory, Status } from '../mind.ts';
import type { Npc } from '../npc.ts';

interface Described {
  readonly label: string;
  readonly help: string;
}

interface NumberParameter extends Described {
  readonly type: 'number';
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly default: number;
}

interface BooleanParameter extends Described {
  readonly type: 'boolean';
  readonly default: boolean;
}

export interface ChoiceParameter extends Described {
  readonly type: 'choice';
  readonly options: readonly string[];
  readonly default: string;
}

export interface TextParameter extends Described {
  readonly type: 'text';
  readonly default: string;
}

/** Each is also a level's `Field`, so the editors of fields edit it. */
export type Parameter = NumberParameter | BooleanParameter | ChoiceParameter | TextParameter;
export type Parameters = Readonly<Record<string, Parameter>>;

export type Args<Declared extends Parameters = Parameters> = {
  readonly [Key in keyof Declared]: Declared[Key]['default'];
};

interface Listed<Declared extends Parameters> extends Described {
  readonly id: string;
  readonly parameters: Declared;
}

export interface Condition<Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'condition';
  /** That it does not hold is left out of a reason that has more to say. */
  readonly isRare?: boolean;
  test(npc: Npc, args: Args<Declared>): boolean;
  /** Why it holds or does not, in words that follow the NPC's name. */
  explain(holds: boolean, args: Args<Declared>, npc: Npc): string;
}

export interface Action<Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'action';
  /** Called at each thought while it runs. It asks again each time for what it wants of the body. */
  run(npc: Npc, args: Args<Declared>, memory: NodeMemory, isStarting: boolean): Status;
}

/** A node with its children and arguments looked up. It stands in a flat list, parents first. */
export interface FlatNode {
  readonly id: string;
  readonly name: string;
  readonly entry: Entry;
  readonly args: Args;
  /** Indices in the same list. */
  readonly children: readonly number[];
}

export type RunNode = (npc: Npc, node: number) => Status;

/** A composite has any number of children, and a decorator has one. */
export interface Branch<Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'composite' | 'decorator';
  run(
    npc: Npc,
    node: FlatNode & { args: Args<Declared> },
    memory: NodeMemory,
    runChild: RunNode,
    isStarting: boolean,
  ): Status;
}

export type Entry = Condition | Action | Branch;

export function condition<const Declared extends Parameters>(
  entry: Omit<Condition<Declared>, 'role'>,
): Condition {
  return { role: 'condition', ...entry };
}

export function action<const Declared extends Parameters>(entry: Omit<Action<Declared>, 'role'>): Action {
  return { role: 'action', ...entry };
}

export function branch<const Declared extends Parameters>(entry: Branch<Declared>): Branch {
  return entry;
}

export function amount(
  label: string,
  help: string,
  unit: string,
  max: number,
  fallback: number,
): NumberParameter {
  return { type: 'number', label, help, unit, min: 0, max, step: max > 1 ? 0.5 : 0.05, default: fallback };
}

export function seconds(label: string, help: string, fallback: number): NumberParameter {
  return amount(label, help, 's', 86_400, fallback);
}

export function metres(label: string, help: string, fallback: number): NumberParameter {
  return amount(label, help, 'm', 1000, fallback);
}

export function flag(label: string, help: string, fallback: boolean): BooleanParameter {
  return { type: 'boolean', label, help, default: fallback };
}

/** The first option is the default. */
export function choice(label: string, help: string, options: readonly string[]): ChoiceParameter {
  return { type: 'choice', label, help, options, default: options[0] };
}

export function text(label: string, help: string): TextParameter {
  return { type: 'text', label, help, default: '' };
}

export function fits(parameter: Parameter, value: MarkupValue): boolean {
  switch (parameter.type) {
    case 'number':
      return typeof value === 'number' && value >= parameter.min && value <= parameter.max;
    case 'boolean':
      return typeof value === 'boolean';
    case 'choice':
      return typeof value === 'string' && parameter.options.includes(value);
    case 'text':
      return true;
  }
}
