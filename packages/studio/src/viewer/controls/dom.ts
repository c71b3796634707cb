type Attributes = Record<string, string>;

/** Makes an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Names and values, side by side. */
export function table(rows: readonly (readonly [string, string])[]): HTMLElement {
  return element(
    "dl",
    {},
    ...rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}

/** Gives a control the name that is both read out and shown as its tip. */
export function label(control: HTMLElement, text: string): void {
  control.ariaLabel = text;
  control.title = text;
}

const ICONS = {
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M7.5 7.5h5v5h-5z",
  edges: "M10 2.5l6.5 3.75v7.5L10 17.5l-6.5-3.75v-7.5zM3.5 6.25L10 10l6.5-3.75M10 10v7.5",
  grid: "M7 3v14M13 3v14M3 7h14M3 13h14",
  section: "M3.5 3.5h13v13h-13zM3.5 9.5l6-6M3.5 15.5l12-12M8.5 16.5l8-8",
  measure: "M2.5 13.5l11-11 4 4-11 11zM6 10l1.5 1.5M8.5 7.5l2 2M11 5l1.5 1.5",
  marks: "M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.2v.1",
  changes: "M10 3v8M6 7h8M6 16h8",
  toolpaths: "M3 4h11.5a3 3 0 010 6h-9a3 3 0 000 6H17",
  help: "M7 7a3 3 0 114.6 2.5c-1 .7-1.6 1.2-1.6 2.7M10 15.8v.1",
  sectionFlip: "M4 7h12l-3-3M16 13H4l3 3",
};

/** A button that shows a picture. */
export function iconButton(icon: keyof typeof ICONS, onClick: () => void): HTMLButtonElement {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 20 20");
  picture.ariaHidden = "true";
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[icon]);
  const button = element("button", { type: "button" }, picture);
  button.addEventListener("click", onClick);
  return button;
}
