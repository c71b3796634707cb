import { Fault } from "@datumkit/cad/engine";
import type { Source } from "./source.js";
import type { Term } from "./term.js";

/** Fields that hold names, or choose faces and edges once. */
const WORDS = new Set(
  "id op body sketch sketches path of with into file design part layer units type mode fit through keep join edges open face".split(
    " ",
  ),
);
/** Fields whose text is the name of an axis or a plane. */
const DIRECTIONS = new Set(["axis", "normal", "x", "plane"]);

function termAt(source: Source): Term[] {
  try {
    return [source.term()];
  } catch (error) {
    // A screw's size is text too.
    if (error instanceof Fault) return [];
    throw error;
  }
}

/** The terms in a feature that change with the sheet, but that no object follows. */
export function unfollowed(source: Source, followed: ReadonlySet<string>): Term[] {
  const { written } = source;
  if (typeof written === "string")
    return followed.has(source.path) ? [] : termAt(source).filter((term) => !term.isFixed);
  if (typeof written !== "object" || written === null || source.at("construction").written)
    return [];
  const isFeatures = !source.path.endsWith("\nparameters");
  return Object.entries(written)
    .filter(
      ([key, inner]) =>
        !(isFeatures && (WORDS.has(key) || (DIRECTIONS.has(key) && typeof inner === "string"))),
    )
    .flatMap(([key]) => unfollowed(source.at(key), followed));
}
