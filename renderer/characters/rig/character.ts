import { memoize } from '#shared/base/memoize.ts';
import { ownValue, roundTo } from '#shared/base/values.ts';
import type { Rig, RigClip } from '#shared/formats/gltf/rig.ts';
import { randomAt, seedOfText } from '#shared/geometry/random.ts';
import type { ClipSettings, Playing, Pool, RigSettings } from '#shared/level/rig-settings.ts';
import { type Action, actionNamed, ACTIONS } from './actions.ts';
import { type Body, bodyOf } from './body.ts';
import { matchAction, matchName } from './match-clips.ts';
import { measureClip } from './measure-clip.ts';
import { wordsOf } from './words.ts';

const USUAL_PLAYING: Playing = { blend: 0.2, rate: 1, wait: false, loop: false, upperBody: false };
const LOOPING = / (loop|idle|cycle) /;

/** Bodies by the settings that they depend on, so that other changes measure nothing again. */
const bodiesOf = memoize((_rig: Rig) => new Map<string, Body>());

/** A rig with its settings: everything that is the same for all who wear it. */
export class Character {
  readonly settings: RigSettings;
  readonly body: Body;
  readonly clips: ReadonlyMap<string, RigClip>;
  private readonly pools = new Map<string, Pool>();

  constructor(rig: Rig, settings: RigSettings = {}) {
    const key = JSON.stringify([settings.bones, settings.turn]);
    this.settings = settings;
    this.body = bodiesOf(rig).get(key) ?? bodyOf(rig, settings);
    this.clips = new Map(rig.clips.map((clip) => [clip.name, clip]));
    bodiesOf(rig).set(key, this.body);
  }

  /** The clips for an action, a link's token or a clip's own name, without any stand-in. */
  poolOf(name: string): Pool {
    const chosen = ownValue(this.settings.actions ?? {}, name);
    const clips = Object.keys(chosen ?? {});
    // A choice among clips that are all gone, as after a change of model, must not leave it stiff.
    if (chosen && (clips.length === 0 || clips.some((clip) => this.clips.has(clip)))) return chosen;
    const known = this.pools.get(name);
    if (known) return known;
    const [action, names] = [actionNamed(name), [...this.clips.keys()]];
    const matches = action ? matchAction(names, action) : matchName(names, name);
    const pool = Object.fromEntries(matches.map((match) => [match, 1]));
    this.pools.set(name, pool);
    return pool;
  }

  /** One of its pool, or of its stand-in's, by weight. The same seed draws the same clip. */
  pick(name: string, seed: number): RigClip | undefined {
    const entries = Object.entries(this.poolOf(name)).filter(
      ([clip, weight]) => weight > 0 && this.clips.has(clip),
    );
    let left = randomAt(seed) * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [clip, weight] of entries) {
      left -= weight;
      if (left <= 0) return this.clips.get(clip);
    }
    const fallback = actionNamed(name)?.fallback;
    return fallback === undefined ? undefined : this.pick(fallback, seed);
  }

  /** The one that the character with this seed always uses, so that it has a walk of its own. */
  gaitClip(action: string, seed: number): RigClip | undefined {
    return this.pick(action, seed ^ seedOfText(action));
  }

  /** The first action whose pool has it. */
  actionOf(clip: RigClip): Action | undefined {
    return ACTIONS.find(({ id }) => Object.hasOwn(this.poolOf(id), clip.name));
  }

  settingsOf(clip: RigClip): ClipSettings {
    return ownValue(this.settings.clips ?? {}, clip.name) ?? {};
  }

  playingOf(clip: RigClip, action: string): Playing {
    const loop = LOOPING.test(wordsOf(clip.name));
    const { playing } = actionNamed(action) ?? this.actionOf(clip) ?? {};
    return { ...USUAL_PLAYING, loop, ...playing, ...this.settingsOf(clip) };
  }

  /** Metres a second: as stored, and else as measured. */
  groundSpeedOf(clip: RigClip): number {
    return this.settingsOf(clip).groundSpeed ?? measureClip(this.body, clip).groundSpeed;
  }

  /** The names of the meshes that are not drawn. Unless it is told, it keeps one of those that a hand holds. */
  hiddenMeshes(): readonly string[] {
    if (this.settings.hidden) return this.settings.hidden;
    const { names, parents } = this.body.skeleton;
    const rigid = [...new Set(this.body.rig.parts.filter((part) => part.isRigid).map((part) => part.node))];
    const held = rigid.filter((node) => /hand|weapon|grip/i.test(names[parents[node]] ?? ''));
    const best = held.filter((node) => !/off.?hand/i.test(names[node]));
    const isFirst = (node: number): boolean =>
      node === [...best, ...held].find((other) => parents[other] === parents[node]);
    return held.filter((node) => !isFirst(node)).map((node) => names[node]);
  }

  /** Its settings, with the ground speed of every gait's clip written down. */
  measuredSettings(): RigSettings {
    const names = ACTIONS.filter(({ type }) => type === 'gait').flatMap(({ id }) =>
      Object.keys(this.poolOf(id)),
    );
    const measured = names
      .flatMap((name) => this.clips.get(name) ?? [])
      .map((clip) => [
        clip.name,
        { ...this.settingsOf(clip), groundSpeed: roundTo(this.groundSpeedOf(clip), 3) },
      ]);
    return { ...this.settings, clips: { ...this.settings.clips, ...Object.fromEntries(measured) } };
  }
}
