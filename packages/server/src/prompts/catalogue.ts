import catalogue from "./catalogue.json" with { type: "json" };

/** A specialist that a turn can be given to. */
export interface Specialist {
  description: string;
  prompt?: string;
  /** The only tools with which it may change anything. Left out, all. */
  writes?: readonly string[];
}

/** The specialists, by name. */
export const AGENTS: Record<keyof typeof catalogue.agents, Specialist> = catalogue.agents;

/** What a turn can focus on, with requests to start from. */
export const MODES = catalogue.modes;

/** An object's keys, as the list that an enum takes. */
export const namesOf = <Table extends object>(table: Table) =>
  Object.keys(table) as [keyof Table & string];
