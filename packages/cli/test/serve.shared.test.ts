import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { Folder, SHARED, serveModel } from "./harness.js";
import { startServer } from "./server.js";

const reference = readFileSync(`${SHARED}/../reference/cadcam-assistant.txt`, "utf8");

it("the two curl examples of the CAD/CAM assistant work as they are written", async () => {
  const commands = reference.match(/^curl .*?"\$CADCAMFUN_URL[^"]*"/gms) ?? [];
  const { env } = await serveModel("chat", [{ text: "G0 is a rapid, and G1 feeds." }]);
  const { url, token } = await startServer(new Folder(), env);
  const outputs: string[] = [];
  for (const command of commands) {
    const variables = { PATH: process.env.PATH, CADCAMFUN_URL: url, CADCAMFUN_TOKEN: token };
    outputs.push((await promisify(execFile)("sh", ["-c", command], { env: variables })).stdout);
  }
  const [stream = "", state = ""] = outputs;
  expect(outputs).toHaveLength(2);
  expect(stream).toMatch(/"type":"delta".*G0 is a rapid.*"type":"done".*"ok":true/s);
  expect(JSON.parse(state)).toMatchObject({
    busy: false,
    text: "G0 is a rapid, and G1 feeds.",
    tasks: [],
    events: expect.any(Array),
  });
});

it("the manual's table has each of that assistant's 83 actions", () => {
  const manual = readFileSync(new URL("../../../docs/server.md", import.meta.url), "utf8");
  const mapped = manual
    .split("## Coming from")[1]
    ?.split("\n")
    .flatMap((row) => {
      let family = "";
      const names = [...(row.split("|")[1] ?? "").matchAll(/`(\w+)`(:?)/g)];
      return names.flatMap(([, name = "", colon]) => {
        if (colon) family = name;
        return colon ? [] : `${family}.${name}`;
      });
    });
  const actions = [...reference.matchAll(/^(\w+) \| \d+ \| (.*) \|$/gm)].flatMap(
    ([, family, list = ""]) =>
      list.split(", ").map((action) => `${family}.${action.split(" ")[0]}`),
  );
  expect(actions).toHaveLength(83);
  expect(mapped?.sort()).toEqual(actions.sort());
});

it("every route of that assistant is in the OpenAPI document", async () => {
  const { client } = await startServer(new Folder());
  const { paths } = (await client.call("GET /api/openapi.json")) as {
    paths: Record<string, object>;
  };
  const table = reference.slice(reference.indexOf("| Route |"), reference.indexOf("Model-backed"));
  const named = table.split("\n").flatMap((row) => {
    let methods: string[] = [];
    return (row.split(" | ")[0] ?? "").split(", ").flatMap((entry) => {
      const [, given, path] = /^(?:([A-Z/]+) )?(\/\S+)$/.exec(entry) ?? [];
      methods = given?.toLowerCase().split("/") ?? methods;
      const whole = path?.replace(/^(\/api\/ai)?/, "/api/ai").replace(/:(\w+)/, "{$1}");
      return whole ? methods.map((method) => ({ method, whole })) : [];
    });
  });
  expect(named).toHaveLength(33);
  expect(named.filter(({ method, whole }) => !(method in (paths[whole] ?? {})))).toEqual([]);
});
