// The markup as the flat, named things that scene formats hold.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Markup } from '../../nav/markup.ts';

export interface MarkupNode {
  readonly id: string;
  /** Its name, or else its id. */
  readonly label: string;
  /** Absent for a group, which is nowhere. */
  readonly position?: Vec3;
  readonly rotation: number;
  /** Its kind, its id and every other field. */
  readonly data: Readonly<Record<string, unknown>>;
}

export interface MarkupFolder {
  /** The list in the markup. */
  readonly key: keyof Markup;
  readonly label: string;
  readonly kind: string;
  readonly nodes: readonly MarkupNode[];
}

interface Item {
  readonly id: string;
  readonly name: string;
  readonly position?: Vec3;
  readonly rotation?: number;
}

const LISTS: Readonly<Record<keyof Markup, { readonly label: string; readonly kind: string }>> = {
  waypoints: { label: 'Waypoints', kind: 'waypoint' },
  groups: { label: 'Groups', kind: 'group' },
  npcs: { label: 'NPCs', kind: 'npc' },
  destructibles: { label: 'Destructibles', kind: 'destructible' },
  cover: { label: 'Cover', kind: 'cover' },
  gates: { label: 'Gates', kind: 'gate' },
  pickups: { label: 'Pickups', kind: 'pickup' },
};

/** Empty lists are left out. */
export function markupFolders(markup: Markup): MarkupFolder[] {
  const keys = Object.keys(LISTS) as (keyof Markup)[];
  return keys
    .filter((key) => markup[key].length > 0)
    .map((key) => {
      const { label, kind } = LISTS[key];
      return { key, label, kind, nodes: markup[key].map((item: Item) => nodeOf(kind, item)) };
    });
}

function nodeOf(kind: string, { position, rotation = 0, ...fields }: Item): MarkupNode {
  return { id: fields.id, label: fields.name || fields.id, position, rotation, data: { kind, ...fields } };
}
