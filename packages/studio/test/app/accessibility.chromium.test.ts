import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { downloadOf, openStudio, plate, scriptModel, volumeShown } from "./studio.js";

/** Expects that axe finds nothing at all in the page as it is, in either theme. */
async function audit(page: Page, what: string): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    // Only the colours differ between the themes.
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const { violations } = await page.evaluate(
      (options) => (window as unknown as { axe: typeof axe }).axe.run(options),
      { ...only, resultTypes: ["violations" as const] },
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${what}, ${colorScheme}`).toEqual([]);
  }
}

test("axe finds nothing in any panel or dialog, in either theme or layout", async () => {
  const design = {
    ...plate,
    requirements: [...plate.requirements, { check: "holes", count: 1 }],
    assumptions: [{ topic: "Thickness", chose: "5 mm", over: "3 mm" }],
  };
  const text =
    "# Next\n\n- a `hole`\n\n| a | b |\n| - | -: |\n| 1 | 2 |\n\n```\ncode\n```\n\n<https://example.invalid>";
  const model = await scriptModel([
    { reasoning: "A box.", calls: [{ name: "cad_create", input: { design } }] },
    { text, calls: [{ name: "ask_user", input: { question: "Which?", options: ["M4"] } }] },
  ]);
  const { page, button, tab, say } = await openStudio(model.env);
  await button("Flange").waitFor();
  await audit(page, "the welcome");
  await page.getByLabel("When to ask you").selectOption("approve");
  await say("A plate");
  await button("Allow").waitFor();
  await audit(page, "a permission");
  await button("Allow").click();
  await button("M4").waitFor();
  await volumeShown(page, 12_000);
  for (const name of ["Design", "Checks", "History"]) {
    await tab(name);
    await audit(page, name);
  }

  await button("Export").click();
  await page.getByLabel("Your reason").fill("A test");
  await downloadOf(button("Download in spite of the checks"));
  await audit(page, "the export");
  await page.keyboard.press("Escape");
  for (const [opener, content] of [
    [/^Open a design/, "Flange"],
    ["Chats", /^A plate/],
  ] as const) {
    await button(opener).click();
    await button(content).waitFor();
    await audit(page, String(opener));
    await page.keyboard.press("Escape");
  }
  await button("Settings").click();
  const contents = {
    Model: "Save and test",
    "MCP servers": "Add a server",
    Skills: "Edit gear",
    Appearance: "Close",
  };
  for (const [name, content] of Object.entries(contents)) {
    await tab(name);
    await button(content).waitFor();
    await audit(page, name);
  }
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 360, height: 740 });
  await tab("Chat");
  await audit(page, "the narrow layout");
  expect(await page.evaluate(() => document.body.scrollWidth)).toBe(360);
});

test("in German, and by the keyboard alone", async () => {
  const { page, api, create } = await openStudio({}, { locale: "de-DE" });
  const focused = () => page.evaluate(() => document.activeElement?.textContent);
  await create(plate);
  await page.getByLabel("length", { exact: true }).fill("62,5");
  await page.keyboard.press("Enter");
  await page.getByText("62,5 × 40 × 5 mm").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("de");

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Control+e");
  await page.getByRole("dialog", { name: "plate exportieren, Revision 3" }).waitFor();
  await page.keyboard.press("Escape");
  const view = await api.call("GET /api/projects/:projectId/designs/:name", {
    projectId: "default",
    name: "plate",
  });
  expect(view.parameters[0]?.value).toBe(63.5);

  await page.getByRole("tab", { name: "Aufbau" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.getByText("1 von 1 bestanden").waitFor();
  await page.keyboard.press("Control+,");
  await page.getByRole("dialog", { name: "Einstellungen" }).waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(focused).toBe("Prüfung");
});
