import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { Folder, flange } from "./harness.js";

it("export obeys a policy that denies cad_export, even with an override", async () => {
  const folder = new Folder();
  await folder.call("cad_create", { design: flange });
  const command = ["export", "flange", "--path", "flange.step", "--override", "I want it"];
  folder.write(".datumkit/policy.json", { tools: { deny: ["cad_export"] } });
  expect(await folder.json(command)).toMatchObject({ status: 1, code: "blocked", files: [] });
  expect(existsSync(folder.path("flange.step"))).toBe(false);
  folder.write(".datumkit/policy.json", { tools: { deny: ["cad_script"] } });
  expect(await folder.json(command)).toMatchObject({ status: 0 });
  expect(existsSync(folder.path("flange.step"))).toBe(true);
});
