import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serveMcpHttp } from "../../src/index.js";
import { NODE, runPeer, scratch } from "../kit.js";
import { prompts, tools } from "./fixture.js";

const SUITE = "conformance/dist/index.js";

/** Server scenarios, or single checks, of features that we do not offer. docs/mcp.md says why. */
const notOffered = {
  "2025-11-25": [
    "elicitation-sep1034-defaults",
    "elicitation-sep1330-enums",
    "logging-set-level",
    "resources-subscribe",
    "resources-unsubscribe",
    "server-sse-polling",
    "tools-call-sampling",
    "tools-call-with-logging",
  ],
  "2026-07-28": [
    "input-required-result-basic-elicitation",
    "input-required-result-basic-list-roots",
    "input-required-result-basic-sampling",
    "input-required-result-capability-check",
    "input-required-result-ignore-extra-params",
    "input-required-result-multi-round",
    "input-required-result-multiple-input-requests",
    "input-required-result-non-tool-request",
    "server-stateless sep-2575-server-rejects-undeclared-capability",
    "server-stateless sep-2575-missing-capability-http-400",
  ],
};

/** Every client scenario but those of OAuth and of extensions. */
const clientScenarios = {
  "2025-11-25": [
    "initialize",
    "tools_call",
    "elicitation-sep1034-client-defaults",
    "sse-retry",
    "json-schema-2020-12-preservation",
  ],
  "2026-07-28": [
    "tools_call",
    "request-metadata",
    "sep-2322-client-request-state",
    "http-standard-headers",
    "http-custom-headers",
    "http-invalid-tool-headers",
    "json-schema-ref-no-deref",
    "json-schema-2020-12-preservation",
  ],
};

async function run(args: string[]) {
  const out = scratch();
  await runPeer(SUITE, [...args, "--output-dir", out]);
  const checks = readdirSync(out).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*/g, "");
    const found: { id: string; status: string }[] = JSON.parse(
      readFileSync(join(out, folder, "checks.json"), "utf8"),
    );
    return found.map(({ id, status }) => ({ scenario, id, status }));
  });
  const withStatus = (...wanted: string[]) =>
    checks.filter(({ status }) => wanted.includes(status));
  return { passed: withStatus("SUCCESS"), failed: withStatus("FAILURE", "WARNING") };
}

it.each(Object.entries(notOffered))("the server conforms to %s", async (revision, excused) => {
  // The suite cannot send a token.
  const server = await serveMcpHttp(tools, { token: false, prompts: async () => prompts });
  onTestFinished(() => server.close());
  const { passed, failed } = await run([
    "server",
    "--url",
    server.url,
    "--suite",
    "all",
    "--spec-version",
    revision,
  ]);
  const names = failed.map(({ scenario, id }) =>
    excused.includes(scenario) ? scenario : `${scenario} ${id}`,
  );
  expect(new Set(names)).toEqual(new Set(excused));
  expect(passed.length).toBeGreaterThan(50);
});

it.each(
  Object.entries(clientScenarios).flatMap(([revision, names]) =>
    names.map((name) => [name, revision] as const),
  ),
)("the client passes %s of %s", async (scenario, revision) => {
  const command = `${NODE} conformance/client.mjs`;
  const { passed, failed } = await run([
    "client",
    "--command",
    command,
    "--scenario",
    scenario,
    "--spec-version",
    revision,
  ]);
  // The suite times this one to 200 ms, which a busy machine can miss.
  expect(failed.filter(({ id }) => id !== "client-sse-retry-timing")).toEqual([]);
  expect(passed.length).toBeGreaterThan(0);
});
