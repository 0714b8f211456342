import type { NavMesh } from '../nav/nav-mesh.ts';
import type { PortalGraph } from './portal-graph.ts';

/** Prepares something once for a mesh, from the first of its graphs to ask. Every search of the mesh shares it. */
export function perMesh<Value>(prepare: (graph: PortalGraph) => Value): (graph: PortalGraph) => Value {
  const known = new WeakMap<NavMesh, Value>();
  return (graph) => {
    const value = known.get(graph.mesh) ?? prepare(graph);
    known.set(graph.mesh, value);
    return value;
  };
}
