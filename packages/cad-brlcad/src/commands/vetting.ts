import { suggest } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { isBalanced } from "../database/tcl.js";
import { CATEGORIES, type Category, INSTEAD } from "./catalogue.js";

/** A command that may be sent. */
export interface Vetted {
  verb: string;
  category: Category;
  /** As that kind of MGED knows it. */
  words: string[];
  /** Whether it changes nothing in the database. */
  isHarmless: boolean;
}

/** Stock MGED has these under `db`. */
const UNDER_DB = ["otranslate", "orotate", "oscale", "lint", "get_type"];
/** These take any text, and are written in C. Some others are Tcl, and may read their words again. */
const TAKE_TEXT = ["title", "attr", "search", "exists", "get"];
const READS_FILES = ["ebm", "vol", "dsp", "hf", "submodel", "binunif", "pnts"];
const NOT_A_NUMBER =
  /(^|[\s{])[+-]?(nan|inf|infinity|[\d.]+e\+?(30[89]|3[1-9]\d|[4-9]\d\d|\d{4,}))($|[\s}])/i;

type Test = (rest: readonly string[]) => boolean;
const hasOption =
  (letters: string): Test =>
  (rest) =>
    rest.some((word) => new RegExp(`^-\\w*[${letters}]`).test(word));
const isBare: Test = (rest) => rest.length === 0;

const OPERATOR_PROBLEM = "it would take anything but u, - or + before a member for a union";
const hasStrayOperator: Test = (rest) =>
  rest.some((word, at) => at % 2 === 1 && !/^[u+-]$/.test(word));

/** How many numbers `in` takes for the common primitives. */
const NUMBERS = new Map(
  Object.entries({ sph: 4, half: 4, rpp: 6, rcc: 7, trc: 8, tor: 8, ell: 12, tgc: 14, arb8: 24 }),
);
const hasSpareNumbers: Test = (rest) => {
  const [, type = "", ...numbers] = rest.slice(rest.findIndex((word) => !word.startsWith("-")));
  return numbers.length > (NUMBERS.get(type) ?? Infinity);
};

/** The uses of a command that would reach beyond the database, never end, or quietly go wrong. */
const BARRED: Record<string, [Test, problem: string]> = {
  // It joins its words and splits them again.
  search: [
    (rest) => rest.some((word) => word.replace(/["'\\]/g, "").includes("-exec")),
    "-exec can run any command or program",
  ],
  r: [hasStrayOperator, OPERATOR_PROBLEM],
  comb: [
    (rest) => !rest.some((word) => /^-\w/.test(word)) && hasStrayOperator(rest),
    OPERATOR_PROBLEM,
  ],
  in: [hasSpareNumbers, "there are more numbers than that primitive takes, and it would drop them"],
  tree: [hasOption("o"), "-o writes a file"],
  mater: [(rest) => rest.some((word) => /^-(d|-densit)/.test(word)), "-d reads and writes files"],
  color: [hasOption("e"), "-e opens an editor"],
  attr: [([action]) => action === "edit", "edit opens an editor"],
  facetize: [
    (rest) => rest.some((word) => /^--(log|tess)/.test(word)),
    "that option names a file or a program",
  ],
  gqa: [
    (rest) => !/^-A ?[abeov]+ -g ?[\d.]+[-,][\d.]+( [^-\s]\S*)+$/.test(rest.join(" ")),
    "only the form gqa -Av -g 1-0.25 OBJECT is sure to end, and to write no file",
  ],
};

/** Commands that only read in some of their uses. */
const READS_IF: Record<string, Test> = {
  attr: ([action = ""]) => ["get", "show", "list"].includes(action),
  title: isBare,
  tol: isBare,
  prcolor: isBare,
  units: (rest) => rest.every((word) => word === "-s" || word === "-t"),
  bb: (rest) => !hasOption("c")(rest),
  lint: (rest) => rest.every((word) => !word.startsWith("-") || /^-[CMI]$/.test(word)),
};

/** Judges a command by its verb and its arguments. Throws a fault for one that may never be sent. */
export function vetted(given: readonly string[], kind: "mged" | "listener" = "mged"): Vetted {
  const [first = "", ...rest] = given[0] === "db" ? given.slice(1) : given;
  const verb = first === "zap" ? "Z" : first;
  const category = CATEGORIES.get(verb);
  if (!category) {
    throw invalid(
      `${JSON.stringify(verb.slice(0, 40))} is not one of the MGED commands that act on the database alone.`,
      INSTEAD.find(([verbs]) => verbs.includes(verb))?.[1] ??
        suggest(verb, CATEGORIES.keys()).replace(
          /Choose from.*/,
          'brlcad_inspect with "what": "help" lists them.',
        ),
    );
  }
  const refusal = (problem: string, hint: string) =>
    invalid(`${verb} was not run: ${problem}.`, hint);
  const [isBarred, problem = ""] = BARRED[verb] ?? [];
  if (isBarred?.(rest)) throw refusal(problem, "Give it in another form.");
  if (category === "creating" && rest.some((word) => READS_FILES.includes(word)))
    throw refusal("that kind of object reads another file", "Make it in MGED yourself.");
  for (const word of rest) {
    const shown = JSON.stringify(word.slice(0, 60));
    if (/\p{Cc}/u.test(word.replace(/[\t\n]/g, "")) || !isBalanced(word))
      throw refusal(`${shown} has a control character or an unbalanced brace`, "Remove it.");
    if (TAKE_TEXT.includes(verb)) continue;
    if (/[[\]$;\\\n"]/.test(word))
      throw refusal(
        `${shown} has one of [ ] $ ; \\ " in it`,
        "Tcl is not evaluated. Give one command, with plain names and numbers.",
      );
    if (NOT_A_NUMBER.test(word)) throw refusal(`${shown} is not a finite number`, "Give one.");
  }
  const isHarmless =
    READS_IF[verb]?.(rest) ?? ["listing", "measuring", "viewing"].includes(category);
  const own =
    kind === "listener"
      ? [verb === "Z" ? "zap" : verb]
      : UNDER_DB.includes(verb)
        ? ["db", verb]
        : [verb];
  return { verb, category, words: [...own, ...rest], isHarmless };
}
