import { DatumkitError } from "@datumkit/core";
import type { Reply } from "./transport.js";

// The libmcpcad protocol: "MC", a big-endian length of four bytes, and the payload.

const MAGIC = Buffer.from("MC");
const HEADER = 6;
const MOST = { requestBytes: 4095, words: 511, replyBytes: 200e6 };

/** A payload in its frame. */
export function frameOf(payload: string): Buffer {
  const bytes = Buffer.from(payload);
  const header = Buffer.concat([MAGIC], HEADER);
  header.writeUInt32BE(bytes.length, MAGIC.length);
  return Buffer.concat([header, bytes]);
}

/** Takes bytes however they are split, and gives the payload of each whole frame. */
export class FrameReader {
  #chunks: Uint8Array[] = [];
  #held = 0;
  #needed = HEADER;

  push(chunk: Uint8Array): string[] {
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    if (this.#held < this.#needed) return [];
    const payloads: string[] = [];
    let rest = Buffer.concat(this.#chunks);
    for (this.#needed = HEADER; rest.length >= HEADER; this.#needed = HEADER) {
      const length = rest.readUInt32BE(MAGIC.length);
      if (!rest.subarray(0, MAGIC.length).equals(MAGIC) || length > MOST.replyBytes)
        throw new DatumkitError("engine", "What came back is not a libmcpcad frame.");
      this.#needed = HEADER + length;
      if (rest.length < this.#needed) break;
      payloads.push(rest.toString("utf8", HEADER, this.#needed));
      rest = rest.subarray(this.#needed);
    }
    this.#chunks = [rest];
    this.#held = rest.length;
    return payloads;
  }
}

/** The engine's status bits, the most telling first. */
const BITS: [number, Reply["code"]][] = [
  [16, "unknown-command"],
  [4, "more-arguments"],
  [2, "usage"],
];

/** The reply in a payload. */
export function replyIn(payload: string): Reply {
  const [head, status] = /^(?:OK|ERR (-?\d+))\n/.exec(payload) ?? [];
  if (!head) throw new DatumkitError("engine", "A frame came back with no status in it.");
  const said = { text: payload.slice(head.length), warnings: "" };
  if (status === undefined) return { outcome: "succeeded", ...said };
  const bits = Number(status);
  const code = bits < 0 ? "rejected" : (BITS.find(([bit]) => bits & bit)?.[1] ?? "failed");
  return { outcome: "refused", code, ...said };
}

/** The text that the listener splits into these words. What it would garble or reject is thrown. */
export function requestOf(words: readonly string[]): string {
  const refusal = (problem: string) =>
    new DatumkitError("invalid-input", `The listener cannot take ${problem}.`, {
      hint: "Shorten or simplify the command, or work on the file itself.",
    });
  if (words.length === 0) throw refusal("an empty command");
  const quoted = words.map((word) => {
    if (/^$|["\p{Cc}]/u.test(word))
      throw refusal("an empty word, a double quote or a control character");
    const escaped = word.replaceAll("\\", "\\\\");
    return /\s/.test(word) ? `"${escaped}"` : escaped;
  });
  const request = quoted.join(" ");
  if (words.length <= MOST.words && Buffer.byteLength(request) <= MOST.requestBytes) return request;
  throw refusal(`more than ${MOST.words} words or ${MOST.requestBytes} bytes`);
}
