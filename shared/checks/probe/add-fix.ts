import type { Fix, NewObject } from '../problem.ts';
import type { NavScene } from '../scene/nav-scene.ts';

/** What suits one agent may not suit the others, so the object is for this one alone. */
export function addFix({ input, mesh }: NavScene, label: string, object: NewObject): Fix {
  const agents = input.agents.length > 1 ? { agents: [mesh.agent.id] } : {};
  return { type: 'add', label, objects: [{ ...object, ...agents }] };
}
