import { readFileSync } from "node:fs";
import { createExecutor } from "@datumkit/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { remoteTools } from "../src/client/index.js";
import { flange, flangeVolume, serve } from "./harness.js";

async function bridged(access: "read" | "write", options: Parameters<typeof serve>[0] = {}) {
  const server = await serve(options);
  const issued = await server.call("POST /api/ai/bridge/tokens", { access });
  const bridge = server.clientOf({ token: issued.token });
  return {
    ...server,
    issued,
    bridge,
    listed: async () => (await bridge.call("GET /api/ai/actions")).tools,
    through: (toolId: string, input?: unknown) =>
      bridge.call("POST /api/ai/actions/invoke", { toolId, input }),
  };
}

it("a token is shown once, stored hashed, lasts 30 days, and stops at once when revoked", async () => {
  const { issued, call, listed, files, path } = await bridged("read");
  const { token, ...shown } = issued;
  expect(Date.parse(shown.expiresAt) - Date.parse(shown.createdAt)).toBe(30 * 86_400_000);
  expect(await call("GET /api/ai/bridge/tokens")).toEqual({ tokens: [shown] });
  for (const name of Object.keys(files()))
    expect(readFileSync(path(name), "utf8")).not.toContain(token.slice(4));
  expect((await listed()).length).toBeGreaterThan(5);
  await call("DELETE /api/ai/bridge/tokens/:id", { id: shown.id });
  await expect(listed()).rejects.toMatchObject({ status: 401 });
  await expect(call("DELETE /api/ai/bridge/tokens/:id", { id: shown.id })).rejects.toMatchObject({
    status: 404,
  });
  for (const days of [0, 366])
    await expect(call("POST /api/ai/bridge/tokens", { days })).rejects.toMatchObject({
      status: 400,
    });
});

it("a token stops when it expires, and when its account loses the project", async () => {
  let mayUse = true;
  const { listed, issued } = await bridged("read", { host: { mayUse: () => mayUse } });
  mayUse = false;
  await expect(listed()).rejects.toMatchObject({ status: 404 });
  mayUse = true;
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(issued.expiresAt));
  onTestFinished(() => clock.mockRestore());
  await expect(listed()).rejects.toMatchObject({ status: 401 });
});

it("a read-only token lists and runs reads alone", async () => {
  const { listed, through, invoke, files, call } = await bridged("read");
  await invoke("cad_create", { design: flange });
  expect(new Set((await listed()).map(({ kind }) => kind))).toEqual(new Set(["read"]));
  const before = files();
  for (const { id, kind } of (await call("GET /api/ai/actions")).tools.filter(
    ({ kind }) => kind !== "read",
  ))
    expect((await through(id, { name: "flange" })).outcome, `${id} ${kind}`).toBe("refused");
  expect((await through("cad_inspect", { name: "flange" })).ok).toBe(true);
  expect((await through("recall")).code).toBe("not-found");
  expect(files()).toEqual(before);
});

it("no direct call is destructive, and none through a token is beyond undoing, in any mode", async () => {
  const { listed, through, invoke, ran } = await bridged("write", {
    host: { permissions: "auto" },
  });
  expect((await listed()).map(({ id }) => id)).not.toContain("shred");
  for (const name of ["shred", "publish", "tally"]) await through(name, { confirm: true });
  expect((await through("parts_delete", { part: "any" })).code).toBe("blocked");
  expect(
    (
      await through("cam_library_edit", {
        edits: [{ action: "delete", kind: "material", id: "brass" }],
      })
    ).code,
  ).toBe("blocked");
  expect((await invoke("shred", { confirm: true })).code).toBe("denied");
  expect(ran()).toEqual(["tally"]);
});

it("the policy narrows what tokens reach, and what anyone does", async () => {
  const { listed, through, invoke, write, call } = await bridged("write");
  write("default/.datumkit/policy.json", {
    tools: { deny: ["cad_export"] },
    bridge: { allow: ["cad_*"] },
  });
  await call("PUT /api/ai/settings", {});
  expect(
    (await listed()).filter(({ id }) => !id.startsWith("cad_") || id === "cad_export"),
  ).toEqual([]);
  expect([(await through("tally")).code, (await invoke("tally")).outcome]).toEqual([
    "blocked",
    "succeeded",
  ]);
  expect((await invoke("cad_export", {})).code).toBe("blocked");
});

it("an outside agent's writes are a model's, and one that cannot arrive is not in doubt", async () => {
  const { bridge, close } = await bridged("write");
  const executor = createExecutor(await remoteTools(bridge));
  const create = () =>
    executor.execute({ name: "cad_create", input: { design: flange, expectedRevision: 0 } });
  expect(await create()).toMatchObject({
    measurements: { volume: expect.closeTo(flangeVolume(), 3) },
    requirements: [{ owner: "model" }, { owner: "model" }],
  });
  expect((await create()).outcome).toBe("conflict");
  await close();
  await bridge.call("GET /api/ai/actions").catch(() => {});
  expect((await create()).outcome).toBe("refused");
});
