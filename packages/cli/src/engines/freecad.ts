import type { FreecadEngine } from "@datumkit/cad-freecad";
import type { EngineEntry, MakePack } from "./entry.js";

// The three packs share one FreeCAD, so the first that is named makes the tools of all.
const tools: MakePack = async (context, name, names) => {
  if (names.find((one) => one.startsWith("freecad")) !== name) return [];
  const { FreecadDocuments, freecadTools } = await import("@datumkit/cad-freecad");
  const { project: dir, timeout } = context.options;
  const documents = new FreecadDocuments({
    dir,
    timeoutMs: timeout * 1000,
    live: names.includes("freecad-live"),
  });
  context.closing.push(documents);
  return freecadTools(documents, { python: names.includes("freecad-python") });
};

/** FreeCAD, with the packs that edit its documents. */
export const freecad: EngineEntry = {
  load: async ({ preload, timeoutMs }) =>
    (await import("@datumkit/cad-freecad")).freecad({ preload, timeoutMs }),
  formats: { fcstd: ["FCStd", "fcstd"], iges: ["igs", "iges"] },
  documents: ["fcstd"],
  packs: { freecad: tools, "freecad-python": tools, "freecad-live": tools },
  remark: async (engine) =>
    (engine as FreecadEngine).isSandboxed
      ? "it runs in a sandbox"
      : "there is no sandbox (install bubblewrap), so each script needs approval",
};
