/** Asks the person for files. */
export function chooseFiles(onChosen: (files: File[]) => void, accept = ""): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    accept,
  });
  input.addEventListener("change", () => onChosen([...(input.files ?? [])]));
  input.click();
}

/** Hands the person a file. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's content as a `data:` address. */
export function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/** A file as the API takes it. */
export async function uploadOf(file: File): Promise<{ name: string; data: string }> {
  const address = await dataUrlOf(file);
  return { name: file.name, data: address.slice(address.lastIndexOf(",") + 1) };
}
