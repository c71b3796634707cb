import { join } from "node:path";
import { installAndBuild, root, run } from "./toolchain.mjs";

installAndBuild();
run(process.execPath, [join(root, "evals/dist/main.js"), ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
