import { counted, formatCount } from '../../base/text.ts';
import { IMPORT_LIMITS, enforceLimit } from '../import-limits.ts';
import { FaceList } from '../reading/face-list.ts';
import { NumberList } from '../reading/number-list.ts';
import { NO_BREAK_SPACE, type TextScanner, codeOf, isConflictMarker } from '../reading/text-scanner.ts';

interface ObjGroup {
  readonly object: string;
  readonly group: string;
  readonly material: string;
  readonly faces: FaceList;
}

export interface ParsedObj {
  readonly positions: Float32Array;
  /** The first pair stands in for corners that have none, so the file's numbering from 1 fits. */
  readonly uvs: Float32Array;
  readonly groups: readonly ObjGroup[];
  /** What follows each `mtllib`. */
  readonly libraries: readonly string[];
}

const VERTEX = codeOf('v');
const FACE = codeOf('f');
const COMMENT = codeOf('#');
const SLASH = codeOf('/');
const BACKSLASH = codeOf('\\');
const SPACE = codeOf(' ');
/** What exporters write for "no group". */
const UNNAMED = new Set(['default', 'off', '(null)']);

export function parseObj(scanner: TextScanner, withUvs: boolean): ParsedObj {
  return new ObjParser(scanner, withUvs).parse();
}

class ObjParser {
  private readonly scanner: TextScanner;
  private readonly withUvs: boolean;
  private readonly positions = new NumberList(Float32Array);
  private readonly uvs = new NumberList(Float32Array);
  private readonly groups = new Map<string, ObjGroup>();
  private readonly libraries: string[] = [];
  private names = { object: '', group: '', material: '' };
  private currentFaces: FaceList | undefined;
  private triangleCount = 0;
  /** A face may name a vertex that comes later, so the highest number is checked at the end. */
  private highestVertex = 0;
  private highestVertexOffset = 0;

  constructor(scanner: TextScanner, withUvs: boolean) {
    this.scanner = scanner;
    this.withUvs = withUvs;
    this.uvs.push(0);
    this.uvs.push(0);
  }

  parse(): ParsedObj {
    const { scanner } = this;
    while (scanner.hasMore()) {
      const isOneLetter = scanner.peek(1) <= SPACE;
      if (isOneLetter && scanner.accept(VERTEX)) this.readVertex();
      else if (isOneLetter && scanner.accept(FACE)) this.readFace();
      else if (scanner.peek() !== COMMENT) this.readStatement();
      scanner.skipRestOfLine();
    }
    if (this.highestVertex > this.positions.length / 3) {
      this.refuseVertex(this.highestVertex, this.highestVertexOffset);
    }
    const groups = [...this.groups.values()];
    return { positions: this.positions.view(), uvs: this.uvs.view(), groups, libraries: this.libraries };
  }

  private readStatement(): void {
    const { scanner } = this;
    const start = scanner.offset;
    const keyword = scanner.word().toLowerCase();
    if (keyword === 'vn') return;
    if (keyword === 'vt') this.readUv();
    else if (keyword === 'v') this.readVertex();
    else if (keyword === 'f') this.readFace();
    else if (keyword === 'o') this.rename({ object: scanner.restOfLine(), group: '' });
    else if (keyword === 'g') this.rename({ group: scanner.restOfLine() });
    else if (keyword === 'usemtl') this.rename({ material: scanner.restOfLine() });
    else if (keyword === 'mtllib') this.libraries.push(scanner.restOfLine());
    // Other statements are skipped, but to skip a mangled vertex would renumber all that follow it.
    else if (isConflictMarker(keyword) || keyword.includes(NO_BREAK_SPACE) || /^[vf][^a-z_]/.test(keyword)) {
      scanner.refuseWord('a keyword and a space', start);
    }
  }

  private rename(names: Partial<typeof this.names>): void {
    this.names = { ...this.names, ...names };
    if (UNNAMED.has(this.names.group)) this.names.group = '';
    this.currentFaces = undefined;
  }

  private readVertex(): void {
    for (let axis = 0; axis < 3; axis++) this.positions.push(this.scanner.coordinate());
  }

  private readUv(): void {
    if (!this.withUvs) return;
    // Read leniently: a file that bakes must not be refused for how it looks.
    const [u, v] = [this.scanner.word(), this.scanner.word()].map((word) => Number(word.replace(',', '.')));
    this.uvs.push(Number.isFinite(u) ? u : 0);
    this.uvs.push(Number.isFinite(v) ? 1 - v : 0);
  }

  private readFace(): void {
    const { scanner } = this;
    const faces = (this.currentFaces ??= this.facesForNames());
    let size = 0;
    while (scanner.hasMoreOnLine() && scanner.peek() !== COMMENT) {
      this.readCorner(faces);
      size++;
    }
    if (size < 3 && scanner.atEnd) scanner.refuseMissing('the rest of a face');
    faces.endFace(size);
    this.triangleCount += Math.max(0, size - 2);
    if (size > IMPORT_LIMITS['corners in one face'] || this.triangleCount > IMPORT_LIMITS.triangles) {
      enforceLimit('corners in one face', size, scanner.file, scanner.placeOf());
      enforceLimit('triangles', this.triangleCount, scanner.file, scanner.placeOf());
    }
  }

  /** One of `v`, `v/vt`, `v//vn` and `v/vt/vn`. */
  private readCorner(faces: FaceList): void {
    const { scanner } = this;
    const start = scanner.offset;
    const vertex = scanner.integer();
    const uv = scanner.accept(SLASH) ? scanner.integer() : NaN;
    if (scanner.accept(SLASH)) scanner.integer();
    const next = scanner.peek();
    const endsCleanly = next <= SPACE || next === COMMENT || next === BACKSLASH;
    if (Number.isNaN(vertex) || !endsCleanly) scanner.refuseWord('a vertex number', start);

    const index = vertex < 0 ? this.positions.length / 3 + vertex : vertex - 1;
    if (index < 0) this.refuseVertex(vertex, start);
    if (vertex > this.highestVertex) {
      this.highestVertex = vertex;
      this.highestVertexOffset = start;
    }
    faces.vertices.push(index);
    if (this.withUvs) faces.uvs.push(uv < 0 ? Math.max(0, this.uvs.length / 2 + uv) : uv || 0);
  }

  private facesForNames(): FaceList {
    const key = Object.values(this.names).join('\n');
    const group = this.groups.get(key) ?? { ...this.names, faces: new FaceList() };
    this.groups.set(key, group);
    enforceLimit('parts', this.groups.size, this.scanner.file);
    return group.faces;
  }

  private refuseVertex(vertex: number, offset: number): never {
    const available = counted(this.positions.length / 3, 'vertex', 'vertices');
    let but = `the file has ${available}`;
    if (vertex === 0) but = 'vertices are numbered from 1';
    if (vertex < 0) but = `it comes after only ${available}`;
    this.scanner.refuse(`a face uses vertex ${formatCount(vertex)}, but ${but}`, offset);
  }
}
