// The page is served from a scheme of our own: a file: page could read any file on the disk.
import { protocol } from 'electron';
import { RENDERER_FOLDER } from '../host/folders.ts';
import { readPageFile, securityHeaders } from '../host/pages.ts';

const SCHEME = 'navwright';
export const APP_URL = `${SCHEME}://editor/`;

export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveAppScheme(rendererFolder = RENDERER_FOLDER): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = url.startsWith(APP_URL) && (await readPageFile(rendererFolder, new URL(url).pathname));
    if (!file) return new Response('There is no such file.', { status: 404 });
    return new Response(file.bytes, { headers: { ...securityHeaders(), 'Content-Type': file.contentType } });
  });
}
