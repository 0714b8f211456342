import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';

/** Attribute names and their sizes, in the order that they are laid out for each instance. */
export type InstanceLayout = Readonly<Record<string, number>>;

/** Copies of `shape`, drawn in one call, with room for `length` floats of instance data. */
export function instancedGeometry(
  shape: BufferGeometry,
  layout: InstanceLayout,
  length: number,
): BufferGeometry {
  const stride = Object.values(layout).reduce((sum, size) => sum + size);
  const buffer = new InstancedInterleavedBuffer(new Float32Array(length), stride);
  const geometry = new InstancedBufferGeometry();
  // Cloned, because disposing a geometry frees its attributes.
  geometry.setIndex(shape.index?.clone() ?? null);
  for (const [name, attribute] of Object.entries(shape.attributes))
    geometry.setAttribute(name, attribute.clone());
  let offset = 0;
  for (const [name, size] of Object.entries(layout)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
  geometry.instanceCount = length / stride;
  return unbounded(geometry);
}

interface Rewrite {
  readonly before: Float32Array;
  readonly after: Float32Array;
  readonly start: number;
  readonly end: number;
}

const lastRewrites = new WeakMap<ArrayBufferLike, Rewrite>();

/** Data of which a stretch was written in place, under a new identity. Only that stretch is uploaded again. */
export function rewritten(before: Float32Array, start: number, end: number): Float32Array {
  const after = before.subarray();
  lastRewrites.set(before.buffer, { before, after, start, end });
  return after;
}

/** New data of the same length goes into the buffer that is on the GPU already. */
export function fillInstances(geometry: BufferGeometry, data: Float32Array): void {
  const { data: buffer } = Object.values(geometry.attributes).at(-1) as InterleavedBufferAttribute;
  const rewrite = lastRewrites.get(data.buffer);
  if (rewrite?.after === data && rewrite.before === buffer.array) {
    buffer.addUpdateRange(rewrite.start, rewrite.end - rewrite.start);
  } else {
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, data.length);
  }
  buffer.array = data;
  buffer.needsUpdate = true;
}

/** Spares three.js a pass over every vertex for a bounding sphere that nothing here is culled or sorted by. */
export function unbounded<Geometry extends BufferGeometry>(geometry: Geometry): Geometry {
  geometry.boundingSphere = new Sphere(undefined, Infinity);
  return geometry;
}

export function joinedFloats(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** A list of floats that grows as it is written to. */
export class FloatWriter {
  #floats = new Float32Array(256);
  #length = 0;

  /** Makes room for `count` more floats, and says where they go. */
  #reserve(count: number): number {
    if (this.#length + count > this.#floats.length) {
      const larger = new Float32Array(2 * (this.#length + count));
      larger.set(this.#floats);
      this.#floats = larger;
    }
    this.#length += count;
    return this.#length - count;
  }

  add(value: number): this {
    const at = this.#reserve(1);
    this.#floats[at] = value;
    return this;
  }

  addTriple(triple: ArrayLike<number>): this {
    const at = this.#reserve(3);
    this.#floats[at] = triple[0];
    this.#floats[at + 1] = triple[1];
    this.#floats[at + 2] = triple[2];
    return this;
  }

  finish(): Float32Array {
    return this.#floats.subarray(0, this.#length);
  }
}
