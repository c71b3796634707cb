const english = {
  waiting: "Waiting for the part…",
  invitation: "Pick a face or an edge to refer to it in the conversation.",
  send: "Send to chat",
  noPart: "No part was made.",
  /** For the model, and the person who sees it sent. */
  picked:
    "In the design {name}, revision {revision}, I picked the {description}. Its {kind} selector: {selector}",
};

const german: typeof english = {
  waiting: "Warten auf das Teil …",
  invitation: "Wählen Sie eine Fläche oder Kante, um sich im Gespräch darauf zu beziehen.",
  send: "In den Chat senden",
  noPart: "Es wurde kein Teil erzeugt.",
  picked:
    "In der Konstruktion {name}, Revision {revision}, habe ich gewählt: {description}. Selektor ({kind}): {selector}",
};

/** A text of the page in its language, with the values put in. */
export function textOf(key: keyof typeof english, values: Record<string, unknown> = {}): string {
  const messages = /^de\b/i.test(document.documentElement.lang) ? german : english;
  return messages[key].replace(/\{(\w+)\}/g, (_whole, name) => `${values[name]}`);
}
