// The loopback host as a program of its own: `node dist/serve/serve.js [FILE]` prints the editor's address.
import { messageOf } from '#shared/base/input-error.ts';
import { startLoopbackHost } from './loopback-host.ts';

try {
  const { url } = await startLoopbackHost({ file: process.argv[2] });
  console.log(url);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
