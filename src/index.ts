import type { Hono } from "hono";
import { createApp } from "./app.ts";
import { EXERCISES } from "./exercises/index.ts";
import type { Bindings } from "./http/bindings.ts";

export type { Bindings };

/**
 * The Chalkdice app: a Worker's default export, a sub-app for `route()`, or a function to call in Node.
 *
 * @example
 * const response = await app.request("/v1/yahtzee?seed=42");
 */
const app: Hono<{ Bindings: Bindings }> = createApp(EXERCISES);

export default app;
