import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { openHistory } from "@datumkit/history";

const project = await openProject({ dir: "parts", engine: occt() });
const history = openHistory(project, { dir: "parts" });
const set = (parameter: string, value: number) => [{ action: "set" as const, parameter, value }];

await project.create({
  name: "plate",
  parameters: { width: 40, height: 5 },
  features: [{ id: "block", op: "box", size: ["width", 30, "height"] }],
});
await history.commit({ message: "Add the plate" });

// A model widens it on a branch, and proposes that.
const model = { author: "model" } as const;
await history.start({ branch: "wider" }, model);
await project.edit("plate", set("width", 60), model);
await history.commit({ message: "Widen the plate" }, model);
await history.openPullRequest({ title: "Widen the plate" }, model);

// Meanwhile the user thickens it, and then merges.
await history.switch({ branch: "main" });
await project.edit("plate", set("height", 8));
await history.commit({ message: "Thicken the plate" });
const merge = await history.merge({ pullRequest: 1 });
console.log(merge.outcome === "succeeded" ? merge.changes[0]?.measurements?.volume : merge);
await project.close();
