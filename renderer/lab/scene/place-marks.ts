// Words on the level that belong to no one search.
import { memoize } from '#shared/base/memoize.ts';
import { findObject } from '#shared/level/object-index.ts';
import { currentLevel } from '../../state/document.ts';
import { placementOf } from '../../state/markers.ts';
import { type AgentNav, shownNav } from '../../state/nav.ts';
import { useSearch } from '../../state/search.ts';
import { useSession } from '../../state/session.ts';
import { project } from '../../viewport/camera/lens.ts';
import { circleMark, type Mark, offsetBy, textMark } from '../../viewport/overlay/marks.ts';
import { changedBlockers } from '../blockers.ts';
import { hottestPlace, useHeat } from '../heat.ts';
import { LAB_PAGE } from '../state.ts';

const MOST_BLOCKER_WORDS = 100;

/** Remembered, as the marks are painted again for every frame of a replay. */
const changedOn = memoize((nav: AgentNav) =>
  memoize((settings: Parameters<typeof changedBlockers>[1]) => changedBlockers(nav.mesh, settings)),
);

function blockerMarks(): Mark[] {
  const nav = shownNav();
  const changed = nav ? changedOn(nav)(useSearch.getState().conditions.blockers) : [];
  return changed.slice(0, MOST_BLOCKER_WORDS).flatMap(([id, isOpen]) => {
    const object = findObject(currentLevel(), id);
    const position = object && placementOf(object)?.position;
    const at = position && project(position);
    const word = isOpen ? 'opened' : 'closed';
    return at ? textMark(`blocker-${id}`, `label blocker-${word}`, offsetBy(at, 0, 18), word) : [];
  });
}

function heatMarks(): Mark[] {
  const { heat, view, isShown } = useHeat.getState();
  const hottest = heat && isShown ? hottestPlace(heat, view) : undefined;
  const at = hottest && project(hottest.position);
  if (!at) return [];
  return [
    circleMark('hottest', 'hottest', at, 9),
    textMark('hottest-word', 'label caption', offsetBy(at, 0, -20), 'Hottest'),
  ];
}

export function placeMarks(): Mark[] {
  return useSession.getState().page === LAB_PAGE ? [...blockerMarks(), ...heatMarks()] : [];
}
