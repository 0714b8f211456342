import { Canvas, type CanvasProps, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect } from 'react';
import type { EventDispatcher, WebGLRenderer } from 'three';

type Resource = EventDispatcher<{ dispose: object }> & { dispose(): void };

/**
 * A renderer listens to all that it has drawn, until that is disposed of. So a material that outlasts the canvas
 * would keep the renderer, its context and the elements around it. Other canvases upload again what they still use.
 */
function releaseWhenDone(renderer: WebGLRenderer): () => void {
  const drawn = new Set<Resource>();
  const forget = ({ target }: { target: Resource }): void => {
    drawn.delete(target);
    target.removeEventListener('dispose', forget);
  };
  const note = (resource: Resource): void => {
    if (drawn.has(resource)) return;
    drawn.add(resource);
    resource.addEventListener('dispose', forget);
  };
  const draw = renderer.renderBufferDirect.bind(renderer);
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    note(geometry);
    note(material);
    draw(camera, scene, geometry, material, object, group);
  };
  return () => {
    renderer.renderBufferDirect = draw;
    for (const resource of drawn) resource.dispose();
  };
}

function Release(): null {
  const renderer = useThree((three) => three.gl);
  useLayoutEffect(() => releaseWhenDone(renderer), [renderer]);
  return null;
}

/** A canvas that draws only when asked to, and leaves nothing behind. */
export function DemandCanvas({ children, ...settings }: CanvasProps): ReactElement {
  return (
    <Canvas frameloop="demand" flat {...settings}>
      <Release />
      {children}
    </Canvas>
  );
}
