import { parseJson } from "@datumkit/core";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { parseAnthropicEvent } from "./reader.js";

test("a text delta reads as JSON.parse reads it, whatever it holds", () => {
  const random = seededRandom(11);
  const pieces = [...'aé🔩 !#[]{}"\\\t\u2028', "\\n", '\\"', "\\\\", "\\u00d8", '"}}', '","x":"'];
  for (let round = 0; round < 5000; round++) {
    const text = Array.from({ length: random.integer(0, 4) }, () => random.pick(pieces)).join("");
    const index = random.pick(["0", "7", "12", "01"]);
    const end = random.pick(["}}", "}   }", "}} ", "}", "}}}"]);
    const data = `{"type":"content_block_delta","index":${index},"delta":{"type":"text_delta","text":"${text}"${end}`;
    expect(parseAnthropicEvent(data), data).toEqual(parseJson(data));
  }
});
