/** HTML or SVG that is safe to place in more of it. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | undefined | false | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join("");
  if (content === undefined || content === false) return "";
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template in which every value is escaped, unless it is markup already. */
export function markup(raw: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw }, ...values.map(textOf)));
}
