import { action, condition, type Entry } from '../brains/entry.ts';
import { amount, flag, seconds } from '../brains/parameters.ts';
import { NOBODY } from '../mind.ts';
import { wasWithin } from '../npc.ts';
import { isReloading, isTargetInRange, shoot } from '../shooting.ts';

const LATELY = { seconds: seconds('Within', 'How long ago at most.', 1) };

export const COMBAT_ENTRIES: readonly Entry[] = [
  condition({
    id: 'armed',
    label: 'Is armed',
    help: 'It has a weapon.',
    parameters: {},
    test: ({ weapon }) => weapon !== undefined,
    explain: (holds) => (holds ? 'is armed' : 'is unarmed'),
  }),
  condition({
    id: 'can-shoot',
    label: 'Can shoot',
    help: "It sees its target, within its weapon's range.",
    parameters: {},
    test: (npc) => npc.mind.seesTarget && isTargetInRange(npc),
    explain: (holds) => (holds ? 'has its target in its sights' : 'has no shot'),
  }),
  condition({
    id: 'reloading',
    label: 'Is reloading',
    help: 'Its magazine ran out, and the next is not in yet.',
    parameters: {},
    test: isReloading,
    explain: (holds) => (holds ? 'is reloading' : 'is not reloading'),
  }),
  condition({
    id: 'under-fire',
    label: 'Is under fire',
    help: 'It has lately been shot at or harmed.',
    parameters: LATELY,
    test: (npc, args) => wasWithin(npc, npc.mind.shotAt, args.seconds),
    explain: (holds) => (holds ? 'is under fire' : 'is not under fire'),
  }),
  condition({
    id: 'hurt',
    label: 'Was hurt',
    help: 'It has lately been harmed.',
    parameters: LATELY,
    test: (npc, args) => wasWithin(npc, npc.mind.hurtAt, args.seconds),
    explain: (holds) => (holds ? 'was hurt' : 'has not been hurt lately'),
  }),
  condition({
    id: 'health-below',
    label: 'Health below',
    help: 'It has less than a share of its full health.',
    parameters: { share: amount('Share', 'From 0 to 1.', '×', 1, 0.3) },
    test: ({ mind, character }, { share }) => mind.health < share * character.health,
    explain: (_holds, _args, { mind, character }) =>
      `has ${Math.round((100 * mind.health) / character.health)}% of its health`,
  }),
  action({
    id: 'shoot',
    label: 'Shoot',
    help: 'Faces its target, and fires whenever it sees it with no friend in the way. Fails without a weapon or a target.',
    parameters: {
      coveringFire: flag(
        'Covering fire',
        'While a squad mate runs for cover, it also fires at where the target hides.',
        true,
      ),
    },
    run(npc, { coveringFire }) {
      const { target, lastKnown } = npc.mind;
      if (!npc.weapon || target === NOBODY || !lastKnown) return 'failed';
      shoot(npc, npc.weapon, lastKnown, coveringFire);
      return 'running';
    },
  }),
];
