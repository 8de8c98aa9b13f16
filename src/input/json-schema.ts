import * as z from "zod/mini";
import type { Parameter } from "./parameter.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function toJsonSchema(schema: z.ZodMiniType): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    // The input view leaves objects open, so a client keeps working when a release adds a field.
    io: "input",
    override({ jsonSchema }): void {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return converted;
}

/** What a client sends for a parameter. */
export function sentSchemaOf({ sentAs, schema }: Parameter): JsonSchema {
  return toJsonSchema(sentAs ?? schema);
}
