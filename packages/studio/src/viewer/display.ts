import type { SceneData } from "@datumkit/cad/scene";
import { element } from "./controls/dom.js";
import { listenToKeys } from "./controls/keyboard.js";
import { help, legend, markList, notice, readout, status } from "./controls/panels.js";
import { listenToPointer } from "./controls/pointer.js";
import { type Panel, sectionBar, toolbar } from "./controls/toolbar.js";
import { Annotations } from "./drawing/annotations.js";
import { hexOf, PALETTES, type Palette } from "./drawing/palette.js";
import { Stage } from "./drawing/stage.js";
import type { Model } from "./model.js";
import type { State } from "./state.js";

/** What a viewer has only while it is on a page: its elements, its listeners and its share of the GPU. */
export class Display {
  readonly frame: HTMLElement;
  readonly #canvas = element("canvas", { "aria-hidden": "true" });
  readonly #overlay = element("canvas", { "aria-hidden": "true" });
  readonly #hint = element("p", { id: "hint", hidden: "" });
  readonly #viewport = element(
    "div",
    { class: "viewport", role: "application", tabindex: "0", "aria-describedby": "hint" },
    this.#canvas,
    this.#overlay,
  );
  readonly #tools: HTMLElement;
  readonly #panels: Panel[];
  readonly #stop = new AbortController();
  readonly #sizes = new ResizeObserver(() => this.#draw());
  readonly #stage = Stage.on(this.#canvas);
  #problem: State["problem"] = this.#stage ? undefined : { code: "no-webgl" };
  #reported: State["problem"];
  #palette: Palette = PALETTES.light;
  #request?: number;
  #drawn?: SceneData;

  constructor(private readonly model: Model) {
    const start = [toolbar(model), sectionBar(model), readout(model), help(model)];
    const end = [markList(model), legend(model)];
    const over = [status(model), notice(model, () => this.#problem ?? model.state.problem)];
    this.#panels = [...start, ...end, ...over];
    const elementsOf = (panels: Panel[]) => panels.map((panel) => panel.element);
    this.#tools = element(
      "div",
      { class: "panels" },
      element("div", { class: "column" }, ...elementsOf(start)),
      element("div", { class: "column end" }, ...elementsOf(end)),
    );
    this.frame = element(
      "div",
      { class: "frame" },
      this.#viewport,
      this.#hint,
      this.#tools,
      ...elementsOf(over),
    );

    const { signal } = this.#stop;
    listenToPointer(this.#viewport, model, signal);
    listenToKeys(this.#viewport, model, signal);
    this.frame.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !model.dismiss()) return;
      // A dialog around the viewer stays open until there is nothing left to clear in it.
      event.preventDefault();
      event.stopPropagation();
    });
    for (const type of ["webglcontextlost", "webglcontextrestored"]) {
      const onChange = () => {
        this.#problem = type === "webglcontextlost" ? { code: "context-lost" } : undefined;
        this.invalidate();
      };
      this.#canvas.addEventListener(type, onChange, { signal });
    }
    // Moving to a screen of another density changes no size.
    addEventListener("resize", () => this.invalidate(), { signal });
    this.#sizes.observe(this.frame);
  }

  /** Aborts when the viewer leaves the page. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Takes a theme's colours, and the accent and background that the page's styles give. */
  restyle(theme: keyof typeof PALETTES): void {
    this.frame.classList.toggle("dark", theme === "dark");
    const { accentColor, backgroundColor } = getComputedStyle(this.frame);
    const own = accentColor && { accent: hexOf(accentColor), background: hexOf(backgroundColor) };
    this.#palette = { ...PALETTES[theme], ...own };
    this.invalidate();
  }

  /** Asks for one frame. Nothing is drawn while nothing changes. */
  invalidate(): void {
    this.#request ??= requestAnimationFrame(() => this.#draw());
  }

  /** Tells the camera the size that the page gives the viewer now. It says whether there is any. */
  takeSize(): boolean {
    const { clientWidth, clientHeight } = this.frame;
    const hasSize = clientWidth > 0 && clientHeight > 0;
    if (hasSize) this.model.viewpoint.resize(clientWidth, clientHeight);
    return hasSize;
  }

  #refresh(): void {
    const { state, wording } = this.model;
    const { scene } = state;
    const isIdle = !scene || this.#problem !== undefined;
    this.#tools.hidden = isIdle;
    this.#viewport.hidden = isIdle;
    this.#viewport.ariaLabel = scene
      ? wording.text("viewerOf", { name: scene.name })
      : wording.text("viewer");
    this.#viewport.classList.toggle("over", state.hovered !== undefined);
    this.#viewport.classList.toggle("measuring", state.tool === "measure");
    this.#hint.textContent = wording.text("keyboardHint");
    for (const panel of this.#panels) panel.refresh();
  }

  /** Draws now, and says whether it could. */
  #draw(): boolean {
    const hasSize = this.takeSize();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#refresh();
    const { state, viewpoint, wording, emit } = this.model;
    const problem = this.#problem;
    if (problem && problem !== this.#reported)
      emit("datumkit-error", { code: problem.code, message: wording.text(problem.code) });
    this.#reported = problem;
    const context = this.#overlay.getContext("2d");
    if (!hasSize || problem || !this.#stage || !context) return false;
    this.#stage.draw(state, viewpoint, this.#palette);
    new Annotations(context, viewpoint, this.#palette, wording).draw(state);
    const isNew = state.scene !== this.#drawn;
    this.#drawn = state.scene;
    if (state.scene && isNew)
      emit("datumkit-render", { name: state.scene.name, revision: state.scene.revision });
    return state.scene !== undefined;
  }

  /** The viewport as a PNG, if it shows a part. */
  capture(): Promise<Blob> | undefined {
    if (!this.#draw()) return undefined;
    const picture = new OffscreenCanvas(this.#canvas.width, this.#canvas.height);
    const context = picture.getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.fillStyle = this.#palette.background;
    context.fillRect(0, 0, picture.width, picture.height);
    for (const layer of [this.#canvas, this.#overlay]) context.drawImage(layer, 0, 0);
    return picture.convertToBlob({ type: "image/png" });
  }

  focus(options?: FocusOptions): void {
    this.#refresh();
    this.#viewport.focus(options);
  }

  dispose(): void {
    this.#stop.abort();
    this.#sizes.disconnect();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#stage?.dispose();
    this.frame.remove();
  }
}
