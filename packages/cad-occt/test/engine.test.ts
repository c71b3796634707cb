import { buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { expect, it, onTestFinished } from "vitest";
import { BLOCK } from "./parts.js";

const small = { name: "small", features: [BLOCK] };
const slow = {
  name: "slow",
  features: [
    { id: "rod", op: "cylinder", diameter: 8, height: 200 },
    { id: "thread", op: "thread", size: "M8", length: 200 },
  ],
};

function start(options: Parameters<typeof occt>[0] = {}) {
  const engine = occt(options);
  onTestFinished(() => engine.close());
  return engine;
}

it("stops a build at its deadline, and builds the next on a fresh kernel", async () => {
  const engine = start({ timeoutMs: 4000 });
  await expect(buildDesign(slow, { engine })).rejects.toMatchObject({ code: "deadline" });
  expect((await buildDesign(small, { engine })).measurements?.volume).toBeCloseTo(12_000, 6);
});

it("stops a build that is cancelled, and still answers for a part built before", async () => {
  const engine = start();
  const { part } = await buildDesign(small, { engine });
  const stop = new AbortController();
  const onProgress = ({ message }: { message: string }) =>
    message.includes("thread") && stop.abort();
  await expect(
    buildDesign(slow, { engine, signal: stop.signal, onProgress }),
  ).rejects.toMatchObject({ code: "aborted" });
  expect((await part?.topology())?.faces).toHaveLength(6);
});

it("builds only the features from the first changed one on", async () => {
  const engine = start();
  const features = (diameter: number) => [
    BLOCK,
    { id: "round", op: "fillet", radius: 1, edges: "all" },
    { id: "hole", op: "hole", diameter, at: [9, 9, 10] },
  ];
  await buildDesign({ name: "part", features: features(3) }, { engine });
  const reports: string[] = [];
  await buildDesign(
    { name: "part", features: features(4) },
    { engine, onProgress: ({ message }) => reports.push(message) },
  );
  expect(reports.filter((report) => report.startsWith("Building"))).toEqual(['Building "hole"']);
});
