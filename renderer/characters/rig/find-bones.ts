// Finds the bones that are moved on top of the clips: by their names, and else by the skeleton's shape.
import { Vector3 } from 'three';
import type { BoneRole, RigSettings } from '#shared/level/rig-settings.ts';
import type { Pose } from './pose.ts';
import { chainTo, hangsFrom, NO_BONE, type Skeleton } from './skeleton.ts';
import { wordsOf } from './words.ts';

export type Bones = Readonly<Record<BoneRole, number>>;
type Side = 'left' | 'right';
type LegBones = readonly [thigh: number, shin: number, foot: number];

const HELPERS = / (ik|pole|target|ctrl|control|twist|roll|end|top|nub|mch|org) /;
const SIDES = { left: / (l|left) /, right: / (r|right) / };
const THIGH = / (thigh|upleg|up leg|upperleg|upper leg|leg upper) /;
const SHIN = / (shin|calf|knee|lowerleg|lower leg|leg lower) |(?<! up| upper) leg (?!upper)/;
const FOOT = / (foot|ankle) /;
const NO_LEG: LegBones = [NO_BONE, NO_BONE, NO_BONE];

function named({ names, carries }: Skeleton, ...patterns: RegExp[]): number {
  return names.findIndex((name, node) => {
    const words = wordsOf(name);
    return carries[node] && !HELPERS.test(words) && patterns.every((pattern) => pattern.test(words));
  });
}

function commonAncestor(skeleton: Skeleton, one: number, other: number): number {
  return chainTo(skeleton, one).findLast((node) => hangsFrom(skeleton, other, node)) ?? NO_BONE;
}

/** `bones` are those that may be chosen, lowest first. The legs come left first. */
function legsByShape(rest: Pose, bones: readonly number[], floor: number): LegBones[] {
  const { skeleton } = rest;
  const heightOf = (node: number): number => rest.positionOf(node).y - floor;
  const tips = bones.filter(
    (node) => !bones.some((other) => other !== node && hangsFrom(skeleton, other, node)),
  );
  const isFork = (one: number, other: number): boolean =>
    chainTo(skeleton, one).length - chainTo(skeleton, commonAncestor(skeleton, one, other)).length >= 3;
  const second = tips.find((tip) => isFork(tip, tips[0]) && isFork(tips[0], tip));
  if (second === undefined) return [NO_LEG, NO_LEG];

  const ends = [tips[0], second];
  const legs = ends.map((tip, index): LegBones => {
    const chain = chainTo(skeleton, tip).filter((node) => !hangsFrom(skeleton, ends[1 - index], node));
    const top = heightOf(chain[0]);
    const thigh = chain.findLast((node) => heightOf(node) > 0.85 * top) ?? chain[0];
    const below = chain.slice(chain.indexOf(thigh) + 1);
    const foot = below.slice(1).find((node) => heightOf(node) < top / 3);
    if (foot === undefined) return NO_LEG;
    const offMiddle = (node: number): number => Math.abs(heightOf(node) - (top + heightOf(foot)) / 2);
    const [shin] = below.slice(0, below.indexOf(foot)).toSorted((a, b) => offMiddle(a) - offMiddle(b));
    return [thigh, shin, foot];
  });
  if (legs.includes(NO_LEG)) return [NO_LEG, NO_LEG];

  // Toes point ahead. Without them it is taken to face +Z, as glTF asks.
  const toes = rest.positionOf(ends[0]).sub(rest.positionOf(legs[0][2])).setY(0);
  const ahead = toes.lengthSq() > 0 ? toes : new Vector3(0, 0, 1);
  const across = rest.positionOf(legs[0][0]).sub(rest.positionOf(legs[1][0]));
  return across.cross(new Vector3(0, 1, 0)).dot(ahead) >= 0 ? legs : legs.toReversed();
}

/** `rest` is the skeleton as the file has it, with its soles at the height `floor`. */
export function findBones(rest: Pose, floor: number, chosen: RigSettings['bones'] = {}): Bones {
  const { skeleton } = rest;
  const { names, carries } = skeleton;
  const pick = (role: BoneRole, ...guesses: number[]): number => {
    if (chosen[role] === '') return NO_BONE;
    return [names.indexOf(chosen[role] ?? ''), ...guesses].find((node) => node !== NO_BONE) ?? NO_BONE;
  };
  const candidates = [...names.keys()]
    .filter((node) => carries[node])
    .toSorted((a, b) => rest.positionOf(a).y - rest.positionOf(b).y);
  const shaped = legsByShape(rest, candidates, floor);
  const legOf = (side: Side, byShape: LegBones): LegBones => {
    const byName = [THIGH, SHIN, FOOT].map((part) => named(skeleton, SIDES[side], part));
    const [thigh, shin, foot] = byName.includes(NO_BONE) ? byShape : byName;
    return [pick(`${side}Thigh`, thigh), pick(`${side}Shin`, shin), pick(`${side}Foot`, foot)];
  };
  const [leftThigh, leftShin, leftFoot] = legOf('left', shaped[0]);
  const [rightThigh, rightShin, rightFoot] = legOf('right', shaped[1]);
  const hips = pick(
    'hips',
    named(skeleton, / (hips?|pelvis) /, /^(?!.* (l|r|left|right) )/),
    commonAncestor(skeleton, leftThigh, rightThigh),
  );
  const head = pick(
    'head',
    named(skeleton, / head /),
    hips === NO_BONE ? NO_BONE : (candidates.at(-1) ?? NO_BONE),
  );
  // The lowest bone of the back that carries no leg.
  const back = chainTo(skeleton, head).find(
    (node) => !hangsFrom(skeleton, leftThigh, node) && !hangsFrom(skeleton, hips, node),
  );
  const spine = pick('spine', hips === NO_BONE || back === head ? NO_BONE : (back ?? NO_BONE));
  const hands = [/ hand /, / wrist /].map((part) => named(skeleton, SIDES.right, part));
  const weaponHand = pick('weaponHand', ...hands);
  return { hips, spine, head, leftThigh, leftShin, leftFoot, rightThigh, rightShin, rightFoot, weaponHand };
}
