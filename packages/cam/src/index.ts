export * from "./gcode/index.js";
