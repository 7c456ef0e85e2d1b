import { defineDataset } from "../dataset/dataset";
import { foreignArticles } from "./articles-foreign";
import { ukrainianArticles } from "./articles-uk";
import { castles } from "./castles";
import { statements } from "./claims";
import { countries } from "./countries";
import { items } from "./items";
import { linkTargets } from "./links";
import { similarArticles } from "./similar-articles";

export { START_PAGE } from "./articles-uk";
export { ITEM } from "./items";

export const demoDataset = defineDataset(
  items,
  statements,
  ukrainianArticles,
  foreignArticles,
  similarArticles,
  linkTargets,
  countries,
  castles,
);
