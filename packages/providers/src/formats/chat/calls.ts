import { parseJson } from "@datumkit/core";
import type { Answer } from "../answer.js";
import type { Draft } from "../draft.js";

/** A piece of a streamed call. Any field may be missing or empty. */
export interface CallPiece {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | object | null };
  extra_content?: object;
}

interface Open {
  draft: Draft;
  index: number | undefined;
  /** The last piece of its arguments, which spares a look at all of them. */
  tail: string;
  /** Its name came again, which either repeats it or announces another call. */
  namedAgain: boolean;
}

function startsAnother(open: Open, { id, function: called }: CallPiece, text: string): boolean {
  const { draft } = open;
  const name = called?.name;
  // A few servers make up a fresh id for each piece of the arguments, and then give no name.
  if (id && draft.id && id !== draft.id && (name || !text)) return true;
  if (name && draft.name) {
    if (name !== draft.name) return true;
    open.namedAgain = true;
  }
  if (!open.namedAgain || !/^\s*\{/.test(text) || !/\}\s*$/.test(open.tail)) return false;
  return parseJson(draft.text) !== undefined;
}

/** Makes the function that sorts pieces into calls, by id, by index, or failing both by order. */
export function callAssembler(answer: Answer): (piece: CallPiece) => void {
  const byId = new Map<string, Open>();
  const byIndex = new Map<number, Open>();
  let last: Open | undefined;

  return (piece) => {
    const { id, function: called, extra_content } = piece;
    const index = piece.index ?? undefined;
    const given = called?.arguments ?? "";
    const text = typeof given === "string" ? given : JSON.stringify(given);
    const sameId = id ? byId.get(id) : undefined;
    const atIndex = index === undefined ? last : byIndex.get(index);
    let open = sameId && (index === undefined || sameId.index === index) ? sameId : atIndex;
    if (!open && !called && !id) open = last;
    if (!open || startsAnother(open, piece, text)) {
      const name = id && id !== open?.draft.id ? undefined : open?.draft.name;
      const draft = answer.open("tool-call", { name: called?.name || name });
      open = { draft, index, tail: "", namedAgain: false };
    }
    const { draft } = open;
    if (id && !draft.id) {
      draft.id = id;
      byId.set(id, open);
    }
    draft.name ||= called?.name ?? undefined;
    if (extra_content) draft.data = { extra_content };
    if (text) {
      draft.add(text);
      if (text.trim()) open.tail = text;
    }
    if (index !== undefined && open !== atIndex) byIndex.set(index, open);
    last = open;
  };
}
