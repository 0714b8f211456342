import { type Guide, useFeedback } from '../../state/feedback.ts';
import { project } from '../camera/lens.ts';
import { circleMark, type Mark, pathMark, textMark } from './marks.ts';

function guideMarks(guide: Guide, index: number): Mark[] {
  const [from, to] = [project(guide.from), project(guide.to)];
  if (!from || !to) return [];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 14 };
  return [
    pathMark(`guide-${index}`, 'guide', [from, to]),
    circleMark(`guide-${index}-from`, 'guide-end', from, 3),
    circleMark(`guide-${index}-to`, 'guide-end', to, 3),
    ...(guide.caption ? [textMark(`guide-${index}-caption`, 'label caption', middle, guide.caption)] : []),
  ];
}

export function feedbackMarks(): Mark[] {
  const { guides = [], marquee } = useFeedback.getState();
  const marks = guides.flatMap(guideMarks);
  if (marquee) {
    const { left, top, right, bottom } = marquee;
    const attributes = { class: 'marquee', x: left, y: top, width: right - left, height: bottom - top };
    marks.push({ key: 'marquee', tag: 'rect', attributes });
  }
  return marks;
}
