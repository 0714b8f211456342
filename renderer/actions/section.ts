import { roundTo } from '#shared/base/values.ts';
import { currentLevel } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { solidBounds } from './framing.ts';
import { positionOf, lastSpatialSelected } from './transform.ts';

export function setSection(height: number | undefined): void {
  useSession.setState({ section: height === undefined ? undefined : roundTo(height, 2) });
}

/** Cuts at head height over a floor, which takes off its ceiling and leaves its doorways. */
export function cutAbove(floorHeight: number): void {
  setSection(floorHeight + currentLevel().settings.agents[0].height);
}

/** Switches the cut on over the selection, or halfway up the level; or off again. */
export function toggleSection(): void {
  const subject = lastSpatialSelected();
  const bounds = solidBounds();
  if (useSession.getState().section !== undefined) setSection(undefined);
  else if (subject) cutAbove(positionOf(subject)[1]);
  else setSection(bounds ? (bounds.min[1] + bounds.max[1]) / 2 : 2);
}

export function moveSection(metres: number): void {
  const { section } = useSession.getState();
  if (section === undefined) toggleSection();
  else setSection(section + metres);
}
