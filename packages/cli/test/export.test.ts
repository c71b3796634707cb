import { expect, it } from "vitest";
import { Folder, flange } from "./harness.js";

it("a policy that keeps a model from exporting leaves that to the person", async () => {
  const folder = new Folder();
  await folder.call("cad_create", { design: flange });
  folder.write(".datumkit/policy.json", { tools: { deny: ["cad_export"] } });
  expect((await folder.call("cad_export", { name: "flange", format: "step" })).code).toBe(
    "blocked",
  );
  expect(await folder.json(["export", "flange"])).toMatchObject({
    status: 0,
    files: [expect.stringMatching(/flange\.step$/)],
  });
});
