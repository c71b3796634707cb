import type { Facts } from "../bridge/protocol.js";
import { byName, finalsOf } from "../documents/finals.js";
import type { ViewData } from "../documents/view.js";
import { specOf } from "../sketches/placed.js";
import { sketchIn } from "../sketches/sketch.js";
import { AT_REST } from "../symbols/vectors.js";
import type { Bench } from "./bench.js";
import type { Job } from "./job.js";
import { newStack, opened, type Stack } from "./stack.js";

/** Draws the sketches that no feature uses, each in its body. */
export async function drawLooseSketches(job: Job): Promise<void> {
  const { bench, setup, state } = job;
  const { empty = new Map<string, Stack>() } = setup;
  const used = new Set(
    job.sources.flatMap((source) =>
      ["sketch", "sketches", "path"].flatMap((key) => source.at(key).written ?? []),
    ),
  );
  for (const [id, sketch] of setup.plan?.sketches ?? []) {
    if (used.has(id) || setup.sketches?.has(id)) continue;
    const body = String(job.sourceOf(id).at("body").written ?? "main");
    if (state.bodies.has(body)) state.bodies.set(body, await job.open(body, id));
    else if (!empty.has(body)) empty.set(body, await newStack(bench, body));
    const stack = state.bodies.get(body)?.stack ?? (empty.get(body) as Stack);
    await sketchIn({ bench, stack }, specOf(job, sketch, { place: AT_REST, label: id }));
  }
}

/** Ends a body in a PartDesign body that nothing else uses, with that label or one like it. Gives its name. */
export async function completed(job: Job, body: string, label: string): Promise<string> {
  const { bench } = job;
  const held = await opened(bench, job.held(body), `${label} body`);
  job.state.bodies.set(body, held);
  const isTaken = bench.made.some((made) => made.label === label && made.name !== held.object);
  await bench.set(held.object, { Label: isTaken ? `${label} body` : label });
  return held.object;
}

/** Shows the finished solids and hides what they are made of. What was there before changes only if it has been replaced. */
export async function present(
  bench: Bench,
  before: readonly Facts[],
  view?: Pick<ViewData, "imitate">,
): Promise<Facts[]> {
  const facts = await bench.tell("survey", {});
  const [old, all] = [byName(before), byName(facts)];
  const used = new Set(
    facts.flatMap(({ name, operands = [] }) => (bench.find(name) ? operands : [])),
  );
  const meant = facts.map((item) => (used.has(item.name) ? { ...item, visible: false } : item));
  const [finals, oldFinals] = [meant, before].map(
    (some) => new Set(finalsOf(some).map(({ name }) => name)),
  ) as [Set<string>, Set<string>];
  const wanted = (item: Facts): boolean => {
    const was = old.get(item.name);
    const body = all.get(item.parent ?? "");
    const oldBody = old.get(item.parent ?? "");
    if (body?.tip === item.name && oldBody?.tip !== item.name)
      return old.get(oldBody?.tip ?? "")?.visible ?? true;
    if (!was && item.type === "Spreadsheet::Sheet") return true;
    const earlier =
      bench.find(item.name) &&
      item.members &&
      old.get(item.operands?.find((name) => oldFinals.has(name)) ?? "");
    if (earlier && finals.has(item.name)) return earlier.visible;
    if (!was)
      return (
        finals.has(item.name) ||
        (item.usedBy.every((user) => user === item.parent) && /Sketch|Body/.test(item.type))
      );
    if (oldBody?.tip === item.name && body?.tip !== item.name) return false;
    return finals.has(item.name) === oldFinals.has(item.name)
      ? item.visible
      : finals.has(item.name);
  };
  const shown: Record<string, boolean> = {};
  for (const item of facts) {
    const visible = wanted(item);
    if (visible !== item.visible) shown[item.name] = visible;
    item.visible = visible;
    if (old.has(item.name) || !item.solids) continue;
    const model =
      old.get(item.parent ?? "")?.tip ??
      item.parent ??
      item.operands?.find((name) => all.get(name)?.solids && all.get(name)?.parent !== item.name);
    if (model) await view?.imitate(item.name, model);
  }
  await bench.tell("show", { shown });
  return facts;
}

/** Removes the objects that only the others than those finals need. */
export async function keepOnly(bench: Bench, kept: readonly string[]): Promise<void> {
  for (;;) {
    const facts = await bench.tell("survey", {});
    const all = byName(facts);
    const isNeeded = ({ name, usedBy }: Facts) =>
      kept.includes(name) || usedBy.some((user) => all.get(user)?.parent !== name);
    const names = facts.filter((item) => item.operands && !isNeeded(item)).map(({ name }) => name);
    if (names.length === 0) return;
    await bench.tell("remove", { names });
  }
}
