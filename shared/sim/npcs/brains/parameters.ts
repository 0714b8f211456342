// The arguments that an entry of the library takes.
import type { MarkupValue } from '../../../nav/markup.ts';

export interface Described {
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
