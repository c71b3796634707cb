import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { program } from "../../packages/cli/src/program.js";
import { ROOT } from "../install/user.js";
import { PAGES, pageAt, textOf } from "./pages.js";

const exists = (path: string) => existsSync(join(ROOT, path));

function leadsSomewhere(link: string, from: string): boolean {
  if (URL.canParse(link)) return true;
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(from), file) : from;
  return anchor ? Boolean(pageAt(path)?.anchors.includes(anchor)) : exists(path);
}

/** Whether the command line has this command and these flags. Words in capitals stand for any. */
function isCommand(span: string): boolean {
  const words = span.split(/[\s[\]]+/).slice(1);
  let command = program();
  const options = [...command.options];
  for (const word of words) {
    if (command.commands.length === 0 || !/^[a-z]/.test(word)) break;
    const below = command.commands.find((one) => one.name() === word);
    if (!below) return false;
    command = below;
    options.push(...below.options);
  }
  const flags = ["--help", ...options.map(({ long }) => long)];
  return words.every((word) => !word.startsWith("--") || flags.includes(word));
}

function isScript(span: string): boolean {
  const [, folder = ".", name] = /(?:--filter (\w+) )?run ([a-z][\w-]*)/.exec(span.slice(8)) ?? [];
  return !name || name in JSON.parse(textOf(`${folder}/package.json`)).scripts;
}

describe.for(PAGES)("$path", ({ path, links, spans }) => {
  test("its links and anchors lead somewhere", () => {
    expect(links.filter((link) => !leadsSomewhere(link, path))).toEqual([]);
  });

  test("the files, commands, flags and scripts that its text names exist", () => {
    const named = (form: RegExp) => spans.filter((span) => form.test(span));
    expect([
      ...named(/^(packages|examples|docs|checks|bench|scripts)\/[a-z0-9./-]+$/).filter(
        (span) => !exists(span),
      ),
      ...named(/^datumkit /).filter((span) => !isCommand(span)),
      ...named(/^npm run pnpm /).filter((span) => !isScript(span)),
    ]).toEqual([]);
  });
});

test("the README leads to every page of docs/", () => {
  const pages = PAGES.map(({ path }) => path).filter((path) => path.startsWith("docs/"));
  expect(pageAt("README.md")?.links).toEqual(expect.arrayContaining(pages));
});
