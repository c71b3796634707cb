import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { flange, serve } from "./harness.js";

const plate = {
  name: "plate",
  features: [
    { id: "blank", op: "box", size: [40, 30, 6] },
    { id: "pocket", op: "box", size: [20, 12, 3], at: [10, 9, 3], mode: "cut" },
  ],
};

describe("without a model", () => {
  it("a design's faults are measured, the worst first, and nothing is stored", async () => {
    const { call, files } = await serve();
    const design = {
      ...plate,
      parameters: { spare: 1 },
      requirements: [{ check: "size", size: [40, 30, 7] }],
    };
    const { ok, suggestions } = await call("POST /api/ai/design-analysis", {
      design,
      manufacture: { process: "milling" },
    });
    expect([ok, suggestions[0]?.kind, suggestions[0]?.priority]).toEqual([
      false,
      "critical",
      "high",
    ]);
    expect(suggestions.filter(({ code }) => code === "inside-corner")).toHaveLength(4);
    expect(suggestions.map(({ code }) => code)).toContain("unused-parameter");
    await expect(
      call("POST /api/ai/design-analysis", { design: { ...plate, features: [{ op: "bx" }] } }),
    ).rejects.toMatchObject({ status: 400, diagnostics: expect.any(Array) });
    await expect(call("POST /api/ai/design-analysis")).rejects.toThrow(/needs one part/);
    expect(files()).toEqual({});
  });

  it("next steps follow the design's state", async () => {
    const { call, invoke } = await serve();
    await invoke("cad_create", { design: plate });
    await invoke("cam_verify", { name: "plate", draft: true });
    const { suggestions } = await call("POST /api/ai/design-suggestions", { drawingId: "plate" });
    expect(suggestions.map(({ title }) => title)).toEqual([
      "Say what must be true",
      "Name the dimensions",
      "Verify the milling program",
      "Export it",
    ]);
  });

  it("feeds and speeds come from the project's library", async () => {
    const { call, invoke } = await serve();
    const entry = { id: "wax", speed: 100, chip: 0.01, depth: 1 };
    await invoke("cam_library_edit", { edits: [{ action: "upsert", kind: "material", entry }] });
    const machine = {
      id: "mill",
      travel: [300, 300, 100],
      maxRpm: 20_000,
      maxFeed: 5000,
      power: 5,
    };
    const data = await call("POST /api/ai/machining-parameters", {
      tool: { diameter: 10 },
      material: "wax",
      machine,
    });
    const rpm = Math.round(100_000 / (Math.PI * 10));
    expect(data).toMatchObject({
      cuttingSpeed: 100,
      rpm,
      feed: Math.floor(rpm * 2 * 0.1),
      warnings: [],
    });
    await expect(
      call("POST /api/ai/machining-parameters", {
        projectId: "other",
        tool: { diameter: 10 },
        material: "wax",
      }),
    ).rejects.toThrow(/wax/);
  });

  it("G-code is read, studied and shortened", async () => {
    const { call } = await serve();
    const gcode = "G21 G90\nT1 M6\nS9000 M3\nG0 X0 Y0 Z20\nG1 Z5 F100\nZ-1\nX5\nX10\nG0 Z20\nM2\n";
    expect(await call("POST /api/ai/analyze-gcode", { gcode })).toMatchObject({
      ok: true,
      stats: {
        lines: 10,
        rapids: 2,
        feeds: 4,
        toolChanges: 1,
        bounds: { min: [0, 0, -1], max: [10, 0, 20] },
      },
    });
    expect(
      (await call("POST /api/ai/analyze-gcode", { gcode: "G21\nG1 X5" })).issues,
    ).toMatchObject([{ severity: "error", line: 2 }]);
    expect((await call("POST /api/ai/toolpath-analysis", { gcode })).tools).toMatchObject([
      { tool: 1, feedLength: 31 },
    ]);
    const shorter = await call("POST /api/ai/gcode-optimization", { gcode, clearZ: 5 });
    expect(shorter.gcode).toContain("G0 Z5 F100\nG1 Z-1\nX10\n");
    expect(shorter.savings).toMatchObject({ lines: 1, seconds: expect.closeTo(9, -0.3) });
    expect(await call("POST /api/ai/gcode-optimization", { gcode: "G1 X5" })).not.toHaveProperty(
      "gcode",
    );
  });

  it("a part's program is generated, and one that gouges it is found out", async () => {
    const { call } = await serve();
    const made = await call("POST /api/ai/gcode", { action: "generate", design: plate });
    expect(made).toMatchObject({ ok: true, simulation: { ok: true } });
    const gcode = String(made.gcode).replaceAll(/Z-4\.(?!\d)/g, "Z-4.5");
    expect(gcode).not.toBe(made.gcode);
    expect(
      (await call("POST /api/ai/gcode", { action: "simulate", design: plate, gcode })).issues[0]
        ?.code,
    ).toBe("gouge");
    expect(
      await call("POST /api/ai/gcode-optimization", { design: plate, gcode }),
    ).not.toHaveProperty("gcode");
    expect(
      await call("POST /api/ai/gcode-optimization", {
        design: plate,
        gcode: String(made.gcode),
        clearZ: -50,
      }),
    ).toMatchObject({ ok: true });
    expect(await call("POST /api/ai/toolpath-analysis", { design: plate })).toMatchObject({
      ok: true,
      simulation: { ok: true },
    });
  });

  it("feedback is stored", async () => {
    const { call, path } = await serve();
    const { id } = await call("POST /api/ai/feedback", { rating: "down", comment: "Two\nlines" });
    expect(
      JSON.parse(readFileSync(path("default/.datumkit/server/feedback.jsonl"), "utf8")),
    ).toMatchObject({ format: 1, id, comment: "Two\nlines" });
  });
});

describe("G-code from a model", () => {
  const write = { action: "write", design: plate, prompt: "Mill it" } as const;
  const programs = async () => {
    const good = String(
      (await (await serve()).call("POST /api/ai/gcode", { action: "generate", design: plate }))
        .gcode,
    );
    return { good, bad: good.replaceAll(/Z-4\.(?!\d)/g, "Z-4.5") };
  };

  it("goes back with its faults, and is returned without comments once it passes", async () => {
    const { good, bad } = await programs();
    const { call, requests } = await serve({
      model: [
        { text: bad },
        { text: `Mended:\n\`\`\`gcode\n${good.replace("M3", "M3 (LOGOPEN,file)")}\`\`\`` },
      ],
    });
    const answer = await call("POST /api/ai/gcode", write);
    expect(answer).toMatchObject({ ok: true, gcode: expect.not.stringMatching(/[(`]|Mended/) });
    expect(JSON.stringify(requests[1]?.messages.at(-1))).toMatch(/refused.*Z-4\.5/);
  });

  it("loses what follows its end, and may neither change the machine nor cut nothing", async () => {
    const { good } = await programs();
    const answers = [
      good.replace("M3", "M3\nG10 L2 P2 X5"),
      "G21 G90 G54\nG0 Z50\nM2",
      good.replace("M2\n", "M2\nG0 Z-50\n"),
    ];
    const { call, requests } = await serve({ model: answers.map((text) => ({ text })) });
    expect((await call("POST /api/ai/gcode", write)).gcode).toMatch(/\nM2\n%\n$/);
    expect(JSON.stringify(requests[2]?.messages)).toMatch(/changes an offset.*cuts nothing/);
  });

  it("is never returned if it does harm, or with no part to simulate it on", async () => {
    const { bad } = await programs();
    const { call, requests } = await serve({ model: Array(3).fill({ text: bad }) });
    await expect(call("POST /api/ai/gcode", { ...write, design: undefined })).rejects.toMatchObject(
      { status: 400 },
    );
    expect(requests).toEqual([]);
    const answer = await call("POST /api/ai/gcode", write);
    expect([answer.ok, answer.gcode, answer.issues[0]?.code]).toEqual([false, undefined, "gouge"]);
  });
});

it("a model explains a program from its computed figures, and its ideas are marked as its own", async () => {
  const idea = { title: "Lighten it", rationale: "It is heavy.", nextStep: "Add pockets." };
  const { call, requests } = await serve({
    model: [{ text: "It moves." }, { text: JSON.stringify({ steps: [idea] }) }],
  });
  expect(
    (await call("POST /api/ai/gcode", { action: "explain", gcode: "G21 G0 X7\nM2" })).text,
  ).toBe("It moves.");
  expect(JSON.stringify(requests[0]?.messages)).toContain("rapidLength");
  const { suggestions } = await call("POST /api/ai/design-suggestions", {
    design: flange,
    goal: "Less mass",
  });
  expect(suggestions).toMatchObject([{ source: "computed" }, { ...idea, source: "model" }]);
});
