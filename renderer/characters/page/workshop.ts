// What the Characters page is working on.
import { create } from 'zustand';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { kindOf } from '#shared/level/kind.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { currentResolver } from '../../state/document.ts';
import { useSession } from '../../state/session.ts';
import { allWearers, canBeRigged, type Costume, costumeOf } from '../wardrobe.ts';
import { forgetRigChanges } from './rig-files.ts';

export const CHARACTERS_PAGE = 'characters';
export const PARTS = ['Actions', 'Clips', 'Body', 'Meshes'] as const;

/** A prefab with a model, or an object with a model or a rig of its own. */
export interface Subject extends Costume {
  readonly key: string;
  readonly name: string;
  readonly prefab?: Prefab;
  readonly object?: LevelObject;
}

/** What the preview plays: an action, or one clip as it is. */
export type Showing =
  | { readonly action: string; readonly clip?: undefined }
  | { readonly clip: string; readonly action?: undefined };

interface Workshop {
  /** A subject's key. */
  readonly chosen?: string;
  /** The model that the page needs, although the level may not. */
  readonly file?: string;
  /** The model that is being brought in. */
  readonly arriving?: string;
  readonly part: (typeof PARTS)[number];
  readonly showing: Showing;
  /** While a number is dragged. What it comes to shows only in the preview, until it is let go. */
  readonly scrub?: { readonly rig?: RigSettings };
}

const FRESH: Workshop = { part: 'Actions', showing: { action: 'walk' } };

export const useWorkshop = create<Workshop>(() => FRESH);

export function resetWorkshop(): void {
  useWorkshop.setState(FRESH, true);
  forgetRigChanges();
}

export const keyOfPrefab = (id: string): string => `prefab ${id}`;

function keyOf(object: LevelObject): string {
  const hasOwn = object.model !== undefined || object.rig !== undefined;
  return hasOwn ? `object ${object.id}` : keyOfPrefab(object.prefab ?? '');
}

export function listSubjects(): Subject[] {
  const { prefabs, kinds } = currentResolver();
  const ofPrefabs = [...prefabs.values()]
    .filter((prefab) => canBeRigged(kindOf(kinds, prefab)) && prefab.values.model)
    .map((prefab) => ({
      ...(prefab.values as Costume),
      key: keyOfPrefab(prefab.id),
      name: prefab.name,
      prefab,
    }));
  const ofObjects = allWearers()
    .filter((object) => keyOf(object).startsWith('object'))
    .map((object) => ({
      ...costumeOf(object),
      key: keyOf(object),
      name: `${displayName(object)} (in the level)`,
      object,
    }));
  return [...ofPrefabs, ...ofObjects];
}

export function showCharacterOf(object: LevelObject | undefined): void {
  if (object) useWorkshop.setState({ chosen: keyOf(object) });
  useSession.setState({ page: CHARACTERS_PAGE });
}
