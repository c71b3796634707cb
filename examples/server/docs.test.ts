import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Folder, flange, serveModel } from "../../packages/cli/test/harness.js";

const here = (name: string) => join(import.meta.dirname, name);
const manual = readFileSync(here("../../docs/server.md"), "utf8");

test("the manual's server makes the flange for its client", async () => {
  const folder = new Folder();
  const turn = [{ calls: [{ name: "cad_create", input: { design: flange } }] }, { text: "Made." }];
  const { env } = await serveModel("chat", turn);
  const server = spawn(process.execPath, [here("serve.ts")], {
    cwd: folder.dir,
    env: { ...env, DATUMKIT_HOME: folder.path(".home") },
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const run = async (program: string, ...args: string[]) => {
    const env = { PATH: process.env.PATH, DATUMKIT_URL: url, DATUMKIT_TOKEN: token };
    return (await promisify(execFile)(program, args, { env })).stdout;
  };
  expect(await run(process.execPath, here("client.ts"))).toBe("Made.");
  expect(
    (await folder.json(["call", "cad_inspect", '{"name":"flange"}', "--project", "parts"])).ok,
  ).toBe(true);
});

test.each(["serve.ts", "workbench.js", "client.ts"])("the manual shows %s as it is", (file) => {
  expect(manual).toContain(readFileSync(here(file), "utf8"));
});
