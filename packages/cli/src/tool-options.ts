import { Option } from "commander";
import { commaList } from "./options.js";
import { PACKS } from "./packs.js";

/** `--pack`. */
export const pack = () =>
  new Option("--pack <names>", `further tools: ${[...PACKS.keys()].join(", ")}`).argParser(
    commaList,
  );

/** `--permissions`. */
export const permissions = () =>
  new Option("--permissions <mode>", "when you are asked (default: ask)").choices([
    "approve",
    "ask",
    "auto",
  ]);
