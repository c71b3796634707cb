import type { Command } from "commander";
import type { MakePack } from "./engines/entry.js";

/** The machining packs. */
export const camPacks: Record<string, MakePack> = {};

/** Adds the machining commands. */
export function addCamCommands(_root: Command): void {}
