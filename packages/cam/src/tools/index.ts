import { type CompletedCall, isFailure, type Tool, type ToolPack } from "@datumkit/core";
import type { Workshop } from "../workshop/workshop.js";
import { editTool, libraryTool } from "./edits.js";
import { inspectTool } from "./inspect.js";
import instructions from "./instructions.md";
import { releaseTool, verifyTool } from "./programs.js";

const WRITES = ["cam_edit", "cam_verify", "cam_release"];

// A turn that worked on a program may not end while it is unproven, or while its file is out of date.
async function problemsOf(workshop: Workshop, calls: readonly CompletedCall[]): Promise<string[]> {
  const problems: string[] = [];
  const own = calls.filter(
    ({ name, result }) =>
      WRITES.includes(name) && result.name !== undefined && result.code !== "not-found",
  );
  for (const [design, last] of new Map(own.map((call) => [String(call.result.name), call]))) {
    if (isFailure(last.result))
      problems.push(
        `The last ${last.name} on "${design}" did not take effect. ${last.result.message}`,
      );
    const made = own.filter(({ result }) => result.name === design && result.status !== undefined);
    for (const { top, status } of made.length > 0 ? (await workshop.status(design)).setups : []) {
      const mine = made.filter(({ result }) => result.top === top);
      const released = mine.findLast(({ result }) => result.files)?.result;
      if (mine.length > 0 && status !== "verified")
        problems.push(
          `The program for "${design}" (top ${top}) is ${status === "draft" ? "a draft" : status}. Verify it.`,
        );
      else if (released && released.hash !== mine.at(-1)?.result.hash)
        problems.push(
          `The program for "${design}" (top ${top}) has changed since it was released. Release it again.`,
        );
    }
  }
  return problems;
}

/** The tools with which a model mills a project's designs. `verifyOnly` leaves out those that edit or release. */
export function camTools(workshop: Workshop, { verifyOnly = false } = {}): Tool[] {
  const pack: ToolPack = { instructions, finishCheck: (calls) => problemsOf(workshop, calls) };
  const makers = [
    inspectTool,
    verifyTool,
    ...(verifyOnly ? [] : [editTool, releaseTool, libraryTool]),
  ];
  return makers.map((make) => make(workshop, pack));
}
