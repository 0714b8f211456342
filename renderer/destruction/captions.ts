import type { Vec3 } from '#shared/geometry/vec3.ts';
import { projector, type ScreenPoint } from '../viewport/camera/lens.ts';
import { onScreen } from '../viewport/overlay/label-marks.ts';
import { type Mark, offsetBy, textMark } from '../viewport/overlay/marks.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';

export interface Caption {
  readonly key: string;
  readonly at: Vec3;
  readonly text: string;
}

const MOST_CAPTIONS = 48;
const LETTER_PX = 6;
const LINE_PX = 13;

/** Words just over points of the level. Where two would overlap, the earlier is shown. */
export function captionMarks(captions: readonly Caption[], className: string): Mark[] {
  const project = projector();
  const placed: (Caption & { spot: ScreenPoint })[] = [];
  for (const caption of captions) {
    const spot = caption.at[1] <= sectionHeight() ? project(caption.at) : undefined;
    if (!onScreen(spot)) continue;
    const overlaps = placed.some(
      (other) =>
        Math.abs(other.spot.y - spot.y) < LINE_PX &&
        2 * Math.abs(other.spot.x - spot.x) < LETTER_PX * (other.text.length + caption.text.length),
    );
    if (!overlaps) placed.push({ ...caption, spot });
    if (placed.length === MOST_CAPTIONS) break;
  }
  return placed.map(({ key, spot, text }) =>
    textMark(`${className} ${key}`, `label ${className}`, offsetBy(spot, 0, -LINE_PX), text),
  );
}
