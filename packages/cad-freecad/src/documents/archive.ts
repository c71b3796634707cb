import { type DocumentFile, invalid } from "@datumkit/cad/engine";
import { DOMParser, type Document } from "@xmldom/xmldom";
import { unzipSync } from "fflate";

/** A document that unpacks to more bytes than this is refused. */
const MOST_UNPACKED = 2e9;
const AGAIN = "Open it in FreeCAD and save it again, or use one of its .FCBak backups.";

/** The entries of a document's archive that are wanted, in order. */
export function entriesOf(
  { name, bytes }: Pick<DocumentFile, "name" | "bytes">,
  isWanted: (entry: string) => boolean,
): Record<string, Uint8Array> {
  const seen = { size: 0, isDocument: false };
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(bytes, {
      filter(entry) {
        seen.size += entry.originalSize;
        seen.isDocument ||= entry.name === "Document.xml";
        return seen.size <= MOST_UNPACKED && isWanted(entry.name);
      },
    });
  } catch {
    throw invalid(`${name} is not a FreeCAD document, or is cut short.`, AGAIN);
  }
  if (seen.size > MOST_UNPACKED)
    throw invalid(`${name} unpacks to over ${MOST_UNPACKED / 1e9} GB.`, "Split the document.");
  if (!seen.isDocument) throw invalid(`${name} is an archive, but not a FreeCAD document.`, AGAIN);
  return entries;
}

/** An entry that is XML. */
export function xmlOf(name: string, bytes: Uint8Array): Document {
  try {
    return new DOMParser({ onError: () => {} }).parseFromString(
      new TextDecoder().decode(bytes),
      "text/xml",
    );
  } catch {
    throw invalid(`${name} is damaged.`, AGAIN);
  }
}

/** What a document's file says that it holds. */
export interface Manifest {
  /** Of the FreeCAD that saved it, as major and minor. */
  version: number[];
  /** Each object's properties and the Python module that it works by, by its name. */
  objects: Map<string, { properties: string[]; module?: string }>;
}

/** Reads the manifest, without FreeCAD. */
export function manifestOf(file: Pick<DocumentFile, "name" | "bytes">): Manifest {
  const xml = xmlOf(
    file.name,
    entriesOf(file, (entry) => entry === "Document.xml")["Document.xml"] as Uint8Array,
  );
  const version =
    /(\d+)\.(\d+)/
      .exec(xml.documentElement?.getAttribute("ProgramVersion") ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  const objects = [
    ...(xml.getElementsByTagName("ObjectData")[0]?.getElementsByTagName("Object") ?? []),
  ].map((object) => {
    const properties = [...object.getElementsByTagName("Property")].filter(
      ({ parentNode }) => parentNode?.parentNode === object,
    );
    const proxy = properties
      .find((one) => one.getAttribute("name") === "Proxy")
      ?.getElementsByTagName("Python")[0];
    const found = {
      properties: properties.map((one) => one.getAttribute("name") ?? ""),
      module: proxy?.getAttribute("module") || undefined,
    };
    return [object.getAttribute("name") ?? "", found] as const;
  });
  return { version, objects: new Map(objects) };
}
