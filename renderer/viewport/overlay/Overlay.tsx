import type { ReactElement } from 'react';
import { CHAIN_MARKS } from '../../destruction/chain/marks.ts';
import { DROP_MARKS } from '../../items/drop-marks.ts';
import { WIRE_MARKS } from '../../destruction/wiring/marks.ts';
import { hidesAi, useFirstPerson, useIsFirstPerson } from '../../first-person/store.ts';
import { MESH_MARKS } from '../../mesh-edit/marks.ts';
import { PLAY_MARKS } from '../../play/scene/marks.ts';
import { usePlay } from '../../play/store.ts';
import { cameraStore } from '../../state/camera.ts';
import { useDocument } from '../../state/document.ts';
import { useFeedback } from '../../state/feedback.ts';
import { useLivePresence } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useProbe } from '../../state/probe.ts';
import { useRoutes } from '../../state/routes.ts';
import { useSession } from '../../state/session.ts';
import type { Watchable } from '../../state/watch.ts';
import { feedbackMarks } from './feedback-marks.ts';
import { cornerMarks, gizmoMarks } from './gizmo-marks.ts';
import { labelMarks, routeMarks } from './label-marks.ts';
import type { Mark } from './marks.ts';
import { probeMarks } from './probe-marks.ts';
import { SEARCH_MARKS } from './search-marks.ts';
import { useMarks } from './use-marks.ts';

interface Layer {
  readonly marks: () => Mark[];
  readonly stores: readonly Watchable<unknown>[];
}

/** Bottom to top, each with what it is painted again for. */
const LAYERS: Readonly<Record<string, Layer>> = {
  routes: { marks: routeMarks, stores: [cameraStore, useRoutes, useSession, usePreferences] },
  labels: {
    marks: labelMarks,
    stores: [usePlay, cameraStore, useLivePresence, useDocument, useSession, usePreferences],
  },
  wires: WIRE_MARKS,
  chain: CHAIN_MARKS,
  drops: DROP_MARKS,
  gizmo: { marks: gizmoMarks, stores: [cameraStore, useDocument, useSession] },
  corners: { marks: cornerMarks, stores: [cameraStore, useDocument, useSession] },
  probe: { marks: probeMarks, stores: [cameraStore, useProbe, useSession] },
  mesh: MESH_MARKS,
  search: SEARCH_MARKS[0],
  play: PLAY_MARKS,
  feedback: { marks: feedbackMarks, stores: [cameraStore, useFeedback] },
};

function MarkLayer({ name, marks, stores }: Layer & { name: string }): ReactElement {
  return <svg ref={useMarks(stores, marks)} className="marks" data-marks={name} aria-hidden />;
}

export function Overlay(): ReactElement | undefined {
  const isBare = useFirstPerson(hidesAi);
  if (useIsFirstPerson()) return isBare ? undefined : <MarkLayer name="play" {...PLAY_MARKS} />;
  return (
    <>
      {Object.entries(LAYERS).map(([name, layer]) => (
        <MarkLayer key={name} name={name} {...layer} />
      ))}
    </>
  );
}
