import { ByteWriter } from '../../base/byte-writer.ts';
import { encodeText } from '../../base/text.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { pointAt } from '../../geometry/vec3.ts';
import { type Axes, describeAxes, soupIn } from '../writing/axes.ts';
import { shortFloat } from '../writing/float-text.ts';

export interface ObjGroup {
  readonly name: string;
  readonly firstTriangle: number;
}

/** Encoded in batches, since a large level's text is longer than a string may be. */
const LINES_A_BATCH = 10_000;

export function writeObj(
  name: string,
  soup: TriangleSoup,
  axes: Axes,
  groups: readonly ObjGroup[] = [],
): Uint8Array<ArrayBuffer> {
  const file = new ByteWriter();
  let batch = '';
  let lineCount = 0;
  for (const line of linesOf(name, soupIn(axes, soup), axes, groups)) {
    batch += `${line}\n`;
    if (++lineCount % LINES_A_BATCH > 0) continue;
    file.bytes(encodeText(batch));
    batch = '';
  }
  file.bytes(encodeText(batch));
  return file.finish();
}

function* linesOf(
  name: string,
  { positions, indices }: TriangleSoup,
  axes: Axes,
  groups: readonly ObjGroup[],
): Generator<string> {
  yield `# Navwright: ${describeAxes(axes)}`;
  yield `o ${name}`;
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    yield `v ${pointAt(positions, vertex).map(shortFloat).join(' ')}`;
  }
  const groupNames = new Map(groups.map((group) => [group.firstTriangle, group.name]));
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    const group = groupNames.get(triangle);
    if (group !== undefined) yield `g ${asOneWord(group)}`;
    const [a, b, c] = pointAt(indices, triangle);
    yield `f ${a + 1} ${b + 1} ${c + 1}`;
  }
}

/** OBJ has no quoting: a space starts another name, # a comment, and a backslash joins the next line. */
function asOneWord(name: string): string {
  return name.replace(/[\s\p{Cc}#\\]+/gu, '_');
}
