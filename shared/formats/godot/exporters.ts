import { memoize } from '../../base/memoize.ts';
import { counted, encodeText } from '../../base/text.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { Exporter } from '../exporter.ts';
import { closedGroundWarnings, openGround } from '../writing/open-ground.ts';
import { soupOfFaces, weldSurface, type WeldedSurface } from '../writing/welded-surface.ts';
import { countCrowdedEdges, fitToCells } from './fit-to-cells.ts';
import { navigationMeshLines } from './resource-text.ts';
import { writeScene } from './write-scene.ts';

// A file and its warnings come from the same surface.
const fittedOpenGround = memoize((mesh: NavMesh) => fitToCells(openGround(mesh)));
const fittedSurface = memoize((mesh: NavMesh) => fitToCells(weldSurface(mesh)));

export const godotMeshExporter: Exporter = {
  id: 'godot',
  label: 'Godot 4 mesh',
  extension: '.tres',
  help: 'The walkable surface of one agent as a NavigationMesh. It holds no costs, links or markup.',
  opening: /^\[gd_resource type="NavigationMesh"/,
  isPerAgent: true,
  write(pack, { agent }) {
    const mesh = meshOfAgent(pack, agent);
    const { vertices, faces } = fittedOpenGround(mesh);
    const header = ['[gd_resource type="NavigationMesh" format=3]', '', '[resource]'];
    return encodeText(
      [...header, ...navigationMeshLines(soupOfFaces(vertices, faces), mesh.agent), ''].join('\n'),
    );
  },
  warnings(pack, { agent }) {
    const mesh = meshOfAgent(pack, agent);
    const hasMore = mesh.areas.length + mesh.links.length > 0;
    return [
      ...closedGroundWarnings(mesh, 'A Godot scene'),
      ...(hasMore ? ['A NavigationMesh has no areas or links. A Godot scene keeps them.'] : []),
      ...crowdedEdgeWarnings(fittedOpenGround(mesh)),
    ];
  },
};

export const godotSceneExporter: Exporter = {
  id: 'godot-scene',
  label: 'Godot 4 scene',
  extension: '.tscn',
  help: 'For one agent: a region for each area and under each blocker, the links, and a marker for everything placed.',
  nameEnding: 'navigation',
  opening: /^\[gd_scene .*\s+\[sub_resource type="NavigationMesh" id="NavigationMesh_1"/,
  isPerAgent: true,
  write(pack, { agent }) {
    const mesh = meshOfAgent(pack, agent);
    return encodeText(writeScene(mesh, fittedSurface(mesh), pack.markup));
  },
  warnings: (pack, { agent }) => crowdedEdgeWarnings(fittedSurface(meshOfAgent(pack, agent))),
};

function crowdedEdgeWarnings(surface: WeldedSurface): string[] {
  const count = countCrowdedEdges(surface);
  if (count === 0) return [];
  return [
    `The mesh is finer than Godot's cells at ${counted(count, 'edge')}, which Godot may leave unjoined. ` +
      'Lower navigation/3d/merge_rasterizer_cell_scale in its project settings, to 0.01 for example.',
  ];
}
