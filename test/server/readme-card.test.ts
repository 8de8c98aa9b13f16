import { expect, test } from "vitest";
import { useDevServer } from "../support/dev-server.ts";

const server = useDevServer();

// After a change to the pictures: npm run test:server -- --update
test("the README's card is what the product draws today", async () => {
  const response = await fetch(`${server.origin}/v1/yahtzee.svg?seed=42`);
  await expect(await response.text()).toMatchFileSnapshot("../../docs/yahtzee.svg");
});
