import { useFirstPerson } from './store.ts';

/** Milliseconds. A window that loses the focus is told so a moment after it loses the lock. */
const BLUR_DELAY = 60;

let isWanted = false;

/** A browser may refuse: without a recent click or key press, just after Escape, or by policy. */
export function lockPointer(): void {
  isWanted = true;
  if (document.pointerLockElement) return;
  // A refusal also comes as an event. Older browsers give no promise.
  Promise.resolve(document.body.requestPointerLock()).catch(() =>
    useFirstPerson.setState({ pointer: 'refused' }),
  );
}

export function freePointer(): void {
  isWanted = false;
  if (document.pointerLockElement) document.exitPointerLock();
}

/** The Escape that ends a lock never reaches the page as a key, so it is known by the lock going. */
export function watchPointerLock(onEscape: () => void): void {
  document.addEventListener('pointerlockerror', () => useFirstPerson.setState({ pointer: 'refused' }));
  document.addEventListener('pointerlockchange', () => {
    const isLocked = document.pointerLockElement !== null;
    useFirstPerson.setState({ pointer: isLocked ? 'locked' : 'free' });
    if (isLocked && !isWanted) document.exitPointerLock();
    if (isLocked || !isWanted) return;
    setTimeout(
      () => isWanted && !document.pointerLockElement && document.hasFocus() && onEscape(),
      BLUR_DELAY,
    );
  });
}
