import { expect, test } from 'vitest';
import { parseControls } from '../../../renderer/first-person/controls/controls-file.ts';
import { Pilot } from '../../../renderer/first-person/controls/pilot.ts';

function pilotWith(controls = {}) {
  const { settings } = parseControls(JSON.stringify(controls), 'controls.json');
  const pilot = new Pilot(() => settings, 90, 0);
  const tick = (isStepped = false) => pilot.takeInputs(isStepped);
  const tap = (key: string) => {
    pilot.presses.press(key);
    pilot.presses.release(key);
  };
  return { pilot, presses: pilot.presses, tick, tap, first: tick() };
}

const controls = (fields: object) => ({ do: 'controls', ...fields });
const act = (action: string) => ({ do: 'act', action });

test('the first tick says everything, and later ones only what changed, rounded', () => {
  const { pilot, presses, tick, first } = pilotWith();
  expect(first).toEqual([controls({ move: [0, 0], yaw: 90, pitch: 0, held: [] })]);
  expect(tick()).toEqual([]);
  presses.press('KeyW');
  for (let move = 0; move < 11; move++) pilot.lookByMouse(1, 0);
  expect(tick()).toEqual([controls({ move: [0, 1], yaw: 88.7 })]);
  expect(tick()).toEqual([]);
  expect(pilot.letGo()).toEqual([controls({ move: [0, 0] })]);
});

test('a tap between two ticks counts for one', () => {
  const { tick, tap } = pilotWith();
  tap('KeyD');
  tap('MouseLeft');
  expect(tick()).toEqual([controls({ move: [1, 0] }), act('fire')]);
  expect(tick()).toEqual([controls({ move: [0, 0] })]);
});

test('an action lasts while any of its keys is down, and ends when all are released', () => {
  const { presses, tick } = pilotWith();
  for (const key of ['MouseLeft', 'KeyF', 'ShiftLeft']) presses.press(key);
  expect(tick()).toEqual([controls({ held: ['fire', 'run'] })]);
  presses.release('KeyF');
  expect(tick()).toEqual([]);
  presses.releaseAll();
  expect(tick()).toEqual([controls({ held: [] })]);
});

test('actions fire once, continuously or until the next press, as they are set to', () => {
  const actions = { fire: { mode: 'once' }, jump: { mode: 'continuous' }, crouch: { mode: 'toggle' } };
  const { presses, tick, tap } = pilotWith({ actions });
  for (const key of ['MouseLeft', 'Space', 'KeyE']) presses.press(key);
  tap('KeyC');
  expect(tick()).toEqual([controls({ held: ['crouch'] }), act('fire'), act('jump'), act('use')]);
  expect(tick()).toEqual([act('jump')]);
  presses.release('Space');
  tap('KeyC');
  expect(tick()).toEqual([controls({ held: [] })]);
});

test('looking wraps round, stops short of straight up, and can be inverted', () => {
  const { pilot, tick } = pilotWith({ sensitivity: 1, invert: true });
  pilot.lookByMouse(-100, 500);
  expect(tick()).toEqual([controls({ yaw: -170, pitch: 89 })]);
});

test('keys turn a tick’s worth in a single step, and by the frame otherwise', () => {
  const { pilot, presses, tick } = pilotWith();
  presses.press('ArrowLeft');
  expect(tick(true)).toEqual([controls({ yaw: 96 })]);
  pilot.lookByKeys(0.1);
  expect(tick()).toEqual([controls({ yaw: 108 })]);
});
