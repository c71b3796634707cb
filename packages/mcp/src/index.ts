export { connectMcp, type McpServers } from "./client/manager.js";
export type { ConnectOptions, ServerSettings, ServerStatus } from "./client/settings.js";
export type { McpApp } from "./server/apps.js";
export { createMcpHandler, type McpHandler } from "./server/handler.js";
export { type HttpOptions, type McpHttpServer, serveMcpHttp } from "./server/http.js";
export type { Prompt } from "./server/prompts.js";
export { type McpServerHandle, type StdioOptions, serveMcp } from "./server/serve.js";
export type { ServeOptions } from "./server/service.js";
