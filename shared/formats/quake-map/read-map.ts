import { boundsOfPoints } from '../../geometry/soup.ts';
import { scale } from '../../geometry/vec3.ts';
import { enforceLimit, isUsableCoordinate } from '../import-limits.ts';
import type { GeometryEntity, GeometryLiquid, GeometryPart } from '../imported-geometry.ts';
import type { ReadGeometry } from '../importer.ts';
import { FaceList, VertexPool } from '../reading/face-list.ts';
import { NumberList } from '../reading/number-list.ts';
import { remembered } from '../reading/remembered.ts';
import { TextScanner } from '../reading/text-scanner.ts';
import { contentsOf } from './brush-contents.ts';
import { brushPolygons } from './brush-polygons.ts';
import { type EntityNames, entityNamer } from './map-names.ts';
import { type MapBrush, type MapEntity, parseMap } from './parse-map.ts';

const METRES_A_UNIT = 1 / 32;
/** Players and monsters have their origin this many units above their feet; other things at their base. */
const ORIGIN_HEIGHT = 24;
const STANDING_CLASS = /^(info_player_|monster_)/;

type PartLabels = Pick<GeometryPart, 'node' | 'parents' | 'material' | 'role'>;

export function readMap(bytes: Uint8Array, file: string): ReadGeometry {
  const scanner = new TextScanner(bytes, file);
  const mapEntities = parseMap(scanner);
  const namesOf = entityNamer(mapEntities);
  const brushes = new BrushCollector(scanner);
  const entities: GeometryEntity[] = [];
  for (const entity of mapEntities) {
    const names = namesOf(entity);
    for (const brush of entity.brushes) brushes.add(brush, names);
    const isPoint = entity.brushes.length === 0 && entity.properties.has('origin');
    if (isPoint && !names.isOmitted) entities.push(pointEntity(entity, names.classname, scanner));
  }
  return { up: 'z', parts: brushes.parts(), liquids: brushes.liquids, entities };
}

class BrushCollector {
  readonly liquids: GeometryLiquid[] = [];
  private readonly scanner: TextScanner;
  private readonly positions = new NumberList(Float32Array);
  private readonly groups = new Map<string, { labels: PartLabels; faces: FaceList }>();

  constructor(scanner: TextScanner) {
    this.scanner = scanner;
  }

  add(brush: MapBrush, { classname, node, parents, isOmitted }: EntityNames): void {
    const polygons =
      brushPolygons(brush.faces) ??
      this.scanner.refuse('this brush is not closed: a face is missing or inside out', brush.offset);
    const textures = polygons.map((polygon) => polygon.texture);
    const { role, liquid } = contentsOf(classname.toLowerCase(), textures);

    const first = this.positions.length;
    for (const { corners, texture } of polygons) {
      const faces = this.facesOf({ node, parents, material: texture, role: isOmitted ? 'ignored' : role });
      for (const corner of corners) {
        faces.vertices.push(this.positions.length / 3);
        for (const value of corner) this.positions.push(value * METRES_A_UNIT);
      }
      faces.endFace(corners.length);
    }
    if (liquid === undefined || isOmitted) return;
    const bounds = boundsOfPoints(this.positions.view().subarray(first));
    if (bounds) this.liquids.push({ name: liquid.replace(/^[*!#]/, ''), bounds });
  }

  parts(): GeometryPart[] {
    const pool = new VertexPool(this.positions.view());
    return [...this.groups.values()].map(({ labels, faces }) => ({ ...labels, ...pool.triangulate(faces) }));
  }

  private facesOf(labels: PartLabels): FaceList {
    enforceLimit('parts', this.groups.size, this.scanner.file);
    return remembered(this.groups, JSON.stringify(labels), () => ({ labels, faces: new FaceList() })).faces;
  }
}

function pointEntity(
  { properties, offset }: MapEntity,
  classname: string,
  scanner: TextScanner,
): GeometryEntity {
  const numbersOf = (key: string): number[] => {
    const words = properties.get(key)?.match(/\S+/g) ?? [];
    return words.map((word) => Number(word.replace(',', '.')));
  };
  const [x, y, z] = numbersOf('origin');
  if (![x, y, z].every(isUsableCoordinate)) {
    scanner.refuse(
      `the origin "${properties.get('origin')}" of this ${classname} is not three numbers`,
      offset,
    );
  }
  const feet = STANDING_CLASS.test(classname) ? z - ORIGIN_HEIGHT : z;
  const angle = numbersOf('angles').at(1) ?? numbersOf('angle').at(0) ?? 0;
  // The angles −1 and −2 mean up and down.
  const isHeading = Number.isFinite(angle) && angle !== -1 && angle !== -2;
  const ownProperties = [...properties].filter(([key]) => !/^(classname$|origin$|_tb_)/.test(key));
  return {
    classname,
    position: scale([x, y, feet], METRES_A_UNIT),
    yaw: isHeading ? angle : 0,
    properties: Object.fromEntries(ownProperties),
  };
}
