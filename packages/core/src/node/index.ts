export * from "./durable.js";
