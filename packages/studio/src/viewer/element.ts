import { decodeScene } from "@datumkit/cad/scene";
import { styles } from "./controls/styles.js";
import { Display } from "./display.js";
import { Model } from "./model.js";
import { spotOn } from "./picking/picker.js";
import type { Messages } from "./text/english.js";
import { languageOf, Wording } from "./text/wording.js";
import type { Layers, Point, Section, Selection, ViewName } from "./types.js";
import { VIEWS } from "./viewpoint.js";

// A server that renders pages has no elements, and must still be able to import this.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

const PROPERTIES = [
  "scene",
  "highlight",
  "selection",
  "tool",
  "section",
  "layers",
  "messages",
] as const;

function expectOneOf(value: string, choices: readonly string[], what: string): void {
  if (!choices.includes(value))
    throw new RangeError(`"${value}" is not ${what}. Choose from: ${choices.join(", ")}.`);
}

/** `<datumkit-viewer>`: shows a scene from `@datumkit/cad/scene`, to look at, measure and pick from. */
export class DatumkitViewer extends Base {
  /** The attributes that it follows. */
  static readonly observedAttributes = ["theme", "lang", "src"];

  #display?: Display;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #model = new Model(
    () => this.#display?.invalidate(),
    (name, detail) =>
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
  );
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");

  #encoded?: Uint8Array | ArrayBuffer;
  #messages: Partial<Messages> = {};
  #loading?: AbortController;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** The bytes from `sceneOf`. The camera stays where it is while the design's name is the same. */
  get scene(): Uint8Array | ArrayBuffer | undefined {
    return this.#encoded;
  }

  set scene(encoded: Uint8Array | ArrayBuffer | undefined) {
    if (encoded && encoded === this.#encoded) return;
    this.#loading?.abort();
    this.#encoded = encoded;
    try {
      this.#model.show(encoded ? decodeScene(encoded) : undefined);
    } catch (error) {
      this.#fail("bad-scene", error);
    }
  }

  /** The ids of features whose faces are tinted. A recipe or a pattern stands for its members. */
  get highlight(): readonly string[] {
    return this.#model.state.highlight;
  }

  set highlight(features: readonly string[] | undefined) {
    this.#model.set({ highlight: [features ?? []].flat() });
  }

  /** The picked face or edge. Setting it sends no event, and a new scene clears it. */
  get selection(): Selection | undefined {
    const { selection } = this.#model.state;
    return selection && { kind: selection.kind, index: selection.index };
  }

  set selection(selection: Selection | undefined) {
    const { scene } = this.#model.state;
    if (selection) expectOneOf(selection.kind, ["face", "edge"], "a kind of selection");
    this.#model.set({ selection: scene && selection ? spotOn(scene, selection) : undefined });
  }

  /** What a click does. */
  get tool(): "pick" | "measure" {
    return this.#model.state.tool;
  }

  set tool(tool: "pick" | "measure") {
    expectOneOf(tool, ["pick", "measure"], "a tool");
    this.#model.use(tool);
  }

  /** Where the part is cut open. */
  get section(): Section | undefined {
    return this.#model.state.section;
  }

  set section(section: Section | undefined) {
    if (section) expectOneOf(section.axis, ["x", "y", "z"], "an axis");
    if (!Number.isFinite(section?.at ?? 0))
      throw new RangeError('A section\'s "at" must be a number of millimetres.');
    this.#model.set({ section: section ? { ...section } : undefined });
  }

  /** What is drawn besides the faces. Those that are left out when it is set stay as they are. */
  get layers(): Layers {
    return this.#model.state.layers;
  }

  set layers(layers: Partial<Layers>) {
    this.#model.setLayers(layers);
  }

  /** Texts that replace those of the language in use. */
  get messages(): Partial<Messages> {
    return this.#messages;
  }

  set messages(messages: Partial<Messages>) {
    this.#messages = messages;
    this.#translate();
  }

  /** Looks from a standard side, and fits the part. */
  view(name: ViewName): void {
    expectOneOf(name, Object.keys(VIEWS), "a view");
    this.#model.viewpoint.view(name);
  }

  /** Brings the whole part into view. */
  fit(): void {
    this.#model.viewpoint.fit();
  }

  /** Opens the mark of a failed requirement, by its position in the design, and centres on it. */
  showMark(requirement: number): void {
    const marks = this.#model.state.scene?.marks ?? [];
    this.#model.showMark(marks.findIndex((mark) => mark.requirement === requirement));
  }

  /** Where a point of the part is, in the coordinates of a pointer event's `clientX` and `clientY`. */
  project(point: Point): { x: number; y: number } {
    this.#display?.takeSize();
    const { viewpoint } = this.#model;
    const { left, top, width, height } = (this.#display?.frame ?? this).getBoundingClientRect();
    const { x, y } = viewpoint.project(point);
    return { x: left + (x * width) / viewpoint.width, y: top + (y * height) / viewpoint.height };
  }

  /** The viewport as a PNG, with its marks and dimensions and without its controls. */
  async capture(): Promise<Blob> {
    const picture = this.#display?.capture();
    if (!picture) throw new Error("There is nothing to capture: the viewer is not showing a part.");
    return picture;
  }

  /** Gives the keyboard to the viewport. */
  override focus(options?: FocusOptions): void {
    this.#display?.focus(options);
  }

  /** @hidden */
  connectedCallback(): void {
    // What was set before the element was defined hides the accessors.
    for (const name of PROPERTIES.filter((one) => Object.hasOwn(this, one))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#display = new Display(this.#model);
    const { frame, signal } = this.#display;
    this.#root.append(frame);
    this.#prefersDark.addEventListener("change", () => this.#restyle(), { signal });
    const languages = new MutationObserver(() => this.#translate());
    languages.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
    signal.addEventListener("abort", () => languages.disconnect());
    this.#translate();
    this.#restyle();
  }

  /** @hidden */
  disconnectedCallback(): void {
    this.#display?.dispose();
    this.#display = undefined;
  }

  /** @hidden */
  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (name === "theme") this.#restyle();
    else if (name === "lang") this.#translate();
    else if (value) void this.#load(value);
    else this.scene = undefined;
  }

  #restyle(): void {
    const theme = this.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && this.#prefersDark.matches);
    this.#display?.restyle(isDark ? "dark" : "light");
  }

  #translate(): void {
    this.#model.wording = new Wording(languageOf(this), this.#messages);
    this.#display?.invalidate();
  }

  async #load(url: string): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    try {
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      const encoded = await response.arrayBuffer();
      if (!signal.aborted) this.scene = encoded;
    } catch (error) {
      if (!signal.aborted) this.#fail("not-loaded", error);
    }
  }

  #fail(code: "bad-scene" | "not-loaded", error: unknown): void {
    const { message, hint = "" } = error as Error & { hint?: string };
    const detail = `${message} ${hint}`.trim();
    this.#encoded = undefined;
    this.#model.show(undefined, { code, detail });
    this.#model.emit("datumkit-error", { code, message: detail });
  }
}
