import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { repairConversation } from "@datumkit/core";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { createAgent } from "../src/index.js";
import { folderSessions } from "../src/node/index.js";
import { call, claim, folder, ledger, served, together, turn } from "./kit.js";

async function stored() {
  const { dir, path } = folder();
  const store = folderSessions(dir, ["sk-secret-key", "assistant"]);
  const session = store.create();
  const { model } = await served((_body, step) =>
    step < 3 ? together(call("add", { item: "é€" }), call("look")) : claim,
  );
  await turn(
    createAgent({ model, tools: ledger().tools, session }),
    "A bracket,\nwith sk-secret-key",
  );
  await session.close();
  return { store, session, model, file: path(`${session.id}.jsonl`), dir };
}

test("a session is listed, resumed, compacted and renamed by appending, and removed", async () => {
  const { store, session, model, file, dir } = await stored();
  const before = readFileSync(file, "utf8");
  expect(before).toMatch(/^\{"format":1,/);
  expect(before).not.toContain("sk-secret");
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await store.list()).toMatchObject([{ id: session.id, title: "A bracket, with [hidden]" }]);
  const again = await store.open(session.id.slice(0, 4));
  expect(again.messages.slice(1)).toEqual(session.messages.slice(1));
  await expect(store.open()).rejects.toMatchObject({ code: "conflict" });
  await expect(store.remove(session.id)).rejects.toMatchObject({ code: "conflict" });
  const agent = createAgent({ model, tools: ledger().tools, session: again });
  agent.workMode = "plan";
  for (const job of [agent.compact(), agent.retitle()]) for await (const _ of job);
  await again.close();
  expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
  const third = await store.open();
  expect([third.title, third.messages]).toEqual(["Finished.", again.messages]);
  expect(third.messages).toHaveLength(3);
  expect(createAgent({ model, session: third }).workMode).toBe("plan");
  await third.close();
  await expect(store.open("../x")).rejects.toMatchObject({ code: "not-found" });
  await expect(store.remove("")).rejects.toMatchObject({ code: "not-found" });
  await store.remove(session.id);
  expect(readdirSync(dir)).toEqual([".gitignore"]);
});

test("a log that is torn at any byte resumes, and can be opened again after that", async () => {
  const { store, model, file } = await stored();
  const whole = readFileSync(file);
  const random = seededRandom(6);
  for (let round = 0; round < 40; round++) {
    writeFileSync(file, whole.subarray(0, random.integer(whole.indexOf("\n") + 1, whole.length)));
    const session = await store.open();
    const { tools, items } = ledger();
    await turn(createAgent({ model, tools, session })).finally(() => session.close());
    const again = await store.open();
    await again.close();
    expect([again.messages, items]).toEqual([repairConversation(session.messages), []]);
  }
});

test.each([
  [(text: string) => text.replace('"type":"title"', "oops"), /line 3/],
  [(text: string) => text.replace('"format":1', '"format":2'), /newer/],
])("a damaged or newer log is reported and kept (%#)", async (damage, message) => {
  const { store, file } = await stored();
  const text = damage(readFileSync(file, "utf8"));
  writeFileSync(file, text);
  await expect(store.open()).rejects.toThrow(message);
  expect(readFileSync(file, "utf8")).toBe(text);
  expect(await store.list()).toHaveLength(1);
});

test("a write does not run if its call cannot be stored first", async () => {
  const session = folderSessions(folder().dir).create();
  const { tools, items } = ledger();
  const { model } = await served(() => session.close().then(() => call("add", { item: "a" })));
  await expect(turn(createAgent({ model, tools, session }))).rejects.toMatchObject({
    code: "storage",
  });
  expect(items).toEqual([]);
});

test("200 sessions run at once on one model without mixing", async () => {
  const store = folderSessions(folder().dir);
  const tagsIn = (text: string) => [...new Set(text.match(/tag-\d+/g))];
  const mixed: string[][] = [];
  const { model } = await served((body) => {
    const tags = tagsIn(body);
    if (tags.length !== 1) mixed.push(tags);
    return body.split('"role":"tool"').length <= 3
      ? call("add", { item: tags[0] })
      : { text: tags[0] };
  });
  const runs = Array.from({ length: 200 }, async (_, index) => {
    const tag = `tag-${index}`;
    const { tools, items } = ledger(tag);
    const session = store.create();
    const { ok, events } = await turn(createAgent({ model, tools, session }), tag);
    await session.close();
    const again = await store.open(session.id);
    await again.close();
    expect([ok, items, tagsIn(JSON.stringify([events, again.messages]))]).toEqual([
      true,
      [tag, tag, tag],
      [tag],
    ]);
  });
  await Promise.all(runs);
  expect(mixed).toEqual([]);
});
