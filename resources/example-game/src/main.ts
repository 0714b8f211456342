// Get past the guards to the yellow pad. Save yard.navlevel in the editor while this runs, and the game follows.
import { loadSimulation, PackError, type SimEvent, type Vec3 } from 'navwright/sim';
import { distance, Player } from './player.ts';
import { View } from './view.ts';
import { watchFile } from './watch-file.ts';

/** A tab that was hidden must not catch up on all that it missed. */
const LONGEST_FRAME = 0.25;
const GOAL_RADIUS = 1;

const view = new View();
view.showLevel(await watchFile('yard-collision.obj', (bytes) => view.showLevel(bytes)));
const sim = loadSimulation(await watchFile('yard.navpack', reload));
const player = new Player(sim, start());
view.showProps(sim);
show('message', 'Reach the yellow pad. W, A, S and D move, and a click shoots.');

function show(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

function placeTagged(tag: string): Vec3 | undefined {
  return sim.navigation.markup.waypoints.find(({ tags }) => tags.includes(tag))?.position;
}

function start(): Vec3 {
  return placeTagged('start') ?? sim.navigation.markup.waypoints.at(0)?.position ?? [0, 0, 0];
}

function reload(bytes: ArrayBuffer): void {
  try {
    const startBefore = start();
    sim.reload(bytes);
    const isStranded = sim.navigation.nearestPoint(player.position) === undefined;
    if (isStranded || distance(start(), startBefore) > 0) player.respawn(start());
    view.showProps(sim);
    show('message', `Reloaded the level. NPCs: ${sim.npcs().length}.`);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    show('message', error.message);
  }
}

function react({ type, object, target, position, to, amount = 0 }: SimEvent): void {
  if (type === 'fired' && position && to) view.showTracer(position, to);
  if (type === 'noticed' && target === 'player') show('message', `${object} has seen you.`);
  if (type === 'exploded') show('message', `${object} has exploded.`);
  if (type === 'hit' && object === 'player') player.health -= amount;
}

function startOverIf(isOver: boolean, message: string): void {
  if (!isOver) return;
  show('message', message);
  player.respawn(start());
}

view.canvas.addEventListener('click', (event) => {
  const aim = view.pick(event);
  if (aim) view.showTracer(...player.shoot(aim.point, aim.id));
});

let lastFrameAt: number | undefined;
requestAnimationFrame(function frame(now: number): void {
  const seconds = Math.min(LONGEST_FRAME, (now - (lastFrameAt ?? now)) / 1000);
  lastFrameAt = now;
  player.move(seconds);
  sim.update(seconds).forEach(react);

  const goal = placeTagged('goal');
  startOverIf(player.health <= 0, 'You were shot. Try again.');
  startOverIf(goal !== undefined && distance(player.position, goal) < GOAL_RADIUS, 'You made it!');
  // Until the player joins, `navwright simulate yard.navlevel --seconds N` prints this same hash.
  show(
    'run',
    player.hasJoined ? `Health ${Math.ceil(player.health)}` : `${sim.time.toFixed(2)} s, hash ${sim.hash()}`,
  );
  view.draw(sim, player.position, goal, !player.hasJoined);
  requestAnimationFrame(frame);
});
