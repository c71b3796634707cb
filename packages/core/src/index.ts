export * from "./bearer.js";
export type * from "./conversation/directory.js";
export * from "./conversation/generate.js";
export * from "./conversation/generate-object.js";
export * from "./conversation/message.js";
export * from "./conversation/model.js";
export * from "./conversation/repair.js";
export * from "./conversation/trim.js";
export * from "./error.js";
export * from "./json.js";
export * from "./queue.js";
export { decodeStrings } from "./tools/decode.js";
export * from "./tools/description.js";
export * from "./tools/executor.js";
export { toAnthropicTool, toOpenAITool } from "./tools/formats.js";
export { formatPath, type JsonSchema, type Parsed } from "./tools/input.js";
export * from "./tools/offer.js";
export {
  type CallRequest,
  type Confirm,
  denialOf,
  type Guard,
  type PermissionMode,
  type PermissionOptions,
  type PermissionReply,
  type Policy,
} from "./tools/permission.js";
export * from "./tools/registry.js";
export * from "./tools/result.js";
export * from "./tools/tool.js";
