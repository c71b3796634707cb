// The licences of the libraries that the bundles hold, which have to be shipped with them.
import { readdir, readFile, writeFile } from "node:fs/promises";

const folders = new Set();

/** An esbuild plugin that notes each library of which something ends up in a bundle. */
export const noteLibraries = {
  name: "note-libraries",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) =>
        Object.entries(inputs),
      );
      for (const [path, { bytesInOutput }] of inputs) {
        const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path) ?? [];
        if (folder && bytesInOutput > 0) folders.add(folder);
      }
    });
  },
};

async function noticeOf(folder) {
  const { name, version } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, "utf8")));
  return `${name} ${version}\n\n${texts.join("\n").trim()}\n`;
}

/** Writes the licences of all that has been bundled so far. */
export async function writeNotices() {
  const notices = await Promise.all([...folders].map(noticeOf));
  await writeFile("dist/THIRD-PARTY-NOTICES.txt", notices.sort().join(`\n${"-".repeat(80)}\n\n`));
}
