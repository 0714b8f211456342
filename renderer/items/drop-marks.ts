// Says what each thing is that a destructible or an NPC has left, until it is picked up.
import { add } from '#shared/geometry/vec3.ts';
import { stockOf } from '#shared/sim/items/stock.ts';
import { type Caption, captionMarks } from '../destruction/captions.ts';
import { isFirstPerson } from '../first-person/store.ts';
import { momentStore, usePlay } from '../play/store.ts';
import { cameraStore } from '../state/camera.ts';
import type { Mark } from '../viewport/overlay/marks.ts';

function dropMarks(): Mark[] {
  const { frame } = momentStore.getState();
  const { stage } = usePlay.getState();
  if (!frame || !stage || isFirstPerson()) return [];
  const { byId, byHolder } = stockOf(stage.scenario);
  if (byHolder.size === 0) return [];
  const captions = frame.items.lying.flatMap(({ id, position }): Caption[] => {
    const spec = byId.get(id);
    return spec?.holder === undefined
      ? []
      : [{ key: id, at: add(position, [0, 1, 0]), text: spec.name || id }];
  });
  return captionMarks(captions, 'drop-caption');
}

export const DROP_MARKS = { marks: dropMarks, stores: [cameraStore, momentStore] };
