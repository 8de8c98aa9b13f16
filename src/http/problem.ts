import type { Problem } from "../formats/format.ts";
import { InputError, type InputIssue } from "../input/errors.ts";

const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  429: "Too Many Requests",
  500: "Internal Server Error",
  501: "Not Implemented",
} as const;

type Status = keyof typeof TITLES;

/** A failure whose message is safe and useful to show. */
export class HttpError extends Error {
  constructor(
    readonly status: Status,
    detail: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }
}

function problem(status: Status, detail: string, errors: InputIssue[] = []): Problem {
  return { type: "about:blank", title: TITLES[status], status, detail, errors };
}

export function problemFor(error: unknown): Problem {
  if (error instanceof InputError) return problem(400, error.message, error.issues);
  if (error instanceof HttpError) return problem(error.status, error.message);
  return problem(500, "Something went wrong on our side, and it has been logged. Please try again.");
}
