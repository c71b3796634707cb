import { defineConfig } from "tsup";

// Shared by every package. Declarations come from tsc, which is far quicker than tsup's own pass.
export default defineConfig({
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  loader: { ".md": "text" },
});
