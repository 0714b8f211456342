/** Where each split view but the first is copied to, by its index. */
export const paneCanvases = new Map<number, HTMLCanvasElement>();
