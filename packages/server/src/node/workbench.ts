import { cadTools, type Engine, libraryTools, type Project } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { camTools } from "@datumkit/cam";
import { camHistory, openWorkshop } from "@datumkit/cam/node";
import type { Tool } from "@datumkit/core";
import { historyTools, openHistory } from "@datumkit/history";
import { Designs } from "../designs/designs.js";
import { Advice } from "../workbench/advice.js";
import { Machining } from "../workbench/machining.js";
import type { Workbench } from "../workbench/workbench.js";

/** Where a project is, and what it has besides the tools for designs, the parts library, milling and history. */
export interface WorkbenchOptions {
  dir: string;
  /** One that has the name of a built-in tool takes its place. */
  tools?: Iterable<Tool>;
}

/** An open project with all of its tools and services. Closing it closes the project. */
export async function workbenchOf(
  project: Project,
  { dir, tools = [] }: WorkbenchOptions,
): Promise<Workbench> {
  const workshop = openWorkshop(project, { dir });
  const history = openHistory(project, { dir, ...camHistory(workshop) });
  const all = [
    ...cadTools(project),
    ...libraryTools(project),
    ...camTools(workshop),
    ...historyTools(history),
    ...tools,
  ];
  return {
    tools: [...new Map(all.map((tool) => [tool.name, tool])).values()],
    services: {
      history,
      designs: new Designs(project, workshop),
      advice: new Advice(workshop),
      machining: new Machining(workshop),
    },
    close: () => project.close(),
  };
}

/** Opens a project's folder on an engine, as a workbench. */
export async function openWorkbench(
  options: WorkbenchOptions & { engine: Engine },
): Promise<Workbench> {
  return workbenchOf(await openProject(options), options);
}
