export interface PaletteItem {
  readonly kind: string;
  readonly prefab?: string;
}

// A drag's own data cannot be read until the drop, and the ghost needs it sooner.
let dragged: PaletteItem | undefined;

export function setDraggedPaletteItem(item: PaletteItem | undefined): void {
  dragged = item;
}

export function draggedPaletteItem(): PaletteItem | undefined {
  return dragged;
}
