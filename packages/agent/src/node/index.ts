export { homeOf } from "@datumkit/core/node";
export { parseDocument } from "../documents.js";
export { type Config, configSchema, type Variables } from "./config.js";
export * from "./credentials.js";
export { makePrivateFolder } from "./files.js";
export { findInstructions, type InstructionOptions } from "./instructions.js";
export { jsonStore, readJson } from "./json-file.js";
export * from "./models.js";

export * from "./sessions.js";
export type { Trust } from "./trust.js";
export { type PageOptions, publicPages, searxng } from "./web.js";
export * from "./workspace.js";
