import type { BakeBlocker, BakeInput, BakeSolid } from '../bake/bake-input.ts';
import type { BakeSurface, NavEdits } from '../bake/nav-edits.ts';
import { fileNameOf } from '../base/paths.ts';
import { footprintOf, type Primitive, soupOfPrimitives } from '../geometry/primitives.ts';
import { BUILT_IN_PREFABS } from '../kinds/built-in-prefabs.ts';
import { KINDS } from '../kinds/index.ts';
import { withPaths } from '../level/file-fields.ts';
import type { Kind, MarkupContext } from '../level/kind.ts';
import { EMPTY_LEVEL, isSwitchedOn, type Level, type LevelObject } from '../level/level.ts';
import { findObject } from '../level/object-index.ts';
import type { Prefab } from '../level/prefab.ts';
import { type ResolvedValues, Resolver } from '../level/resolver.ts';
import { EMPTY_GRAPH_PLAN, type GraphPlan } from '../nav/graph-plan.ts';
import { EMPTY_MARKUP, type Markup } from '../nav/markup.ts';
import { EMPTY_SCENARIO, type Scenario } from '../sim/scenario.ts';

/**
 * Turns a level into what the bake and the pack need. An object that has not changed compiles to the
 * very same solid as last time, which is how a rebake knows what it can keep.
 */
export class LevelCompiler {
  readonly resolver: Resolver;
  readonly #solids = new WeakMap<LevelObject, BakeSolid>();
  readonly #navEdits = new WeakMap<LevelObject, Partial<NavEdits>>();
  readonly #blockers = new WeakMap<LevelObject, BakeBlocker>();
  readonly #surfaces = new WeakMap<BakeSolid, BakeSurface>();

  constructor(userPrefabs: readonly Prefab[], seed: number) {
    this.resolver = new Resolver(KINDS, [...BUILT_IN_PREFABS, ...userPrefabs], seed);
  }

  /** `geometry` holds the placed triangles of the level's geometry files in order, with gaps for unread ones. */
  bakeInput(level: Level, geometry: readonly (BakeSolid | undefined)[]): BakeInput {
    const edits = this.#navEditsOf(level);
    return {
      ...edits,
      surfaces: [...this.#surfacesOf(level, geometry), ...edits.surfaces],
      solids: [...geometry.filter((solid) => solid !== undefined), ...this.solids(level)],
      blockers: this.#blockersOf(level),
      agents: level.settings.agents,
      settings: level.settings.bake,
    };
  }

  /** Does ahead of time the work that `bakeInput` has for one object. */
  prepare(object: LevelObject): void {
    const alone = { ...EMPTY_LEVEL, objects: [object] };
    this.solids(alone);
    this.#blockersOf(alone);
  }

  /** The level geometry that objects add. */
  solids(level: Level): BakeSolid[] {
    const solids: BakeSolid[] = [];
    for (const object of level.objects) {
      const kind = this.resolver.kindOf(object);
      if (!kind.solids || !isSwitchedOn(level, object)) continue;
      const solid = this.#solids.get(object) ?? filledSolidOf(kind.solids(this.resolver.resolve(object)));
      this.#solids.set(object, solid);
      solids.push(solid);
    }
    return solids;
  }

  markup(level: Level): Markup {
    return this.#gather(level, EMPTY_MARKUP, (kind, values, context) => kind.markup?.(values, context));
  }

  graphPlan(level: Level): GraphPlan {
    return this.#gather(level, EMPTY_GRAPH_PLAN, (kind, values, context) =>
      kind.graphPlan?.(values, context),
    );
  }

  /** `fromLevel` gives a file's path from the level's folder. A run opens no files, so their names do for it. */
  scenario(level: Level, fromLevel: (path: string) => string = fileNameOf): Scenario {
    return this.#gather(level, EMPTY_SCENARIO, (kind, values, context) =>
      kind.scenario?.(withPaths(values, kind, fromLevel), context),
    );
  }

  /** Joins the lists that the objects give, in the level's order. */
  #gather<Lists extends object>(
    level: Level,
    empty: Lists,
    partOf: (kind: Kind, values: ResolvedValues, context: MarkupContext) => Partial<Lists> | undefined,
  ): Lists {
    const context = markupContextOf(level);
    const lists = new Map(Object.keys(empty).map((key): [string, unknown[]] => [key, []]));
    for (const object of level.objects) {
      if (!isSwitchedOn(level, object)) continue;
      const part = partOf(this.resolver.kindOf(object), this.resolver.resolve(object), context) ?? {};
      for (const [key, items] of Object.entries<unknown[]>(part)) lists.get(key)?.push(...items);
    }
    // Many objects may give the very same item, such as a built-in brain.
    return Object.fromEntries([...lists].map(([key, items]) => [key, [...new Set(items)]])) as Lists;
  }

  #surfacesOf(level: Level, geometry: readonly (BakeSolid | undefined)[]): BakeSurface[] {
    return level.settings.geometry.flatMap(({ file, asNavmesh }, index) => {
      const solid = geometry[index];
      if (!asNavmesh || !solid) return [];
      const surface = this.#surfaces.get(solid) ?? surfaceOf(file, solid);
      this.#surfaces.set(solid, surface);
      return surface;
    });
  }

  #navEditsOf(level: Level): NavEdits {
    const parts: Partial<NavEdits>[] = [];
    for (const object of level.objects) {
      const kind = this.resolver.kindOf(object);
      if (!kind.navEdits || !isSwitchedOn(level, object)) continue;
      const part = this.#navEdits.get(object) ?? kind.navEdits(this.resolver.resolve(object));
      this.#navEdits.set(object, part);
      parts.push(part);
    }
    return {
      areas: parts.flatMap((part) => part.areas ?? []),
      cuts: parts.flatMap((part) => part.cuts ?? []),
      patches: parts.flatMap((part) => part.patches ?? []),
      links: parts.flatMap((part) => part.links ?? []),
      seeds: parts.flatMap((part) => part.seeds ?? []),
      surfaces: parts.flatMap((part) => part.surfaces ?? []),
    };
  }

  #blockersOf(level: Level): BakeBlocker[] {
    const blockers: BakeBlocker[] = [];
    for (const object of level.objects) {
      const kind = this.resolver.kindOf(object);
      if (!kind.blocker || !isSwitchedOn(level, object)) continue;
      const blocker =
        this.#blockers.get(object) ?? prismOf(object.id, kind.blocker(this.resolver.resolve(object)));
      this.#blockers.set(object, blocker);
      blockers.push(blocker);
    }
    return blockers;
  }
}

function markupContextOf(level: Level): MarkupContext {
  const { agents } = level.settings;
  return {
    exists: (id, kind): id is string => {
      const target = findObject(level, id);
      return target !== undefined && (kind ?? target.kind) === target.kind && isSwitchedOn(level, target);
    },
    agentOf: (id) => (agents.find((agent) => agent.id === id) ?? agents[0]).id,
  };
}

function filledSolidOf(primitives: readonly Primitive[]): BakeSolid {
  return { ...soupOfPrimitives(primitives), isFilled: true };
}

function surfaceOf(id: string, { positions, indices, blocksOnly }: BakeSolid): BakeSurface {
  const walkable = indices.filter((_, index) => !blocksOnly?.[Math.floor(index / 3)]);
  return { id, agents: [], positions, indices: walkable };
}

function prismOf(id: string, body: Primitive & { readonly open?: boolean }): BakeBlocker {
  const bottom = body.position[1];
  return {
    id,
    footprint: footprintOf(body),
    bottom,
    top: bottom + body.size[1],
    ...(body.open && { open: true }),
  };
}
