import { Eye, Heart, KeyRound, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { roundTo } from '#shared/base/values.ts';
import type { HeldWeaponView, PlayerView } from '#shared/sim/player/contract.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { alertLookOf } from '../../play/colors.ts';
import { withPlainNames } from '../../play/plain-names.ts';
import { momentStore, pastEvents, usePlay } from '../../play/store.ts';
import { useSampled } from '../../play/use-sampled.ts';
import { eventInWords, nameOf } from '../../play/wording.ts';
import { ActionKeys } from './ActionKeys.tsx';
import { Painting } from './Painting.tsx';
import { paintRadar, RADAR_SIZE } from './radar.ts';
import { paintReticle, RETICLE_SIZE } from './reticle.ts';
import { isWound, watchersIn } from './signs.ts';

const SECONDS = { news: 4, wound: 0.3 };
const MOST_NEWS = 4;
const LOW_HEALTH = 0.3;

function Health({ body: { health, fullHealth } }: { body: PlayerView }): ReactElement {
  return (
    <div
      className="hud-plate hud-health"
      data-low={health < LOW_HEALTH * fullHealth}
      data-testid="hud-health"
    >
      <Heart aria-hidden />
      <strong>{Math.ceil(health)}</strong>
      <span className="muted">hp</span>
      <progress aria-label="Health" value={health} max={fullHealth} />
    </div>
  );
}

function Weapon({ weapon: { id, loaded, spare, reload } }: { weapon: HeldWeaponView }): ReactElement {
  const name = usePlay((play) => play.scenario?.weapons.find((weapon) => weapon.id === id)?.name);
  return (
    <div className="hud-plate hud-weapon" data-low={loaded === 0} data-testid="hud-weapon">
      <span>{reload === undefined ? withPlainNames(name || id) : 'Reloading'}</span>
      <strong>{loaded}</strong>
      <span className="muted">/ {Number.isFinite(spare) ? spare : '∞'} shots</span>
    </div>
  );
}

function Keys({ frame }: { frame: Frame }): ReactElement {
  const keys = frame.items.carried.filter(({ type }) => type === 'key');
  return (
    <ul className="hud-list" aria-label="Keys carried">
      {keys.map(({ id, name }) => (
        <li key={id} className="hud-plate">
          <KeyRound aria-hidden />
          {withPlainNames(name)}
        </li>
      ))}
    </ul>
  );
}

function News(): ReactElement {
  const pickups = pastEvents(SECONDS.news).filter(({ type }) => type === 'picked-up');
  return (
    <div className="hud-list" role="log" aria-label="Picked up">
      {pickups.slice(-MOST_NEWS).map((event) => (
        <div key={`${event.time} ${event.object}`} className="hud-plate">
          {withPlainNames(event.reason ? `Picked up ${event.reason}` : eventInWords(event))}
        </div>
      ))}
    </div>
  );
}

function Noticing({ frame }: { frame: Frame }): ReactElement | undefined {
  const [first, ...others] = watchersIn(frame);
  if (!first) return undefined;
  const { id, alert } = first.npc;
  const onceSure = first.isInView ? 'Seen by' : 'Hunted by';
  return (
    <div
      className="hud-plate hud-noticing"
      style={{ color: alertLookOf(alert).color }}
      data-testid="hud-noticing"
    >
      <Eye aria-hidden />
      {alert < 1 ? 'Being noticed by' : onceSure} {withPlainNames(nameOf(id))}
      {others.length > 0 && <span className="muted">and {others.length} more</span>}
    </div>
  );
}

function Prompt({ body: { usable } }: { body: PlayerView }): ReactElement | undefined {
  return (
    usable && (
      <div className="hud-plate hud-prompt" data-testid="hud-prompt">
        {usable.possible ? <ActionKeys actions={['use']} /> : <Lock aria-hidden />}
        {withPlainNames(usable.prompt)}
      </div>
    )
  );
}

/** The words and figures, which need only be renewed a few times a second. */
function Readouts(): ReactElement | undefined {
  const { frame, hash } = useSampled(momentStore);
  if (!frame?.body) return undefined;
  const { body } = frame;
  const place = body.position.map((metres) => roundTo(metres, 1).toFixed(1)).join(', ');
  return (
    <>
      {pastEvents(SECONDS.wound).some(isWound) && <div className="hud-wounded" />}
      <Noticing frame={frame} />
      <Prompt body={body} />
      <div className="hud-plate hud-place" data-testid="hud-place" data-paused-at={hash && frame.tick}>
        {place} m · {Math.round(body.yaw)}°, {Math.round(body.pitch)}°
      </div>
      <div className="hud-corner left">
        <News />
        <Keys frame={frame} />
        <Health body={body} />
      </div>
      <div className="hud-corner right">{body.weapon && <Weapon weapon={body.weapon} />}</div>
    </>
  );
}

export function Hud(): ReactElement {
  return (
    <>
      <Readouts />
      <Painting label="Crosshair" className="hud-reticle" size={RETICLE_SIZE} paint={paintReticle} />
      <Painting label="Radar" className="hud-radar" size={RADAR_SIZE} paint={paintRadar} />
    </>
  );
}
