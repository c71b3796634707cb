import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder, flange, flangeVolume } from "./harness.js";
import { connect } from "./mcp-client.js";

// A number in brackets is that of a user's report that the test answers.

const env = { PATH: process.env.PATH ?? "", DATUMKIT_FREECAD: process.env.DATUMKIT_FREECAD ?? "" };
const volume = expect.closeTo(flangeVolume(), 4);

test("the flange is written as FCStd and IGES with no display, and is read again (16)", async () => {
  const folder = new Folder();
  const built = await folder.json(
    ["build", folder.write("flange.json", flange), "--format", "fcstd,iges", "--out", "."],
    env,
  );
  expect(built).toMatchObject({
    status: 0,
    files: [folder.path("flange.FCStd"), folder.path("flange.igs")],
  });
  expect(await folder.json(["inspect", "flange.FCStd"], env)).toMatchObject({
    status: 0,
    measurements: { volume },
  });
  expect(await folder.json(["compare", "flange.json", "flange.FCStd"], env)).toMatchObject({
    status: 0,
  });
});

test("a solid that FreeCAD gets wrong is not exported", async () => {
  const folder = new Folder();
  const features = [
    { id: "block", op: "box", size: [40, 30, 10] },
    { id: "round", op: "fillet", radius: 6, edges: "all" },
  ];
  const result = await folder.json(
    [
      "--engine",
      "freecad",
      "build",
      folder.write("a.json", { name: "a", features }),
      "--format",
      "stl",
      "--out",
      ".",
    ],
    env,
  );
  expect([result.status, result.diagnostics[0].feature, existsSync(folder.path("a.stl"))]).toEqual([
    1,
    "round",
    false,
  ]);
});

test("doctor makes a box, or says what is wrong; one command installs the add-on (19)", async () => {
  const folder = new Folder();
  const checkOf = async (more: object) =>
    (await folder.json(["doctor"], { ...env, ...more })).checks.find(
      ({ name }: { name: string }) => name === "freecad",
    );
  expect(await checkOf({})).toMatchObject({
    status: "ok",
    message: expect.stringMatching(/^FreeCAD \d.*box/),
  });
  expect(await checkOf({ DATUMKIT_FREECAD: "nowhere" })).toMatchObject({
    status: "missing",
    hint: expect.stringContaining("freecadcmd"),
  });
  const user = { ...env, HOME: folder.dir };
  const { folder: installed } = await folder.json(["addon"], user);
  expect([installed.startsWith(folder.dir), existsSync(`${installed}/InitGui.py`)]).toEqual([
    true,
    true,
  ]);
  await folder.json(["addon", "--remove"], user);
  expect(existsSync(installed)).toBe(false);
  expect(
    await folder.json(["call", "--pack", "freecad-live", "freecad_gui_select"], user),
  ).toMatchObject({ code: "config", hint: expect.stringContaining("datumkit addon") });
});

test("over MCP, twenty boxes get twenty replies, and a script answers with a document open (7)", async () => {
  const { call } = await connect(new Folder(), "legacy", {
    args: ["--pack", "freecad,freecad-python"],
    env,
    agrees: () => true,
  });
  const path = "boxes.FCStd";
  await call("freecad_file", { path, action: "create" });
  const boxes = Array.from({ length: 20 }, (_, index) => ({
    id: `box${index}`,
    op: "box",
    size: [1, 2, 3],
    at: [index, 0, 0],
  }));
  const replies = await Promise.all(
    boxes.map((feature) => call("freecad_edit", { path, edits: [{ action: "add", feature }] })),
  );
  expect(replies.map(({ revision }) => revision)).toEqual(boxes.map((_, index) => index + 3));
  expect(
    await call("freecad_python", { path, code: "print(round(doc.Body.Shape.Volume))" }),
  ).toMatchObject({ output: "120\n" });
});
