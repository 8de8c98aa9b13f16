import { expect, test } from "vitest";
import { getRefusal } from "../support/requests.ts";

test.each([
  ["4d6 drop lowest", /\("drop lowest"\).*4d6dl1/],
  ["4d6drop lowest", /\("drop lowest"\).*4d6dl1/],
  ["4d6, drop the lowest", /4d6dl1/],
  ["4d6 Keep highest 3", /\("Keep highest 3"\).*4d6kh3/],
  ["4d6keep3", /\("keep3"\).*4d6kh3/],
  ["4d6 dl1", /\("dl1"\).*straight after its dice/],
  ["2d6 damage", /\("damage"\)/],
])("in %s, a word is not taken for a die", async (dice, cause) => {
  expect((await getRefusal(`/v1/roll?${new URLSearchParams({ dice })}`)).detail).toMatch(cause);
});
