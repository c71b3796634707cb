// Puts what the app needs besides its script into dist/app.
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { parse } from "node:path";

const PARTS = "../../examples/parts";
const PICTURES = "../../docs/gallery";

/** Each part of the gallery, with its own file first and then those that it names. */
async function examples() {
  const files = await Promise.all(
    (await readdir(PARTS)).sort().map(async (name) => {
      return { name, text: await readFile(`${PARTS}/${name}`, "utf8") };
    }),
  );
  const pictured = new Set((await readdir(PICTURES)).map((file) => parse(file).name));
  return files
    .filter(({ name }) => pictured.has(parse(name).name))
    .map((own) => ({
      name: parse(own.name).name,
      files: [own, ...files.filter((other) => other !== own && own.text.includes(other.name))],
    }));
}

/** Writes the page, its icon and the examples. */
export async function writeAppFiles() {
  for (const file of ["index.html", "icon.svg"]) await cp(`src/app/${file}`, `dist/app/${file}`);
  await cp(PICTURES, "dist/app/examples", { recursive: true });
  await writeFile("dist/app/examples.json", JSON.stringify(await examples()));
}
