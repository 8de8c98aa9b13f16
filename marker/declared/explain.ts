// Finds the fewest known bugs with which the reference prints what a program printed.

import { sort } from "d3-array";
import { at } from "../../src/maths/at.ts";
import { agrees, valueIn } from "./columns.ts";
import type { KnownBug, Step } from "./declaration.ts";
import type { Fitter, Model, Observed } from "./fit.ts";

type Steps<Rules> = readonly (readonly [Step<Rules>, Observed<Rules>[]])[];

/** A step that no model fits. */
export interface Trouble<Rules> {
  step: Step<Rules>;
  /** Empty where its runs showed nothing. */
  observed: Observed<Rules>[];
  isBlocked: boolean;
}

export interface Explanation<Rules> {
  model: Model<Rules>;
  fitted: Observed<Rules>[];
  troubles: Trouble<Rules>[];
}

/** Of the models that fit so far, so many are tried with each further bug. */
const MAX_GROWN = 4;

export class Explainer<Rules> {
  constructor(
    private readonly fitter: Fitter<Rules>,
    private readonly variants: readonly Partial<Rules>[],
    private readonly bugs: readonly KnownBug<Rules>[],
  ) {}

  /** Each set of bugs with the likeliest variant that passes. Those whose figures stand under their own words come first. */
  private modelsOf(
    sets: readonly (readonly KnownBug<Rules>[])[],
    observed: readonly Observed<Rules>[],
    passes: (model: Model<Rules>) => boolean = (model) => this.fitter.fit(model, observed) !== null,
  ): Model<Rules>[] {
    const variants = [{}, ...this.variants];
    const models = sets.flatMap((bugs) => {
      const variant = variants.find((each) => passes({ variant: each, bugs }));
      return variant ? [{ variant, bugs }] : [];
    });
    const unnamed = (model: Model<Rules>): number =>
      [...(this.fitter.fit(model, observed) ?? [])].filter(
        ([figure, columns]) => !columns.includes(this.fitter.columnsOf(figure).named),
      ).length;
    return sort(models, unnamed, ({ variant }) => variants.indexOf(variant));
  }

  /** Two bugs that change the same rule cannot both hold. */
  private withOneMore({ bugs }: Model<Rules>): KnownBug<Rules>[][] {
    const changed = bugs.flatMap(({ rules }) => Object.keys(rules));
    return this.bugs
      .filter(({ rules }) => Object.keys(rules).every((rule) => !changed.includes(rule)))
      .map((bug) => [...bugs, bug]);
  }

  /** The models with one more bug that a step shows, and that no later step speaks against. */
  private grow(
    models: readonly Model<Rules>[],
    observed: readonly Observed<Rules>[],
    fitted: readonly Observed<Rules>[],
    later: Steps<Rules>,
  ): Model<Rules>[] {
    // Few cases may have fitted so far, and they leave many places that are something else.
    const byName = new Map([...this.fitter.columns].map(([figure, { named }]) => [figure, [named]]));
    const alreadyFitting = later.filter(([, each]) => this.fitter.fit(at(models, 0), each, byName));
    return this.modelsOf(
      models.slice(0, MAX_GROWN).flatMap((model) => this.withOneMore(model)),
      [...observed, ...fitted],
      (model) =>
        this.fitter.isWitnessed(model, observed, fitted) &&
        alreadyFitting.every(([, each]) => this.fitter.fit(model, each, byName)),
    );
  }

  /** Whether a run has shown a fault that no model explains, which may upset its other figures too. */
  private isSpoilt({ runs }: Observed<Rules>, { model, troubles }: Explanation<Rules>): boolean {
    return troubles
      .flatMap(({ observed }) => observed)
      .filter((each) => each.runs.some((run) => runs.includes(run)))
      .some((each) =>
        this.fitter
          .duesOf(model, each)
          .some(([figure, due]) => !agrees(valueIn(this.fitter.columnsOf(figure).named, each.runs), due)),
      );
  }

  /** Step by step, so that each bug is found alone and the later steps are marked around it. */
  explain(steps: Steps<Rules>): Explanation<Rules> {
    let models: Model<Rules>[] = [{ variant: {}, bugs: [] }];
    const fitted: Observed<Rules>[] = [];
    const troubles: Trouble<Rules>[] = [];
    for (const [index, [step, all]] of steps.entries()) {
      const model = at(models, 0);
      const isBlocked = troubles.some((trouble) =>
        trouble.step.tests.some((test) => step.needs?.includes(test)),
      );
      const observed = all.filter(
        (each) =>
          this.fitter.duesOf(model, each).length > 0 &&
          !(isBlocked && this.isSpoilt(each, { model, fitted, troubles })),
      );
      const sets = observed.length > 0 ? models.map(({ bugs }) => bugs) : [];
      let found = this.modelsOf(sets, [...observed, ...fitted]);
      if (found.length === 0 && sets.length > 0 && !isBlocked)
        found = this.grow(models, observed, fitted, steps.slice(index + 1));
      if (found.length === 0) {
        troubles.push({ step, observed, isBlocked });
      } else {
        models = found;
        fitted.push(...observed);
      }
    }
    return { model: at(models, 0), fitted, troubles };
  }
}
