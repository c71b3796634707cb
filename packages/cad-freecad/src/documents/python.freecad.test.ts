import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createExecutor, sleep } from "@datumkit/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { hole, PART, project } from "../../test/documents.js";
import { INSTALLS } from "../../test/installs.js";
import { FreecadProcess } from "../process/freecad-process.js";
import { freecadTools } from "../tools/index.js";
import { FreecadDocuments } from "./documents.js";

// A number in brackets is that of a user's report that the test answers.

const DRILLED = expect.closeTo(12_000 - 90 * Math.PI, 4);
const LOOP = { code: "doc.removeObject('Pad')\nwhile True: pass", isApproved: true };
const hasSandbox = new FreecadProcess().isSandboxed;

/** A process and all that it has started. */
function familyOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
    .split(" ")
    .filter(Boolean);
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))];
}
const isAlive = (pid: number) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

describe.for(INSTALLS)("%s", (program) => {
  test("a script reads the open document, runs once, and is checked by its syntax tree (7)", async () => {
    const { documents } = await project(program);
    const run = (code: string) => documents.python(PART, { code, isApproved: true });
    expect(
      await run("# no subprocess here\nprint('open é', App.ActiveDocument.Pad.Length.Value)"),
    ).toMatchObject({ output: "open é 10.0\n", revision: 1, saved: true });
    expect(await run("doc.Pad.Length = doc.Pad.Length.Value + 1")).toMatchObject({
      bodies: [{ change: 1200 }],
      revision: 2,
    });
    for (const code of [
      "import subprocess",
      "from os import path",
      "open('x', 'w')",
      "doc.saveAs('x')",
      "().__class__",
      "doc.commitTransaction()",
    ])
      expect(await run(code)).toMatchObject({ outcome: "refused", code: "script-refused" });
    expect(await run("x = 1\nif x\n")).toMatchObject({
      message: expect.stringContaining("Line 2"),
    });
    expect(await run("App.newDocument().addObject('Part::Box', 'Box')")).toMatchObject({
      code: "script-failed",
    });
  });

  test("a script that leaves something wrong is taken back (1, 2)", async () => {
    const { documents, edit, volume } = await project(program);
    await edit(hole());
    const fillet = (radius: number) =>
      `one = doc.Body.newObject("PartDesign::Fillet", "Fillet")\none.Base = (doc.Hole, [f"Edge{n + 1}" for n, edge in enumerate(doc.Hole.Shape.Edges) if edge.Length in (30, 40)])\none.Radius = ${radius}`;
    const cut = (at: string) =>
      `one = doc.Body.newObject("PartDesign::SubtractiveBox", "Cut")\none.Width, one.Length, one.Placement.Base = 30, 2, Vector(${at})`;
    const scripts = [
      [
        "doc.removeObject('Pad')\nprint('gone')\nraise ValueError('no')",
        /Line 3: ValueError: no.*gone/,
      ],
      ["doc.removeObject('Pad')\nraise SystemExit(0)", /SystemExit/],
      ["doc.Body.Shape = Part.makeBox(1, 1, 1)", /no solid has changed/],
      [fillet(100), /recompute|no solid|valid/],
      [fillet(5.1), /recompute|no solid|valid/],
      [cut("90, 0, 0"), /neither adds nor removes/],
      [cut("5, 0, 0"), /pieces|multiple solids/],
      [
        'one = doc.Body.newObject("PartDesign::Mirrored", "Twin")\none.Originals, one.MirrorPlane = [doc.Pad], (doc.YZ_Plane, [""])',
        /tip|recompute/i,
      ],
    ] as const;
    for (const [code, words] of scripts)
      expect(await documents.python(PART, { code, isApproved: true })).toMatchObject({
        outcome: "refused",
        message: expect.stringMatching(words),
      });
    expect(await volume()).toEqual(DRILLED);
    expect(await documents.inspect(PART, { list: "objects" })).toMatchObject({
      total: 5,
      revision: 2,
    });
  });

  test("an endless loop ends at its deadline, and questions are answered meanwhile (12, 13)", async () => {
    const { documents, edit, volume } = await project(program);
    await edit(hole());
    const stop = new AbortController();
    const endless = documents.python(PART, LOOP, { signal: stop.signal });
    expect(await volume()).toEqual(DRILLED);
    const family = familyOf(documents.pid as number);
    stop.abort();
    expect(await endless).toMatchObject({ outcome: "cancelled" });
    await expect.poll(() => family.filter(isAlive)).toEqual([]);
    expect(await documents.python(PART, LOOP, { timeoutMs: 1500 })).toMatchObject({
      code: "deadline",
    });
    expect(await edit(hole("next", [8, 8, 10]))).toMatchObject({ revision: 3 });
  });

  test("kill -9 loses nothing, in a call or between two, and nor does the end of the caller (9)", async () => {
    const { dir, home, documents, edit, volume } = await project(program);
    const kill = () => process.kill(familyOf(documents.pid as number).at(-1) as number, "SIGKILL");
    await edit(hole());
    const endless = documents.python(PART, LOOP);
    await sleep(300);
    kill();
    expect(await endless).toMatchObject({ outcome: "refused", code: "engine" });
    expect(await volume()).toEqual(DRILLED);
    kill();
    await edit(hole("next", [8, 8, 10]));
    await documents.close();
    const later = new FreecadDocuments({ dir, home, path: program });
    onTestFinished(() => later.close());
    expect(await later.undo(PART)).toMatchObject({ outcome: "succeeded" });
    expect(await later.inspect(PART)).toMatchObject({
      bodies: [{ volume: DRILLED }],
      saved: false,
    });
  });

  // Where namespaces are denied, as in many containers, the next test is the one that counts.
  test.runIf(hasSandbox)(
    "the sandbox hides files, keys and the network from code that passes no check",
    async () => {
      const { dir } = await project(program);
      writeFileSync(join(dir, "secret"), "x");
      const server = createServer().listen(0, "127.0.0.1");
      await new Promise((resolve) => server.once("listening", resolve));
      const freecad = new FreecadProcess({
        path: program,
        env: { ...process.env, LLM_API_KEY: "key" },
      });
      onTestFinished(() => Promise.all([freecad.stop(), server.close()]).then());
      const code = `import os, socket
print(os.path.exists(${JSON.stringify(join(dir, "secret"))}), "LLM_API_KEY" in os.environ, os.access("/datumkit", os.W_OK))
print(socket.socket().connect_ex(("127.0.0.1", ${(server.address() as { port: number }).port})) == 0)`;
      const { output } = await freecad.run(async ({ ask }) =>
        ask("run_script", {
          document: await ask("open_document", { label: "a" }),
          code,
          limit: 99,
        }),
      );
      expect(output).toBe("False False False\nFalse\n");
    },
  );

  test("without a sandbox, each script needs a person, and still gets no key", async () => {
    const { documents } = await project(program, undefined, {
      sandbox: false,
      env: { ...process.env, LLM_API_KEY: "key" },
    });
    const call = { name: "freecad_python", input: { ...PART, code: "print(1)" } };
    expect(freecadTools(documents).map(({ name }) => name)).not.toContain(call.name);
    expect(await documents.python(PART, call.input)).toMatchObject({ code: "denied" });
    const tools = freecadTools(documents, { python: true });
    expect(await createExecutor(tools, { mode: "auto" }).execute(call)).toMatchObject({
      code: "denied",
    });
    const replies = ["always", "reject"] as const;
    let asked = 0;
    const executor = createExecutor(tools, {
      mode: "auto",
      confirm: () => replies[asked++] ?? "reject",
    });
    expect([await executor.execute(call), await executor.execute(call)]).toMatchObject([
      { output: "1\n" },
      { code: "denied" },
    ]);
    expect(readFileSync(`/proc/${documents.pid}/environ`, "utf8")).not.toContain("LLM_API_KEY");
  });
});
