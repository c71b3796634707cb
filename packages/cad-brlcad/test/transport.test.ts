import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openListener } from "../src/index.js";
import { frameOf } from "../src/transport/frames.js";
import { lock } from "../src/transport/lock.js";
import { scratch } from "./kit.js";
import { listening } from "./listening.js";

it.each([
  ["timeout", () => {}],
  ["lost", (socket: { destroy(): void }) => socket.destroy()],
])(
  "calls a write uncertain when its answer is %s, and never sends it again",
  async (code, fail) => {
    const heard: string[] = [];
    const address = await listening((request, socket) =>
      heard.push(request) === 1 ? fail(socket) : socket.write(frameOf("OK\n")),
    );
    const mged = await openListener({ address, timeoutMs: 300, home: scratch() });
    onTestFinished(() => mged.close());
    expect(await mged.send(["otranslate", "a.s", "1", "0", "0"])).toMatchObject({
      outcome: "uncertain",
      code,
    });
    expect((await mged.send(["tops"])).outcome).toBe("succeeded");
    expect(heard).toEqual(["otranslate a.s 1 0 0", "tops"]);
  },
);

it("lets exactly one of several writers take over a dead one's lock", async () => {
  const dir = scratch();
  const { pid } = spawnSync(process.execPath, ["-e", ""]);
  writeFileSync(join(dir, ".a.g.lock"), `datumkit-lock-1 ${hostname()} ${pid} old`);
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => lock(join(dir, "a.g"))));
  const outcomes = tries.map((one) => (one.status === "fulfilled" ? "held" : one.reason.code));
  expect(outcomes.sort()).toEqual(["conflict", "conflict", "conflict", "held"]);
});
