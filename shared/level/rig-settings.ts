// What a designer has corrected about a character's model. Whatever is left out is worked out from the file.
import { z } from 'zod';

export const BONE_ROLES = [
  'hips',
  'spine',
  'head',
  'leftThigh',
  'leftShin',
  'leftFoot',
  'rightThigh',
  'rightShin',
  'rightFoot',
  'weaponHand',
] as const;
export type BoneRole = (typeof BONE_ROLES)[number];

/** How a clip is played. The AI can override each for one playing. */
export interface Playing {
  /** Seconds over which it fades in and out. */
  readonly blend: number;
  /** Multiplies its speed. */
  readonly rate: number;
  /** It waits for what is playing to end. */
  readonly wait: boolean;
  readonly loop: boolean;
  /** The legs go on with what they are doing. */
  readonly upperBody: boolean;
}

export interface ClipSettings extends Partial<Playing> {
  /** Metres a second, for a character 1.8 m tall. */
  readonly groundSpeed?: number;
}

/** The weight of each clip, by name. */
export type Pool = Readonly<Record<string, number>>;

export interface RigSettings {
  /** Degrees that the model is turned by, to face ahead. */
  readonly turn?: number;
  /** Multiplies the size that fits it to its agent. */
  readonly scale?: number;
  readonly placeFeet?: boolean;
  /** The names of meshes. */
  readonly hidden?: readonly string[];
  readonly bones?: Readonly<Partial<Record<BoneRole, string>>>;
  readonly actions?: Readonly<Record<string, Pool>>;
  readonly clips?: Readonly<Record<string, ClipSettings>>;
}

export const RIG_NUMBERS = {
  turn: { min: -360, max: 360, step: 90, unit: '°' },
  scale: { min: 0.05, max: 20, step: 0.05, unit: '×' },
  weight: { min: 0, max: 1000, step: 1, unit: '×' },
  groundSpeed: { min: 0, max: 100, step: 0.05, unit: 'm/s' },
  blend: { min: 0, max: 10, step: 0.05, unit: 's' },
  rate: { min: 0.05, max: 20, step: 0.1, unit: '×' },
};

interface Parts {
  readonly text: z.ZodType;
  readonly flag: z.ZodType;
  readonly number: (min: number, max: number, unit: string) => z.ZodType;
  readonly list: (item: z.ZodType) => z.ZodType;
  readonly record: (shape: Record<string, z.ZodType>) => z.ZodType;
}

export function rigSettingsSchema({ text, flag, number, list, record }: Parts): z.ZodType {
  const byName = (value: z.ZodType): z.ZodType =>
    z.record(z.string(), value, { error: 'must be names with their values in { }' });
  const allOptional = (shape: Record<string, z.ZodType>): z.ZodType =>
    record(Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, schema.optional()])));
  const { turn, scale, weight, ...ofClip } = Object.fromEntries(
    Object.entries(RIG_NUMBERS).map(([key, { min, max, unit }]) => [key, number(min, max, unit)]),
  );
  return allOptional({
    turn,
    scale,
    placeFeet: flag,
    hidden: list(text),
    bones: allOptional(Object.fromEntries(BONE_ROLES.map((role) => [role, text]))),
    actions: byName(byName(weight)),
    clips: byName(allOptional({ ...ofClip, wait: flag, loop: flag, upperBody: flag })),
  });
}
