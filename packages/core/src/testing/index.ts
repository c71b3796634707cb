export * from "./scripted-model.js";
export * from "./seeded-random.js";
