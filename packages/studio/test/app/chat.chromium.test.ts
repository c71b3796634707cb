import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  clickOnPart,
  downloadOf,
  hand,
  openStudio,
  PATIENCE,
  plate,
  scriptModel,
  serve,
  volumeShown,
} from "./studio.js";

const call = (name: string, input: unknown) => [{ name, input }];
const hole = { id: "bore", op: "hole", diameter: 10, at: [20, 20, 5] };
const holeVolume = Math.PI * 25 * 5;

function held() {
  let release = (_text: string) => {};
  const rest = new Promise<string>((resolve) => {
    release = resolve;
  });
  return { rest, release };
}

test("from an empty project to a STEP file, through a pick, an approval, a reload and a parameter", async () => {
  const { rest, release } = held();
  const model = await scriptModel([
    { reasoning: "A box will do.", calls: call("cad_create", { design: plate }) },
    { text: "Here is the **plate**." },
    { calls: call("cad_edit", { name: "plate", edits: [{ action: "add", feature: hole }] }) },
    { text: "The hole goes", rest },
  ]);
  const { page, folder, button, say } = await openStudio(model.env);
  const log = page.getByRole("log");
  await page.getByRole("heading", { name: "Start with a part" }).waitFor();

  await say("A 60 x 40 x 5 plate");
  await log.locator("strong", { hasText: "plate" }).waitFor();
  await volumeShown(page, 12_000);
  expect(await log.textContent()).toMatch(/Sound solid: Pass.*Requirements: Pass/);
  expect(await log.textContent()).not.toContain("A box will do.");
  await log.getByText("Reasoning").click();
  await log.getByText("A box will do.").waitFor();

  await clickOnPart(page, [30, 20, 5]);
  const selector = await page.locator(".composer code").textContent();
  await page.getByLabel("When to ask you").selectOption("approve");
  await say("Drill this face");
  await button("Allow").waitFor();
  expect(JSON.stringify(model.requests[2]?.messages)).toContain(
    JSON.stringify(selector).slice(1, -1),
  );
  const picked = await folder.call("cad_inspect", {
    name: "plate",
    list: "faces",
    where: JSON.parse(selector ?? ""),
  });
  expect(picked).toMatchObject({
    revision: 1,
    items: [{ area: 2400, bounds: { min: [0, 0, 5] } }],
  });

  await page.reload();
  await button("Allow").click();
  await log.getByText("The hole goes").waitFor();
  await page.getByLabel("Message", { exact: true }).fill("half a thought");
  const before = await log.textContent();
  await page.reload();
  await expect.poll(() => log.textContent(), PATIENCE).toBe(before);
  expect(await page.getByLabel("Message", { exact: true }).inputValue()).toBe("half a thought");
  release(" right through.");
  await log.getByText("The hole goes right through.", { exact: true }).waitFor();
  await button("Stop").waitFor({ state: "detached" });
  expect(model.requests).toHaveLength(4);
  await volumeShown(page, 12_000 - holeVolume);

  await page.getByLabel("length", { exact: true }).fill("80");
  await page.keyboard.press("Enter");
  await volumeShown(page, 16_000 - holeVolume);
  expect(await page.locator("body").textContent()).not.toMatch(/\bdone\b/i);

  await button("Export").click();
  const step = await downloadOf(button("Download"));
  const receipt = await downloadOf(button("Download the receipt"));
  expect([step.name, receipt.name]).toEqual(["plate.step", "plate.step.receipt.json"]);
  expect(JSON.parse(receipt.bytes.toString())).toMatchObject({
    ok: true,
    design: { revision: 3 },
    file: { sha256: createHash("sha256").update(step.bytes).digest("hex") },
  });
  writeFileSync(folder.path(step.name), step.bytes);
  const { measurements } = await folder.json(["inspect", step.name]);
  expect(measurements.volume).toBeCloseTo(16_000 - holeVolume, 2);
});

test("attachments, a question, a denied script, follow-ups, stopping and the list of chats", async () => {
  const script = 'const d = createDesign("cube");\nd.box({ size: [9, 9, 9] });';
  const { rest, release } = held();
  const model = await scriptModel([
    { calls: call("ask_user", { question: "Which thread?", options: ["M4", "M5"] }) },
    { calls: call("cad_script", { script }) },
    { text: "Nothing was made", rest },
    { text: "Thinking it over", rest: held().rest },
  ]);
  const { page, api, button, say, create } = await openStudio(model.env);
  const log = page.getByRole("log");
  const message = page.getByLabel("Message", { exact: true });
  await create(plate);
  await volumeShown(page, 12_000);

  await hand(message, "drop", { "notes.txt": "Größe: 12" });
  await hand(message, "paste", { "more.txt": "pasted words" });
  await button("Attach the view").click();
  await button("Remove plate.png").waitFor();
  await page.getByLabel("When to ask you").selectOption("approve");
  await say("See these");
  await button("M5").click();
  const card = page.getByRole("group", { name: "Run a script" });
  expect(await card.locator("pre").textContent()).toBe(script);
  await button("Deny").click();
  await log.getByText("Nothing was made").waitFor();
  const sent = JSON.stringify(model.requests.at(-1)?.messages);
  for (const part of ["Größe: 12", "pasted words", "data:image/png;base64,iVBOR", '\\"M5\\"}'])
    expect(sent).toContain(part);
  const { designs } = await api.call("GET /api/projects/:projectId/designs", {
    projectId: "default",
  });
  expect(designs.map(({ name }) => name)).toEqual(["plate"]);

  await say("First follow-up");
  await log.getByText("Waits for its turn").waitFor();
  release(".");
  await log.getByText("Thinking it over").waitFor();
  await say("Second follow-up");
  await button("Stop").click();
  await log.getByText("Stopped.").waitFor();
  await expect.poll(() => message.inputValue(), PATIENCE).toBe("Second follow-up");
  expect(model.requests).toHaveLength(4);

  await button("New chat").click();
  await page.getByText("What do you want to make?").waitFor();
  await button("Chats").click();
  await button(/^See these/).click();
  await log.getByText("Nothing was made.").waitFor();
  await button("Chats").click();
  await button("Delete See these").click();
  await button("Delete for good").click();
  await page.getByText("No chats yet").waitFor();
});

test("a model is set up, its plan waits for approval, and an edit that it may not make is offered", async () => {
  const steps = [
    { id: "make", does: "Make the plate", tool: "cad_create", input: { design: plate } },
  ];
  const model = await scriptModel([
    { text: "OK" },
    { calls: call("propose_plan", { summary: "One box.", steps }) },
    { text: "The plate is there." },
    { calls: call("cad_edit", { name: "plate", edits: [{ action: "unrequire", index: 0 }] }) },
  ]);
  const { page, button, tab, say, create } = await openStudio();
  await button("Set up a model").click();
  await page.getByLabel("Provider").selectOption("openai-compatible");
  await page.getByLabel("Model id").fill("scripted");
  await page.getByLabel("API key").fill("key-for-this-test");
  await page.getByLabel("Base URL").fill(model.url);
  await button("Save and test").click();
  await page.getByText("The model answered").waitFor();
  expect(model.requests[0]?.key).toBe("Bearer key-for-this-test");
  expect(await page.getByLabel("API key").inputValue()).toBe("");

  await tab("Skills");
  await button("Add a skill").click();
  await page.getByLabel("Name").fill("house-rules");
  await page.getByLabel("When to use it").fill("For any plate");
  await page.getByLabel("Instructions").fill("Break all edges.");
  await button("Save").click();
  await button("Delete house-rules").waitFor();

  await tab("MCP servers");
  await button("Add a server").click();
  await page.getByLabel("Name").fill("catalogue");
  await page.getByLabel("An address").check();
  await page
    .getByLabel("URL")
    .fill(`${await serve((_, response) => response.writeHead(404).end())}/mcp`);
  await page.getByLabel("Headers").fill("Authorization: Bearer other-secret");
  await button("Save").click();
  await page.getByText("Not connected", { exact: true }).waitFor();
  await button("Edit catalogue").click();
  expect(await page.getByLabel("Headers").inputValue()).toBe("Authorization=[hidden]");
  await page.keyboard.press("Escape");

  await page.getByLabel("When to ask you").selectOption("plan");
  await say("A plate, please");
  await page
    .getByRole("group", { name: "Carry out this plan?" })
    .getByText("Make the plate")
    .waitFor();
  expect(await page.getByRole("heading", { name: "Start with a part" }).isVisible()).toBe(true);
  await button("Approve").click();
  await volumeShown(page, 12_000);

  await create(plate);
  await page.getByLabel("When to ask you").selectOption("usual");
  await say("Forget my requirement");
  await button("Make this change myself").click();
  await tab("Checks");
  await page.getByText("None are stated").waitFor();
});
