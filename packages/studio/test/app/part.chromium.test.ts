import type { Request } from "playwright-core";
import { expect, test } from "vitest";
import { exited, flangeVolume } from "../../../cli/test/harness.js";
import { connect } from "../../../cli/test/mcp-client.js";
import {
  downloadOf,
  hand,
  openStudio,
  PATIENCE,
  plate,
  startStudio,
  volumeShown,
} from "./studio.js";

test("with no model: an example, a refused value, the export gate, undo, files and toolpaths", async () => {
  const { page, api, button, tab, create } = await openStudio();
  await page.getByText("No model is set up").waitFor();
  await button("Flange").click();
  await volumeShown(page, flangeVolume());

  const bolts = page.getByLabel("bolts", { exact: true });
  await bolts.fill("2.5");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("whole number").waitFor();
  await expect.poll(() => bolts.inputValue(), PATIENCE).toBe("6");
  await bolts.fill("8");
  await page.keyboard.press("Enter");
  await volumeShown(page, flangeVolume(8));
  await tab("Checks");
  await page.getByText("1 of 2 pass").waitFor();

  await button("Export").click();
  expect(await button("Download in spite of the checks").isDisabled()).toBe(true);
  await page.keyboard.press("Escape");
  await button("Drop this requirement").first().click();
  await page.getByText("1 of 1 pass").waitFor();
  await button("Undo").click();
  await page.getByText("1 of 2 pass").waitFor();
  await page.keyboard.press("Control+z");

  await volumeShown(page, flangeVolume());
  await tab("History");
  await button(/set bolts = 8/).click();
  await page.getByText("You are looking at revision 2 of 5.").waitFor();
  await volumeShown(page, flangeVolume(8));
  await button("Back to the latest").click();
  await volumeShown(page, flangeVolume());

  await button("Export").click();
  const step = await downloadOf(button("Download"));
  await page.keyboard.press("Escape");
  await hand(page.locator("datumkit-viewer"), "drop", { "flange.STEP": step.bytes });
  await button("Keep both").click();
  await page.getByRole("tabpanel").getByText("create").waitFor();
  await button(/flange-2.*Revision 1/).waitFor();
  await volumeShown(page, flangeVolume());

  await create(plate);
  const mesh = await api.call("POST /api/projects/:projectId/designs/:name/export", {
    projectId: "default",
    name: "plate",
    format: "stl",
  });
  await hand(page.locator("datumkit-viewer"), "drop", {
    "mesh.stl": Buffer.from(mesh.data, "base64"),
  });
  await page.getByLabel("cm").check();
  await button("Open").click();
  await volumeShown(page, 12_000_000);

  await button(/^Open a design/).click();
  await button(/^plate/).click();
  await volumeShown(page, 12_000);

  await tab("Milling");
  await button("Plan and simulate").click();
  const program = await downloadOf(button("Download G-code"));
  expect([program.name, program.bytes.toString()]).toEqual([
    "plate.ngc",
    expect.stringContaining("M3"),
  ]);
});

test("dragging builds only the newest value, and leaves one revision", async () => {
  const { page, api, create } = await openStudio();
  await create(plate);
  await volumeShown(page, 12_000);
  const lengths: number[] = [];
  const answers: (() => void)[] = [];
  await page.route("**/preview", async (route, request: Request) => {
    lengths.push(request.postDataJSON().parameters.length);
    await new Promise<void>((answer) => answers.push(answer));
    await route.continue();
  });
  const slider = page.getByRole("slider", { name: "length" });
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  const dragTo = (share: number) =>
    page.mouse.move(x + width * share, y + height / 2, { steps: 15 });

  await page.mouse.move(x + width * 0.4, y + height / 2);
  await page.mouse.down();
  await dragTo(0.7);
  const midway = Number(await slider.inputValue());
  await page.getByText("Preview, not checked yet").waitFor();
  expect(lengths).toHaveLength(1);
  answers[0]?.();
  await expect.poll(() => lengths.slice(1), PATIENCE).toEqual([midway]);
  await dragTo(0.9);
  await page.mouse.up();
  const last = Number(await slider.inputValue());
  answers[1]?.();
  await expect.poll(() => lengths.slice(1), PATIENCE).toEqual([midway, last]);
  answers[2]?.();
  await volumeShown(page, last * 200);

  const { revisions } = await api.call("GET /api/projects/:projectId/designs/:name/revisions", {
    projectId: "default",
    name: "plate",
  });
  expect(revisions.map(({ summary }) => summary)).toEqual([`set length = ${last}`, "create"]);
  expect(lengths).toHaveLength(3);
});

test("an MCP client's changes appear as they are made, and after the server has been away", async () => {
  const env = { DATUMKIT_TOKEN: "one+token&for=both#starts" };
  const { page, folder, child, origin } = await openStudio(env);
  const mcp = await connect(folder);
  const lengthen = (value: number) =>
    mcp.call("cad_edit", { name: "plate", edits: [{ action: "set", parameter: "length", value }] });
  await mcp.call("cad_create", { design: plate });
  await volumeShown(page, 12_000);
  await lengthen(70);
  await volumeShown(page, 14_000);
  expect(await page.getByLabel("length", { exact: true }).inputValue()).toBe("70");

  child.kill();
  await exited(child);
  const banner = page.getByText("The server cannot be reached.");
  await banner.waitFor();
  await lengthen(90);
  await startStudio(folder, env, new URL(origin).port);
  await volumeShown(page, 18_000);
  await banner.waitFor({ state: "detached" });
});
