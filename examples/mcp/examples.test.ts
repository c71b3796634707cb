import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");

test("the client gets the 5 mm tap drill of M6 from the server", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ["client.ts"], {
    cwd: import.meta.dirname,
    env: { PATH: dirname(process.execPath) },
  });
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "succeeded", data: { drill: 5 } });
});

test.each(["server.ts", "client.ts", "viewer.ts"])("the manual shows %s as it is", (file) => {
  expect(read("../../docs/mcp.md")).toContain(read(file));
});
