import type { Requests } from "../bridge/protocol.js";

/** A document that is open in the GUI. */
export interface LiveDocument {
  name: string;
  label: string;
  file: string;
  isActive: boolean;
  /** Whether the user is in the middle of an edit. */
  isBusy: boolean;
  /** The titles of its undo steps, the latest first. */
  undo: string[];
}

/** An object that is selected, or a part of one such as `Face3`. */
export interface Selected {
  object: string;
  part: string;
}

type About = { document: string };

/** The inputs and result of every request to the add-on. */
export type LiveRequests = Requests & {
  list_documents: [object, LiveDocument[]];
  new_document: [{ label: string }, label: string];
  undo: [About & { steps: number }, null];
  imitate: [About & { name: string; model: string }, null];
  selection: [About, Selected[]];
  prompt: [{ text: string | null }, null];
  reply: [object, "waiting" | "done" | "cancelled"];
  aim: [About & { method: string | null; camera: string | null; box: number[] | null }, null];
  capture: [About & { size: number[]; background: string }, base64: string];
};
