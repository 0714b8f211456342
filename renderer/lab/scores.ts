// Painting the score layer, and letting it fade.
import { Paintbrush } from 'lucide-react';
import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { ScoreLayer } from '#shared/search/score-layer.ts';
import { showFeedback } from '../state/feedback.ts';
import { setConditions, useSearch } from '../state/search.ts';
import { floorAlong } from '../tools/placing.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { circlePoints } from '../viewport/scene/strokes.tsx';
import { LAB_PAGE, setUnfolded, useLab } from './state.ts';

export const RAISED_COLOR = '#ff9f38';
export const LOWERED_COLOR = '#4fa8ff';
/** Going down, a factor of 1 has much less room than going up. */
const DEEPEST_LOWERING = 0.75;
const TICK_MS = 100;

let ticking: ReturnType<typeof setInterval> | undefined;

export function hasFadingScores(): boolean {
  return useSearch.getState().conditions.scores.some((score) => score.fade !== undefined);
}

function stopTime(): void {
  clearInterval(ticking);
  useLab.setState({ isTimePassing: false });
}

export function passTime(seconds: number): void {
  const layer = new ScoreLayer();
  layer.scores = useSearch.getState().conditions.scores;
  layer.advance(seconds);
  setConditions({ scores: layer.scores });
  if (!hasFadingScores()) stopTime();
}

export function toggleTime(): void {
  if (useLab.getState().isTimePassing) {
    stopTime();
    return;
  }
  useLab.setState({ isTimePassing: true });
  let last = performance.now();
  ticking = setInterval(() => {
    const now = performance.now();
    passTime((now - last) / 1000);
    last = now;
  }, TICK_MS);
}

function dab(position: Vec3, lowers: boolean): void {
  const { radius, amount, fade } = useLab.getState().brush;
  const score = {
    position,
    radius,
    fade: fade || undefined,
    amount: lowers ? -Math.min(amount, DEEPEST_LOWERING) : amount,
  };
  setConditions({ scores: [...useSearch.getState().conditions.scores, score] });
}

function isLowering({ shift }: Pointer): boolean {
  return useLab.getState().brush.lowers !== shift;
}

function showBrush(pointer: Pointer): void {
  const point = floorAlong(pointer.ray);
  const color = isLowering(pointer) ? LOWERED_COLOR : RAISED_COLOR;
  showFeedback({ sketch: point && { color, lines: [circlePoints(point, useLab.getState().brush.radius)] } });
}

export const scoreTool: Tool = {
  id: 'score',
  label: 'Paint scores',
  icon: Paintbrush,
  shortcut: 'Alt+T',
  page: LAB_PAGE,
  hint: 'Click or drag to paint scores. With Shift the brush works the other way. Escape takes a stroke back.',
  enter: () => setUnfolded('scores', true),
  hover: showBrush,

  press(press) {
    const { scores } = useSearch.getState().conditions;
    const first = floorAlong(press.ray);
    if (!first) return undefined;
    let last = first;
    dab(last, isLowering(press));
    return {
      drag(pointer) {
        const point = floorAlong(pointer.ray) ?? last;
        // A radius apart, the slopes of neighbouring scores add up to a level ridge.
        const { radius } = useLab.getState().brush;
        while (distance(last, point) >= radius) {
          last = lerp(last, point, radius / distance(last, point));
          dab(last, isLowering(press));
        }
        showBrush(pointer);
      },
      cancel: () => setConditions({ scores }),
    };
  },
};
