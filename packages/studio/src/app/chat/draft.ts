import { computed, signal } from "@preact/signals";
import { dataUrlOf } from "../controls/files.js";
import { api, project } from "../state/connection.js";
import { latest } from "../state/designs.js";
import { report } from "../state/problems.js";
import { stored } from "../state/stored.js";
import { pickedFeature, viewer } from "../state/viewport.js";
import { t } from "../text/text.js";
import { type Selection, splitSelections, withSelections } from "./selections.js";

const MOST_FILES = 5;
const MOST_MEGABYTES = 55;

/** The words of the message that is being written. */
export const text = stored("draft", "", sessionStorage);

const selectionLines = stored("selections", "", sessionStorage);

/** The faces and edges that go with it. */
export const selections = computed(() => splitSelections(selectionLines.value).selections);

/** Sets the faces and edges that go with it. */
export function select(chosen: readonly Selection[]): void {
  selectionLines.value = withSelections("", chosen);
  if (chosen.length > 0) return;
  pickedFeature.value = undefined;
  if (viewer.current) viewer.current.selection = undefined;
}

/** A file that goes with the message. */
export interface Attachment {
  name: string;
  size: number;
  /** A `data:` address. */
  data: string;
}

/** The files that go with it. */
export const attachments = signal<Attachment[]>([]);

interface Picked {
  kind: "face" | "edge";
  label: string;
  point: number[];

  index: number;
  name: string;
  revision?: number;
  feature?: string;
}

let lastPick: Picked | null = null;

/** Puts the selector of a picked face or edge into the message, beside the others or in their place. */
export async function pick(picked: Picked | null, isAdding: boolean): Promise<void> {
  lastPick = picked;
  pickedFeature.value = picked?.feature;
  // A preview is no revision, so nothing can name its faces.
  if (picked?.revision === undefined) return;
  const { name, revision, kind, index, label } = picked;
  const found = await api.call("GET /api/projects/:projectId/designs/:name/selector", {
    ...project,
    name,
    revision,
    kind,
    index,
  });
  if (lastPick !== picked && !isAdding) return;
  const selector = JSON.stringify(found.selector);
  const others = isAdding ? selections.value.filter((one) => one.selector !== selector) : [];
  const point = JSON.stringify(picked.point.map((part) => Number(part.toFixed(2))));
  select([...others, { design: name, label, point, selector }]);
}

/** Adds files to the message. */
export async function attach(files: readonly File[]): Promise<void> {
  const all = [...attachments.value, ...files];
  if (
    all.length > MOST_FILES ||
    all.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6
  )
    return report({ message: t("attach.tooMany", { files: MOST_FILES, most: MOST_MEGABYTES }) });
  const read = async (file: File) => ({
    name: file.name,
    size: file.size,
    data: await dataUrlOf(file),
  });
  await Promise.all(files.map(read)).then((added) => {
    attachments.value = [...attachments.value, ...added];
  }, report);
}

/** Adds a picture of the part as it is seen now. */
export async function captureView(): Promise<void> {
  const picture = await viewer.current?.capture();
  if (picture) await attach([new File([picture], `${latest.value?.name}.png`, picture)]);
}
