export * from "./durable.js";
export * from "./home.js";
