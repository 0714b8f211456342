import type { BakeInput } from '../../bake/bake-input.ts';
import { isFor } from '../../bake/nav-edits.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { displayName, isSwitchedOn, type Level, type LevelObject } from '../../level/level.ts';
import { findObject } from '../../level/object-index.ts';
import { pointsOf } from '../../level/points.ts';
import type { Resolver } from '../../level/resolver.ts';
import type { Markup } from '../../nav/markup.ts';
import type { NavData } from '../../nav/nav-data.ts';
import type { Scenario } from '../../sim/scenario.ts';
import type { Fix, Problem } from '../problem.ts';
import type { NavScene } from '../scene/nav-scene.ts';

export interface Document {
  readonly level: Level;
  readonly resolver: Resolver;
}

export interface BakedDocument extends Document {
  readonly markup: Markup;
  readonly scenario: Scenario;
  readonly input: BakeInput;
  /** One for each agent that has any mesh, in the level's order. */
  readonly scenes: readonly NavScene[];
  readonly navData: NavData;
}

/** What is wrong with one object. */
export interface Fault extends Omit<Problem, 'object'> {
  /** Follows the object's name. */
  readonly message: string;
}

/** Looks at one object, and needs no bake. */
export type ObjectCheck = (object: LevelObject, document: Document) => Fault[];

export type MeshCheck = (document: BakedDocument) => Problem[];

export function activeObjects(level: Level): LevelObject[] {
  return level.objects.filter((object) => isSwitchedOn(level, object));
}

export function nameOf(level: Level, id: string): string {
  return displayName(findObject(level, id) ?? { id });
}

export function problemOf({ level, resolver }: Document, id: string, fault: Fault): Problem {
  const object = findObject(level, id);
  const position: Vec3 | undefined =
    fault.position ?? (object && pointsOf(object, resolver.kindOf(object)).at(0)?.point);
  return {
    ...fault,
    message: `${nameOf(level, id)} ${fault.message}`,
    object: id,
    ...(position && { position }),
  };
}

export function removal(level: Level, id: string): Fix {
  return { type: 'remove', label: `Remove ${nameOf(level, id)}`, objects: [id] };
}

export function scenesFor(
  { scenes }: BakedDocument,
  edit: { readonly agents: readonly string[] },
): NavScene[] {
  return scenes.filter(({ mesh }) => isFor(edit, mesh.agent.id));
}
