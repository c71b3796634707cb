// What `npm install git+URL` runs in its clone. npm packs only the workspace's root, so this puts
// the built command, with the locked versions of all that it needs, into the root's "files".
import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { installAndBuild, pnpm, root } from "./toolchain.mjs";

// For `npm install --global`, npm puts a link to its clone where the package is about to be
// unpacked, and then deletes the clone with all that it has unpacked there.
function mendGlobalFolder() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  rmSync(folder);
  mkdirSync(folder);
}

// npm also runs this for an install inside the checkout, which packs nothing.
if (resolve(process.env.INIT_CWD ?? root) !== resolve(root)) {
  if (process.env.npm_config_global === "true" && basename(root).startsWith("git-clone"))
    mendGlobalFolder();
  const target = join(root, "standalone");
  for (const stale of [target, join(root, "node_modules")])
    rmSync(stale, { recursive: true, force: true });
  installAndBuild("datumkit");
  // npm leaves symbolic links out of a tarball, and hangs on hard ones.
  const plainFiles = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
  pnpm(["--filter=datumkit", "deploy", "--prod", ...plainFiles, target]);
}
