import { rangeOf } from "../drawing/section.js";
import { roundLength } from "../drawing/surroundings.js";
import type { Model } from "../model.js";
import type { State } from "../state.js";
import type { Layers, ViewName } from "../types.js";
import { VIEWS } from "../viewpoint.js";
import { element, iconButton, label } from "./dom.js";

/** Some controls, and what brings them in line with the model. */
export interface Panel {
  element: HTMLElement;
  refresh(): void;
}

interface Action {
  name: "fit" | "section" | "measure" | "help" | keyof Layers;
  run(model: Model): void;
  isOn?(state: State): boolean;
  isOffered?(state: State): unknown;
}

const layer = (name: keyof Layers, isOffered?: Action["isOffered"]): Action => ({
  name,
  run: (model) => model.setLayers({ [name]: !model.state.layers[name] }),
  isOn: ({ layers }) => layers[name],
  isOffered,
});

const ACTIONS: Action[] = [
  { name: "fit", run: ({ viewpoint }) => viewpoint.fit() },
  { name: "section", run: (model) => model.toggleSection(), isOn: ({ section }) => !!section },
  {
    name: "measure",
    run: (model) => model.toggleMeasuring(),
    isOn: ({ tool }) => tool === "measure",
  },
  layer("edges"),
  layer("grid"),
  layer("marks", ({ scene }) => scene?.marks.length),
  layer("changes", ({ scene }) => scene?.changes),
  layer("toolpaths", ({ scene }) => scene?.toolpaths),
  {
    name: "help",
    run: (model) => model.set({ isHelpOpen: !model.state.isHelpOpen }),
    isOn: ({ isHelpOpen }) => isHelpOpen,
  },
];

/** The standard views, the tools and the layers. */
export function toolbar(model: Model): Panel {
  const prompt = element("option", { value: "", hidden: "" });
  const options = Object.keys(VIEWS).map((value) => element("option", { value }));
  const views = element("select", {}, prompt, ...options);
  views.addEventListener("change", () => model.viewpoint.view(views.value as ViewName));
  const buttons = ACTIONS.map((action) => ({
    ...action,
    button: iconButton(action.name, () => action.run(model)),
  }));
  const bar = element(
    "div",
    { class: "panel bar", role: "group", part: "toolbar" },
    views,
    ...buttons.map(({ button }) => button),
  );
  return {
    element: bar,
    refresh() {
      const { state, wording, viewpoint } = model;
      bar.ariaLabel = wording.text("toolbar");
      label(views, wording.text("views"));
      for (const option of [prompt, ...options]) {
        const text = wording.text((option.value as ViewName) || "viewsPrompt");
        if (option.text !== text) option.text = text;
      }
      if (views.value !== (viewpoint.name ?? "")) views.value = viewpoint.name ?? "";
      for (const { name, button, isOn, isOffered } of buttons) {
        label(button, wording.text(name));
        button.ariaPressed = isOn ? `${isOn(state)}` : null;
        button.hidden = isOffered !== undefined && !isOffered(state);
      }
    },
  };
}

/** The axis, position and side of the section. */
export function sectionBar(model: Model): Panel {
  const axes = (["x", "y", "z"] as const).map((axis) => {
    const button = element("button", { type: "button" }, axis.toUpperCase());
    button.addEventListener("click", () => model.moveSection({ axis, at: undefined }));
    return { axis, button };
  });
  const inputs = ["range", "number"].map((type) => element("input", { type }));
  for (const input of inputs) {
    input.addEventListener("input", () => {
      if (Number.isFinite(input.valueAsNumber)) model.moveSection({ at: input.valueAsNumber });
    });
  }
  const flip = iconButton("sectionFlip", () =>
    model.moveSection({ flip: !model.state.section?.flip }),
  );
  const bar = element(
    "div",
    { class: "panel bar", role: "group" },
    ...axes.map(({ button }) => button),
    ...inputs,
    flip,
  );
  return {
    element: bar,
    refresh() {
      const {
        wording,
        state: { scene, section },
      } = model;
      bar.hidden = !section;
      if (!scene || !section) return;
      bar.ariaLabel = wording.text("section");
      for (const { axis, button } of axes) {
        label(button, wording.text("sectionAxis", { axis: axis.toUpperCase() }));
        button.ariaPressed = `${axis === section.axis}`;
      }
      const { low, high, at } = rangeOf(scene, section);
      const step = roundLength((high - low) / 100);
      const tidy = (value: number) => `${Number(value.toFixed(6))}`;
      for (const input of inputs) {
        label(input, wording.text("sectionAt"));
        input.step = input.type === "range" ? tidy(step) : "any";
        input.min = tidy(Math.floor(low / step) * step);
        input.max = tidy(Math.ceil(high / step) * step);
        // What is half typed must stay as it is.
        if (!input.matches("[type=number]:focus")) input.value = tidy(at);
      }
      label(flip, wording.text("sectionFlip"));
      flip.ariaPressed = `${section.flip === true}`;
    },
  };
}
