import { BufferAttribute, BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { AgentNav } from '../../state/nav.ts';
import { unbounded } from '../../viewport/scene/instancing.ts';
import { polygonsGeometry } from '../../viewport/scene/overlay-geometry.ts';
import type { Run } from '../worker/messages.ts';
import { FIGURES, figuresOf, STRIDE, VISIT_LAYOUT } from '../worker/trace-drawing.ts';

export interface TraceGeometry {
  readonly ground: BufferGeometry;
  readonly nodes: BufferGeometry;
  readonly tree: BufferGeometry;
  dispose(): void;
}

/** The cells of the other graphs are much smaller than polygons, so only their nodes are drawn. */
function exploredGround({ drawing, method }: Run, nav: AgentNav): BufferGeometry {
  const geometry = polygonsGeometry(nav, method.graph === 'mesh' ? drawing.firstVisits : new Map());
  const visits = geometry.getAttribute('aValue').array;
  const figures = new Float32Array(FIGURES.length * visits.length);
  visits.forEach((visit, vertex) => figures.set(figuresOf(drawing, visit), FIGURES.length * vertex));
  geometry.deleteAttribute('aValue');
  return geometry.setAttribute('aFigures', new BufferAttribute(figures, FIGURES.length));
}

function vertexForEachVisit(buffer: InterleavedBuffer): BufferGeometry {
  const geometry = new BufferGeometry();
  let offset = 0;
  for (const [name, size] of Object.entries(VISIT_LAYOUT)) {
    geometry.setAttribute(
      name === 'aTo' ? 'position' : name,
      new InterleavedBufferAttribute(buffer, size, offset),
    );
    offset += size;
  }
  return unbounded(geometry);
}

export function traceGeometry(run: Run, nav: AgentNav): TraceGeometry {
  const buffer = new InterleavedBuffer(run.drawing.visits, STRIDE);
  const parts = {
    ground: exploredGround(run, nav),
    nodes: vertexForEachVisit(buffer),
    tree: vertexForEachVisit(buffer).setIndex(new BufferAttribute(run.drawing.edges, 1)),
  };
  return { ...parts, dispose: () => Object.values(parts).forEach((part) => part.dispose()) };
}
