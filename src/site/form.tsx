import { range } from "d3-array";
import type { JSXElement } from "../formats/page.tsx";
import type { InputIssue } from "../input/errors.ts";
import type { Query } from "../input/query.ts";
import { excerpt } from "../text/excerpt.ts";
import { type Field, textIn } from "./fields.ts";
import { FILLED } from "./filled.ts";

const MIN_ROWS = 3;

interface FormState {
  query: Query;
  issues: readonly InputIssue[];
  /** The field that the keyboard starts in. */
  focus: string | undefined;
}

function issuesOf({ name }: Field, { issues }: FormState): InputIssue[] {
  return issues.filter(({ parameter }) => parameter === name);
}

function controlAttributes(
  field: Field,
  state: FormState,
  row: number = 0,
): Record<string, string | boolean | undefined> {
  const { name } = field;
  const wrongRows = issuesOf(field, state).map((issue) => issue.row ?? 0);
  const isWrong = wrongRows.includes(row);
  return {
    name,
    "aria-describedby": isWrong ? `${name}-error ${name}-help` : `${name}-help`,
    "aria-invalid": isWrong ? "true" : undefined,
    autofocus: state.focus === name && row === (wrongRows[0] ?? 0),
  };
}

// Text inputs throughout: type="number" would turn away "1,000", and wipe out a typo in place of keeping it.
const PLAIN_TEXT = { type: "text", autocapitalize: "off", spellcheck: false } as const;

function Messages({ field, state }: { field: Field; state: FormState }): JSXElement {
  const issues = issuesOf(field, state);
  return (
    <>
      {issues.length > 0 && (
        <div class="error" id={`${field.name}-error`}>
          {issues.map(({ row, inForm, detail }) => (
            <p>
              {row !== undefined && `${field.parameter.label} ${row + 1}: `}
              {inForm ?? detail}
            </p>
          ))}
          {field.name === "seed" && <p>"New dice" runs without this seed.</p>}
        </div>
      )}
      <p class="help" id={`${field.name}-help`}>
        {field.parameter.description}
      </p>
    </>
  );
}

function Choices({
  choices,
  typed,
  mayBeBlank,
}: {
  choices: readonly string[];
  typed: string;
  mayBeBlank: boolean;
}): JSXElement {
  const chosen = choices.find((choice) => choice === typed.toLowerCase()) ?? excerpt(typed);
  return (
    <>
      {[...new Set([...(mayBeBlank ? [""] : []), ...choices, chosen])].map((choice) => (
        <option selected={choice === chosen}>{choice}</option>
      ))}
    </>
  );
}

function SingleField({ field, state }: { field: Field; state: FormState }): JSXElement {
  const { name, parameter, fallback, choices, isCount } = field;
  const typed = textIn(field, state.query);
  return (
    <div class="field">
      <label for={`field-${name}`}>
        {parameter.label} {field.isOptional && <small>optional</small>}
      </label>
      {choices ? (
        <select id={`field-${name}`} {...controlAttributes(field, state)}>
          <Choices choices={choices} typed={typed} mayBeBlank={fallback === undefined} />
        </select>
      ) : (
        <input
          id={`field-${name}`}
          value={typed}
          placeholder={field.placeholder}
          inputmode={isCount ? "numeric" : undefined}
          {...PLAIN_TEXT}
          {...controlAttributes(field, state)}
        />
      )}
      <Messages field={field} state={state} />
    </div>
  );
}

/** Repeated parameters pair by position, so they share rows. There is always a blank row to add one more. */
function RepeatedFields({ fields, state }: { fields: readonly Field[]; state: FormState }): JSXElement {
  const typedFor = ({ name }: Field): readonly string[] => state.query.get(name) ?? [];
  const filled = Math.max(...fields.map((field) => typedFor(field).findLastIndex(Boolean) + 1));
  const rows = Math.min(Math.max(MIN_ROWS, filled + 1), ...fields.map(({ maxItems }) => maxItems));
  // Beside blanks, a value that serves all rows would be read as leaving them half filled.
  const valueAt = (field: Field, row: number): string => {
    const typed = typedFor(field);
    const standsForAll =
      field.parameter.oneServesAll && typed.length === 1 && fields.some((other) => typedFor(other)[row]);
    return typed[standsForAll ? 0 : row] ?? "";
  };
  return (
    <div class="field wide">
      <div class="rows" style={`--columns:${fields.length}`}>
        {fields.map(({ parameter }) => (
          <b aria-hidden="true">{parameter.label}</b>
        ))}
        {range(rows).map((row) =>
          fields.map((field) => (
            <input
              aria-label={`${field.parameter.label} ${row + 1}`}
              value={valueAt(field, row)}
              {...PLAIN_TEXT}
              {...controlAttributes(field, state, row)}
            />
          )),
        )}
      </div>
      {fields.map((field) => (
        <Messages field={field} state={state} />
      ))}
    </div>
  );
}

interface FormProps {
  fields: readonly Field[];
  query: Query;
  issues: readonly InputIssue[];
  /** The field to start in, where none is wrong. */
  asked?: string;
}

/** The fields of a form, with those that are seldom wanted folded away unless they are in use. */
export function Fields({ fields, query, issues, asked }: FormProps): JSXElement {
  const shown = fields.filter(({ parameter }) => parameter.lifetime !== "chunk");
  const repeated = shown.filter(({ parameter }) => parameter.repeated);
  const extra = shown.filter(({ parameter }) => parameter.isExtra);
  const focus = shown.find(({ name }) => issues.some(({ parameter }) => parameter === name))?.name ?? asked;
  const state = { query, issues, focus };
  const isInUse = (field: Field): boolean =>
    issuesOf(field, state).length > 0 ||
    (query.get(field.name) ?? []).some((text) => text !== "" && text !== field.fallback);
  return (
    <>
      {repeated.length > 0 && <RepeatedFields fields={repeated} state={state} />}
      {shown
        .filter(({ parameter }) => !parameter.repeated && !parameter.isExtra)
        .map((field) => (
          <SingleField field={field} state={state} />
        ))}
      {extra.length > 0 && (
        <details class="wide" open={extra.some(isInUse)}>
          <summary>More options</summary>
          <div class="fields">
            {extra.map((field) => (
              <SingleField field={field} state={state} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function Form({
  action,
  filled,
  ...form
}: FormProps & { action: string; filled: string | null }): JSXElement {
  return (
    // The fragment takes the focus to the result. A browser's own memory of the fields would contradict it after Back.
    <form id="form" class="panel" action={`${action}#result`} autocomplete="off" aria-label="Parameters">
      <Fields {...form} />
      {filled && <input type="hidden" name={FILLED} value={filled} />}
      <p class="actions wide">
        <button class="button" type="submit" name="_do" value="run">
          Run
        </button>
        {form.fields.some(({ name }) => name === "seed") && (
          <button class="button quiet" type="submit" name="_do" value="new">
            New dice
          </button>
        )}
      </p>
    </form>
  );
}
