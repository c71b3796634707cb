import { decodeScene } from "@datumkit/cad/scene";
import { expect, test } from "vitest";
import { flange, flangeVolume, serve } from "./harness.js";

const DESIGN = "/api/projects/:projectId/designs/:name";
const projectId = "default";

test("a design with an awkward name is made, drawn, picked from, changed and exported", async () => {
  const { call } = await serve();
  const name = "Flansch Ø100 #2 50%";
  const design = { projectId, name };
  await call("POST /api/projects/:projectId/designs", { projectId, design: { ...flange, name } });
  const scene = await call(`GET ${DESIGN}/scene`, design);
  expect(decodeScene(await scene.arrayBuffer())).toMatchObject({ name, revision: 1 });
  const pick = { ...design, revision: 1, kind: "face" as const };
  expect(await call(`GET ${DESIGN}/selector`, { ...pick, index: 0 })).toMatchObject({
    selector: { count: 1 },
  });
  await expect(call(`GET ${DESIGN}/selector`, { ...pick, index: 999 })).rejects.toMatchObject({
    status: 400,
  });

  const edits = [{ action: "set" as const, parameter: "bolts", value: 8 }];
  const edited = await call(`POST ${DESIGN}/edits`, { ...design, edits });
  expect(edited.measurements?.volume).toBeCloseTo(flangeVolume(8), 2);
  await expect(call(`POST ${DESIGN}/export`, { ...design, format: "step" })).rejects.toMatchObject({
    status: 422,
    diagnostics: [{ code: "requirement-unmet" }],
  });
  await call(`POST ${DESIGN}/revert`, { ...design, to: "undo" });
  const file = await call(`POST ${DESIGN}/export`, { ...design, format: "step" });
  expect([file.name, atob(file.data).slice(0, 13)]).toEqual([`${name}.step`, "ISO-10303-21;"]);
});

test("what is not there, or not base64, is answered with its cause", async () => {
  const { call } = await serve();
  await expect(call(`GET ${DESIGN}`, { projectId, name: "none" })).rejects.toMatchObject({
    status: 404,
  });
  await expect(call(`GET ${DESIGN}`, { projectId, name: "../other" })).rejects.toMatchObject({
    status: 400,
  });
  const files = [{ name: "part.json", data: "{not base64}" }];
  await expect(call("POST /api/projects/:projectId/imports", { projectId, files })).rejects.toThrow(
    "not base64",
  );
});
