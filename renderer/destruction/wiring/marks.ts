// Over the viewport: what each wire does, and rings on what the wire tool may choose.
import { wire } from '#shared/kinds/wire.ts';
import { cameraStore } from '../../state/camera.ts';
import { useDocument } from '../../state/document.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { circleMark, type Mark } from '../../viewport/overlay/marks.ts';
import { type Caption, captionMarks } from '../captions.ts';
import { type Arc, isInFocus, pointAlong, shownArcs } from './arcs.ts';
import { openPorts, useWiring, wireTool } from './tool.ts';
import { captionOf } from './wording.ts';

const MOST_PORTS = 200;

function wireCaptions(): Caption[] {
  const { page, hovered } = useSession.getState();
  const isSingledOut = (arc: Arc): boolean => isInFocus(arc) || arc.object.id === hovered;
  const others = page === wire.page ? shownArcs().filter((arc) => !isSingledOut(arc)) : [];
  return [...shownArcs().filter(isSingledOut), ...others].map(({ spec, points }) => ({
    key: spec.id,
    at: pointAlong(points, 0.5),
    text: captionOf(spec),
  }));
}

function marks(): Mark[] {
  const { tool, hovered } = useSession.getState();
  const ports = tool === wireTool.id ? openPorts().slice(0, MOST_PORTS) : [];
  return [
    ...captionMarks(wireCaptions(), 'wire-caption'),
    ...ports.map(({ object: { id }, at }) => circleMark(`port ${id}`, 'port', at, id === hovered ? 9 : 6)),
  ];
}

export const WIRE_MARKS = {
  marks,
  stores: [cameraStore, useDocument, useSession, usePreferences, useWiring],
};
