import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, it } from "vitest";
import { serve } from "./harness.js";

it("the document is valid OpenAPI 3.1, and its references resolve", async () => {
  const document = await (await serve()).call("GET /api/openapi.json");
  const validator = new Validator();
  expect(await validator.validate(document as never)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(() => validator.resolveRefs()).not.toThrow();
});
