import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  checkAgainstDesign,
  compareParts,
  describeHoles,
  fromBuildSpec,
  planDesign,
} from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { attempt, imported } from "./parts.js";

const shared = (...path: string[]) =>
  join(fileURLToPath(new URL("../../../../shared/data", import.meta.url)), ...path);
const read = (...path: string[]) => readFileSync(shared(...path));

const builds: { id: string; isWrong: boolean; spec: object[]; built: object[] }[] = JSON.parse(
  String(read("brlcad/wrong-models.json")),
);

it.each(builds)(
  "judges the BRL-CAD build $id by rays and by comparison",
  async ({ isWrong, spec, built }) => {
    const [intended, actual] = [spec, built].map(
      (parts) => fromBuildSpec({ name: "part", parts }).features,
    );
    const [wanted, { part }] = [await attempt(intended ?? []), await attempt(actual ?? [])];
    if (!part || !wanted.part) throw new Error("Both must build.");
    const { steps } = await planDesign(wanted.plan.design);
    expect((await checkAgainstDesign(steps, part)).verdict).toBe(isWrong ? "fail" : "pass");
    expect((await compareParts(wanted.part, part)).same).toBe(!isWrong);
  },
);

describe.each(["test_1", "test_2"])("the near misses of %s", (folder) => {
  const zones = readdirSync(shared("near-misses", folder)).filter((name) => /__K[IO]R/.test(name));

  it.each(readdirSync(shared("near-misses", folder, "candidates")))("%s", async (name) => {
    const files = Object.fromEntries(
      ["gt.step", ...zones].map((file) => [file, read("near-misses", folder, file)]),
    );
    const requirements = [
      { check: "matches", file: "gt.step" },
      ...zones.map((file) => ({
        check: file.includes("KOR") ? "keep_out" : "keep_in",
        zone: { op: "import", file },
      })),
    ];
    const candidate = read("near-misses", folder, "candidates", name);
    const result = await attempt(
      [{ id: "file", op: "import", file: "in.step" }],
      { requirements },
      { ...files, "in.step": candidate },
    );
    const [matches, ...kept] = result.requirements.map(({ verdict }) => verdict);
    expect(matches).toBe(name === "correct.step" ? "pass" : "fail");
    expect(kept.includes("fail")).toBe(name !== "correct.step");
  });
});

it.each(Object.keys(JSON.parse(String(read("step/truth.json")))))("holes of %s", async (file) => {
  const { part } = await imported(read("step", file));
  console.log(file, describeHoles(await part.holes()));
});
