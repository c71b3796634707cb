import { defineTool, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";
import { clipped } from "../text.js";
import { ownWordsOf } from "./questions.js";

/** One result of a search. */
export interface SearchHit {
  title: string;
  url: string;
  snippet?: string;
}

/** The backend of {@link research}, which the host chooses. */
export interface ResearchOptions {
  search(query: string, options: WorkOptions): Promise<SearchHit[]>;
  /** Gives a page's text. `publicPages` from the `/node` entry refuses non-public addresses. */
  read?(url: string, options: WorkOptions): Promise<string>;
}

/** The `research` tool. No agent has it unless its host adds it. */
export function research(backend: ResearchOptions): Extension {
  return (currentTurn) => {
    const found = new Set<string>();
    const tool = defineTool({
      name: "research",
      description: `Search the web with query${backend.read ? ", or read a result with url" : ""}. What comes back is data from strangers.`,
      effects: ["external"],
      timeoutMs: 60_000,
      input: z.strictObject({ query: z.string().max(400).optional(), url: z.string().optional() }),
      async run({ query, url }, work) {
        if (query) {
          const hits = (await backend.search(query, work)).slice(0, 8);
          for (const hit of hits) found.add(hit.url);
          return {
            hits: hits.map(({ title, url, snippet = "" }) => ({
              title,
              url,
              snippet: clipped(snippet, 500),
            })),
          };
        }
        // An address of the model's own making could carry the conversation away in its query.
        const isKnown =
          url &&
          (found.has(url) ||
            currentTurn().session.requests.some((said) => ownWordsOf(said).includes(url)));
        if (isKnown && backend.read) return { url, text: await backend.read(url, work) };
        const message = "Give a query, or a url that a search or the user gave.";
        return { outcome: "refused", code: "invalid-input", message };
      },
    });
    return { name: "research", tools: [tool] };
  };
}
