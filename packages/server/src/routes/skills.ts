import { skillName } from "@datumkit/agent";
import * as z from "zod";
import type { Call } from "../http/call.js";
import { supplied } from "../http/errors.js";
import { done, route } from "../http/route.js";
import { projectId } from "./fields.js";

const skill = {
  name: skillName,
  description: z.string().trim().min(1).max(300),
  body: z.string().trim().min(1).max(20_000),
};

const skillsOf = async (call: Call, id: string | undefined) =>
  supplied((await call.project(id)).skills, "skills for this project");

/** The routes for a project's skills. */
export const skillRoutes = {
  "GET /api/ai/skills": route({
    summary: "List the skills, and the reasons why some files gave none.",
    input: z.strictObject({ projectId }),
    output: z.object({
      skills: z.array(z.object({ ...skill, origin: z.enum(["built-in", "user", "project"]) })),
      problems: z.array(z.string()),
    }),
    handle: async (input, call) => (await skillsOf(call, input.projectId)).list(),
  }),
  "PUT /api/ai/skills": route({
    summary: "Create or replace one of the project's own skills.",
    input: z.strictObject({ projectId, ...skill }),
    output: z.object({
      name: z.string(),
      live: z.boolean().describe("The next turn will have it."),
    }),
    async handle({ projectId, ...given }, call) {
      return { name: given.name, live: await (await skillsOf(call, projectId)).save(given) };
    },
  }),
  "DELETE /api/ai/skills/:name": route({
    summary: "Delete one of the project's own skills.",
    input: z.strictObject({ projectId, name: skillName }),
    output: done,
    async handle({ projectId, name }, call) {
      await (await skillsOf(call, projectId)).remove(name);
      return { ok: true as const };
    },
  }),
};
