import type { Output } from "../formats/exporter.js";

/** Numbered, unchanging records under names, and the files that they refer to. */
export interface Shelf {
  names(): Promise<string[]>;
  /** The highest number under a name, or 0. */
  head(name: string): Promise<number>;
  read(name: string, number: number): Promise<Uint8Array>;
  /** Stores a record durably, whole or not at all. Gives false if that number is taken. */
  append(name: string, number: number, record: Uint8Array): Promise<boolean>;
  putBlob(hash: string, bytes: Uint8Array): Promise<void>;
  getBlob(hash: string): Promise<Uint8Array>;
}

/** Where a project keeps things. Paths come from a model, and must be kept inside the project. */
export interface Storage {
  designs: Shelf;
  library: Shelf;
  readFile(path: string): Promise<Uint8Array>;
  /** Writes files and gives their full paths. Overwriting anyone else's work is a `conflict`. */
  writeFiles(outputs: readonly Output[]): Promise<string[]>;
}
