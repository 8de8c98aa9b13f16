export interface InputIssue {
  parameter: string;
  detail: string;
}

/** Why a text cannot be read, from a parser that does not know which parameter it is reading. */
export class Unreadable extends Error {}

/** A request that is refused for its parameters. */
export class InputError extends Error {
  constructor(readonly issues: InputIssue[]) {
    super(issues.map((issue) => issue.detail).join(" "));
  }
}

export function refuse(parameter: string, detail: string): never {
  throw new InputError([{ parameter, detail }]);
}
