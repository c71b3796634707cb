export { type Agent, type AgentOptions, createAgent, type SendOptions } from "./agent.js";
export type * from "./events.js";
