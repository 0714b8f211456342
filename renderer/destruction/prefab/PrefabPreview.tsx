import { Flame, Hammer, Puzzle, RotateCcw } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { counted } from '#shared/base/text.ts';
import { length } from '#shared/geometry/vec3.ts';
import type { DestructibleValues } from '#shared/kinds/destructible.ts';
import { propModels } from '../../models/libraries.ts';
import { formatRunTime } from '../../play/wording.ts';
import { type CameraPose, HOME_POSE } from '../../state/camera.ts';
import { attempt } from '../../state/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { ButtonRow, Hint } from '../../ui/layout.tsx';
import { formatNumber } from '../../ui/number-text.ts';
import { FIELD_OF_VIEW } from '../../viewport/camera/lens.ts';
import { Clock } from '../../models/clock.ts';
import { TimeSlider } from '../../models/TimeSlider.tsx';
import { useOrbit } from '../../models/orbit.ts';
import { DemandCanvas } from '../../viewport/scene/DemandCanvas.tsx';
import { PreviewStage } from './PreviewStage.tsx';
import { type Rehearsal, rehearse, type Trial } from './rehearsal.ts';

const REST_MS = 60;

function outcomeOf({ trial, story }: Rehearsal): string {
  const [broken, blast] = [story.breaks.at(0), story.blasts.at(0)];
  if (!broken) return 'It is still burning after two minutes.';
  const when = broken.time > 0 ? `after ${formatRunTime(broken.time)}` : 'at once';
  const how = blast ? `explodes over ${formatNumber(blast.radius)} m` : 'breaks';
  const drops = story.drops.length > 0 ? `, and drops ${story.drops.map(({ item }) => item).join(', ')}` : '';
  const opening = trial === 'ignite' ? 'Set alight' : 'Destroyed';
  return `${opening}, it ${how} ${when}, into ${counted(broken.pieces.length, 'piece')}${drops}.`;
}

/** One instance beside a person. A trial is played again at the same moment whenever a field changes. */
export function PrefabPreview({ values }: { values: DestructibleValues }): ReactElement {
  const [camera] = useState(() => new PerspectiveCamera(FIELD_OF_VIEW));
  const [clock] = useState(() => new Clock());
  const [orbit, orbiting] = useOrbit(30, 25);
  const [asked, setAsked] = useState<{ trial: Trial }>();
  const [rehearsal, setRehearsal] = useState<Rehearsal>();
  const [isCracked, setCracked] = useState(false);
  const played = useRef(asked);
  const brokenModel = propModels.store(({ files }) => files.get(values.brokenModel)?.model);
  const trial = asked?.trial === 'ignite' && !values.flammable ? undefined : asked?.trial;

  useEffect(() => {
    let isWanted = true;
    const adopt = (result: Rehearsal | undefined): void => {
      if (!isWanted) return;
      setRehearsal(result);
      if (!result || played.current !== asked) clock.seek(0);
      if (result && played.current !== asked) clock.start(result.duration);
      played.current = asked;
    };
    // While a number is being scrubbed, only the value that it rests on is worked out.
    const timer = setTimeout(
      () => attempt(async () => adopt(trial && (await rehearse(values, trial)))),
      REST_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [values, asked, trial, brokenModel, clock]);
  useEffect(() => () => clock.stop(), [clock]);

  const pose = useMemo((): CameraPose => {
    // It is seen from close by until there is a blast to make room for.
    const reach = trial ? (values.blast?.radius ?? 0) : 0;
    const span = Math.max(3.5 + 1.3 * length(values.size), 2.6 * reach);
    return { ...HOME_POSE, ...orbit, target: [0, 0.4 + values.size[1] / 2, 0], distance: span * orbit.zoom };
  }, [values, orbit, trial]);
  const togglePieces = (): void => {
    setCracked(trial !== undefined || !isCracked);
    setAsked(undefined);
  };

  return (
    <div className="prefab-preview">
      <div
        className="import-preview"
        role="img"
        aria-label="The prefab beside a person of 1.8 m"
        {...orbiting}
      >
        <DemandCanvas camera={camera}>
          <PreviewStage
            values={values}
            rehearsal={rehearsal}
            clock={clock}
            pose={pose}
            isCracked={isCracked && !trial}
          />
        </DemandCanvas>
      </div>
      <ButtonRow>
        <Button icon={Hammer} onClick={() => setAsked({ trial: 'damage' })}>
          Break
        </Button>
        <Button icon={Flame} disabled={!values.flammable} onClick={() => setAsked({ trial: 'ignite' })}>
          Ignite
        </Button>
        <Button icon={RotateCcw} disabled={!trial} onClick={() => setAsked(undefined)}>
          Mend
        </Button>
        <Button icon={Puzzle} aria-pressed={isCracked && !trial} onClick={togglePieces}>
          Show pieces
        </Button>
        <TimeSlider clock={clock} duration={rehearsal?.duration ?? 0} />
      </ButtonRow>
      <Hint>{rehearsal ? outcomeOf(rehearsal) : 'Drag to turn it, and scroll to come closer.'}</Hint>
    </div>
  );
}
