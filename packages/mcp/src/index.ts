export { type McpServerHandle, type ServeOptions, serveMcp } from "./serve.js";
