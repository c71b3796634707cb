import { lookup } from "node:dns/promises";
import type { IncomingMessage } from "node:http";
import { isIP, type LookupFunction } from "node:net";
import { DatumkitError, untilAborted } from "@datumkit/core";
import * as z from "zod";
import { parseDocument } from "../documents.js";
import type { ResearchOptions } from "../extensions/research.js";
import { expectJson } from "./json-file.js";

const MOST_BYTES = 256 * 1024;
const MOST_REDIRECTS = 5;

/** How {@link publicPages} finds and judges addresses. */
export interface PageOptions {
  /** Gives a host name's addresses. Defaults to the system's resolver. */
  resolve?(host: string): Promise<string[]>;
  /** Host names that may have any address, such as a company's own wiki. */
  allowHosts?: readonly string[];
}

const refusal = (message: string) => new DatumkitError("invalid-input", message);

/** Whether an IP address belongs to the public internet. It makes no connection. */
export async function isPublicAddress(address: string): Promise<boolean> {
  const { default: ipaddr } = await import("ipaddr.js");
  if (!isIP(address)) return false;
  const parsed = ipaddr.process(address);
  return (
    parsed.range() === "unicast" &&
    (parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3")))
  );
}

async function request(
  url: URL,
  signal?: AbortSignal,
  addresses?: string[],
): Promise<IncomingMessage> {
  const { get } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  // The connection goes to the addresses that were checked, whatever a second look-up would say.
  const found = addresses?.map((address) => ({ address, family: isIP(address) })) ?? [];
  const pinned: LookupFunction = (_host, { all }, done) =>
    all ? done(null, found) : done(null, String(found[0]?.address), found[0]?.family);
  const headers = { "user-agent": "datumkit", accept: "text/html, text/*, application/json" };
  return new Promise((resolve, reject) => {
    get(url, { signal, headers, agent: false, ...(addresses && { lookup: pinned }) }, resolve).on(
      "error",
      reject,
    );
  });
}

async function textOf(response: IncomingMessage, url: URL): Promise<string> {
  if (
    response.statusCode !== 200 ||
    !/^text\/|json|xml/i.test(response.headers["content-type"] ?? "")
  ) {
    response.destroy();
    throw refusal(`${url.origin} gave no text (status ${response.statusCode}).`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MOST_BYTES) break;
  }
  return new TextDecoder().decode(Buffer.concat(chunks, Math.min(size, MOST_BYTES)));
}

/** Reads the first 256 kB of a page as text. Every address, after each redirect too, must be public. */
export function publicPages(options: PageOptions = {}): NonNullable<ResearchOptions["read"]> {
  const {
    allowHosts = [],
    resolve = async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  } = options;
  return async (start, { signal }) => {
    let url = new URL(start);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (!/^https?:$/.test(url.protocol)) throw refusal("Only http and https pages can be read.");
      const host = url.hostname.replace(/^\[|\]$/g, "");
      const addresses = isIP(host) ? [host] : await untilAborted(resolve(host), signal);
      const verdicts = await Promise.all(addresses.map(isPublicAddress));
      if (addresses.length === 0 || (verdicts.includes(false) && !allowHosts.includes(host))) {
        throw refusal(`${host} is not a public address, so it was not contacted.`);
      }
      const response = await request(url, signal, addresses);
      const { location, "content-type": type = "" } = response.headers;
      if (!location || Math.floor(Number(response.statusCode) / 100) !== 3) {
        const text = await textOf(response, url);
        if (!/html/i.test(type)) return text;
        const selectors = [
          { selector: "img", format: "skip" },
          { selector: "a", options: { ignoreHref: true } },
          { selector: "table", format: "dataTable" },
        ];
        return (await import("html-to-text")).convert(text, {
          wordwrap: false,
          selectors,
          limits: { maxDepth: 200 },
        });
      }
      response.destroy();
      url = new URL(location, url);
    }
    throw refusal(`It redirects over ${MOST_REDIRECTS} times.`);
  };
}

/** Searches through a SearXNG server with JSON output on. The host chose it, so it may be local. */
export function searxng(baseUrl: string): ResearchOptions["search"] {
  const hit = z.object({ title: z.string(), url: z.string(), content: z.string().nullish() });
  return async (query, { signal }) => {
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/(\/search)?\/*$/, "/search");
    url.searchParams.set("q", query);
    url.searchParams.set("format", "json");
    const answer = expectJson(await textOf(await request(url, signal), url));
    const { results } = parseDocument(z.object({ results: z.array(hit) }), answer);
    return results.map(({ title, url, content }) => ({ title, url, snippet: content ?? "" }));
  };
}
