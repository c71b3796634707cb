import type { DesignResult, Edit } from "@datumkit/cad";
import type { DesignView, Milling, RevisionSummary } from "@datumkit/server/client";
import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../controls/notice.js";
import { coalesced } from "./coalesced.js";
import { api, project } from "./connection.js";
import { isOffline, problemsOf } from "./problems.js";
import { stored } from "./stored.js";

/** The project's designs, the last changed first. There is no list until it has been read. */
export const designs = signal<RevisionSummary[] | undefined>(undefined);

const chosenName = stored("design", "", sessionStorage);

/** The latest revision of the design that is open. */
export const latest = computed(
  () => designs.value?.find(({ name }) => name === chosenName.value) ?? designs.value?.[0],
);

/** An earlier revision that is looked at in place of the latest. */
export const pinned = signal<number | undefined>(undefined);

/** Whether the scene shows what the revision added and removed. */
export const showsChanges = signal(false);

/** The last milling program, and whether the scene shows its paths. */
export const milling = signal<{ name: string; program: Milling; isShown: boolean } | undefined>(
  undefined,
);

/** The revision on the screen, and its scene. */
export const view = signal<DesignView | undefined>(undefined);
export const scene = signal<ArrayBuffer | undefined>(undefined);

/** Whether a revision is on its way to the screen. */
export const isLoading = signal(false);

/** Why the design that is open cannot be shown. */
export const failure = signal<Problem[]>([]);

/** While the person is in the middle of something, the design that is open stays open. */
export const isHeld = signal(false);

let shownKey = "";

// The screen goes to the design that a model is working on, in this chat or in an MCP client.
function takeList(list: RevisionSummary[]): void {
  const [newest] = list;
  const isNews = designs.value && newest?.time !== designs.value[0]?.time;
  const follows = isNews && newest?.author === "model" && !isHeld.value && !pinned.value;
  batch(() => {
    designs.value = list;
    chosenName.value = (follows ? newest.name : chosenName.value || newest?.name) ?? "";
  });
}

function wanted() {
  if (!latest.value) return undefined;
  const { name } = latest.value;
  const revision = pinned.value ?? latest.value.revision;
  const { name: milled, program, isShown } = milling.value ?? {};
  const hasPaths = isShown && milled === name && program?.revision === revision && !pinned.value;
  const against = showsChanges.value && revision > 1 ? revision - 1 : undefined;
  return { name, revision, against, top: hasPaths ? program?.setup.top : undefined };
}

type Which = NonNullable<ReturnType<typeof wanted>>;

async function sceneOf({ name, revision, against, top }: Which): Promise<ArrayBuffer> {
  const design = { ...project, name };
  const response = top
    ? api.call("POST /api/projects/:projectId/designs/:name/toolpaths", { ...design, top })
    : api.call("GET /api/projects/:projectId/designs/:name/scene", {
        ...design,
        revision,
        against,
      });
  return (await response).arrayBuffer();
}

// An older part under a newer revision's number would mislead, so what fails is taken away.
async function show(which: Which): Promise<void> {
  const { name, revision } = which;
  const results = await Promise.allSettled([
    api.call("GET /api/projects/:projectId/designs/:name", { ...project, name, revision }),
    sceneOf(which),
  ]);
  const [read, drawn] = results;
  const failed = results.find((result) => result.status === "rejected");
  if (!failed || !isOffline(failed.reason)) {
    batch(() => {
      view.value = read.status === "fulfilled" ? read.value : undefined;
      scene.value = drawn.status === "fulfilled" ? drawn.value : undefined;
    });
  }
  if (failed) throw failed.reason;
}

/** Brings the screen up to date with the project, and with what the person has chosen to see. */
export const refresh = coalesced(async () => {
  try {
    takeList((await api.call("GET /api/projects/:projectId/designs", project)).designs);

    const which = wanted();
    const key = JSON.stringify([which, latest.value?.time]);
    if (which?.name !== view.value?.name) view.value = scene.value = undefined;
    if (which && (key !== shownKey || !view.value)) {
      isLoading.value = true;
      await show(which);
    }
    shownKey = key;
    failure.value = [];
  } catch (error) {
    shownKey = "";
    if (!isOffline(error)) failure.value = problemsOf(error);
  } finally {
    isLoading.value = false;
  }
});

/** Opens a design at its latest revision, or at an earlier one. */
export function openDesign(name: string, revision?: number): Promise<void> {
  batch(() => {
    chosenName.value = name;
    pinned.value = revision;
  });
  return refresh();
}

/** Throws a write's result unless it has made a revision. */
export function expectWritten(result: DesignResult): void {
  if (result.outcome !== "succeeded" && result.outcome !== "partial") throw result;
}

/** Edits a design as the user, and shows it. With `expectedRevision`, only if it is still at that. */
export async function edit(name: string, edits: Edit[], expectedRevision?: number): Promise<void> {
  const route = "POST /api/projects/:projectId/designs/:name/edits";
  expectWritten(await api.call(route, { ...project, name, edits, expectedRevision }));
  await refresh();
}

/** Undoes, redoes or restores. If the design has moved on unseen, nothing is changed. */
export async function revert(to: "undo" | "redo" | number): Promise<void> {
  if (!latest.value) return;
  const { name, revision: expectedRevision } = latest.value;
  expectWritten(
    await api.call("POST /api/projects/:projectId/designs/:name/revert", {
      ...project,
      name,
      to,
      expectedRevision,
    }),
  );
  await openDesign(name);
}
