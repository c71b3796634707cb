import type { Project } from "@datumkit/cad";
import { PREFIX, type ScenePiece, type Shown } from "./addresses.js";

/** Many clients end a connection at a message of 10 MB, which the scene of a large part passes. */
const PIECE_BYTES = 2 ** 20;
/** The pages of several results may load at once. */
const KEPT_SCENES = 4;

/**
 * The viewer as an MCP App, for the `apps` of `serveMcp`. It shows the revision that a tool's result
 * names. Given a function, it opens the project only when a part is first shown.
 */
export function viewerApp(project: Project | (() => Promise<Project>)) {
  const scenes = new Map<string, Promise<Uint8Array>>();

  async function open({ name, revision }: Shown, signal?: AbortSignal) {
    const opened = typeof project === "function" ? await project() : project;
    return opened.open(name, { revision, signal });
  }

  async function pieceOf(shown: Shown, piece: number, signal: AbortSignal): Promise<ScenePiece> {
    const [{ sceneOf }, { toBase64 }, { head, built }] = await Promise.all([
      import("@datumkit/cad/scene"),
      import("@datumkit/core"),
      open(shown, signal),
    ]);
    const key = `${head.revision} ${head.time} ${head.design.name}`;
    const making = scenes.get(key) ?? sceneOf(built, { revision: head.revision });
    scenes.set(key, making);
    making.catch(() => scenes.delete(key));
    for (const old of [...scenes.keys()].slice(0, -KEPT_SCENES)) scenes.delete(old);
    const scene = await making;
    return {
      data: toBase64(scene.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES)),
      pieces: Math.ceil(scene.length / PIECE_BYTES),
    };
  }

  return {
    uri: "ui://datumkit/viewer.html",
    tools: ["cad_create", "cad_edit", "cad_script", "cad_undo", "cad_view"],
    tool: "cad_view",
    html: async (): Promise<string> => (await import("#mcp-app-page")).default,
    async read(uri: string, { signal }: { signal: AbortSignal }): Promise<object | undefined> {
      if (!uri.startsWith(PREFIX)) return undefined;
      const { pathname, searchParams } = new URL(uri);
      const { name = "", revision, piece = 0, kind, index } = Object.fromEntries(searchParams);
      const shown = { name, revision: Number(revision) };
      if (pathname === "/scene") return pieceOf(shown, Number(piece), signal);
      if (pathname !== "/selector") return undefined;
      const { selectorOfPick } = await import("@datumkit/cad/scene");
      const pick = { kind: kind as "face" | "edge", index: Number(index) };
      return selectorOfPick((await open(shown, signal)).built, pick, { signal });
    },
  };
}
