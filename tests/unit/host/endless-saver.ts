// A program that saves, exports and autosaves through the host as a page does, until it is killed.
import { dirname, join } from 'node:path';
import { createHost } from '../../../electron/host/host.ts';
import { Session } from '../../../electron/host/session.ts';
import { versionOfText } from './versioned-text.ts';

const [level, userDataFolder] = process.argv.slice(2);
const session = new Session(await createHost({ userDataFolder }), { send: () => undefined });
const { handlers } = session;
await handlers['level.open']({ path: await session.grant(level, 'read', 'picked') });
console.log('ready');

// Bounded, so that it ends even if nobody kills it.
for (let round = 0; round < 2000; round++) {
  const text = versionOfText(`${process.pid}-${round}`);
  await Promise.all([
    handlers['level.save']({ path: level, text }),
    handlers['file.write']({
      path: join(dirname(level), 'a.navpack'),
      bytes: new TextEncoder().encode(text),
    }),
    handlers['recovery.write']({ id: 'unsaved-1', name: 'a', text }),
  ]);
}
