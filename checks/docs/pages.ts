import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { ROOT } from "../install/user.js";

/** A code block. An indented one has no language. */
export interface Block {
  language: string;
  text: string;
  /** The heading that it stands under. */
  heading: string;
}

/** A page of the manual. */
export interface Page {
  /** From the repository's root. */
  path: string;
  blocks: Block[];
  /** What stands in backticks within sentences and tables. */
  spans: string[];
  /** The targets of its links and pictures. */
  links: string[];
  /** Its headings, as GitHub names them. */
  anchors: string[];
}

/** The text of a file of the repository. */
export const textOf = (path: string) => readFileSync(join(ROOT, path), "utf8");

function readPage(path: string): Page {
  const page: Page = { path, blocks: [], spans: [], links: [], anchors: [] };
  const slugger = new Slugger();
  let heading = "";
  marked.walkTokens(marked.lexer(textOf(path)), (token) => {
    if (token.type === "heading") {
      heading = token.text;
      page.anchors.push(slugger.slug(heading));
    }
    if (token.type === "code")
      page.blocks.push({ language: token.lang ?? "", text: `${token.text}\n`, heading });
    if (token.type === "codespan") page.spans.push(token.text);
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
  });
  return page;
}

/** Every page. */
export const PAGES = globSync(["*.md", "docs/**/*.md", "packages/*/README.md"], { cwd: ROOT })
  .sort()
  .map(readPage);

/** The page at a path. */
export const pageAt = (path: string) => PAGES.find((page) => page.path === path);

/** The blocks of a page that are in one language. */
export const blocksOf = (page: Page | undefined, language: string) =>
  page?.blocks.filter((block) => block.language === language) ?? [];
