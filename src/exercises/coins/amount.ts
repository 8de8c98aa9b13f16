import * as z from "zod/mini";
import { MONEY_RANGE, parseMoney } from "../../input/money.ts";
import { type Parameter, single } from "../../input/parameter.ts";
import { twoDecimals } from "../../text/numbers.ts";

export const amountParameter: Parameter<string> = single(
  { label: "Amount", description: "Like 3.45, $1,234.56 or 45¢.", expects: MONEY_RANGE, example: "3.45" },
  z.string(),
  (text) => twoDecimals(parseMoney(text)),
);
