import type { Figure } from "../../exercises/report.ts";
import { drawChart } from "./chart.tsx";
import { drawCoins } from "./coins.tsx";
import type { Drawing } from "./drawing.tsx";
import { drawLabel } from "./label.tsx";
import { drawRanges } from "./ranges.tsx";
import { drawShares } from "./shares.tsx";

export function drawFigure(figure: Figure): Drawing {
  switch (figure.kind) {
    case "chart":
      return drawChart(figure);
    case "shares":
      return drawShares(figure);
    case "ranges":
      return drawRanges(figure);
    case "label":
      return drawLabel(figure);
    case "coins":
      return drawCoins(figure);
  }
}
