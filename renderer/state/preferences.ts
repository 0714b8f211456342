import { z } from 'zod';
import { create } from 'zustand';
import { host } from './host.ts';
import { coalesced } from './watch.ts';

export const SHADINGS = ['clay', 'textured', 'wireframe'] as const;
export type Shading = (typeof SHADINGS)[number];

const flag = (fallback: boolean): z.ZodCatch<z.ZodBoolean> => z.boolean().catch(fallback);
const within = (min: number, max: number, fallback: number): z.ZodCatch<z.ZodNumber> =>
  z.number().min(min).max(max).catch(fallback);

// A value that is missing or unusable falls back by itself, and leaves the others alone.
const preferencesSchema = z.object({
  shading: z.enum(SHADINGS).catch('clay'),
  showNavmesh: flag(true),
  showZones: flag(false),
  showRoutes: flag(true),
  showEdits: flag(true),
  showLabels: flag(true),
  showCones: flag(true),
  showStates: flag(true),
  showGrid: flag(true),
  showBackFaces: flag(false),
  showScaleFigure: flag(false),
  muted: flag(false),
  fadeWalls: flag(true),
  snapToGrid: flag(true),
  snapToAngle: flag(true),
  snapToSurface: flag(true),
  gridStep: within(0.01, 100, 0.25),
  angleStep: within(1, 90, 15),
  leftWidth: within(0, 2000, 228),
  rightWidth: within(0, 2000, 340),
  bottomHeight: within(0, 2000, 116),
});

/** What the editor remembers from one run to the next. */
export type Preferences = z.infer<typeof preferencesSchema>;
export type PreferenceFlag = {
  [Key in keyof Preferences]: Preferences[Key] extends boolean ? Key : never;
}[keyof Preferences];

const DEFAULT_PREFERENCES = preferencesSchema.parse({});
export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

const store = coalesced(() => {
  // Not worth an interruption if it fails: the next change sends every value again.
  void host.request('preferences.write', { values: usePreferences.getState() });
}, 200);

export function adoptPreferences(stored: unknown): void {
  usePreferences.setState(preferencesSchema.parse(stored));
}

export function setPreferences(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
  store();
}
