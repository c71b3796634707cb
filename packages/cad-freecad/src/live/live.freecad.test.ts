import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildFile, writeFormats } from "@datumkit/cad/node";
import { createExecutor, type Executor, type ToolResult } from "@datumkit/core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { add, hole } from "../../test/documents.js";
import { startGui } from "../../test/gui.js";
import { EXAMPLES, WHOLE } from "../../test/installs.js";
import { FreecadDocuments, freecad, freecadTools } from "../index.js";

// A number in brackets is that of a user's report that the test answers.

const isPossible = Boolean(process.env.DATUMKIT_ALL_SUITES) || WHOLE !== undefined;
if (!isPossible)
  console.warn("Leaving out FreeCAD's GUI, which needs conda-forge's FreeCAD and Xvfb.");

const { PI } = Math;
const FLANGE = (PI / 4) * 10 * (100 ** 2 - 900 - 6 * 81);
const path = "gui:flange";

describe.runIf(isPossible)("a running FreeCAD", () => {
  let [dir, gui, documents, executor] = [] as unknown as [
    string,
    Awaited<ReturnType<typeof startGui>>,
    FreecadDocuments,
    Executor,
  ];
  const call = (name: string, input: object) => executor.execute({ name, input });
  /** Stands for what the user does in the window, or sees there. */
  const asUser = async (code: string, target = path) => {
    const result = await documents.python({ path: target }, { code, isApproved: true });
    expect(result, result.message).toMatchObject({ outcome: "succeeded" });
    return String(result.output).trim();
  };
  const volume = async () =>
    ((await documents.inspect({ path })).bodies as [{ volume: number }])[0].volume;

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
    const engine = freecad({ path: WHOLE });
    for (const name of ["flange.json", "screw-enclosure.yaml"])
      await writeFormats(await buildFile(join(EXAMPLES, name), { engine }), {
        dir,
        formats: ["fcstd"],
      });
    await engine.close();
    copyFileSync(
      join(WHOLE as string, "../../share/examples/PartDesignExample.FCStd"),
      join(dir, "own.FCStd"),
    );
    copyFileSync(join(dir, "own.FCStd"), join(dir, "drilled.FCStd"));
    const files = new FreecadDocuments({ dir, home: join(dir, "home"), path: WHOLE });
    await files.edit({ path: "drilled.FCStd" }, [hole("pin", [-45, 15, 0], { through: "first" })]);
    await files.save({ path: "drilled.FCStd" });
    await files.close();
    gui = await startGui(
      WHOLE as string,
      ["own", "drilled", "screw-enclosure", "flange"].map((name) => join(dir, `${name}.FCStd`)),
    );
    documents = new FreecadDocuments({ dir, home: gui.home, path: WHOLE, live: true });
    executor = createExecutor(freecadTools(documents, { python: true }));
    await vi.waitFor(
      async () => expect((await call("freecad_gui_select", {})).documents).toHaveLength(4),
      60_000,
    );
  });
  afterAll(async () => {
    await Promise.all([documents?.close(), gui?.stop()]);
    rmSync(dir, { recursive: true, force: true });
  });

  test("our files open with their solids shown, in their colours, and all else hidden", async () => {
    const shown =
      'print(sorted([(one.Label, [round(255 * part) for part in one.ViewObject.ShapeColor[:3]]) for one in doc.Objects if one.ViewObject.Visibility and hasattr(one, "Shape")]))';
    expect(await asUser(shown, "gui:screw-enclosure")).toBe(
      "[('cable', [74, 111, 165]), ('case.lid_holes', [200, 204, 208]), ('lid', [200, 204, 208]), ('screw-enclosure', [74, 111, 165])]",
    );
    const [own, drilled] = [await asUser(shown, "gui:own"), await asUser(shown, "gui:drilled")];
    const entriesOf = (text: string) => text.match(/'[^']+', \[.*?\]/g)?.sort();
    expect(entriesOf(drilled)).toEqual(entriesOf(own.replace(/'Pocket\d*'/, "'pin'")));
    expect(drilled).toContain("pin");
  });

  test("a caller without the token gets nothing, and the token is for its user alone (10)", async () => {
    const { port } = JSON.parse(readFileSync(gui.entry, "utf8"));
    expect(statSync(gui.entry).mode & 0o777).toBe(0o600);
    for (const greeting of ["", "0".repeat(64), "GET / HTTP/1.1\r\n\r\n"]) {
      const socket = connect(port, "127.0.0.1").on("error", () => {});
      const heard: Buffer[] = [];
      socket.on("data", (bytes: Buffer) => heard.push(bytes)).write(`${greeting}["hello", {}]\n`);
      await new Promise((resolve) => socket.on("close", resolve));
      expect(heard).toEqual([]);
    }
    const silent = connect(port, "127.0.0.1").resume();
    expect(await volume()).toBeCloseTo(FLANGE, 4);
    await once(silent, "close");
  });

  test("an edit is one step of the user's undo stack, in the named document alone (11)", async () => {
    const edits = [hole("pin", [0, 25, 10]), { action: "set", parameter: "bolts", value: 4 }];
    expect(await call("freecad_edit", { path, edits })).toMatchObject({
      bodies: [{ body: "flange", change: expect.closeTo((PI / 4) * 10 * (162 - 36), 4) }],
    });
    expect(
      await asUser(
        "print(doc.UndoNames, App.getDocument('own').UndoCount, doc.Body.Tip.Visibility)",
      ),
    ).toBe("['datumkit: add pin, set bolts'] 0 True");
    expect(await call("freecad_file", { path, action: "undo" })).toMatchObject({
      outcome: "succeeded",
    });
    expect(await volume()).toBeCloseTo(FLANGE, 4);
    expect(await asUser("print(doc.Body.Tip.Label, doc.Body.Tip.Visibility)")).toBe("ring True");
    expect(await call("freecad_file", { path, action: "undo" })).toMatchObject({
      outcome: "refused",
    });
  });

  test("what fails, raises or loops for ever is taken back, and each script needs a person (12)", async () => {
    const count = await asUser("print(len(doc.Objects))");
    const results: ToolResult[] = [
      await documents.edit({ path }, [
        hole("pin", [0, 25, 10]),
        add({ id: "round", op: "fillet", radius: 30, edges: "all" }),
      ]),
      await documents.python(
        { path },
        { code: "doc.removeObject('Pad')\nraise ValueError", isApproved: true },
      ),
      await documents.python(
        { path },
        { code: "doc.removeObject('Pad')\nwhile True: pass", isApproved: true },
        { timeoutMs: 500 },
      ),
      await documents.python({ path }, { code: "print(1)" }),
      await call("freecad_gui_python", { path, code: "print(1)" }),
      await call("freecad_python", { path, code: "print(1)" }),
    ];
    expect(results.map(({ code }) => code)).toEqual([
      "kernel-failed",
      "script-failed",
      "deadline",
      "denied",
      "denied",
      expect.stringMatching(/invalid-input|denied/),
    ]);
    expect([await asUser("print(len(doc.Objects))"), await volume()]).toEqual([
      count,
      expect.closeTo(FLANGE, 4),
    ]);
  });

  test("the user's selection and pick come back as selectors that work", async () => {
    const select = (kind: string, test: string) =>
      asUser(
        `Gui.Selection.addSelection(doc.Name, "Body", "PolarPattern.${kind}%d" % next(at + 1 for at, one in enumerate(doc.Body.Shape.${kind}s) if ${test}))`,
      );
    await select("Face", "one.BoundBox.ZMin > 9");
    expect(await call("freecad_gui_select", { path })).toMatchObject({
      selection: [
        { kind: "face", body: "flange", face: expect.stringContaining("facing [0, 0, 1]") },
      ],
    });

    const picking = call("freecad_gui_select", {
      path,
      ask: "<b>Pick</b> the edge to round",
      kind: "edge",
      count: 1,
    });
    await expect.poll(() => asUser("print(len(Gui.Selection.getSelection()))")).toBe("0");
    await select("Edge", "one.Length > 300 and one.BoundBox.ZMin > 9");
    const [{ selector }] = (await picking).selection as [{ selector: object }];
    const { volumeChanges } = await documents.edit({ path }, [
      add({ id: "bevel", op: "chamfer", size: 1, edges: selector }),
    ]);
    expect(volumeChanges).toEqual({ bevel: expect.closeTo(-PI * (50 - 1 / 3), 4) });
    expect(await call("freecad_gui_select", { path, ask: "Pick", seconds: 1 })).toMatchObject({
      code: "deadline",
    });
  });

  test("the view is set, and a picture of megabytes comes whole and at its size (18)", async () => {
    const { attachments = [] } = await call("freecad_gui_view", {
      path,
      orientation: "top",
      projection: "perspective",
      zoom: "flange",
      capture: [4000, 3000],
      background: "white",
    });
    const png = Buffer.from(attachments[0]?.data ?? "", "base64");
    expect([png.readUInt32BE(16), png.readUInt32BE(20), png.subarray(-8, -4).toString()]).toEqual([
      4000,
      3000,
      "IEND",
    ]);
    expect(
      await asUser(
        "view = Gui.getDocument(doc.Name).ActiveView\nprint(view.getCameraType(), round(view.getViewDirection().z))",
      ),
    ).toBe("Perspective -1");
    expect(await call("freecad_file", { path, action: "export", to: "live.step" })).toMatchObject({
      measurements: { solids: 1 },
    });
  });
});
