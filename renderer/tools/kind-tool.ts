import type { Kind } from '#shared/level/kind.ts';
import { iconOf } from '../ui/kind-icons.ts';
import type { Tool } from './tool.ts';

export function toolIdOf(kind: Kind): string {
  return `add-${kind.name}`;
}

/** What the tool that makes a kind takes from the kind. */
export function describeKindTool(kind: Kind): Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut' | 'page'> {
  const { label, shortcut, page } = kind;
  return { id: toolIdOf(kind), label, icon: iconOf(kind), shortcut, page };
}

/** "waypoint", but "NPC". */
export function inSentence(label: string): string {
  return /^.[a-z]/.test(label) ? label.toLowerCase() : label;
}
