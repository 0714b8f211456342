import { metres, squareMetres } from './figures.ts';
import { type Finding, type Subject, fileCheck, isFurnishing } from './file-check.ts';
import { judgeScale } from './wrong-scale.ts';

const AXES = { y: 1, z: 2 } as const;
/** Levels are wider than tall, so the other axis has to be this much the shortest. */
const FLATTER = 1.5;
/** And this much more of the surface has to lie square to it. */
const MORE_FLOOR = 1.25;
/** In agent heights. A corridor is taller than wide too, but no taller than this. */
const CORRIDOR_HEIGHT = 4;

export const checkUpAxis = fileCheck('wrong-up-axis', examineUpAxis);

export function examineUpAxis(subject: Subject): Finding | undefined {
  const { placed, survey, agent } = subject;
  const up = placed.up === 'y' ? 'z' : 'y';
  const levelArea = (axis: number): number => Math.max(survey.areaAlong[axis], survey.areaAgainst[axis]);
  const now = { height: survey.size[AXES[placed.up]], floor: levelArea(AXES[placed.up]) };
  const turned = { height: survey.size[AXES[up]], floor: levelArea(AXES[up]) };

  // A tower is tall too, but laid down it would be as high as it is wide.
  const turnedWidth = Math.min(now.height, survey.size[0]);
  const liesBetter = turnedWidth > FLATTER * turned.height && turned.floor > MORE_FLOOR * now.floor;
  const hasRoomToWalk = turned.height >= 2 * agent.radius && now.floor > 0;
  const mayBeCorridor =
    hasRoomToWalk &&
    now.height <= CORRIDOR_HEIGHT * agent.height &&
    judgeScale(survey, agent) !== 'too-small';
  if (!liesBetter || mayBeCorridor || isFurnishing(subject, turned.floor)) return undefined;

  const name = up.toUpperCase();
  return {
    message:
      `seems to stand on its side: it is ${metres(now.height)} tall, with ${squareMetres(now.floor)} of level ground. ` +
      `With ${name} up it is ${metres(turned.height)} tall, with ${squareMetres(turned.floor)}.`,
    fixLabel: `Set the up axis to ${name}`,
    set: { up },
  };
}
