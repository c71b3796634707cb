import { compose, type Diagnostic, fault, IDENTITY, inverseOf, listed } from "@datumkit/cad/engine";
import { isSamePlace } from "../body/probe.js";
import type { Facts } from "../bridge/protocol.js";
import { completed } from "../tree/finish.js";
import type { Job } from "../tree/job.js";
import type { OpenDocument } from "./open-document.js";

/** Where an object's container is. */
export async function containerOf({ bench }: OpenDocument, { name, placement = IDENTITY }: Facts) {
  return compose(inverseOf(await bench.tell("placement_of", { name })), placement);
}

async function moveIn(document: OpenDocument, name: string, old: Facts): Promise<void> {
  const { bench } = document;
  const isLevel = isSamePlace(await containerOf(document, old), IDENTITY);
  if (
    !old.parent ||
    !(isLevel || bench.made.filter(({ type }) => /^Part::|::Body$/.test(type)).length === 1)
  )
    return;
  if (!isLevel)
    await bench.set(name, {
      Placement: { frame: await bench.tell("placement_of", { name: old.name }) },
    });
  await bench.tell("adopt", { name, parent: old.parent });
}

/** Has what used the old object whole use the new one. Gives those that use faces or edges of the old. */
async function redirect(document: OpenDocument, name: string, old: Facts): Promise<Facts[]> {
  const { bench } = document;
  const was = await bench.tell("placement_of", { name: old.name });
  const now = await bench.tell("placement_of", { name });
  const left: Facts[] = [];
  for (const user of old.usedBy.flatMap((one) => document.get(one) ?? [])) {
    if (user.name === old.parent || user.parent === old.name) continue;
    // A link puts its own placement in the place of its object's.
    if (user.linksTo && !isSamePlace(was, now))
      throw fault(
        "side-effect",
        `That would displace "${user.label}", a link to "${old.label}".`,
        "Use a hole, a pocket or another feature that stays inside the body.",
      );
    if (user.linksTo === old.name) {
      await bench.tell("recompute", { names: [name] });
      await bench.tell("relink", { name: user.name, target: name });
      continue;
    }
    const { properties } = await bench.tell("properties", { name: user.name });
    const own = properties.filter(
      ({ links, name: key }) => links?.includes(old.name) && !key.startsWith("_"),
    );
    const whole = own.filter(({ type }) => !type.includes("Sub"));
    for (const { name: key, type, links = [] } of whole) {
      const all = links.map((link) => ({ link: link === old.name ? name : link }));
      await bench.set(user.name, { [key]: type.includes("List") ? all : all[0] });
    }
    if (whole.length < own.length) left.push(user);
  }
  return left;
}

/** A body that now ends in another object keeps its label, its place in its container, and what uses it. */
export async function handOver(
  document: OpenDocument,
  job: Job,
  body: string,
  old: Facts | undefined,
): Promise<Diagnostic[]> {
  if (job.held(body).stack && job.held(body).object === old?.name) return [];
  if (old) await document.bench.set(old.name, { Label: `${old.label} (earlier)` });
  const name = await completed(job, body, old?.label ?? body);
  if (!old) return [];
  await moveIn(document, name, old);
  const left = await redirect(document, name, old);
  return [
    {
      code: "new-body",
      severity: left.length > 0 ? "warning" : "info",
      message: `"${old.label}" is now a new PartDesign body, which starts from the hidden "${old.label} (earlier)".`,
      hint:
        left.length > 0
          ? `These still use faces or edges of the earlier one: ${listed(
              left.map(({ label }) => label),
              6,
            )}.`
          : "Whatever used it has followed.",
    },
  ];
}
