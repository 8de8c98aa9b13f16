/** What a deployment may provide. The app runs without any of it. */
export interface Bindings {
  /** Multiplies the rolls that one Yahtzee request may make, for a plan with more CPU time. */
  BUDGET_SCALE?: string | number;
  /** Cloudflare's rate-limit binding. */
  CHALKDICE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}
