import { expect, it } from "vitest";
import { Folder } from "./harness.js";

it("the help that the build wrote down is the program's own", async () => {
  const folder = new Folder();
  const [written, own] = [await folder.run(["--help"]), await folder.run(["help"])];
  expect(written).toEqual(own);
  expect(written).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit status") });
});
