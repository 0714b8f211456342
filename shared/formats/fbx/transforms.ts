import {
  IDENTITY,
  type Matrix,
  compose,
  invert,
  rotationAbout,
  scaling,
  translation,
} from '../../geometry/matrix.ts';
import { type Vec3, scale } from '../../geometry/vec3.ts';
import { type FbxRecord, childOf, propertyOf } from './records.ts';

const AXIS_NAMES = ['x', 'y', 'z'] as const;
/** By the value of `RotationOrder`: the axes in the order that they act. */
const ROTATION_ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 2, 0],
  [1, 0, 2],
  [2, 0, 1],
  [2, 1, 0],
];
const CENTIMETRES_A_METRE = 100;

/** From a model to its parent. Maya and 3ds Max keep pivots apart from the transform proper. */
export function localMatrix(model: FbxRecord): Matrix {
  const move = (name: string): Matrix => translation(vectorOf(model, name, 0));
  const about = (pivot: string, matrix: Matrix): Matrix => compose(move(pivot), matrix, invert(move(pivot)));
  const [order] = propertyOf(model, 'RotationOrder');
  const rotation = compose(
    eulerRotation(vectorOf(model, 'PreRotation', 0)),
    eulerRotation(vectorOf(model, 'Lcl Rotation', 0), ROTATION_ORDERS[order]),
    invert(eulerRotation(vectorOf(model, 'PostRotation', 0))),
  );
  return compose(
    move('Lcl Translation'),
    move('RotationOffset'),
    about('RotationPivot', rotation),
    move('ScalingOffset'),
    about('ScalingPivot', scaling(vectorOf(model, 'Lcl Scaling', 1))),
  );
}

/** From a model's mesh to the model. Its children do not inherit it. */
export function geometricMatrix(model: FbxRecord): Matrix {
  return compose(
    translation(vectorOf(model, 'GeometricTranslation', 0)),
    eulerRotation(vectorOf(model, 'GeometricRotation', 0)),
    scaling(vectorOf(model, 'GeometricScaling', 1)),
  );
}

/** From the file's units and axes to right-handed metres. A file with Z up keeps it. */
export function sceneSpace(root: FbxRecord): { matrix: Matrix; up: 'y' | 'z' } {
  const settings = childOf(root, 'GlobalSettings');
  const setting = (name: string, usual: number): number => propertyOf(settings, name).at(0) ?? usual;
  const centimetres = setting('UnitScaleFactor', 1);
  const units = scaling(scale([1, 1, 1], (centimetres > 0 ? centimetres : 1) / CENTIMETRES_A_METRE));

  // Which of the file's axes points right, up and toward the viewer: our X, Y and Z.
  const names = ['CoordAxis', 'UpAxis', 'FrontAxis'];
  const axes = names.map((name, usual) => setting(name, usual));
  const up = axes[1] === 2 ? 'z' : 'y';
  if (![0, 1, 2].every((axis) => axes.includes(axis))) return { matrix: units, up };

  const imageOf = (fileAxis: number): Vec3 => {
    const ours = axes.indexOf(fileAxis);
    return scale(IDENTITY[AXIS_NAMES[ours]], setting(`${names[ours]}Sign`, 1) < 0 ? -1 : 1);
  };
  const toYUp: Matrix = { ...IDENTITY, x: imageOf(0), y: imageOf(1), z: imageOf(2) };
  return { matrix: compose(up === 'z' ? rotationAbout('x', 90) : IDENTITY, toYUp, units), up };
}

function eulerRotation(degrees: Vec3, order: readonly number[] = ROTATION_ORDERS[0]): Matrix {
  return compose(...order.toReversed().map((axis) => rotationAbout(AXIS_NAMES[axis], degrees[axis])));
}

function vectorOf(record: FbxRecord, name: string, usual: number): Vec3 {
  const [x = usual, y = usual, z = usual] = propertyOf(record, name);
  return [x, y, z];
}
