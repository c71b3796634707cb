export { type Config, configSchema, type Variables } from "./config.js";
export * from "./credentials.js";
export * from "./instructions.js";
export { jsonStore } from "./json-file.js";
export * from "./modules.js";
export * from "./sessions.js";
export type { Trust } from "./trust.js";
export * from "./web.js";
export * from "./workspace.js";
