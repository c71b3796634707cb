import { pnpm } from "./toolchain.mjs";

pnpm(process.argv.slice(2));
