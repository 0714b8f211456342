// The built renderer as both shells serve it.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { isInside } from './real-path.ts';

const POLICY = {
  'default-src': "'none'",
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self' blob:",
  'style-src': "'self' 'unsafe-inline'",
  'img-src': "'self' blob: data:",
  'font-src': "'self' data:",
  'connect-src': "'self' blob: data:",
  'base-uri': "'none'",
  'form-action': "'none'",
  'frame-ancestors': "'none'",
};

/** Hot reload needs an inline script, so `npm run dev` relaxes the policy that far. */
export function securityHeaders({ hotReload = false } = {}): Record<string, string> {
  const scripts = hotReload ? `${POLICY['script-src']} 'unsafe-inline'` : POLICY['script-src'];
  const directives = Object.entries({ ...POLICY, 'script-src': scripts });
  return {
    'Content-Security-Policy': directives.map((directive) => directive.join(' ')).join('; '),
    // These two isolate the page, which gives it a finer clock for timing searches.
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    // The loopback host's token is part of the page's address.
    'Referrer-Policy': 'same-origin',
  };
}

export interface PageFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly contentType: string;
}

/** The file in `folder` that a URL's path names, or nothing if there is none. */
export async function readPageFile(folder: string, urlPath: string): Promise<PageFile | undefined> {
  try {
    const file = join(folder, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    if (!isInside(folder, file)) return undefined;
    const type = lookup(file) ?? 'application/octet-stream';
    return {
      bytes: await readFile(file),
      contentType: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    };
  } catch {
    return undefined;
  }
}
