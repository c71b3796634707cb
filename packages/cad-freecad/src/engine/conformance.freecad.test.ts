import { conformanceCases } from "@datumkit/cad/testing";
import { afterAll, describe, test } from "vitest";
import { INSTALLS } from "../../test/installs.js";
import { freecad } from "./engine.js";

describe.for(INSTALLS)("%s", (path) => {
  const engine = freecad({ path });
  afterAll(() => engine.close());
  for (const { name, run } of conformanceCases) test(name, () => run(engine));
});
