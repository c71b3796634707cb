import { expect, test } from "vitest";
import { hand, newPage, openStudio, plate, scriptModel, serve, volumeShown } from "./studio.js";

test("markup in a reply, a feature's name or a file's name stays text, and loads nothing", async () => {
  const fetched: unknown[] = [];
  const remote = await serve((request, response) => {
    fetched.push(request.url);
    response.end();
  });
  const markup = `<img src="${remote}/a.png" onerror="document.title='run'">`;
  const fileName = "<img src=x onerror=alert(1)>.txt";
  const design = { ...plate, features: [{ ...plate.features[0], id: markup }] };
  const text = [
    markup,
    "<script>document.title='run'</script>",
    `![a chart](${remote}/b.png) ![by reference][c]`,
    "[a script](javascript:alert(1)) [a page](data:text/html,x) [this server](/api/projects)",
    `[c]: ${remote}/c.png`,
    "The end.",
  ].join("\n\n");
  const model = await scriptModel([
    { calls: [{ name: "cad_create", input: { design } }] },
    { text },
  ]);
  const { page, say, origin } = await openStudio(model.env);
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const log = page.getByRole("log");

  await hand(page.getByLabel("Message", { exact: true }), "drop", { [fileName]: "words" });
  await page.getByText(fileName).waitFor();
  await say("<b>Make it</b>");
  await log.getByText("The end.").waitFor();
  await volumeShown(page, 12_000);
  await log.getByText(markup).waitFor();
  await log.getByText(fileName).waitFor();
  await page.getByRole("tabpanel").getByText(markup).click();
  await hand(page.locator("datumkit-viewer"), "drop", { [`${fileName}.step`]: "no STEP" });
  await page.getByRole("alert").getByText(fileName).waitFor();

  expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
  const links = await log
    .getByRole("link")
    .evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(links).toEqual([`${remote}/b.png`, `${remote}/c.png`]);
  expect(await page.title()).toBe("plate · datumkit studio");
  expect([fetched, [...origins]]).toEqual([[], [origin]]);
});

test("the token leaves the address and is in no page, and another origin cannot use the API", async () => {
  const { page, api, url, token, origin } = await openStudio();
  await page.getByRole("heading", { name: "Start with a part" }).waitFor();
  expect(page.url()).toBe(`${origin}/`);
  for (const path of ["/", "/app.js", "/examples.json", "/api/projects"])
    expect(await (await fetch(origin + path)).text()).not.toContain(token);
  expect((await fetch(origin)).headers.get("content-security-policy")).toContain(
    "frame-ancestors 'none'",
  );

  const stranger = await newPage();
  const locked = stranger.getByText("Open the link from your terminal");
  await stranger.goto(origin);
  await locked.waitFor();
  await stranger.goto(url);
  await stranger.getByRole("heading", { name: "Start with a part" }).waitFor();
  await stranger.goto(`${origin}/#token=one-from-an-earlier-start`);
  await locked.waitFor();

  const address = `${origin}/api/projects/default/designs`;
  const body = JSON.stringify({ design: plate });
  await page.goto(await serve((_request, response) => response.end("another site")));
  const outcomes = await page.evaluate(
    async (given) => {
      const post = { method: "POST", body: given.body };
      const headers = { authorization: `Bearer ${given.token}` };
      const tries = [
        { headers },
        { ...post, headers },
        { ...post, credentials: "include" as const },
      ];
      const settled = await Promise.allSettled(tries.map((init) => fetch(given.address, init)));
      return settled.map(({ status }) => status);
    },
    { address, body, token },
  );
  expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
  const listed = await api.call("GET /api/projects/:projectId/designs", { projectId: "default" });
  expect(listed.designs).toEqual([]);
});
