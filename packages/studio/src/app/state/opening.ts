import { signal } from "@preact/signals";
import { uploadOf } from "../controls/files.js";
import { t } from "../text/text.js";
import { api, project } from "./connection.js";
import { expectWritten, openDesign } from "./designs.js";
import { alerts, report } from "./problems.js";
import { closeDialog } from "./screen.js";

const MAX_MEGABYTES = 55;
const WRITTEN = /\.(json|ya?ml|js|ts)$/i;
const SOLID = /\.(step|stp|stl)$/i;

// The person has not stated an example's requirements, so those do not tie the model's hands.
const AS_EXAMPLE = { ifTaken: "rename", author: "model" } as const;

/** What the file chooser offers. */
export const OPENABLE = ".step,.stp,.stl,.json,.yaml,.yml,.js,.ts,.dxf,.svg";

/** Something that a file leaves for the person to decide. */
export interface Asked {
  about: "units" | "taken";
  name: string;
  /** With nothing, the file is not opened. */
  answer(choice?: string): void;
}

/** The name of what is being opened. */
export const opening = signal<string | undefined>(undefined);
/** The question that it waits on. */
export const asked = signal<Asked | undefined>(undefined);

async function ask(about: Asked["about"], name: string): Promise<string | undefined> {
  const choice = await new Promise<string | undefined>((answer) => {
    asked.value = { about, name, answer };
  });
  asked.value = undefined;
  return choice;
}

async function openOne(file: File, others: File[], how?: typeof AS_EXAMPLE): Promise<void> {
  const isMesh = /\.stl$/i.test(file.name);
  const units = isMesh ? await ask("units", file.name) : undefined;
  if (isMesh && !units) return;
  const input = { ...project, files: await Promise.all([file, ...others].map(uploadOf)), units };
  const route = "POST /api/projects/:projectId/imports";
  let result = await api.call(route, { ...input, ...how });
  if (result.outcome === "conflict") {
    const choice = await ask("taken", result.name ?? file.name);
    if (!choice) return;
    result = await api.call(route, { ...input, ifTaken: choice as "rename" | "replace" });
  }
  expectWritten(result);
  await openDesign(result.name as string);
}

async function whileOpening(name: string, open: () => Promise<void>): Promise<void> {
  if (opening.value) return report({ message: t("open.busy", { name: opening.value }) });
  closeDialog();
  alerts.value = [];
  opening.value = name;
  await open().catch(report);
  opening.value = undefined;
}

/** Makes a design of each file, but for those that another of them refers to. */
export function openFiles(files: File[]): Promise<void> {
  return whileOpening(files.map(({ name }) => name).join(", "), async () => {
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MEGABYTES * 1e6)
      throw new Error(t("open.tooLarge", { most: MAX_MEGABYTES }));
    const written = files.filter(({ name }) => WRITTEN.test(name));
    const texts = await Promise.all(written.map((file) => file.text()));
    const isReferredTo = (file: File) =>
      texts.some((text, index) => written[index] !== file && text.includes(file.name));
    const own = files.filter((file) => !isReferredTo(file));
    const odd = own.find(({ name }) => !WRITTEN.test(name) && !SOLID.test(name));
    if (odd) throw new Error(t("open.unknown", { name: odd.name }));
    for (const file of own.length > 0 ? own : files) {
      const others = written.includes(file) ? files.filter((other) => other !== file) : [];
      await openOne(file, others);
    }
  });
}

/** A part that comes with the app. Its own file is the first. */
export interface Example {
  name: string;
  files: { name: string; text: string }[];
}

/** Copies an example into the project. */
export function openExample({ name, files }: Example): Promise<void> {
  const [own, ...others] = files.map((file) => new File([file.text], file.name));
  return whileOpening(name, () => openOne(own as File, others, AS_EXAMPLE));
}
