// Answers "why can't they walk here?". Scenes and findings are plain data, so the probe can run in a worker.
export type { NavScene } from '../scene/nav-scene.ts';
export type { Cause, Finding } from './finding.ts';
export { probeBetween } from './probe-between.ts';
export { probeSpot } from './probe-spot.ts';
