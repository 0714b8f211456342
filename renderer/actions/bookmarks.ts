import { roundTo } from '#shared/base/values.ts';
import type { CameraBookmark } from '#shared/level/level.ts';
import { askName } from '../dialogs/ask.tsx';
import { currentPose } from '../state/camera.ts';
import { currentLevel, edit } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { tidyPoint, tidyYaw } from './transform.ts';

/** A bookmark with the same name is replaced, which is how one is moved. */
export async function addBookmark(): Promise<void> {
  const suggestion = `View ${currentLevel().settings.bookmarks.length + 1}`;
  const name = await askName({ title: 'Bookmark this view', suggestion, action: 'Add bookmark' });
  if (!name) return;
  const { target, yaw, pitch, distance, orthographic } = currentPose();
  const { section } = useSession.getState();
  const bookmark: CameraBookmark = {
    name,
    target: tidyPoint(target),
    yaw: tidyYaw(yaw),
    pitch: roundTo(pitch, 2),
    distance: roundTo(distance, 2),
    ...(orthographic && { orthographic }),
    ...(section !== undefined && { section }),
  };
  edit(`Bookmark ${name}`, (transaction) => {
    const { bookmarks } = transaction.level.settings;
    const index = bookmarks.findIndex((each) => each.name === name);
    transaction.updateSettings({
      bookmarks: index < 0 ? [...bookmarks, bookmark] : bookmarks.with(index, bookmark),
    });
  });
}

export function removeBookmark(index: number): void {
  const { bookmarks } = currentLevel().settings;
  edit(`Remove bookmark ${bookmarks[index].name}`, (transaction) => {
    transaction.updateSettings({ bookmarks: bookmarks.toSpliced(index, 1) });
  });
}
