// A read-only window on the viewport as `window.navwright`, for tests, benchmarks and bug reports.
import type { RootState } from '@react-three/fiber';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { Level } from '#shared/level/level.ts';
import { type CameraPose, currentPose } from '../state/camera.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { project, type ScreenPoint } from '../viewport/camera/lens.ts';

interface Diagnostics {
  level(): Level;
  /** How many steps there are to undo. */
  stepsDone(): number;
  selection(): string[];
  pose(): CameraPose;
  /** Where a point is in the page. */
  project(point: Vec3): ScreenPoint | undefined;
  /** Frames drawn so far, and the draw calls and GPU objects of the last. Undefined before the first. */
  rendering(): { frames: number; drawCalls: number; geometries: number } | undefined;
  /** Of a named object in the scene, such as the figure that walks a path. */
  positionOf(name: string): Vec3 | undefined;
}

declare global {
  interface Window {
    navwright: Diagnostics;
  }
}

let viewport: RootState | undefined;

export function exposeViewport(three: RootState): void {
  viewport = three;
}

export function exposeDiagnostics(): void {
  window.navwright = {
    level: currentLevel,
    stepsDone: () => useDocument.getState().done,
    selection: () => [...useSession.getState().selection],
    pose: currentPose,
    project(point) {
      const box = document.querySelector('.viewport-surface')?.getBoundingClientRect();
      const at = project(point);
      return box && at && { x: box.left + at.x, y: box.top + at.y };
    },
    rendering() {
      const info = viewport?.gl.info;
      return (
        info && {
          frames: info.render.frame,
          drawCalls: info.render.calls,
          geometries: info.memory.geometries,
        }
      );
    },
    positionOf: (name) => viewport?.scene.getObjectByName(name)?.position.toArray(),
  };
}
