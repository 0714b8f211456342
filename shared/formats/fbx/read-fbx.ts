import { InputError } from '../../base/input-error.ts';
import { decodeText } from '../../base/text.ts';
import { type Matrix, compose } from '../../geometry/matrix.ts';
import { transformedSoup } from '../../geometry/soup-edits.ts';
import { enforceCoordinates, enforceLimit } from '../import-limits.ts';
import type { Appearance, GeometryPart, ImportContext } from '../imported-geometry.ts';
import type { ReadGeometry } from '../importer.ts';
import { CompanionFiles } from '../reading/companion-files.ts';
import type { TexturedSoup } from '../reading/face-list.ts';
import { parentsBelow } from '../reading/parent-names.ts';
import { remembered } from '../reading/remembered.ts';
import { TextScanner } from '../reading/text-scanner.ts';
import { appearanceOf } from './materials.ts';
import { type FbxMesh, readMesh } from './mesh.ts';
import { FbxObjects } from './objects.ts';
import { parseBinaryFbx } from './parse-binary.ts';
import { parseTextFbx } from './parse-text.ts';
import { type FbxRecord, childOf, nameOf } from './records.ts';
import { geometricMatrix, localMatrix, sceneSpace } from './transforms.ts';

const OLDEST_VERSION = 7000;

interface PlacedModel {
  readonly model: FbxRecord;
  readonly world: Matrix;
  readonly parents: readonly string[];
}

/** The faces of one material as one model draws them. */
interface Drawing extends PlacedModel {
  readonly soup: TexturedSoup;
  readonly material: FbxRecord | undefined;
}

export async function readFbx(bytes: Uint8Array, context: ImportContext): Promise<ReadGeometry> {
  const { file, withAppearance } = context;
  const root = parseFbx(bytes, file);
  const objects = new FbxObjects(root);
  const { matrix, up } = sceneSpace(root);
  const files = new CompanionFiles(context);
  const appearances = new Map<FbxRecord, Promise<Appearance>>();

  const parts: GeometryPart[] = [];
  const drawings = listDrawings(placeModels(objects, matrix, file), objects, context);
  for (const { model, world, parents, soup, material } of drawings) {
    const placed = transformedSoup(soup, compose(world, geometricMatrix(model)));
    enforceCoordinates(placed.positions, file, `model "${nameOf(model)}"`);
    const appearance =
      withAppearance && material
        ? await remembered(appearances, material, () => appearanceOf(material, objects, files))
        : undefined;
    parts.push({
      ...placed,
      node: nameOf(model),
      parents,
      material: material ? nameOf(material) : '',
      role: 'walkable',
      ...(appearance && { appearance }),
      ...(appearance?.image !== undefined && soup.uvs && { uvs: soup.uvs }),
    });
  }
  return { parts, up, images: files.images, dependencies: files.dependencies };
}

function parseFbx(bytes: Uint8Array, file: string): FbxRecord {
  const isBinary = decodeText(bytes.subarray(0, 7)) === 'Kaydara';
  const root = isBinary ? parseBinaryFbx(bytes, file) : parseTextFbx(new TextScanner(bytes, file));
  const version = Number(childOf(childOf(root, 'FBXHeaderExtension'), 'FBXVersion')?.values[0]);
  if (version < OLDEST_VERSION) {
    const reason = `this is FBX ${(version / 1000).toFixed(1)}. Export it as FBX 7, which is 2011 or later.`;
    throw new InputError({ file, reason });
  }
  if (!childOf(root, 'Connections')) {
    throw new InputError({
      file,
      reason: 'it has no "Connections" section: it is cut short, or is not FBX.',
    });
  }
  return root;
}

function placeModels(objects: FbxObjects, scene: Matrix, file: string): PlacedModel[] {
  const models = objects.all.filter((object) => object.name === 'Model');
  const children = new Set(models.flatMap((model) => objects.attachedTo(model, 'Model')));
  const placed = new Map<FbxRecord, PlacedModel>();
  const refuse = (model: FbxRecord, reason: string): never => {
    throw new InputError({ file, place: `model "${nameOf(model)}"`, reason });
  };
  const place = (model: FbxRecord, outer: Matrix, parents: readonly string[]): void => {
    if (placed.has(model)) refuse(model, 'it has more than one parent');
    placed.set(model, { model, world: compose(outer, localMatrix(model)), parents });
  };

  for (const model of models) {
    if (!children.has(model)) place(model, scene, []);
  }
  // A map's iterator also visits what is added on the way.
  for (const { model, world, parents } of placed.values()) {
    for (const child of objects.attachedTo(model, 'Model'))
      place(child, world, parentsBelow(parents, nameOf(model)));
  }
  return models.map((model) => placed.get(model) ?? refuse(model, 'its chain of parents is a cycle'));
}

/** Counts before anything is copied, so that a small file that instances its way past the limits costs little. */
function listDrawings(
  models: readonly PlacedModel[],
  objects: FbxObjects,
  context: ImportContext,
): Drawing[] {
  const { file, withAppearance } = context;
  const meshes = new Map<FbxRecord, FbxMesh>();
  const drawings: Drawing[] = [];
  let triangleCount = 0;
  for (const placed of models) {
    const materials = objects.attachedTo(placed.model, 'Material');
    for (const geometry of objects.attachedTo(placed.model, 'Geometry')) {
      for (const [slot, soup] of remembered(meshes, geometry, () =>
        readMesh(geometry, withAppearance, file),
      )) {
        drawings.push({ ...placed, soup, material: materials[slot] });
        triangleCount += soup.indices.length / 3;
      }
      enforceLimit('triangles', triangleCount, file, `model "${nameOf(placed.model)}"`);
      enforceLimit('parts', drawings.length, file);
    }
  }
  return drawings;
}
