import { edgeOf, faceOf, type SceneData } from "@datumkit/cad/scene";
import { planeOf } from "./drawing/section.js";
import { measure } from "./picking/measure.js";
import { Picker } from "./picking/picker.js";
import { initialState, isSameSpot, type Spot, type State } from "./state.js";
import { labelOf } from "./text/describe.js";
import { Wording } from "./text/wording.js";
import type { Layers, PickDetail, Section, ViewerEvents } from "./types.js";
import { Viewpoint } from "./viewpoint.js";

type Emit = <Name extends keyof ViewerEvents>(name: Name, detail: ViewerEvents[Name]) => void;

/** The viewer's state, and what people can do to it. It outlasts the page's elements and the GPU's context. */
export class Model {
  state = initialState();
  wording = new Wording("en", {});
  readonly viewpoint: Viewpoint;
  #picker?: Picker;
  /** The design that the camera was last fitted to. */
  #framed?: string;

  constructor(
    private readonly onChange: () => void,
    readonly emit: Emit,
  ) {
    this.viewpoint = new Viewpoint(onChange);
  }

  set(changes: Partial<State>): void {
    if ("scene" in changes || "section" in changes) this.#picker = undefined;
    this.state = { ...this.state, ...changes };
    this.onChange();
  }

  /** Replaces the scene. Indices mean nothing in the next one, so what was picked is dropped. */
  show(scene: SceneData | undefined, problem?: State["problem"]): void {
    const cleared = { selection: undefined, hovered: undefined, openMark: undefined, measured: [] };
    this.set({ ...cleared, scene, problem });
    if (!scene) return;
    const { bodies, toolpaths, changes } = scene;
    const others = [toolpaths?.cut.points, toolpaths?.rapid.points, changes?.removed.corners];
    this.viewpoint.enclose([
      ...bodies.map(({ positions }) => positions),
      ...others.filter((points) => points !== undefined),
    ]);
    if (scene.name !== this.#framed) {
      const { section } = this.state;
      if (this.#framed !== undefined)
        this.set({ section: section && { ...section, at: undefined } });
      this.viewpoint.fit();
    }
    this.#framed = scene.name;
  }

  /** What is at a pixel. `isFree` asks for the very point there, with no snapping. */
  spotAt(x: number, y: number, { reach = 5, isFree = false } = {}): Spot | undefined {
    const { scene, section, tool } = this.state;
    if (!scene) return undefined;
    const { toScreen } = this.viewpoint;
    if (!this.#picker?.toScreen.equals(toScreen))
      this.#picker = new Picker(scene, toScreen, section && planeOf(scene, section));
    const snap = isFree ? "point" : tool === "measure" ? "corners" : "edges";
    return this.#picker.pick({ x, y, reach, snap });
  }

  #detailOf(spot: Spot | undefined): PickDetail | null {
    const { scene } = this.state;
    if (!scene || !spot || spot.kind === "point") return null;
    const { body, features } = (spot.kind === "face" ? faceOf : edgeOf)(scene, spot.index);
    const { name, revision } = scene;
    return {
      ...spot,
      body,
      feature: features[0],
      name,
      revision,
      label: labelOf(scene, spot, this.wording),
    };
  }

  hover(spot: Spot | undefined): void {
    if (isSameSpot(spot, this.state.hovered)) return;
    this.set({ hovered: spot });
    this.emit("datumkit-hover", this.#detailOf(spot));
  }

  /** Picks a spot with the tool in use. Nothing clears what that tool holds. */
  choose(spot: Spot | undefined): void {
    const { scene, tool, measured, selection } = this.state;
    if (!scene) return;
    if (tool === "measure") {
      const kept = measured.length === 1 && !isSameSpot(measured[0], spot) ? measured : [];
      this.set({ measured: spot ? [...kept, spot] : [] });
      this.emit("datumkit-measure", measure(scene, this.state.measured) ?? null);
    } else if (spot?.kind !== "point" && (spot || selection)) {
      this.set({ selection: spot });
      this.emit("datumkit-pick", this.#detailOf(spot));
    }
  }

  use(tool: State["tool"]): void {
    if (tool !== this.state.tool) this.set({ tool, measured: [], hovered: undefined });
  }

  toggleMeasuring(): void {
    this.use(this.state.tool === "measure" ? "pick" : "measure");
  }

  toggleSection(): void {
    this.set({ section: this.state.section ? undefined : { axis: "y" } });
  }

  moveSection(changes: Partial<Section>): void {
    this.set({ section: { axis: "y", ...this.state.section, ...changes } });
  }

  setLayers(layers: Partial<Layers>): void {
    this.set({ layers: { ...this.state.layers, ...layers } });
  }

  /** Opens a mark's message, and brings its place to the middle. */
  showMark(position: number): void {
    const point = this.state.scene?.marks[position]?.points[0];
    if (!point) return;
    this.setLayers({ marks: true });
    this.set({ openMark: position });
    this.viewpoint.centerOn(point);
  }

  /** Closes one thing, the most passing first. It says whether there was any. */
  dismiss(): boolean {
    const { isHelpOpen, openMark, tool, measured, selection } = this.state;
    if (isHelpOpen) this.set({ isHelpOpen: false });
    else if (openMark !== undefined) this.set({ openMark: undefined });
    else if (tool === "measure" && measured.length === 0) this.use("pick");
    else if (tool === "measure" || selection) this.choose(undefined);
    else return false;
    return true;
  }
}
