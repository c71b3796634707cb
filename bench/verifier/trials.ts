import {
  type Built,
  buildDesign,
  checkAgainstDesign,
  compareParts,
  type Design,
  type Engine,
  memorySources,
} from "@datumkit/cad";
import { distance } from "@datumkit/cad/engine";
import { seededRandom } from "@datumkit/core/testing";
import { equalTo } from "./equals.ts";
import { mutations } from "./mutations.ts";
import { designOf, piecesOf, randomPart } from "./parts.ts";
import { peerAccepts } from "./peer-rule.ts";

/** One candidate, and whether each checker rejected it. "Unverified" is no rejection. */
export interface Trial {
  seed: number;
  kind: string;
  isWrong: boolean;
  /** Whether it has the intended volume, box and number of faces. */
  keepsFigures: boolean;
  compare: boolean;
  rays: boolean;
  /** Left out where the peer cannot describe the part. */
  peer?: boolean;
}

async function build(design: unknown, engine: Engine, files = {}): Promise<Built> {
  const result = await buildDesign(design, { engine, sources: memorySources(files) });
  if (result.ok) return result as Built;
  throw new Error(
    `${JSON.stringify(design)} does not build: ${JSON.stringify(result.diagnostics)}`,
  );
}

// The checkers get nothing of the candidate but its STEP file.
async function throughStep(design: Design, engine: Engine): Promise<Built> {
  const { part, plan } = await build(design, engine);
  const files = { "candidate.step": await part.toStep("candidate", plan.bodies) };
  return build(
    { name: "candidate", features: [{ id: "file", op: "import", file: "candidate.step" }] },
    engine,
    files,
  );
}

async function keepsFigures(...parts: [Built, Built]): Promise<boolean> {
  const [first, second] = parts.map(({ measurements }) => measurements) as [
    Built["measurements"],
    Built["measurements"],
  ];
  const counts = await Promise.all(parts.map(async ({ part }) => (await part.patches()).length));
  const shift =
    distance(first.bbox.min, second.bbox.min) + distance(first.bbox.max, second.bbox.max);
  return (
    counts[0] === counts[1] && shift < 1e-5 && Math.abs(first.volume / second.volume - 1) < 1e-9
  );
}

/** The trials of one seeded part: four wrong candidates, and one that is equal. */
export async function trialsOf(seed: number, engine: Engine): Promise<Trial[]> {
  const random = seededRandom(seed);
  const part = randomPart(random);
  const intended = await build(designOf(part), engine);
  const candidates = [{ ...equalTo(part, random), isWrong: false }];
  while (candidates.length < 5) {
    const [kind, mutate] = random.pick(mutations);
    const wrong = mutate(part, random);
    if (wrong) candidates.push({ kind, design: designOf(wrong), isWrong: true });
  }
  const trials: Trial[] = [];
  for (const { design, ...about } of candidates) {
    const candidate = await throughStep(design, engine);
    trials.push({
      seed,
      ...about,
      keepsFigures: await keepsFigures(intended, candidate),
      compare: !(await compareParts(intended.part, candidate.part)).same,
      rays: (await checkAgainstDesign(intended.plan.steps, candidate.part)).verdict === "fail",
      ...(!part.rounded && {
        peer: !(await peerAccepts(piecesOf(part), intended.part, candidate)).accepts,
      }),
    });
  }
  return trials;
}
