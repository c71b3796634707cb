import { expect, test } from "vitest";
import { createAgent, research } from "../src/index.js";
import { publicPages, searxng } from "../src/node/index.js";
import { isPublicAddress } from "../src/node/web.js";
import { call, claim, listen, served, turn } from "./kit.js";

// Every name leads to the test's own server, so nothing else can be reached even if a guard fails.
const resolve = async () => ["127.0.0.1"];

async function site() {
  const visits: string[] = [];
  const port: number = await listen(({ url = "" }, response) => {
    visits.push(url);
    if (url === "/away")
      return void response.writeHead(302, { location: `http://inner.test:${port}/secret` }).end();
    const results = [{ title: "M8", url: `http://wiki.test:${port}/m8`, content: "Bolts" }];
    const isSearch = url.startsWith("/search");
    response.writeHead(200, {
      "content-type": isSearch ? "application/json" : url === "/big" ? "text/plain" : "text/html",
    });
    response.end(
      isSearch
        ? JSON.stringify({ results })
        : url === "/big"
          ? "x".repeat(1e6)
          : "<script>junk()</script><p>Drill 6.8 &amp; tap</p>",
    );
  });
  return { port, visits };
}

test("addresses are judged as the IANA registries have them, without a connection", async () => {
  const special = [
    "127.0.0.1",
    "10.0.0.1",
    "172.16.0.1",
    "192.168.0.1",
    "169.254.0.1",
    "100.64.0.1",
    "0.0.0.0",
    "224.0.0.1",
    "192.0.2.1",
    "::1",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:10.0.0.1",
    "::a00:1",
    "64:ff9b::a00:1",
    "2002:a00:1::",
    "nonsense",
  ];
  for (const address of special)
    expect([address, await isPublicAddress(address)]).toEqual([address, false]);
  for (const address of ["172.32.0.1", "2a00::1"])
    expect(await isPublicAddress(address)).toBe(true);
});

test("a name, a literal or a redirect that leads to a non-public address is not contacted", async () => {
  const { port, visits } = await site();
  for (const host of ["inner.test", "127.0.0.1", "0x7f.1", "2130706433"]) {
    await expect(publicPages({ resolve })(`http://${host}:${port}/secret`, {})).rejects.toThrow(
      /not a public/,
    );
  }
  const read = publicPages({ resolve, allowHosts: ["wiki.test"] });
  await expect(read(`http://wiki.test:${port}/away`, {})).rejects.toThrow(
    /inner.test is not a public/,
  );
  await expect(read("data:text/plain,hello", {})).rejects.toThrow(/Only http/);
  expect(visits).toEqual(["/away"]);
  expect(await read(`http://wiki.test:${port}/big`, {})).toHaveLength(256 * 1024);
});

test("the model searches, and reads what was found but no address of its own making", async () => {
  const { port, visits } = await site();
  const url = `http://wiki.test:${port}/m8`;
  const script = [
    call("research", { query: "M8 & tap" }),
    call("research", { url }),
    call("research", { url: `${url}?leak` }),
    claim,
  ];
  const backend = {
    search: searxng(`http://127.0.0.1:${port}`),
    read: publicPages({ resolve, allowHosts: ["wiki.test"] }),
  };
  const { results } = await turn(
    createAgent({ model: (await served(script)).model, extensions: [research(backend)] }),
  );
  expect(results).toMatchObject([
    { hits: [{ url }] },
    { text: "Drill 6.8 & tap" },
    { outcome: "refused" },
  ]);
  expect(visits).toEqual(["/search?q=M8+%26+tap&format=json", "/m8"]);
});

test("an address in the model's own question is not one that the user gave", async () => {
  const own = "http://wiki.test/?leak";
  const given = "http://wiki.test/m8";
  const script = [
    call("ask_user", { question: `Which size (M6 or M8) is it? See ${own}` }),
    call("research", { url: own }),
    call("research", { url: given }),
    claim,
  ];
  const backend = { search: async () => [], read: async () => "Drill 6.8" };
  const { results } = await turn(
    createAgent({
      model: (await served(script)).model,
      answer: () => `As on ${given}`,
      extensions: [research(backend)],
    }),
  );
  expect(results.slice(1)).toMatchObject([{ outcome: "refused" }, { text: "Drill 6.8" }]);
});
