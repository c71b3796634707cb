import { signal } from "@preact/signals";
import { createRef } from "preact";
import type { DatumkitViewer } from "../../viewer/index.js";

/** The viewer, while a design is open. */
export const viewer = createRef<DatumkitViewer>();

/** The feature that is pointed at in the tree. */
export const highlighted = signal<string | undefined>(undefined);

/** The feature that made the face or edge which was picked last. */
export const pickedFeature = signal<string | undefined>(undefined);
