import { counted } from '../base/text.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import { soupOfMesh } from '../level/mesh-edit/convert.ts';
import { edgesOf } from '../level/mesh-edit/edges.ts';
import type { EditMesh } from '../level/mesh-edit/mesh.ts';
import * as common from './common-fields.ts';

interface MeshValues extends Resolved, EditMesh {
  readonly agents: readonly string[];
}

export const editableMesh: Kind<MeshValues> = {
  name: 'mesh',
  label: 'Editable mesh',
  plural: 'Editable meshes',
  help: 'Triangles that are navmesh as they stand. An agent that has any is not baked from the level geometry.',
  page: 'mesh',
  icon: 'mesh',
  fields: {
    agents: common.agents('The agents that walk on it in place of their bake.'),
    vertices: { type: 'vertices', label: 'Vertices', help: 'The corners of its triangles, in world space.' },
    triangles: {
      type: 'triangles',
      label: 'Triangles',
      help: 'Three vertices each, by their place in the list, counted from 0.',
      of: 'vertices',
    },
  },
  summary: ({ triangles }) => counted(triangles.length, 'triangle'),
  sketch: (mesh) => ({
    color: '#e9edf5',
    lines: edgesOf(mesh).open.map(({ from, to }) => [mesh.vertices[from], mesh.vertices[to]]),
  }),
  navEdits: (values) => ({ surfaces: [{ ...soupOfMesh(values), id: values.id, agents: values.agents }] }),
};
