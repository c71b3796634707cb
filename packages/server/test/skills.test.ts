import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { collect, serve } from "./harness.js";

const skill = {
  name: "shop-rules",
  description: 'Ours: "always"\n---\nx: 1',
  body: "---\nWalls are 2 mm.\r\nAlways.",
};

it("a saved skill is live in its own project, and can be replaced and deleted", async () => {
  const { call, client, requests, write, path } = await serve({ model: [{ text: "Yes" }] });
  const own = async (projectId?: string) =>
    (await call("GET /api/ai/skills", { projectId })).skills.filter(
      ({ origin }) => origin === "project",
    );
  await call("PUT /api/ai/skills", { ...skill, body: "Old" });
  expect(await call("PUT /api/ai/skills", skill)).toEqual({ name: skill.name, live: true });
  expect(await own()).toMatchObject([{ description: 'Ours: "always" --- x: 1' }]);
  expect(await own("other")).toEqual([]);
  await collect(client.chat({ message: "/shop-rules" }));
  expect(JSON.stringify(requests[0]?.messages)).toContain("Walls are 2 mm");
  write("default/.datumkit/skills/shop-rules/notes.txt", "Mine");
  await call("DELETE /api/ai/skills/:name", { name: skill.name });
  expect([await own(), existsSync(path("default/.datumkit/skills/shop-rules/notes.txt"))]).toEqual([
    [],
    true,
  ]);
});

it("the limits hold, and built-in skills stay", async () => {
  const { call, write } = await serve();
  await expect(call("DELETE /api/ai/skills/:name", { name: "gear" })).rejects.toMatchObject({
    status: 404,
  });
  for (const change of [
    { name: "../up" },
    { name: "a".repeat(65) },
    { description: "a".repeat(301) },
    { body: "a".repeat(20_001) },
  ])
    await expect(call("PUT /api/ai/skills", { ...skill, ...change })).rejects.toMatchObject({
      status: 400,
    });
  for (let index = 0; index < 50; index++)
    write(`default/.datumkit/skills/s${index}/SKILL.md`, "Text");
  await expect(call("PUT /api/ai/skills", skill)).rejects.toMatchObject({ status: 409 });
  expect((await call("PUT /api/ai/skills", { ...skill, name: "s3" })).live).toBe(true);
});
