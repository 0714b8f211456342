import type { Finding } from '#shared/checks/probe/probe.ts';
import { useProbe } from '../../state/probe.ts';
import { useSession } from '../../state/session.ts';
import { project } from '../camera/lens.ts';
import { flagMarks } from './flag-marks.ts';
import { circleMark, type Mark, offsetBy, pathMark, textMark } from './marks.ts';

const RING_PX = 16;

function obstructionMarks({ ok, position, measure }: Finding): Mark[] {
  const at = !ok && position ? project(position) : undefined;
  if (!at) return [];
  const marks = [circleMark('ring', 'obstruction', at, RING_PX)];
  const ends = measure ? [project(measure.from), project(measure.to)].filter((end) => end !== undefined) : [];
  if (!measure || ends.length < 2) return marks;
  return [
    ...marks,
    pathMark('measure', 'dimension', ends),
    ...ends.map((end, index) => circleMark(`measure-${index}`, 'guide-end', end, 2.5)),
    textMark('caption', 'label caption', offsetBy(at, 0, RING_PX + 14), measure.caption),
  ];
}

export function probeMarks(): Mark[] {
  if (useSession.getState().page !== 'probe') return [];
  const { from, to, finding } = useProbe.getState();
  return [
    ...(finding ? obstructionMarks(finding) : []),
    ...flagMarks('probe-from', 'A', from),
    ...flagMarks('probe-to', 'B', to),
  ];
}
