import { messageOf } from "@datumkit/core";
import { invalid } from "../diagnostic.js";
import { extensionOf } from "./sources.js";

const MAX_DOCUMENT_BYTES = 20e6;

function decode(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    throw invalid(`${name} is over ${MAX_DOCUMENT_BYTES / 1e6} MB.`, "Use patterns, or split it.");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalid(`${name} is not UTF-8 text.`, "Save it with the encoding UTF-8.");
  }
}

// JSON.parse does not say where it stopped on every Node, and takes the last of repeated keys.
async function parseJson(text: string, name: string): Promise<unknown> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const refuse = (problem: string, hint: string, line: number, column: number) => {
    const path = `line ${line + 1}, column ${column + 1}`;
    throw invalid(`${name} is not valid JSON: ${problem}.`, hint, { path });
  };
  const open: Set<string>[] = [];
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) > 64) refuse("it nests over 64 deep", "Flatten it.", line, column);
  };
  const leave = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line, column) {
        if (open.at(-1)?.has(key)) refuse(`"${key}" is given twice`, "Keep one.", line, column);
        open.at(-1)?.add(key);
      },
      onError(code, offset, length, line, column) {
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const found = length > 0 ? JSON.stringify(text.slice(offset, offset + 20)) : "the end";
        const hint =
          "Check the commas, brackets and double quotes there. JSON has no comments or NaN.";
        refuse(`${problem} at ${found}`, hint, line, column);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}

// The library's own check for repeated keys, and its quoting of errors, take quadratic time.
async function parseYaml(text: string, name: string): Promise<unknown> {
  const { isScalar, LineCounter, parseDocument, visit, YAMLParseError } = await import("yaml");
  const lineCounter = new LineCounter();
  try {
    // YAML counts a lone carriage return as a line break, and this parser does not.
    const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
      merge: true,
      logLevel: "error",
      lineCounter,
      prettyErrors: false,
      uniqueKeys: false,
    });
    if (document.errors[0]) throw document.errors[0];
    visit(document, {
      Map(_, { items }) {
        const seen = new Set<unknown>();
        for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
          const [start = 0, end = 0] = range ?? [];
          if (seen.has(value))
            throw new YAMLParseError([start, end], "DUPLICATE_KEY", "Map keys must be unique");
          seen.add(value);
        }
      },
    });
    return document.toJS();
  } catch (error) {
    const at = error instanceof YAMLParseError ? lineCounter.linePos(error.pos[0]) : undefined;
    throw invalid(
      `${name} is not valid YAML: ${messageOf(error).split("\n")[0]?.slice(0, 200)}.`,
      text.includes("\u00a0")
        ? "It has no-break spaces: make them plain ones."
        : "Check the indentation, colons and quotes there.",
      at && { path: `line ${at.line}, column ${at.col}` },
    );
  }
}

/** Whether a file's name marks it as a document, as opposed to geometry. */
export function isDocumentFile(name: string): boolean {
  return ["json", "yaml", "yml"].includes(extensionOf(name));
}

/** Parses a YAML file, or any other as JSON. A fault gives the line and column. */
export async function readDocument(bytes: Uint8Array, name: string): Promise<unknown> {
  const parse = extensionOf(name).startsWith("y") ? parseYaml : parseJson;
  return parse(decode(bytes, name), name);
}
