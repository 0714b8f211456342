import { distance } from '../../../geometry/vec3.ts';
import { ALARMED, takeClue } from '../awareness.ts';
import { canGetTo } from '../body.ts';
import { action, condition, type Entry } from '../brains/entry.ts';
import { choice, metres, seconds } from '../brains/parameters.ts';
import { makeNoise } from '../hearing.ts';
import { ALERT_LEVELS, type AlertLevel, NOBODY } from '../mind.ts';
import { isAlive, nameOf, positionOf, wasWithin } from '../npc.ts';

export const SENSE_ENTRIES: readonly Entry[] = [
  condition({
    id: 'has-target',
    label: 'Has a target',
    help: 'It is sure of an enemy, and has not lost track of it.',
    parameters: {},
    test: ({ mind }) => mind.target !== NOBODY,
    explain: (holds, _args, { mind }) => (holds || mind.alert > 0 ? mind.clue : '') || 'has no target',
  }),
  condition({
    id: 'sees-target',
    label: 'Sees its target',
    help: 'Its target is in its view cone, with nothing between them.',
    parameters: {},
    test: ({ mind }) => mind.seesTarget,
    explain: (holds) => (holds ? 'sees its target' : 'sees no target'),
  }),
  condition({
    id: 'target-within',
    isRare: true,
    label: 'Target within',
    help: 'It last knew its target to be this near.',
    parameters: { distance: metres('Distance', 'How near.', 10) },
    test(npc, args) {
      const { target, lastKnown } = npc.mind;
      return target !== NOBODY && !!lastKnown && distance(lastKnown, positionOf(npc)) <= args.distance;
    },
    explain: (holds, args) => `has ${holds ? 'a' : 'no'} target within ${args.distance} m`,
  }),
  condition({
    id: 'target-reachable',
    label: 'Can get to its target',
    help: 'There is a way to where it last knew its target to be.',
    parameters: {},
    test: (npc) => npc.mind.target !== NOBODY && canGetTo(npc, npc.mind.lastKnown),
    explain: (holds) => `has ${holds ? 'a' : 'no'} way to its target`,
  }),
  condition({
    id: 'alert',
    label: 'Alert at least',
    help: 'Its alert has reached a level.',
    parameters: { level: choice('Level', 'Which.', ALERT_LEVELS.slice(1)) },
    test: ({ mind }, { level }) =>
      ALERT_LEVELS.indexOf(mind.alertLevel) >= ALERT_LEVELS.indexOf(level as AlertLevel),
    explain: (_holds, _args, { mind: { alertLevel } }) =>
      alertLevel === 'combat' ? 'is in combat' : `is ${alertLevel}`,
  }),
  condition({
    id: 'clue',
    label: 'Has a fresh clue',
    help: 'It has just glimpsed an enemy, heard a noise, or been alerted or attacked by something unknown.',
    parameters: { seconds: seconds('Within', 'How long ago at most.', 0.5) },
    test: (npc, args) => wasWithin(npc, npc.mind.clueAt, args.seconds),
    explain: (holds, { seconds: time }, { mind }) => (holds ? mind.clue : `has had no clue for ${time} s`),
  }),
  action({
    id: 'raise-alarm',
    label: 'Raise the alarm',
    help: 'Alerts the allies round it, and tells them where it last knew of a threat.',
    parameters: { radius: metres('Radius', 'How far it carries.', 20) },
    run(npc, { radius }) {
      const { troupe } = npc;
      const here = positionOf(npc);
      const heard = `was warned by ${nameOf(troupe, npc.index)}`;
      for (const other of troupe.npcs) {
        const isAlly =
          other !== npc && isAlive(other) && troupe.roster.stance(npc.side, other.side) === 'allied';
        if (isAlly && distance(positionOf(other), here) <= radius)
          takeClue(other, npc.mind.lastKnown ?? here, ALARMED, heard);
      }
      return 'succeeded';
    },
  }),
  action({
    id: 'make-noise',
    label: 'Make a noise',
    help: 'Makes a noise that anyone may hear.',
    parameters: { radius: metres('Radius', 'How far it carries.', 15) },
    run(npc, { radius }) {
      const heard = `heard ${nameOf(npc.troupe, npc.index)}`;
      makeNoise(npc.troupe, { position: positionOf(npc), radius, heard, maker: npc });
      return 'succeeded';
    },
  }),
];
