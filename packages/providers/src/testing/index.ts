export * from "./scripted-fetch.js";
export * from "./scripted-stream.js";
