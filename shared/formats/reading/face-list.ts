import { gather } from '../../geometry/soup-edits.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { triangulateFace } from '../../geometry/triangulate-face.ts';
import { NumberList } from './number-list.ts';

/** The faces of one part, of any number of corners, as indices into a `VertexPool`. */
export class FaceList {
  readonly vertices = new NumberList(Uint32Array);
  /** One for each corner, or none at all. */
  readonly uvs = new NumberList(Uint32Array);
  readonly sizes = new NumberList(Uint32Array);

  get triangleCount(): number {
    return this.vertices.length - 2 * this.sizes.length;
  }

  /** Makes a face of the last `size` corners. Some exporters write loose edges as faces; those are dropped. */
  endFace(size: number): void {
    if (size >= 3) {
      this.sizes.push(size);
    } else {
      this.vertices.length -= size;
      this.uvs.length = Math.min(this.uvs.length, this.vertices.length);
    }
  }
}

export interface TexturedSoup extends TriangleSoup {
  readonly uvs?: Float32Array;
}

/** The vertices that the parts of a file share. Gives each part a compact copy of those it uses. */
export class VertexPool {
  private readonly positions: ArrayLike<number>;
  private readonly uvs: ArrayLike<number>;
  /** Each vertex's number in the part being built, plus one. All zero between parts. */
  private readonly numbering: Uint32Array;

  constructor(positions: ArrayLike<number>, uvs: ArrayLike<number> = []) {
    this.positions = positions;
    this.uvs = uvs;
    this.numbering = new Uint32Array(Math.ceil(positions.length / 3));
  }

  triangulate(faces: FaceList): TexturedSoup {
    const { numbering } = this;
    const vertices = faces.vertices.view();
    const uvs = faces.uvs.view();
    const isTextured = uvs.length > 0;
    const usedVertices = new NumberList(Uint32Array);
    const usedUvs: number[] = [];

    const indices = this.cornersOfTriangles(faces);
    for (let index = 0; index < indices.length; index++) {
      const corner = indices[index];
      const vertex = vertices[corner];
      const isNew = numbering[vertex] === 0;
      // Along a texture seam one position needs several vertices.
      if (isNew || (isTextured && usedUvs[numbering[vertex] - 1] !== uvs[corner])) {
        usedVertices.push(vertex);
        if (isTextured) usedUvs.push(uvs[corner]);
        numbering[vertex] = usedVertices.length;
      }
      indices[index] = numbering[vertex] - 1;
    }
    for (const vertex of usedVertices.view()) numbering[vertex] = 0;

    const positions = gather(this.positions, 3, usedVertices.view());
    return isTextured ? { positions, indices, uvs: gather(this.uvs, 2, usedUvs) } : { positions, indices };
  }

  /** Three places in the list's corners for each triangle. */
  private cornersOfTriangles(faces: FaceList): Uint32Array {
    const vertices = faces.vertices.view();
    const sizes = faces.sizes.view();
    const corners = new Uint32Array(3 * faces.triangleCount);
    let count = 0;
    let first = 0;
    for (let face = 0; face < sizes.length; face++) {
      const size = sizes[face];
      if (size === 3) {
        for (let corner = 0; corner < 3; corner++) corners[count++] = first + corner;
      } else {
        const triangles = triangulateFace(this.positions, vertices.subarray(first, first + size));
        for (const corner of triangles) corners[count++] = first + corner;
      }
      first += size;
    }
    return count === corners.length ? corners : corners.slice(0, count);
  }
}
