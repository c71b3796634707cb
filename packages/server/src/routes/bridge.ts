import * as z from "zod";
import { bridgeToken } from "../bridge/tokens.js";
import { done, route } from "../http/route.js";
import { projectId } from "./fields.js";

/** The routes that issue, list and revoke bridge tokens. */
export const bridgeRoutes = {
  "POST /api/ai/bridge/tokens": route({
    summary: "Issue a token for one project's two action routes. Its secret is shown only now.",
    input: z.strictObject({
      projectId,
      name: z.string().max(100).default(""),
      access: z.enum(["read", "write"]).default("read"),
      days: z.number().min(1).max(365).default(30),
    }),
    output: bridgeToken.extend({ token: z.string() }),
    async handle({ projectId: named, ...grant }, call) {
      await call.project(named);
      const projectId = call.projectIdOf(named) as string;
      return call.server.tokens.issue({ ...grant, projectId, account: call.caller.account });
    },
  }),
  "GET /api/ai/bridge/tokens": route({
    summary: "List your bridge tokens that still work.",
    input: z.strictObject({ projectId: projectId.describe("Left out, those of every project.") }),
    output: z.object({ tokens: z.array(bridgeToken) }),
    async handle({ projectId }, call) {
      const tokens = await call.server.tokens.list(call.caller.account);
      return {
        tokens: tokens.filter((token) => token.projectId === (projectId ?? token.projectId)),
      };
    },
  }),
  "DELETE /api/ai/bridge/tokens/:id": route({
    summary: "Revoke a bridge token.",
    input: z.strictObject({ id: z.string() }),
    output: done,
    async handle({ id }, call) {
      await call.server.tokens.revoke(call.caller.account, id);
      return { ok: true as const };
    },
  }),
};
