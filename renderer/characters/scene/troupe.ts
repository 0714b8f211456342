import { Group } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import { triangleCountOf } from '#shared/formats/imported-geometry.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { viewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { sightingsOf, type Viewpoint } from '../../viewport/scene/sightings.ts';
import { Animator } from '../motion/animator.ts';
import type { Character } from '../rig/character.ts';
import { allot } from './allot.ts';
import type { Actor } from './cast.ts';
import { muzzleOfPosed, type Posed, SkinBatch } from './skin-batch.ts';

const trianglesOf = memoize(({ body }: Character) => triangleCountOf(body.rig.parts));

export interface Drawing {
  /** Of those that need no mannequin. */
  readonly ids: ReadonlySet<string>;
  /** By id, of those in view that hold a weapon. */
  readonly muzzles: ReadonlyMap<string, Vec3>;
}

/** Poses and draws a cast, and keeps what each needs from one frame to the next. */
export class Troupe {
  readonly group = new Group();
  private readonly batches = new Map<Character, SkinBatch>();
  private animators = new Map<string, Animator>();

  /** With `hasUnderstudies`, it leaves some to the mannequin. */
  draw(cast: readonly Actor[], viewpoint: Viewpoint, hasUnderstudies: boolean): Drawing {
    const seen = sightingsOf(cast, ({ cues }) => [cues.position.toArray(), cues.height], viewpoint).toSorted(
      (a, b) => b.pixels - a.pixels,
    );
    const treatments = allot(
      seen.map(({ figure, pixels }) => ({ pixels, triangles: trianglesOf(figure.character) })),
    );
    const ids = new Set(cast.map(({ id }) => id));
    const posed = new Map(cast.map(({ character }) => [character, [] as Posed[]]));
    const animators = new Map<string, Animator>();
    const muzzles = new Map<string, Vec3>();
    for (const [rank, { figure, growth }] of seen.entries()) {
      const { id, character, seed, cues, floorAt } = figure;
      if (treatments[rank] === 'mannequin' && hasUnderstudies) {
        ids.delete(id);
        continue;
      }
      const known = this.animators.get(id);
      const animator =
        known?.character === character && known.seed === seed ? known : new Animator(character, seed);
      animator.update(cues, floorAt, treatments[rank] === 'detailed');
      animators.set(id, animator);
      const one = { ...figure, pose: animator.pose, feet: cues.position, growth };
      posed.get(character)?.push(one);
      const muzzle = muzzleOfPosed(character, one);
      if (muzzle) muzzles.set(id, muzzle);
    }
    this.animators = animators;
    this.keepOnly(new Set(posed.keys()));
    for (const [character, all] of posed) this.batchOf(character).fill(all, viewpoint.seesThroughWalls);
    return { ids, muzzles };
  }

  dispose(): void {
    this.keepOnly(new Set());
  }

  private batchOf(character: Character): SkinBatch {
    const known = this.batches.get(character);
    if (known) return known;
    const batch = new SkinBatch(character, viewUniforms);
    this.batches.set(character, batch);
    this.group.add(batch.group);
    return batch;
  }

  private keepOnly(characters: ReadonlySet<Character>): void {
    for (const [character, batch] of this.batches) {
      if (characters.has(character)) continue;
      this.group.remove(batch.group);
      this.batches.delete(character);
      batch.dispose();
    }
  }
}
