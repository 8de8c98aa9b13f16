import type { Exercise } from "../exercises/exercise.ts";
import { parametersOf } from "../http/answer.ts";
import { sentSchemaOf } from "../input/json-schema.ts";
import type { Parameter } from "../input/parameter.ts";
import type { Query } from "../input/query.ts";
import { writeDefault } from "../input/read-input.ts";

/** A parameter, with what its schema says about the control that suits it. */
export interface Field {
  name: string;
  parameter: Parameter;
  fallback: string | undefined;
  placeholder?: string;
  isOptional: boolean;
  choices: string[] | undefined;
  /** A phone's number pad suits it; that has no minus sign. */
  isCount: boolean;
  isList: boolean;
  maxItems: number;
}

export function fieldOf(name: string, parameter: Parameter): Field {
  const schema = sentSchemaOf(parameter);
  return {
    name,
    parameter,
    fallback: writeDefault(parameter)[0],
    isOptional: parameter.fallback === null,
    choices: schema.enum?.map(String),
    isCount: schema.type === "integer" && (schema.minimum ?? -1) >= 0,
    isList: schema.type === "array",
    maxItems: schema.maxItems ?? 1,
  };
}

export function fieldsOf(exercise: Exercise): Field[] {
  return Object.entries(parametersOf(exercise)).map(([name, parameter]) => fieldOf(name, parameter));
}

/** What a field holds for a query: what was typed, or else its default. */
export function textIn({ name, fallback, isList }: Field, query: Query): string {
  const texts = query.get(name)?.filter(Boolean) ?? [];
  return (isList ? texts.join(",") : texts[0]) || (fallback ?? "");
}

/** A form has a row for each item, so a comma within one can only be a decimal comma. */
export function withDecimalPoints({ parameters }: Exercise, query: Query): Query {
  const inRow = (text: string): string => text.replace(/^(\d+),(\d\d?)$/, "$1.$2");
  return new Map(
    [...query].map(([name, texts]) => [name, parameters[name]?.repeated ? texts.map(inRow) : texts]),
  );
}
