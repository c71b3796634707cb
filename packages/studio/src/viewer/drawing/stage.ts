import type { SceneData } from "@datumkit/cad/scene";
import {
  AmbientLight,
  DirectionalLight,
  type Object3D,
  type Plane,
  Scene,
  WebGLRenderer,
} from "three";
import type { Spot, State } from "../state.js";
import type { Viewpoint } from "../viewpoint.js";
import type { Palette } from "./palette.js";
import { bodyGeometry, edgeLines, emphasis, facesOfFeatures, shaded } from "./part.js";
import { Caps, outlineOf, planeOf } from "./section.js";
import { lines, release, together } from "./shapes.js";
import { changeTints, grid, toolpathLines } from "./surroundings.js";

/** Lamps that move with the eye, so that every side is lit alike. */
function lamps(): Object3D {
  const aimed = [
    { from: [-0.55, 0.62, 0.56], strength: 1.9 },
    { from: [0.1, -0.15, 1], strength: 0.85 },
  ].flatMap(({ from, strength }) => {
    const lamp = new DirectionalLight("#ffffff", strength);
    lamp.position.fromArray(from);
    return [lamp, lamp.target];
  });
  return together([new AmbientLight("#ffffff", 0.85), ...aimed]);
}

/** Draws a state with WebGL. Each thing is made again only when what it is made from has changed. */
export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #world = new Scene();
  readonly #lamps = lamps();
  readonly #shown = new Map<string, { object: Object3D; inputs: readonly unknown[] }>();
  readonly #clipping: Plane[] = [];
  readonly #retired: Object3D[] = [];
  #caps?: Caps;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.localClippingEnabled = true;
    this.#renderer.setClearAlpha(0);
    this.#world.add(this.#lamps);
  }

  /** A stage on a canvas, unless the browser has no WebGL to give. */
  static on(canvas: HTMLCanvasElement): Stage | undefined {
    const context = canvas.getContext("webgl2", { antialias: true, stencil: true });
    return context ? new Stage(canvas, context) : undefined;
  }

  #show(name: string, inputs: readonly unknown[], make: (() => Object3D) | false): void {
    const shown = this.#shown.get(name);
    if (make && shown?.inputs.every((input, at) => input === inputs[at])) return;
    if (shown) this.#retired.push(shown.object.removeFromParent());
    this.#shown.delete(name);
    if (!make) return;
    const object = make();
    this.#world.add(object);
    this.#shown.set(name, { object, inputs });
  }

  #arrange(scene: SceneData, state: State, palette: Palette): void {
    const { layers, section, highlight, hovered, measured } = state;
    const selection = state.tool === "pick" ? state.selection : undefined;
    const clippingPlanes = this.#clipping;
    const plane = section && planeOf(scene, section);
    clippingPlanes.splice(0, 1, ...(plane ? [plane] : []));
    const show = (name: string, inputs: unknown[], make: (() => Object3D) | false) =>
      this.#show(name, [scene, palette, ...inputs], make);
    const isComparing = layers.changes && scene.changes !== undefined;
    show("bodies", [isComparing], () => {
      const bodies = scene.bodies.map((body) => ({
        geometry: bodyGeometry(body),
        color: isComparing ? palette.unchanged : body.color,
      }));
      this.#caps = new Caps(scene, bodies, clippingPlanes);
      const meshes = bodies.map(({ geometry, color }) => shaded(geometry, color, clippingPlanes));
      return together([...meshes, this.#caps.object]);
    });
    this.#caps?.place(plane);
    const edge = { color: palette.edge, width: 1.5 };
    show("cut", [section], !!plane && (() => lines(outlineOf(scene, plane), edge)));
    show("edges", [], layers.edges && (() => edgeLines(scene, palette, clippingPlanes)));
    show("grid", [], layers.grid && (() => grid(scene, palette)));
    show("changes", [], layers.changes && (() => changeTints(scene, palette, clippingPlanes)));
    show("toolpaths", [], layers.toolpaths && (() => toolpathLines(scene, palette)));

    const ink = { color: palette.accent, opacity: 0.55, hiddenOpacity: 0.14, clippingPlanes };
    const onPart = (spots: readonly (Spot | undefined)[]) =>
      spots.filter((spot) => spot !== undefined && spot.kind !== "point");
    show("highlight", [highlight], () =>
      emphasis(scene, facesOfFeatures(scene, highlight), {
        ...ink,
        color: palette.highlight,
        hiddenOpacity: 0.06,
      }),
    );
    show("chosen", [selection, measured], () =>
      emphasis(scene, onPart([selection, ...measured]), ink),
    );
    show("hovered", [hovered], () =>
      emphasis(scene, onPart([hovered]), { ...ink, opacity: 0.25, hiddenOpacity: 0.08 }),
    );
  }

  draw(state: State, viewpoint: Viewpoint, palette: Palette): void {
    if (state.scene) this.#arrange(state.scene, state, palette);
    else for (const name of this.#shown.keys()) this.#show(name, [], false);
    const { width, height } = viewpoint;
    const [wide, high] = [width, height].map((side) => Math.floor(side * devicePixelRatio));
    if (this.canvas.width !== wide || this.canvas.height !== high)
      this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    const camera = viewpoint.settle();
    this.#lamps.quaternion.copy(camera.quaternion);
    this.#renderer.render(this.#world, camera);
    // Only now, so that what replaced them has taken over their compiled shaders.
    for (const object of this.#retired.splice(0)) release(object);
  }

  /** Gives back everything on the GPU, the context too: a page may hold only a few. */
  dispose(): void {
    release(this.#world);
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}
