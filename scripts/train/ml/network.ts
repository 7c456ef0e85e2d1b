import {
  computeSigmoid,
  createSeededRandom,
  shuffleValues,
  type TrainingExample,
} from "../../../lib/ml/logistic";
import type { Network } from "../../../lib/ml/network";

const BATCH_SIZE = 64;
const LEARNING_RATE = 0.01;

interface TrainingOptions {
  seed: number;
  units: number;
  epochs: number;
  decay: number;
}

/** Adam with weight decay on the logistic loss. `weights` holds each hidden unit with its bias, then the output unit. */
export function fitNetwork(
  examples: TrainingExample[],
  { seed, units, epochs, decay }: TrainingOptions,
): Network {
  const random = createSeededRandom(seed);
  const inputCount = (examples[0]?.features.length ?? 0) + 1;
  const outputOffset = units * inputCount;
  const weights = Float64Array.from({ length: outputOffset + units + 1 }, () => (random() - 0.5) * 0.5);
  const gradient = new Float64Array(weights.length);
  const momentum = new Float64Array(weights.length);
  const secondMoment = new Float64Array(weights.length);
  const activations = new Float64Array(units + 1).fill(1);
  const rows = examples.map(({ features, label }) => ({ input: Float64Array.of(...features, 1), label }));
  let exampleCount = 0;

  for (let epoch = 0; epoch < epochs; epoch++)
    for (const { input, label } of shuffleValues(rows, random)) {
      let logit = weights[outputOffset + units] ?? 0;
      for (let unit = 0; unit < units; unit++) {
        let sum = 0;
        for (let i = 0; i < inputCount; i++) sum += (weights[unit * inputCount + i] ?? 0) * (input[i] ?? 0);
        activations[unit] = Math.max(0, sum);
        logit += Math.max(0, sum) * (weights[outputOffset + unit] ?? 0);
      }
      const error = computeSigmoid(logit) - Number(label);
      for (let unit = 0; unit <= units; unit++) {
        if (!activations[unit]) continue;
        gradient[outputOffset + unit] =
          (gradient[outputOffset + unit] ?? 0) + error * (activations[unit] ?? 0);
        const backpropagatedError = error * (weights[outputOffset + unit] ?? 0);
        for (let i = 0, weightIndex = unit * inputCount; i < inputCount && unit < units; i++, weightIndex++)
          gradient[weightIndex] = (gradient[weightIndex] ?? 0) + backpropagatedError * (input[i] ?? 0);
      }
      if (++exampleCount % BATCH_SIZE > 0) continue;
      const learningRate =
        LEARNING_RATE * Math.min(exampleCount / BATCH_SIZE / 100, 1 - exampleCount / (epochs * rows.length));
      for (let i = 0; i < weights.length; i++) {
        const derivative = gradient[i] ?? 0;
        momentum[i] = 0.9 * (momentum[i] ?? 0) + 0.1 * derivative;
        secondMoment[i] = 0.99 * (secondMoment[i] ?? 0) + 0.01 * derivative * derivative;
        const step = (momentum[i] ?? 0) / (Math.sqrt(secondMoment[i] ?? 0) + 1e-6);
        weights[i] = (weights[i] ?? 0) * (1 - learningRate * decay) - learningRate * step;
      }
      gradient.fill(0);
    }

  const extractUnit = (start: number, size: number) => {
    const roundedWeights = Array.from(
      weights.subarray(start, start + size),
      (weight) => Math.round(weight * 100) / 100,
    );
    return { bias: roundedWeights.pop() ?? 0, weights: roundedWeights };
  };
  return {
    hidden: Array.from({ length: units }, (_, unit) => extractUnit(unit * inputCount, inputCount)),
    output: extractUnit(outputOffset, units + 1),
  };
}

/** Merges `networks` into one network whose logit is the mean of their logits. */
export function averageNetworks(networks: Network[]): Network {
  const scaleWeight = (weight: number) => Number((weight / networks.length).toPrecision(3));
  return {
    hidden: networks.flatMap(({ hidden }) => hidden),
    output: {
      bias: scaleWeight(networks.reduce((sum, { output }) => sum + output.bias, 0)),
      weights: networks.flatMap(({ output }) => output.weights.map(scaleWeight)),
    },
  };
}
