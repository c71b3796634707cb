import { seededRandom } from "@datumkit/core/testing";
import { expect, it } from "vitest";
import { Veil } from "./veil.js";

it("blanks a key however it is split, and loses no other text", () => {
  const [key, random] = ["sk-sk-0123456789", seededRandom(2)];
  for (let round = 0; round < 500; round++) {
    const whole = Array.from({ length: 8 }, () =>
      random.pick([key, "sk-", "sk-sk-01", " a ", "s"]),
    ).join("");
    const veil = new Veil([key, "short"]);
    const events = [];
    for (let at = 0, length = 0; at < whole.length; at += length) {
      length = random.integer(1, 9);
      events.push(...veil.pass({ type: "delta", text: whole.slice(at, at + length) }));
    }
    const text = [...events, ...veil.pass()]
      .map((event) => ("text" in event ? event.text : ""))
      .join("");
    expect(text).toBe(whole.replaceAll(key, "sk-[hidden]"));
  }
});
