import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buildFile } from "@datumkit/cad/node";
import { SCENE_MEDIA_TYPE, type ScenePick, sceneOf, selectorOfPick } from "@datumkit/cad/scene";
import { occt } from "@datumkit/cad-occt";

const built = await buildFile("../parts/flange.json", { engine: occt() });
if (!built.part) throw new Error(built.diagnostics[0]?.message);
const viewer = new URL(import.meta.resolve("@datumkit/studio/viewer"));

const answer = async (path = "/"): Promise<[string, string | Uint8Array]> => {
  const [, what, kind, index] = path.split("/");
  if (what === "viewer.js") return ["text/javascript", await readFile(viewer)];
  if (what === "scene") return [SCENE_MEDIA_TYPE, await sceneOf(built)];
  if (what !== "selector") return ["text/html", await readFile("index.html")];
  const { selector } = await selectorOfPick(built, { kind, index: Number(index) } as ScenePick);
  return ["application/json", JSON.stringify(selector)];
};

const server = createServer(({ url }, response) =>
  answer(url).then(
    ([type, body]) => response.writeHead(200, { "content-type": type }).end(body),
    () => response.writeHead(400).end(),
  ),
).listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
