import type { Model } from "../model.js";
import { measure } from "../picking/measure.js";
import { isSameSpot } from "../state.js";
import { figuresOf, labelOf } from "../text/describe.js";
import { element, table } from "./dom.js";
import type { Panel } from "./toolbar.js";

/** A panel that is filled again whenever one of its inputs changes, and hidden while it is empty. */
function panel(
  model: Model,
  attributes: Record<string, string>,
  inputsOf: () => unknown[],
  fill: () => (Node | string)[],
): Panel {
  const made = element("div", attributes);
  let last: unknown[] = [];
  return {
    element: made,
    refresh() {
      const inputs = [model.wording, model.state.scene, ...inputsOf()];
      if (inputs.every((input, at) => input === last[at])) return;
      last = inputs;
      made.replaceChildren(...fill());
    },
  };
}

/** What is under the pointer or selected. It is read out only when the keyboard led there. */
export function status(model: Model): Panel {
  const shown = panel(
    model,
    { class: "panel status", role: "status" },
    () => [model.state.hovered, model.state.selection],
    () => {
      const {
        wording,
        state: { scene, hovered, selection },
      } = model;
      const spot = hovered ?? selection;
      if (!scene || !spot) return [];
      const thing = labelOf(scene, spot, wording);
      return [isSameSpot(spot, selection) ? wording.text("selected", { thing }) : thing];
    },
  );
  return {
    element: shown.element,
    refresh() {
      shown.element.ariaLive = model.state.isAiming ? "polite" : "off";
      shown.refresh();
    },
  };
}

/** The figures of the measurement, and what to do next. */
export function readout(model: Model): Panel {
  return panel(
    model,
    { class: "panel card", role: "status" },
    () => [model.state.tool, model.state.measured],
    () => {
      const {
        wording,
        state: { scene, tool, measured },
      } = model;
      if (!scene || tool !== "measure") return [];
      const found = measure(scene, measured);
      const next = (["measureFirst", "measureSecond"] as const)[measured.length];
      return [
        ...measured.map((spot) => element("p", {}, labelOf(scene, spot, wording))),
        ...(found ? [table(figuresOf(found, wording))] : []),
        ...(next ? [element("p", { class: "muted" }, wording.text(next))] : []),
      ];
    },
  );
}

/** What the colours of changes and toolpaths mean. */
export function legend(model: Model): Panel {
  return panel(
    model,
    { class: "panel card" },
    () => [model.state.layers],
    () => {
      const {
        wording,
        state: { scene, layers },
      } = model;
      const entry = (kind: "added" | "removed" | "cut" | "rapid", figure = "") =>
        element("p", { class: `key ${kind}` }, wording.text(kind) + figure);
      const changes = layers.changes && scene?.changes;
      const amounts = (["added", "removed"] as const).flatMap((kind) =>
        changes
          ? entry(kind, ` ≈ ${wording.number(Number(changes[kind].volume.toPrecision(3)))} mm³`)
          : [],
      );
      return [
        ...amounts,
        ...(layers.toolpaths && scene?.toolpaths ? [entry("cut"), entry("rapid")] : []),
      ];
    },
  );
}

/** The failed checks, numbered as they are on the part. */
export function markList(model: Model): Panel {
  const list = panel(
    model,
    { class: "panel card marks", role: "group" },
    () => [model.state.layers.marks],
    () =>
      (model.state.layers.marks ? (model.state.scene?.marks ?? []) : []).map(
        ({ check, message }, position) => {
          const button = element(
            "button",
            { type: "button" },
            element("b", {}, `${position + 1}`),
            check,
          );
          button.addEventListener("click", () => {
            if (model.state.openMark === position) model.set({ openMark: undefined });
            else model.showMark(position);
          });
          return element("div", {}, button, element("p", { lang: "en" }, message));
        },
      ),
  );
  return {
    element: list.element,
    refresh() {
      list.refresh();
      list.element.ariaLabel = model.wording.text("marks");
      list.element.querySelectorAll("button").forEach((button, position) => {
        button.ariaExpanded = `${position === model.state.openMark}`;
      });
    },
  };
}

/** What the mouse and the keys do. */
export function help(model: Model): Panel {
  return panel(
    model,
    { class: "panel card help", role: "status" },
    () => [model.state.isHelpOpen],
    () => {
      const { wording, state } = model;
      const gestures = (
        ["Orbit", "Pan", "Zoom", "Pick", "Point", "Faces", "Edges", "Clear"] as const
      ).map((name) => [wording.text(`help${name}`), wording.text(`help${name}Keys`)] as const);
      const keys = (
        [
          ["views", "0 – 6"],
          ["fit", "F"],
          ["section", "S"],
          ["measure", "M"],
          ["help", "H"],
        ] as const
      ).map(([name, key]) => [wording.text(name), key] as const);
      return state.isHelpOpen ? [table([...gestures, ...keys])] : [];
    },
  );
}

/** Why there is nothing to see. */
export function notice(model: Model, problemOf: () => Model["state"]["problem"]): Panel {
  return panel(
    model,
    { class: "notice", role: "status" },
    () => [problemOf()],
    () => {
      const problem = problemOf();
      if (!problem)
        return model.state.scene ? [] : [element("slot", {}, model.wording.text("empty"))];
      const detail = problem.detail ? [element("p", { lang: "en" }, problem.detail)] : [];
      return [element("p", { role: "alert" }, model.wording.text(problem.code)), ...detail];
    },
  );
}
