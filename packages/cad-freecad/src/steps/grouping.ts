import { append, groupBy } from "@datumkit/cad/engine";
import type { Maker } from "../shapes/maker.js";
import { keyOf, makerOfPrisms, type Prism } from "../shapes/prisms.js";
import type { Job } from "../tree/job.js";

/** Up to this many equal features stay apart, each under its own name. FreeCAD slows with the cube of their number. */
const MOST_APART = 8;

/** The recipe or pattern that a label is part of. */
const familyOf = ({ label }: Prism) => label.replace(/\.\d+$/, "");

/** The FreeCAD features for some uses that do not touch each other, in the order of their first members. */
export function grouped<Member>(
  job: Job,
  body: string,
  members: readonly Member[],
  wayOf: (member: Member) => Maker | Prism,
) {
  const ways = new Map(members.map((member) => [member, wayOf(member)]));
  const prismOf = (member: Member) => ways.get(member) as Prism;
  const alike = groupBy(members, (member) =>
    "pose" in prismOf(member) ? keyOf(prismOf(member)) : member,
  );
  const firsts = new Map<Member, Member[]>();
  for (const all of alike.values()) {
    const families = groupBy(all, (member) => familyOf(prismOf(member)));
    for (const group of families.size > MOST_APART ? [all] : families.values())
      for (const member of group) append(firsts, group[0] as Member, member);
  }
  return members.flatMap((first) => {
    const group = firsts.get(first);
    if (!group || !("pose" in prismOf(first)))
      return group ? { members: group, maker: ways.get(first) as Maker } : [];
    const [from, to] = [first, group.at(-1) as Member].map((member) => familyOf(prismOf(member)));
    const label =
      group.length === 1
        ? prismOf(first).label
        : from === to
          ? (from as string)
          : `${from} to ${to}`;
    const under = job.setup.followsFaces ? job.state.bodies.get(body)?.body : undefined;
    return { members: group, maker: makerOfPrisms(group.map(prismOf), label, under) };
  });
}
