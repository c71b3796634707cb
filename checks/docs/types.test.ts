import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run } from "../install/user.js";
import { blocksOf, PAGES } from "./pages.js";
import { folderWithPackages, writeInto } from "./reader.js";

test("every TypeScript block compiles strictly against the built packages", async () => {
  const folder = folderWithPackages();
  const files = PAGES.flatMap((page) =>
    blocksOf(page, "ts").map(({ text }, index) => {
      // A block that starts with a path of the repository imports as if it stood there.
      const place = /^\/\/ (packages\/\S+\.ts)\n/.exec(text)?.[1];
      return writeInto(folder, place ?? `${page.path}/block-${index + 1}.ts`, text);
    }),
  );
  expect(files.length).toBeGreaterThan(20);
  folder.write("tsconfig.json", {
    extends: join(ROOT, "tsconfig.json"),
    compilerOptions: {
      rootDir: "/",
      rootDirs: [".", ROOT],
      typeRoots: [join(ROOT, "node_modules/@types")],
    },
    include: [...files, join(ROOT, "markdown.d.ts")],
  });
  await run(process.execPath, [join(ROOT, "node_modules/ts7/bin/tsc")], { cwd: folder.dir });
});
