import { join } from "node:path";
import { installAndBuild, root, run } from "./toolchain.mjs";

const cli = join(root, "packages/cli/bin/datumkit.js");
const args = process.argv.slice(2);
installAndBuild();

if (args.length > 0) {
  run(process.execPath, [cli, ...args], { cwd: process.env.INIT_CWD });
} else {
  const example = ["examples/parts/flange.json", "--out", "out", "--format", "step,stl,png"];
  run(process.execPath, [cli, "build", ...example], { cwd: root });
  console.log(`
Go on with a model:
  export ANTHROPIC_API_KEY=...   (or LLM_BASE_URL=... for any chat-completions server)
  export LLM_MODEL=...
  npm start -- ask "A 60 x 40 x 5 mm plate with a 5 mm hole 8 mm from each corner"

Or work in the browser:
  npm start -- studio

Or give your MCP client this command:
  node ${cli} mcp --project DIR

All commands: npm start -- --help`);
}
