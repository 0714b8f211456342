import type { LucideIcon } from 'lucide-react';
import type { Ray } from '#shared/geometry/primitive-ray.ts';
import type { ScreenPoint } from '../viewport/camera/lens.ts';

export interface Pointer extends ScreenPoint {
  readonly ray: Ray;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. During a drag it inverts snapping. */
  readonly mod: boolean;
  /** The overlay handle that is under it, such as `move-x`. */
  readonly handle?: string;
}

/** What happens between a press and its release. */
export interface Gesture {
  /** Only called once the pointer has moved too far for a click. */
  drag?(pointer: Pointer): void;
  release?(pointer: Pointer, dragged: boolean): void;
  /** Escape was pressed in the middle of it. */
  cancel?(): void;
}

export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut?: string;
  /** The page that opens with it. */
  readonly page?: string;
  /** What it expects, for the status bar. */
  readonly hint: string;
  /** Commands that a right click offers in place of the usual menu, as `items` takes them. */
  readonly menu?: readonly string[];
  /** Whether it can be picked up. Omitted: always. */
  readonly enabled?: () => boolean;
  /** Called as it is picked up. */
  enter?(): void;
  /** Called as it is put down. */
  leave?(): void;
  hover?(pointer: Pointer): void;
  press(pointer: Pointer): Gesture | undefined;
  /** Enter: keeps what is half done, if it can stand as it is. */
  finish?(): void;
  /** Escape: gives up what is half done, and says whether there was anything. */
  backOut?(): boolean;
}
