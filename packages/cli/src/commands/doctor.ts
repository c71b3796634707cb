import { access, constants } from "node:fs/promises";
import { resolve } from "node:path";
import { findInstructions, type Workspace } from "@datumkit/agent/node";
import { buildDesign, Fault } from "@datumkit/cad";
import { DatumkitError } from "@datumkit/core";
import { ifPresent } from "@datumkit/core/node";
import { testConnection } from "@datumkit/providers";
import { modelOf } from "../agent/model.js";
import { workspaceOf } from "../agent/workspace.js";
import { wrapped } from "../chat/screen.js";
import type { Context } from "../context.js";
import { ENGINES } from "../engines/index.js";
import { diagnosticsOfError, type Outcome } from "../outcome.js";

/** `missing` is something optional. `broken` is there, and does not work. */
interface Check {
  name: string;
  status: "ok" | "missing" | "broken";
  message: string;
  /** How to mend it. */
  hint?: string;
}

type Found = string | Omit<Check, "name">;
type Probe = (
  context: Context,
  workspace: Workspace,
  flags: { connect?: boolean },
) => Promise<Found>;

function failure(error: unknown, status: Check["status"] = "broken"): Omit<Check, "name"> {
  const [{ message = "", hint = "" } = {}] = diagnosticsOfError(error);
  return { status, message, hint };
}

async function probeEngine(context: Context, name: string): Promise<Found> {
  const design = {
    name: "probe",
    features: [{ id: "block", op: "box", size: [2, 3, 4] }],
    requirements: [{ check: "volume", value: 24 }],
  };
  try {
    const engine = await context.bareEngine(name);
    const { ok, diagnostics } = await buildDesign(design, { engine, ...context.work });
    if (!ok) throw new Fault(diagnostics);
    const remark = await ENGINES[name]?.remark?.(engine);
    return `${engine.version} built a box and measured it${remark ? `; ${remark}` : ""}`;
  } catch (error) {
    // An engine whose program is not installed says so with this code.
    const isAbsent = error instanceof DatumkitError && error.code === "config";
    return failure(error, isAbsent && name !== context.options.engine ? "missing" : "broken");
  }
}

const ofMachine: Record<string, (context: Context) => Promise<Found>> = {
  async node() {
    const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
    if (major > 20 || (major === 20 && minor >= 19)) return process.version;
    return {
      status: "broken",
      message: `${process.version} is too old.`,
      hint: "Install Node 20.19 or later.",
    };
  },
  engine: (context) => probeEngine(context, "occt"),
  ...Object.fromEntries(
    Object.keys(ENGINES)
      .filter((name) => name !== "occt")
      .map((name) => [name, (context: Context) => probeEngine(context, name)]),
  ),
  async project(context) {
    const dir = resolve(context.options.project);
    await ifPresent(access(dir, constants.W_OK)).catch(() => {
      throw new DatumkitError("storage", `${dir} cannot be written.`, {
        hint: "Choose another with --project.",
      });
    });
    return `${dir}; designs: ${(await (await context.project()).list()).length}`;
  },
};

const ofWorkspace: Record<string, Probe> = {
  async model(context, workspace, { connect }) {
    let model: ReturnType<typeof modelOf>;
    try {
      model = modelOf(workspace, {});
    } catch (error) {
      return failure(error, "missing");
    }
    const name = `${model.provider} ${model.id}`;
    if (!connect) return `${name}; not contacted (try --connect)`;
    const test = await testConnection(model, context.work);
    return test.ok
      ? `${name} answered`
      : { status: "broken", message: test.message, hint: test.hint };
  },
  keys: async (_context, { keys }) =>
    `stored for: ${Object.keys(keys).join(", ") || "none (see datumkit login)"}`,
  async trust(_context, { trust: { wanted, isTrusted } }) {
    if (wanted.length === 0) return "the project has nothing that needs it";
    if (isTrusted) return `the project may: ${wanted.join("; ")}`;
    return {
      status: "missing",
      message: `The project may not: ${wanted.join("; ")}.`,
      hint: "If you have read those, run: datumkit trust",
    };
  },
  async instructions(context, { home }) {
    return (await findInstructions({ dir: context.options.project, home })) ?? "no AGENTS.md";
  },
  async skills(_context, { skills }) {
    await skills.reload();
    if (skills.problems.length === 0) return [...skills.skills.keys()].join(", ");
    return {
      status: "broken",
      message: skills.problems.join(" "),
      hint: "Mend each file, or move it away.",
    };
  },
  async servers(context, { config }) {
    const statuses = (await context.servers(config.mcpServers))?.statuses ?? [];
    const working = statuses
      .filter(({ state }) => state === "connected")
      .map(({ name, tools }) => `${name} has ${tools} tools.`);
    const message = [...working, ...context.serverProblems].join(" ");
    if (working.length === statuses.length) return message || "no MCP servers are switched on";
    return {
      status: "broken",
      message,
      hint: 'Mend its entry in the mcpServers of config.json, or add "enabled": false.',
    };
  },
  async settings(_context, workspace) {
    await workspace.agentOptions();
    if (workspace.problems.size === 0) return workspace.home;
    return {
      status: "broken",
      message: [...workspace.problems].join(" "),
      hint: "Mend each file, or move it away.",
    };
  },
};

/** `datumkit doctor`. */
export async function run(context: Context, flags: { connect?: boolean }): Promise<Outcome> {
  const checks: Check[] = [];
  const check = async (name: string, probing: Promise<Found>) => {
    const found = await probing.catch((error) => failure(error));
    checks.push({
      name,
      ...(typeof found === "string" ? { status: "ok", message: found } : found),
    });
  };
  for (const [name, probe] of Object.entries(ofMachine)) await check(name, probe(context));
  try {
    const workspace = await workspaceOf(context);
    for (const [name, probe] of Object.entries(ofWorkspace))
      await check(name, probe(context, workspace, flags));
  } catch (error) {
    checks.push({ name: "settings", ...failure(error) });
  }
  const ok = checks.every(({ status }) => status !== "broken");
  const lines = checks.flatMap(({ name, status, message, hint = "" }) =>
    wrapped(
      `${message} ${hint}`.trim(),
      process.stdout.columns ?? 80,
      `${status.padEnd(8)}${name.padEnd(13)}`,
    ),
  );
  return { status: ok ? 0 : 2, json: { ok, checks }, text: lines.join("\n") };
}
