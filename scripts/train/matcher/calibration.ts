import type { GradedCase } from "./weights";

const BIN_EDGES = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98, 1.01];
const [LEFT_MARGIN_PX, TOP_MARGIN_PX, PLOT_SIZE_PX] = [64, 24, 320];

const scaleX = (share: number) => (LEFT_MARGIN_PX + share * PLOT_SIZE_PX).toFixed(1);
const scaleY = (share: number) => (TOP_MARGIN_PX + (1 - share) * PLOT_SIZE_PX).toFixed(1);

/** Plots the accuracy of the first candidate against its predicted probability. */
export function renderCalibrationPlot(results: GradedCase[]): string {
  const points = BIN_EDGES.slice(1).flatMap((upperEdge, i) => {
    const bin = results.filter(
      ({ probability }) => probability >= (BIN_EDGES[i] ?? 0) && probability < upperEdge,
    );
    const computeBinMean = (getValue: (result: GradedCase) => number) =>
      bin.reduce((sum, result) => sum + getValue(result), 0) / bin.length;
    return bin.length > 0
      ? {
          count: bin.length,
          meanProbability: computeBinMean((result) => result.probability),
          accuracy: computeBinMean((result) => Number(result.isCorrect)),
        }
      : [];
  });
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (tick) =>
      `<path d="M${scaleX(tick)} ${scaleY(0)}V${scaleY(1)}M${scaleX(0)} ${scaleY(tick)}H${scaleX(1)}" stroke="#eaecf0"/>` +
      `<text x="${scaleX(tick)}" y="${scaleY(-0.055)}" text-anchor="middle">${tick}</text>` +
      `<text x="${scaleX(-0.025)}" y="${scaleY(tick - 0.012)}" text-anchor="end">${tick}</text>`,
  );
  const markers = points.map(
    ({ count, meanProbability, accuracy }) =>
      `<circle cx="${scaleX(meanProbability)}" cy="${scaleY(accuracy)}" r="4" fill="#36c"/><text x="${scaleX(meanProbability + 0.025)}" y="${scaleY(accuracy - 0.03)}">${count}</text>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 440 400" width="440" font-family="sans-serif" font-size="12" fill="#202122">`,
    "<title>Calibration of the matcher, cross-validated</title>",
    `<rect width="440" height="400" fill="#fff"/>`,
    ...grid,
    `<path d="M${scaleX(0)} ${scaleY(0)}L${scaleX(1)} ${scaleY(1)}" stroke="#72777d" stroke-dasharray="4"/>`,
    `<polyline points="${points.map(({ meanProbability, accuracy }) => `${scaleX(meanProbability)},${scaleY(accuracy)}`).join(" ")}" fill="none" stroke="#36c" stroke-width="2"/>`,
    ...markers,
    `<text x="${scaleX(0.5)}" y="${scaleY(-0.125)}" text-anchor="middle">Probability of the first candidate (labels: links in the bin)</text>`,
    `<text transform="translate(18 ${scaleY(0.5)}) rotate(-90)" text-anchor="middle">Share that is right</text>`,
    "</svg>\n",
  ].join("\n");
}
