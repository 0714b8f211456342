import { squareMetres } from './figures.ts';
import { fileCheck, isFurnishing } from './file-check.ts';
import { standingArea } from './survey/headroom.ts';
import { judgeScale } from './wrong-scale.ts';
import { examineUpAxis } from './wrong-up-axis.ts';

/** Turning the faces over has to give this many times the room to stand. */
const MORE_ROOM = 2;

// Ceilings face down too, so area alone says little. Headroom tells them apart: a ceiling has a roof just
// above it, and a floor that faces down has open air.
export const checkFacesDown = fileCheck('faces-down', (subject) => {
  const { placed, survey, agent } = subject;
  // A navmesh is walked on whichever way it faces.
  if (placed.source.asNavmesh) return undefined;
  const { height } = agent;
  const now = standingArea(survey.floors, height);
  const flipped = standingArea(survey.undersides, height);
  if (flipped <= MORE_ROOM * now) return undefined;
  // Headroom means nothing until the scale and the up axis are right.
  if (judgeScale(survey, agent) || examineUpAxis(subject) || isFurnishing(subject, flipped)) return undefined;
  // One large sheet, such as water, may face down in a level that is otherwise right.
  const { floors, undersides } = survey.byFaces();
  if (standingArea(undersides, height) <= standingArea(floors, height)) return undefined;

  const exposed = survey.undersides.probes.filter((probe) => probe.headroom >= height);
  return {
    message:
      `has floors that face down, and only faces that look up are walked on. ` +
      `There is room to stand on about ${squareMetres(now)} now, and on ${squareMetres(flipped)} with the faces turned over.`,
    position: exposed[Math.floor(exposed.length / 2)].point,
    fixLabel: placed.source.flip ? 'Stop flipping the faces' : 'Flip the faces',
    set: { flip: !placed.source.flip },
  };
});
