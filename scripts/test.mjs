import { installAndBuild, pnpm } from "./toolchain.mjs";

installAndBuild();
pnpm(["exec", "vitest", "run", ...process.argv.slice(2)]);
