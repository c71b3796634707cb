import { occt } from "@datumkit/cad-occt";
import { afterAll, expect, it } from "vitest";
import { trialsOf } from "./trials.ts";

const engine = occt();
afterAll(() => engine.close());

it.each(Array.from({ length: 30 }, (_, index) => 9001 + index))(
  "catches the wrong candidates of part %d, and no other",
  async (seed) => {
    const trials = await trialsOf(seed, engine);
    expect(trials.map(({ compare }) => compare)).toEqual([false, true, true, true, true]);
    expect(trials[0]?.rays).toBe(false);
  },
);
