export type { Milling } from "../designs/milling.js";
export type { DesignView, RevisionSummary } from "../designs/view.js";
export type { PendingRequest, SessionEvent } from "../sessions/events.js";
export { type Client, createClient } from "./client.js";
export { remoteTools } from "./tools.js";
export { ApiError, type ClientOptions } from "./transport.js";
export type * from "./types.js";
