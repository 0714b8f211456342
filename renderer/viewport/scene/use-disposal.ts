import { useEffect } from 'react';

/** Frees a GPU resource when it is replaced, or its component goes. */
export function useDisposal(resource: { dispose(): void } | undefined): void {
  useEffect(() => () => resource?.dispose(), [resource]);
}
