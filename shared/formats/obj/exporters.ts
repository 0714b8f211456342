import { counted } from '../../base/text.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import { NO_AREA } from '../../nav/nav-mesh.ts';
import { ExportError, type Exporter } from '../exporter.ts';
import { AXES, axesOf } from '../writing/axes.ts';
import { areaRuns, closedGroundWarnings, openGround } from '../writing/open-ground.ts';
import { soupOfFaces } from '../writing/welded-surface.ts';
import { writeObj } from './write-obj.ts';

export const objExporter: Exporter = {
  id: 'obj',
  label: 'Navmesh as OBJ',
  extension: '.obj',
  help: 'The walkable surface of one agent as welded triangles, with a group for each area. It holds no links or markup.',
  nameEnding: 'navmesh',
  opening: /^# Navwright/,
  isPerAgent: true,
  axes: AXES,
  write(pack, { agent, axes }) {
    const mesh = meshOfAgent(pack, agent);
    const { vertices, faces } = openGround(mesh);
    const groups = areaRuns(mesh, faces).map(({ area, firstTriangle }) => ({
      name: area === NO_AREA ? 'ground' : mesh.areas[area].name || mesh.areas[area].id,
      firstTriangle,
    }));
    // Some readers make a mesh of each group, so there is none unless it tells something.
    return writeObj(
      'navmesh',
      soupOfFaces(vertices, faces),
      axesOf(axes),
      mesh.areas.length > 0 ? groups : [],
    );
  },
  warnings(pack, { agent }) {
    const mesh = meshOfAgent(pack, agent);
    const lostLinks = `OBJ has no links, so it lacks this level's ${counted(mesh.links.length, 'link')}. glTF keeps links.`;
    return [...closedGroundWarnings(mesh, 'A pack or JSON'), ...(mesh.links.length > 0 ? [lostLinks] : [])];
  },
};

export const collisionExporter: Exporter = {
  id: 'collision',
  label: 'Collision geometry as OBJ',
  extension: '.obj',
  help: 'The triangles that the bake sees, for other AI tools: every geometry file as placed, and every block. No destructibles or gates.',
  nameEnding: 'collision',
  opening: /^# Navwright/,
  axes: AXES,
  write({ collision }, { axes }) {
    if (!collision?.indices.length) throw new ExportError('The level has no geometry.');
    return writeObj('collision', collision, axesOf(axes));
  },
};
