// Counts the wrong parts that each checker catches. Usage: node verifier/run.ts [PARTS] [FIRST_SEED]
import { groupBy } from "@datumkit/cad/engine";
import { occt } from "@datumkit/cad-occt";
import { row } from "../table.ts";
import { type Trial, trialsOf } from "./trials.ts";

const [parts = 600, firstSeed = 1] = process.argv.slice(2).map(Number);
const engine = occt();
const trials: Trial[] = [];
for (let seed = firstSeed; seed < firstSeed + parts; seed++)
  trials.push(...(await trialsOf(seed, engine)));
await engine.close();

function line(name: string, some: Trial[]): void {
  const count = (among: Trial[], key: keyof Trial) => among.filter((trial) => trial[key]).length;
  const plain = some.filter(({ peer }) => peer !== undefined);
  row(
    name,
    some.length,
    count(some, "keepsFigures"),
    count(some, "compare"),
    plain.length,
    count(plain, "rays"),
    count(plain, "peer"),
  );
}

row(
  "Candidates",
  "Count",
  "Same volume, box and faces",
  "Rejected by compare",
  "Of primitives only",
  "Rejected by our rays",
  "Rejected by the peer's rule",
);
for (const isWrong of [true, false]) {
  const some = trials.filter((trial) => trial.isWrong === isWrong);
  for (const [kind, same] of groupBy(some, (trial) => trial.kind)) line(kind, same);
  line(isWrong ? "**All wrong**" : "**All equal**", some);
}
const mistakes = trials.filter(
  ({ isWrong, compare, rays }) => compare !== isWrong || (rays && !isWrong),
);
for (const mistake of mistakes) console.log(`Mistake: ${JSON.stringify(mistake)}`);
if (mistakes.some(({ isWrong }) => !isWrong) || mistakes.length > (4 * parts) / 1000)
  process.exitCode = 1;
