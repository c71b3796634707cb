import { choice, designName, fields } from "@datumkit/cad/toolkit";
import * as z from "zod";

const SEGMENT = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+-]*$/u;
const RESERVED =
  /^(((fetch|orig|merge)_)?head$|refs\/|heads\/|tags\/|[\da-f]{40}$)|\.\.|\.(lock)?(\/|$)/i;

const branch = z
  .string()
  .transform((name) => name.normalize())
  .refine(
    (name) =>
      new TextEncoder().encode(name).length <= 200 &&
      name.split("/").every((segment) => SEGMENT.test(segment)) &&
      !RESERVED.test(name),
    'This cannot name a branch.\nUse letters, digits and _ . + - between slashes, such as "thicker-wall".',
  );

// Control characters could drive the terminal of whoever runs "git log".
const text = (most: number) =>
  z
    .string()
    .max(most, `This is over ${most} characters.\nShorten it.`)
    .transform((given) => given.replace(/\r\n?/g, "\n").trim())
    .refine(
      (given) => !/[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(given),
      "This holds a control character.\nUse plain text.",
    );
const message = text(10_000).refine(Boolean, "This is empty.\nSay what changed, and why.");
const title = text(200).refine(
  (given) => /^.+$/.test(given),
  "This is not one line.\nSay in a few words what it changes.",
);

const revision = z
  .string()
  .max(300)
  .describe("A branch, HEAD or a commit's id, and ~N for N commits before it.");
const designs = z.array(designName).min(1).max(10_000).optional().describe("Only these designs.");
const pullRequest = z.int().min(1).describe("A pull request's number.");
const page = {
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(10_000).default(50),
};

const isShallow = (value: unknown, levels: number): boolean =>
  typeof value !== "object" ||
  (levels > 0 && Object.values(value ?? {}).every((inner) => isShallow(inner, levels - 1)));
const value = z.unknown().refine((given) => given !== undefined && isShallow(given, 32), {
  error: "This is no value, or is over 32 levels deep.\nGive what the field is to be, or null.",
});

const resolution = z.union([choice("ours", "theirs"), fields({ value })], {
  error: 'This settles nothing.\nGive "ours", "theirs" or {"value": ...}.',
});

/** How a conflict is settled: by one branch's value, or by another. A value of null removes. */
export type Resolution = z.output<typeof resolution>;

/** What each of a history's methods takes, by the method's name. */
export const historyInputs = {
  status: fields({}),
  branches: fields({}),
  log: fields({ from: revision.default("HEAD"), designs, ...page }),
  diff: fields({
    from: revision
      .optional()
      .describe("Defaults to HEAD, or with `to`, to the commit before that."),
    to: revision.optional().describe("Defaults to the designs as they stand."),
    pullRequest: pullRequest.optional().describe("In place of both: what this one proposes."),
    designs,
    geometry: z.boolean().default(true).describe("Also build both, and compare the solids."),
  }),
  start: fields({ branch, from: revision.default("HEAD") }),
  switch: fields({ branch }),
  commit: fields({ message, designs }),
  restore: fields({ from: revision.default("HEAD"), designs }),
  merge: fields({
    from: revision.optional(),
    into: branch.optional().describe("Defaults to the current branch."),
    pullRequest: pullRequest.optional().describe("In place of both: merge this one."),
    message: message.optional(),
    resolutions: z.record(z.string(), resolution).default({}).describe("By a conflict's key."),
    expectedCommit: z
      .string()
      .regex(/^[\da-f]{7,40}$/, "This is no commit's id.\nGive at least its first 7 digits.")
      .optional()
      .describe("Gives conflict unless what is merged is at this commit."),
    changeRequirements: z
      .boolean()
      .default(false)
      .describe("Lets one branch change what the user requires on the other. Not for a model."),
    dryRun: z.boolean().default(false).describe("Check everything, and change nothing."),
  }),
  protect: fields({ branch, protected: z.boolean().default(true) }),
  deleteBranch: fields({ branch }),
  pullRequests: fields({
    state: choice("open", "merged", "closed", "all").default("open"),
    ...page,
  }),
  openPullRequest: fields({
    title,
    description: text(4000).optional(),
    from: branch.optional().describe("Defaults to the current branch."),
    into: branch.default("main"),
  }),
  closePullRequest: fields({ pullRequest }),
  workflows: fields({}),
  runWorkflows: fields({
    workflows: z.array(z.string()).min(1).max(100).optional().describe("Defaults to all."),
    at: revision.optional().describe("Defaults to the designs as they stand."),
    pullRequest: pullRequest.optional().describe("In place of that: this one's branch."),
    designs,
  }),
};

/** The input of a history's method. */
export type HistoryInput<Method extends keyof typeof historyInputs> = z.input<
  (typeof historyInputs)[Method]
>;

/** The same once it is parsed. */
export type Parsed<Method extends keyof typeof historyInputs> = z.output<
  (typeof historyInputs)[Method]
>;
