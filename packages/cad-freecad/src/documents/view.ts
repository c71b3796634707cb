import { along, type Bounds, centerOf, norm, sizeOf, unit } from "@datumkit/cad/engine";
import { type Element, XMLSerializer } from "@xmldom/xmldom";
import type { Facts } from "../bridge/protocol.js";
import { entriesOf, xmlOf } from "./archive.js";

// Without its GUI, FreeCAD neither reads nor writes how a document looks. A file saved so would
// open with every solid hidden and its colours gone, so that part of the archive is kept here.

const VIEW = "GuiDocument.xml";
const BLANK =
  '<?xml version="1.0" encoding="utf-8"?>\n<Document SchemaVersion="1"><ViewProviderData Count="0"></ViewProviderData><Camera settings=""/></Document>';
/** What a new feature takes over from the one that it follows. */
const LOOKS =
  /^(ShapeColor|ShapeMaterial|ShapeAppearance|Transparency|LineColor|LineWidth|PointColor|PointSize)$/;

const childrenOf = (parent: Element | undefined, tag: string) =>
  [...(parent?.childNodes ?? [])].filter((node) => node.nodeName === tag) as Element[];
const nameOf = (element: Element) => element.getAttribute("name") ?? "";
const listOf = (provider: Element | undefined) => childrenOf(provider, "Properties")[0];
const propertyOf = (provider: Element | undefined, name: string) =>
  childrenOf(listOf(provider), "Property").find((one) => nameOf(one) === name);

/** How a document's objects look in FreeCAD's GUI. */
export class ViewData {
  readonly #entries: Record<string, Uint8Array>;
  readonly #xml;
  readonly #list: Element;
  readonly #providers: Map<string, Element>;

  constructor(file?: { name: string; bytes: Uint8Array }) {
    this.#entries = file
      ? entriesOf(file, (entry) => !/\.(brp|Map\.txt)$|^Document\.xml$/.test(entry))
      : {};
    this.#xml = xmlOf(file?.name ?? VIEW, this.#entries[VIEW] ?? new TextEncoder().encode(BLANK));
    this.#list = this.#xml.getElementsByTagName("ViewProviderData")[0] as Element;
    this.#providers = new Map(
      childrenOf(this.#list, "ViewProvider").map((one) => [nameOf(one), one]),
    );
  }

  #element(tag: string, attributes: Record<string, string>, parent: Element): Element {
    const element = this.#xml.createElement(tag);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element) as Element;
  }

  #propertiesOf(name: string): Element {
    const provider =
      this.#providers.get(name) ??
      this.#element("ViewProvider", { name, expanded: "0" }, this.#list);
    this.#providers.set(name, provider);
    return listOf(provider) ?? this.#element("Properties", {}, provider);
  }

  #set(object: string, name: string, type: string, tag: string, value: string): void {
    const list = this.#propertiesOf(object);
    const property =
      propertyOf(this.#providers.get(object), name) ??
      this.#element("Property", { name, type }, list);
    (childrenOf(property, tag)[0] ?? this.#element(tag, {}, property)).setAttribute("value", value);
  }

  isVisible(object: string): boolean | undefined {
    const value = childrenOf(
      propertyOf(this.#providers.get(object), "Visibility"),
      "Bool",
    )[0]?.getAttribute("value");
    return value ? value === "true" : undefined;
  }

  /** Gives an object a colour, written `#rrggbb`. */
  paint(object: string, color: string): void {
    this.#set(
      object,
      "ShapeColor",
      "App::PropertyColor",
      "PropertyColor",
      String(Number.parseInt(`${color.slice(1)}ff`, 16)),
    );
  }

  /** Makes a new object look as another does. */
  async imitate(object: string, model: string): Promise<void> {
    if (this.#providers.has(object)) return;
    const looks = childrenOf(listOf(this.#providers.get(model)), "Property").filter((one) =>
      LOOKS.test(nameOf(one)),
    );
    for (const property of looks) this.#propertiesOf(object).appendChild(property.cloneNode(true));
  }

  /** Has the document open on an isometric view of a box. */
  aimAt(bounds: Bounds): void {
    const size = norm(sizeOf(bounds));
    const position = along(centerOf(bounds), unit([1, -1, 1]), size).join(" ");
    const settings = `OrthographicCamera { viewportMapping ADJUST_CAMERA position ${position} orientation 0.742906 0.307722 0.594473 1.21712 nearDistance ${size / 4} farDistance ${2 * size} focalDistance ${size} height ${1.1 * size} }`;
    this.#xml.getElementsByTagName("Camera")[0]?.setAttribute("settings", settings);
  }

  /** The archive's entries for these objects, in base64. FreeCAD reads them in the order in which they are named. */
  entriesFor(facts: readonly Facts[]): [name: string, data: string][] {
    const present = new Set(facts.map(({ name }) => name));
    for (const [name, provider] of this.#providers)
      if (!present.has(name) && this.#providers.delete(name)) this.#list.removeChild(provider);
    for (const { name, visible } of facts) {
      this.#set(name, "Visibility", "App::PropertyBool", "Bool", String(visible));
      const list = this.#propertiesOf(name);
      list.setAttribute("Count", String(childrenOf(list, "Property").length));
    }
    this.#list.setAttribute("Count", String(this.#providers.size));

    const files = new Map<string, Uint8Array>();
    const thumbnails = Object.keys(this.#entries).filter((entry) =>
      entry.startsWith("thumbnails/"),
    );
    for (const entry of thumbnails) files.set(entry, this.#entries[entry] as Uint8Array);
    for (const element of this.#xml.getElementsByTagName("*")) {
      const given = element.getAttribute("file") ?? "";
      const bytes = this.#entries[given];
      if (!bytes) continue;
      let name = given;
      for (let copy = 1; files.has(name) || (name !== given && name in this.#entries); copy++)
        name = `${given}_${copy}`;
      element.setAttribute("file", name);
      this.#entries[name] = bytes;
      files.set(name, bytes);
    }
    const all = [
      [VIEW, new TextEncoder().encode(new XMLSerializer().serializeToString(this.#xml))] as const,
      ...files,
    ];
    return all.map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  }
}
