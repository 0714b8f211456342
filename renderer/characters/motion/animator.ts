import { MathUtils, Matrix4, Vector3 } from 'three';
import { BODY_HEIGHT } from '../rig/body.ts';
import type { Character } from '../rig/character.ts';
import { Pose } from '../rig/pose.ts';
import { type Cues, directionOf, type FloorAt, turnBetween } from './cues.ts';
import { Feet } from './feet.ts';
import { type GaitBlend, Gaits, layersOfGaits, swingOf } from './gaits.ts';
import { Idling } from './idling.ts';
import { isAloft, layersOfLink, RECOVERY } from './links.ts';
import { look } from './look.ts';
import { type Layer, Mixer, shareAfter } from './mixer.ts';
import { fadeIn, layersOfQueue, scheduleOf, type Span } from './queue.ts';

/** Metres a second, in the body's space, between which standing becomes walking. */
const STANDING = 0.03;
const WALKING = 0.35;
/** Seconds between poses beyond which feet are placed afresh, and beyond which the run has jumped. */
const LONGEST_HOLD = 0.15;
const LONGEST_STEP = 1;
/** Metres between poses, more than it has walked, that mean a teleport. */
const TELEPORT = 0.5;
/** For one that has no clip to crouch with: leg lengths, and radians. */
const SQUAT = 0.38;
const STOOP = 0.55;
/** Seconds in which one with no clip for it falls over. */
const TOPPLING = 0.6;
/** The share of a reload over which its clip fades in, and out. */
const RELOAD_FADE = 0.12;

/** Poses one character. Only its stride's phase and where its feet are held depend on the poses before. */
export class Animator {
  readonly character: Character;
  /** In the world. */
  readonly pose: Pose;
  /** What the last pose was mixed from, lowest first. */
  layers: readonly Layer[] = [];
  readonly seed: number;
  private readonly mixer: Mixer;
  private readonly gaits: Gaits;
  private readonly idling: Idling;
  private readonly crouching: Idling;
  private readonly feet = new Feet();
  private last: Cues | undefined;
  private hadFeet = false;
  private wasDetailed = false;
  private phase = 0;
  private spans: Span[] = [];
  private link: { view: NonNullable<Cues['link']>; start: number } | undefined;

  constructor(character: Character, seed: number) {
    this.character = character;
    this.seed = seed;
    this.pose = new Pose(character.body.skeleton);
    this.mixer = new Mixer(character.body);
    this.gaits = new Gaits(character, seed);
    this.idling = new Idling(character, 'idle', seed);
    this.crouching = new Idling(character, 'crouch', seed);
  }

  /** Without `isDetailed` it only plays its clips: no feet are placed, and it does not look about. */
  update(cues: Cues, floorAt: FloorAt, isDetailed = true): void {
    const { pose, last, character } = this;
    if (cues === last && isDetailed === this.wasDetailed) return;
    const { body, settings } = character;
    const scale = (cues.height / BODY_HEIGHT) * (settings.scale ?? 1);
    const death = cues.events.find(({ type, time }) => type === 'died' && time <= cues.time);
    const aloft = cues.link !== undefined && isAloft(cues.link);
    const hasFeet = isDetailed && body.legs.length > 0 && settings.placeFeet !== false && !death && !aloft;
    const ahead = directionOf(cues.hipsYaw);
    const speed = cues.velocity.length() / scale;
    const way = cues.velocity.dot(ahead) < 0 ? -1 : 1;
    const blend = this.gaits.blendAt(speed, cues.crouch, hasFeet);
    const moving = blend ? MathUtils.smoothstep(speed, STANDING, WALKING) : 0;
    if (blend) this.advance(cues, way * scale * blend.stride);

    const crouched = cues.crouch > 0 ? this.crouching.layersAt(cues.time, cues.crouch) : [];
    const onTop = this.layersOnTop(cues, (1 - moving) * (1 - cues.crouch));
    this.layers = [
      ...this.idling.layersAt(cues.time, 1),
      ...crouched,
      ...(blend ? layersOfGaits(blend, this.phase, moving) : []),
      ...onTop,
    ];
    const drift = this.mixer.mix(pose.local, this.layers);

    const origin = cues.position.clone();
    if (!hasFeet && !aloft) origin.y = floorAt(origin.x, origin.y, origin.z) ?? origin.y;
    const root = new Matrix4()
      .makeRotationY(cues.hipsYaw)
      .scale(new Vector3(scale, scale, scale))
      .setPosition(origin);
    if (death && !this.spans.at(-1)?.isFinal) {
      root.multiply(new Matrix4().makeRotationX((-Math.PI / 2) * fadeIn(cues.time - death.time, TOPPLING)));
    }
    pose.compose(root.multiply(new Matrix4().makeTranslation(drift.negate())).multiply(body.fit));

    const byClips = MathUtils.lerp(
      Number(crouched.length > 0),
      Number(this.gaits.crouched !== undefined),
      moving,
    );
    const squat = death ? 0 : cues.crouch * (1 - byClips);
    if (hasFeet) {
      const legLength = scale * body.legLength;
      const turned = last ? turnBetween(last.hipsYaw, cues.hipsYaw) : 0;
      const footing = { elapsed: this.heldFor(cues), turned, origin, scale, legLength, floorAt };
      const walking = onTop.reduce((left, { lower }) => left * (1 - lower), moving);
      const stride = this.strideOf(blend, walking, ahead, cues.velocity.clone().setLength(way));
      this.feet.place(pose, body.legs, footing, {
        ...stride,
        ahead,
        isStanding: moving < 0.5,
        squat: SQUAT * legLength * squat,
      });
    }
    if (isDetailed && !death) look(pose, body, cues, STOOP * squat);
    this.last = cues;
    this.hadFeet = hasFeet;
    this.wasDetailed = isDetailed;
  }

  /** `stride` is metres in the world, and negative when it backs. */
  private advance({ time, travelled }: Cues, stride: number): void {
    const { last } = this;
    const hasJumped = !last || Math.abs(time - last.time) > LONGEST_STEP;
    this.phase = hasJumped ? travelled / stride : this.phase + (travelled - last.travelled) / stride;
  }

  /** The seconds since the last pose, if the feet can go on from it. */
  private heldFor({ time, position, travelled }: Cues): number {
    const { last } = this;
    if (!last || !this.hadFeet || time < last.time || time - last.time > LONGEST_HOLD) return Infinity;
    return position.distanceTo(last.position) > travelled - last.travelled + TELEPORT
      ? Infinity
      : time - last.time;
  }

  /** The feet go along `course`, also when the hips point another way. */
  private strideOf(
    blend: GaitBlend | undefined,
    walking: number,
    ahead: Vector3,
    course: Vector3,
  ): { stretch: Vector3; swings: number[] } {
    if (!blend) return { stretch: new Vector3(), swings: [0, 0] };
    const stretch = course.multiplyScalar(blend.stretch).sub(ahead).multiplyScalar(walking);
    return { stretch, swings: [0, 1].map((leg) => walking * swingOf(blend, this.phase, leg)) };
  }

  private layersOnTop(cues: Cues, freedom: number): Layer[] {
    const { character, seed, last } = this;
    const { time, link, aim, reload, events } = cues;
    if (events.length !== last?.events.length || events.at(-1) !== last.events.at(-1)) {
      this.spans = scheduleOf(character, events, seed);
    }
    const layers: Layer[] = [];
    const aiming = aim > 0 && character.pick('aim', seed);
    if (aiming) {
      const { loop, rate, upperBody } = character.playingOf(aiming, 'aim');
      const share = loop ? shareAfter(aiming, time * rate, true) : 1;
      layers.push({ clip: aiming, share, upper: aim, lower: upperBody ? 0 : aim * freedom, pin: 'level' });
    }
    const reloading = reload !== undefined && character.pick('reload', seed);
    if (reloading) {
      const upper = fadeIn(Math.min(reload, 1 - reload), RELOAD_FADE);
      const lower = character.playingOf(reloading, 'reload').upperBody ? 0 : upper * freedom;
      layers.push({ clip: reloading, share: reload, upper, lower, pin: 'level' });
    }
    if (link) this.link = { view: link, start: time - link.progress * link.seconds };
    else if (this.link) {
      const landed = time - this.link.start - this.link.view.seconds;
      if (landed < -LONGEST_HOLD || landed > RECOVERY) this.link = undefined;
    }
    if (this.link) layers.push(...layersOfLink(character, this.link.view, time - this.link.start, seed));
    return [...layers, ...layersOfQueue(this.spans, time, this.link ? 0 : freedom)];
  }
}
