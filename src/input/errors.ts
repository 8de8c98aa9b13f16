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

/** The detail leads with the name, since text and cards show it without the `parameter` field. */
export function issueWith(parameter: string, fault: string): InputIssue {
  return { parameter, detail: `${parameter}: ${fault}` };
}

export function refuse(parameter: string, fault: string): never {
  throw new InputError([issueWith(parameter, fault)]);
}
