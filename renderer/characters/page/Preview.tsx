import { Dices, Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { useStore } from 'zustand';
import { roundTo } from '#shared/base/values.ts';
import type { WeaponLook } from '../../mannequin/weapon.ts';
import { Clock } from '../../models/clock.ts';
import { useOrbit } from '../../models/orbit.ts';
import { TimeSlider } from '../../models/TimeSlider.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { FIELD_OF_VIEW } from '../../viewport/camera/lens.ts';
import { DemandCanvas } from '../../viewport/scene/DemandCanvas.tsx';
import type { Layer } from '../motion/mixer.ts';
import type { Character } from '../rig/character.ts';
import { Amount } from './parts.tsx';
import { PreviewStage } from './PreviewStage.tsx';
import { castFor, REHEARSAL_SECONDS, rehearse, usualSpeed } from './rehearsal.ts';
import type { Showing } from './workshop.ts';

const SPEED_RULES = { min: 0, max: 20, step: 0.1, unit: 'm/s' };

/** The clips that can be seen in a pose. */
function describe(layers: readonly Layer[]): string {
  const lowest = layers.findLastIndex(({ upper, lower }) => Math.min(upper, lower) > 0.95);
  const shown = layers.slice(Math.max(0, lowest)).filter(({ upper }) => upper > 0.05);
  return [...new Set(shown.map(({ clip }) => clip.name))].join(' + ') || 'No clip';
}

interface PreviewProps {
  readonly character: Character;
  readonly weapon: WeaponLook | undefined;
  readonly showing: Showing;
}

/** The character over a floor that passes at its speed, so that a foot that slides shows against the squares. */
export function Preview({ character: whole, weapon, showing }: PreviewProps): ReactElement {
  const { character, name } = useMemo(() => castFor(whole, showing), [whole, showing]);
  const [camera] = useState(() => new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.05, 200));
  const [clock] = useState(() => new Clock());
  const [orbit, orbiting] = useOrbit(-55, 14);
  const [seed, setSeed] = useState(1);
  const [typed, setTyped] = useState<{ showing: Showing; speed?: number }>();
  const caption = useRef<HTMLSpanElement>(null);
  const isPlaying = useStore(clock.store, ({ isRunning }) => isRunning);
  const hasEnded = useStore(clock.store, ({ time }) => time >= REHEARSAL_SECONDS);
  const own = typed?.showing === showing ? typed.speed : undefined;
  const usual = roundTo(usualSpeed(character, name, seed), 2);
  const cuesAt = useMemo(() => rehearse(character, name, own ?? usual), [character, name, own, usual]);

  useEffect(() => {
    clock.seek(0);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) clock.start(REHEARSAL_SECONDS);
    return () => clock.stop();
  }, [clock, showing]);
  const toggle = (): void => {
    if (hasEnded) clock.seek(0);
    if (isPlaying) clock.stop();
    else clock.start(REHEARSAL_SECONDS);
  };
  const onPosed = (layers: readonly Layer[]): void => {
    if (caption.current) caption.current.textContent = describe(layers);
  };

  return (
    <div className="character-preview">
      <div className="import-preview" role="img" aria-label="The character on a moving floor" {...orbiting}>
        <DemandCanvas camera={camera}>
          <PreviewStage {...{ character, weapon, seed, cuesAt, clock, orbit, onPosed }} />
        </DemandCanvas>
      </div>
      <span className="character-caption" data-testid="playing-clips" ref={caption} />
      <div className="character-line">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the preview' : 'Play the preview'}
          onClick={toggle}
        />
        <TimeSlider clock={clock} duration={REHEARSAL_SECONDS} />
        <Amount
          label="Speed of the floor"
          rules={SPEED_RULES}
          value={own}
          automatic={usual}
          onChange={(speed) => setTyped({ showing, speed })}
        />
        <IconButton icon={Dices} label="Draw from the pools again" onClick={() => setSeed(seed + 1)} />
      </div>
    </div>
  );
}
