import type { Written } from "@datumkit/cad/engine";
import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../controls/notice.js";
import { coalesced } from "./coalesced.js";
import { api, project } from "./connection.js";
import { edit, view } from "./designs.js";
import { problemsOf, report } from "./problems.js";

/** How long a slider rests, after a key has moved it, before its value is saved. */
const REST_MS = 600;

/** Values that are not saved yet. */
interface Draft {
  name: string;
  parameters: Record<string, Written>;
  /** The parameter that was touched last. */
  last: string;
}

const draft = signal<Draft | undefined>(undefined);
const drawn = signal<{ name: string; scene: ArrayBuffer } | undefined>(undefined);
const refused = signal<{ name: string; parameter: string; problems: Problem[] } | undefined>(
  undefined,
);
const ifOpen = <Value extends { name: string }>(value: Value | undefined) =>
  value?.name === view.value?.name ? value : undefined;

/** The part with the unsaved values. Nothing has checked it. */
export const preview = computed(() => ifOpen(drawn.value)?.scene);

/** Whether there are unsaved values. */
export const isTuning = computed(() => ifOpen(draft.value) !== undefined);

/** Why the last value does not build, or was not saved. */
export const refusal = computed(() => ifOpen(refused.value));

/** A parameter's unsaved value. */
export function draftOf(parameter: string): Written | undefined {
  const parameters = ifOpen(draft.value)?.parameters ?? {};
  return Object.hasOwn(parameters, parameter) ? parameters[parameter] : undefined;
}

let previewed: Draft | undefined;
let toSave: Draft | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

async function draw(wanted: Draft): Promise<void> {
  const { name, parameters, last: parameter } = wanted;
  previewed = wanted;
  try {
    const route = "POST /api/projects/:projectId/designs/:name/preview";
    const response = await api.call(route, { ...project, name, parameters });
    drawn.value = { name, scene: await response.arrayBuffer() };
    refused.value = undefined;
  } catch (error) {
    refused.value = { name, parameter, problems: problemsOf(error) };
  }
}

async function save(wanted: Draft): Promise<void> {
  const { name, parameters, last: parameter } = wanted;
  const saved = new Map(ifOpen(wanted) && view.value?.parameters.map((one) => [one.name, one]));
  const edits = Object.entries(parameters)
    .filter(([key, value]) => saved.get(key)?.written !== value)
    .map(([key, value]) => ({ action: "set" as const, parameter: key, value }));
  try {
    if (edits.length > 0) await edit(name, edits);
  } catch (error) {
    refused.value = { name, parameter, problems: problemsOf(error) };
    if (!ifOpen(wanted)) report(error);
  }
  if (draft.value !== wanted) return;
  batch(() => {
    draft.value = undefined;
    drawn.value = undefined;
  });
}

// One request is under way at a time, and the next is for the newest values alone.
const work = coalesced(async () => {
  if (draft.value && draft.value !== previewed) await draw(draft.value);
  const wanted = toSave;
  // If a value has come meanwhile, the next run draws that before it is saved.
  if (!wanted || (wanted === draft.value && wanted !== previewed)) return;
  toSave = undefined;
  await save(wanted);
});

/** Shows the part with another value for a parameter, without saving that. */
export function tune(parameter: string, value: Written): void {
  if (!view.value) return;
  clearTimeout(resting);
  const earlier = ifOpen(draft.value);
  // The values of this design go on into the new draft, and are saved with that.
  if (earlier) toSave = undefined;
  const parameters = { ...earlier?.parameters, [parameter]: value };
  draft.value = { name: view.value.name, parameters, last: parameter };
  work();
}

/** Saves the unsaved values as one revision, which is checked. It resolves when that is shown. */
export function settle(): Promise<void> {
  clearTimeout(resting);
  toSave = draft.value ?? toSave;
  return work();
}

/** The same, unless another value follows at once. */
export function settleSoon(): void {
  clearTimeout(resting);
  resting = setTimeout(settle, REST_MS);
}
