import { readdir, readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

// The page loads only its own files, talks only to its own server, and never parses text as HTML.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

/**
 * Makes the handler for the app's own files, which a server takes as its `pages`. They are the
 * same for everyone and hold no token. It gives nothing for any other request.
 */
export async function studioPages(): Promise<(request: Request) => Promise<Response | undefined>> {
  const folder = fileURLToPath(new URL("../app", import.meta.url));
  const files = new Map([["/", "index.html"]]);
  for (const file of await readdir(folder, { recursive: true })) {
    if (MEDIA_TYPES[extname(file)]) files.set(`/${file.replaceAll(sep, "/")}`, file);
  }
  return async ({ method, url }) => {
    const file = files.get(new URL(url).pathname);
    if (!file || (method !== "GET" && method !== "HEAD")) return undefined;
    const headers = { ...HEADERS, "content-type": MEDIA_TYPES[extname(file)] as string };
    return new Response(await readFile(join(folder, file)), { headers });
  };
}
