import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Folder, flange, flangeVolume, serveModel } from "./harness.js";

const calling = (name: string, input: unknown) => ({ calls: [{ name, input }] });
const create = (design: unknown) => calling("cad_create", { design });
const edit = (...edits: unknown[]) => calling("cad_edit", { name: "flange", edits });
const exportStep = calling("cad_export", { name: "flange", format: "step", path: "out/f.step" });
const oneHole = { ...flange, features: flange.features.slice(0, 3) };
const boast = { text: "The flange is finished." };

describe.each(["chat", "anthropic"] as const)("ask, over %s", (format) => {
  it("makes the flange, and its STEP file reads back with the same volume", async () => {
    const folder = new Folder();
    const { env } = await serveModel(format, [create(flange), exportStep, boast]);
    const result = await folder.json(["ask", "A flange"], env);
    expect(result).toMatchObject({ status: 0, ok: true, text: boast.text });
    expect(result.files).toEqual([folder.path("out/f.step")]);
    const { measurements } = await folder.json(["inspect", "out/f.step"]);
    expect(measurements.volume).toBeCloseTo(flangeVolume(), 2);
  });

  it("fails when the model makes one hole of six and claims success", async () => {
    const folder = new Folder();
    const { env, requests } = await serveModel(format, [create(oneHole), exportStep, boast]);
    const { status, stderr } = await folder.run(["ask", "A flange"], env);
    expect(status).toBe(1);
    expect(stderr).toContain("Expected 6 through holes of Ø9; found 1");
    expect(existsSync(folder.path("out"))).toBe(false);
    expect(requests).toHaveLength(3 + 3);
  });
});

describe("ask", () => {
  it("lets the model mend what the gate sends back, and exports when it does not", async () => {
    const folder = new Folder();
    const mend = edit({ action: "add", feature: flange.features[3] });
    const { env, requests } = await serveModel("chat", [create(oneHole), boast, mend, boast]);
    const result = await folder.json(["ask", "A flange"], env);
    expect(result).toMatchObject({ status: 0, files: [folder.path("flange.step")] });
    expect(JSON.stringify(requests[2])).toContain("This is an automatic check");
  });

  it("brings a file that was exported before the last edit up to date", async () => {
    const folder = new Folder();
    const widen = edit({ action: "update", id: "bore", fields: { diameter: 40 } });
    const { env } = await serveModel("chat", [create(flange), exportStep, widen, boast]);
    await folder.run(["ask", "A flange"], env);
    const { measurements } = await folder.json(["inspect", "out/f.step"]);
    expect(measurements.volume).toBeCloseTo(flangeVolume() - Math.PI * 10 * (400 - 225), 2);
  });

  it("fails when the last edit was refused, though the revision before it passes", async () => {
    const miss = { id: "miss", op: "hole", diameter: 5, at: [500, 0, 10] };
    const script = [create(flange), edit({ action: "add", feature: miss }), boast];
    const result = await new Folder().json(
      ["ask", "A flange"],
      (await serveModel("chat", script)).env,
    );
    expect(result).toMatchObject({ status: 1, ok: false, files: [] });
    expect(result.problems[0]).toContain("miss");
  });

  it("keeps the requirements of a design that the user gave", async () => {
    const folder = new Folder();
    const { env } = await serveModel("chat", [edit({ action: "unrequire", index: 1 }), boast]);
    const result = await folder.json(
      ["ask", "Finish it", "--design", folder.write("f.json", oneHole)],
      env,
    );
    expect(result).toMatchObject({ status: 1, files: [] });
    expect(result.designs[0].revision).toBe(1);
  });

  it("leaves someone's own file alone, and does not call that success", async () => {
    const folder = new Folder();
    folder.write("flange.step", "mine");
    const { env } = await serveModel("chat", [create(flange), boast]);
    expect(await folder.json(["ask", "A flange"], env)).toMatchObject({ status: 1, files: [] });
    expect(readFileSync(folder.path("flange.step"), "utf8")).toBe("mine");
  });

  it("says how to set up a model when there is none", async () => {
    const { status, stderr } = await new Folder().run(["ask", "A flange"]);
    expect(status).toBe(2);
    expect(stderr).toContain("LLM_BASE_URL");
  });
});
