export type { StoredTokens } from "./bridge/tokens.js";
export type * from "./host.js";
export type { Limits } from "./limits.js";
export { openApiDocument } from "./routes/index.js";
export type { Settings, SettingsChange } from "./routes/settings.js";
export { createServer, type Server } from "./server.js";
export { memoryStores } from "./stores/memory.js";
export type { Feedback, Journal, SessionRecord, SessionStore, Stores } from "./stores/stores.js";
export type { Services, Workbench } from "./workbench/workbench.js";
