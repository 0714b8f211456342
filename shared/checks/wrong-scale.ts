import type { Agent } from '../nav/agent.ts';
import { figure, metres } from './figures.ts';
import { type Subject, fileCheck } from './file-check.ts';
import { sizeOf } from './survey/boxes.ts';
import type { Survey } from './survey/survey.ts';

// All in agent heights. Size alone proves little, since a town is as wide as a room in centimetres.
// But a town has steps and trim about as large as its people, and the magnified room has none.
const SMALLEST_LEVEL = 1.5;
/** The wider it is, the less coarse it has to be. Greybox levels are coarse, so the bars are high. */
const TOO_LARGE = [
  { across: 150, detail: 15, needsWalls: true },
  { across: 400, detail: 1.5, needsWalls: true },
  { across: 1500, detail: 0.7, needsWalls: true },
  // Open ground has no detail at any scale.
  { across: 4000, detail: 2, needsWalls: false },
];
/** A fix aims for a level no wider than this, or else no coarser. */
const LIKELY = { across: 250, detail: 0.25 };
/** With less of its surface upright than this, it is open ground. */
const WALL_SHARE = 0.03;

/** The usual slips first: centimetres, then millimetres. */
const GROWTH = [100, 1e3, 1e4, 1e6, 1e8, 1e10, 1e12];
const UNITS = new Map([
  [0.01, 'centimetres'],
  [0.001, 'millimetres'],
]);

type Verdict = 'too-small' | 'too-large' | undefined;

export const checkScale = fileCheck('wrong-scale', (subject) => {
  const { survey, agent } = subject;
  const cause = judgeScale(survey, agent);
  if (!cause || (cause === 'too-small' && isProp(subject))) return undefined;
  const scale = betterScale(subject, cause);
  if (scale === undefined) return undefined;

  const across = Math.max(...survey.size);
  const fixed = metres((across * scale) / (subject.placed.source.scale ?? 1));
  const evidence =
    cause === 'too-small'
      ? `is only ${metres(across)} across`
      : `is ${metres(across)} across, with little detail finer than ${metres(survey.detail)}`;
  const unit = UNITS.get(scale);
  const guess = unit ? `If it is in ${unit}, scale ${scale}` : `Scale ${scale}`;
  const inches = scale === 0.01 ? ' For inches, use 0.0254.' : '';
  return {
    cause,
    message: `${evidence}, for an agent ${metres(agent.height)} tall. ${guess} makes it ${fixed} across.${inches}`,
    fixLabel: `Set scale to ${figure(scale)}`,
    set: { scale },
  };
});

/** How the geometry would suit the agent at `factor` times its present size. */
export function judgeScale(survey: Survey, agent: Agent, factor = 1): Verdict {
  const across = (Math.max(...survey.size) * factor) / agent.height;
  if (across < SMALLEST_LEVEL) return 'too-small';
  const detail = (survey.detail * factor) / agent.height;
  const hasWalls = survey.wallShare >= WALL_SHARE;
  const isTooLarge = TOO_LARGE.some(
    (bar) => across > bar.across && detail > bar.detail && (hasWalls || !bar.needsWalls),
  );
  return isTooLarge ? 'too-large' : undefined;
}

function isProp({ surroundings, agent }: Subject): boolean {
  const { bounds } = surroundings();
  return bounds !== undefined && Math.max(...sizeOf(bounds)) >= SMALLEST_LEVEL * agent.height;
}

/** The first likely scale that leaves nothing to complain of. The file as it was saved comes first. */
function betterScale({ placed, survey, agent }: Subject, cause: Verdict): number | undefined {
  const current = placed.source.scale ?? 1;
  const candidates = [1, ...GROWTH.map((growth) => (cause === 'too-small' ? growth : 1 / growth))];
  const sound = candidates.filter((scale) => !judgeScale(survey, agent, scale / current));
  const isLikely = (scale: number): boolean => {
    const perHeight = scale / current / agent.height;
    return (
      Math.max(...survey.size) * perHeight <= LIKELY.across || survey.detail * perHeight <= LIKELY.detail
    );
  };
  return sound.find(isLikely) ?? sound.at(0);
}
