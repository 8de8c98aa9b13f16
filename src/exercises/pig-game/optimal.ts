import { PIG_START_CHANCES } from "../../generated/pig-table.ts";
import { type StartChances, type TurnValues, turnValues } from "./turn-values.ts";

function decodeDoubles(base64: string): StartChances {
  const binary = atob(base64);
  const view = new DataView(new ArrayBuffer(binary.length));
  for (let at = 0; at < binary.length; at++) view.setUint8(at, binary.charCodeAt(at));
  return Float64Array.from({ length: binary.length / 8 }, (_, index) => view.getFloat64(8 * index, true));
}

const STARTS = decodeDoubles(PIG_START_CHANCES);

export function optimalTurn(score: number, opponent: number): TurnValues {
  return turnValues(STARTS, score, opponent);
}
