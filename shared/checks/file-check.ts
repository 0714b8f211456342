import { memoize } from '../base/memoize.ts';
import type { BakeSolid } from '../bake/bake-input.ts';
import { fileNameOf } from '../base/paths.ts';
import type { PlacedGeometry } from '../formats/place-geometry.ts';
import { type Bounds, boundsOfPoints, unionOfBounds } from '../geometry/soup.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { GeometrySource } from '../level/geometry-source.ts';
import type { Agent } from '../nav/agent.ts';
import type { Check, CheckInput } from './check.ts';
import type { Problem } from './problem.ts';
import { middleOf } from './survey/boxes.ts';
import { levelAreas } from './survey/headroom.ts';
import { sumOf } from './survey/sampling.ts';
import { LEVEL_SLOPE, type Survey, surveyOf } from './survey/survey.ts';

/** Something with under this share of the level's floor is a prop, wherever it stands. */
const PROP_SHARE = 0.1;
/** Roofs and undersides overhang the floor that they belong to. */
const OVERHANG = 1.5;

/** One geometry file under examination. */
export interface Subject {
  readonly placed: PlacedGeometry;
  readonly survey: Survey;
  readonly agent: Agent;
  /** Everything else in the level. Measured on demand, as only a suspect file needs it. */
  readonly surroundings: () => Surroundings;
}

interface Surroundings {
  readonly bounds: Bounds | undefined;
  readonly floorArea: number;
}

export interface Finding {
  /** Follows the file's name. */
  readonly message: string;
  /** Omitted: the middle of the geometry. */
  readonly position?: Vec3;
  readonly cause?: string;
  readonly fixLabel: string;
  readonly set: Partial<GeometrySource>;
}

/** A check that looks at each geometry file in turn and warns of an import setting to change. */
export function fileCheck(code: string, examine: (subject: Subject) => Finding | undefined): Check {
  return (input) =>
    input.geometry.flatMap((placed, geometry): Problem[] => {
      if (placed.solid.indices.length === 0) return [];
      const survey = surveyOf(placed);
      const surroundings = (): Surroundings => surroundingsOf(geometry, input);
      const finding = examine({ placed, survey, agent: input.agent, surroundings });
      if (!finding) return [];
      const problem: Problem = {
        code,
        severity: 'warning',
        message: `${fileNameOf(placed.source.file)} ${finding.message}`,
        position: finding.position ?? middleOf(survey.bounds),
        ...(finding.cause && { cause: finding.cause }),
        fixes: [{ type: 'geometry', label: finding.fixLabel, geometry, set: finding.set }],
      };
      return [problem];
    });
}

/**
 * Whether the file looks like a prop, a wall or a roof of a level that has its floor elsewhere. Such a file
 * owes nobody a floor. `floorIfFixed` is the area that a fix would turn upward.
 */
export function isFurnishing({ survey, surroundings }: Subject, floorIfFixed: number): boolean {
  const { bounds, floorArea } = surroundings();
  if (!bounds) return false;
  if (floorIfFixed <= PROP_SHARE * floorArea) return true;
  const middle = middleOf(survey.bounds);
  const standsOverIt = [0, 2].every(
    (axis) => middle[axis] >= bounds.min[axis] && middle[axis] <= bounds.max[axis],
  );
  return standsOverIt && floorIfFixed <= OVERHANG * floorArea;
}

function surroundingsOf(index: number, { geometry, otherSolids }: CheckInput): Surroundings {
  const others = geometry.filter((placed, other) => other !== index && placed.solid.indices.length > 0);
  const pieces = [
    ...others.map(surveyOf).map(({ bounds, floors }) => ({ bounds, floorArea: floors.area })),
    ...otherSolids.map(measureBlockout),
  ];
  return {
    bounds: unionOfBounds(pieces.map((piece) => piece.bounds)),
    floorArea: sumOf(pieces.map((piece) => piece.floorArea)),
  };
}

const measureBlockout = memoize((solid: BakeSolid): Surroundings => ({
  bounds: boundsOfPoints(solid.positions),
  floorArea: sumOf(levelAreas(solid, 'up', LEVEL_SLOPE)),
}));
