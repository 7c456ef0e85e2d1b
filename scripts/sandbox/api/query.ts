import { LINK_PROPS } from "./link-props";
import { LISTS } from "./lists";
import {
  type ActionHandler,
  type Continuation,
  createBadContinueError,
  type Json,
  type QueryModule,
} from "./modules";
import { PAGE_PROPS } from "./page-props";
import { PageSet } from "./page-set";
import { revisions } from "./revisions";
import { prefixsearch, search } from "./search";
import { META } from "./session";

const GROUPS: Record<string, Record<string, QueryModule>> = {
  prop: { ...LINK_PROPS, ...PAGE_PROPS, revisions },
  list: { ...LISTS, search, prefixsearch },
  meta: META,
};
const GENERATORS = Object.fromEntries(
  Object.entries({ ...GROUPS.prop, ...GROUPS.list }).filter(([, module]) => module.isGenerator),
);

function addPrefix(prefix: string, continuation: Continuation): Json {
  return Object.fromEntries(
    Object.entries(continuation ?? {}).map(([name, value]) => [prefix + name, value]),
  );
}

/** `action=query`. The generator advances only after all `prop` modules have completed its current batch. */
export const handleQuery: ActionHandler = (params, context) => {
  const [generatorPosition = "", completedNames = "", unexpectedPart] =
    params.getString("continue")?.split("||") ?? [];
  if (unexpectedPart !== undefined) throw createBadContinueError();
  const isCompleted = (name: string) => completedNames.split("|").includes(name);
  const followsRedirects = params.getFlag("redirects");
  let pages = new PageSet(context.wiki, followsRedirects);
  pages.addRequestedPages(params);

  const result: Json = {};
  let generatorContinuation: Json = {};
  const generatorName = params.getEnum("generator", Object.keys(GENERATORS));
  const generator = GENERATORS[generatorName ?? ""];
  if (generatorPosition === "-") pages = new PageSet(context.wiki, false);
  if (generatorName && generator) {
    const moduleParams = params.scopeToModule(generatorName, `g${generator.prefix}`);
    if (generatorPosition === "-") moduleParams.markAllRead();
    else {
      const moduleResult = generator.executeModule(moduleParams, context, pages.entries);
      pages = new PageSet(context.wiki, followsRedirects);
      for (const title of moduleResult?.titles ?? []) pages.addTitle(title);
      generatorContinuation = addPrefix(moduleParams.prefix, moduleResult?.continuation);
      if (params.state.values.gsrinfo) result.searchinfo = moduleResult?.query?.searchinfo;
    }
  }

  const continuation: Json = {};
  const completedByGroup = { props: [] as string[], others: [] as string[] };
  let hasPropContinuation = false;
  const { entries } = pages;
  for (const [group, modules] of Object.entries(GROUPS))
    for (const name of params.getEnumList(group, Object.keys(modules))) {
      const module = modules[name] as QueryModule;
      const moduleParams = params.scopeToModule(name, module.prefix);
      if (isCompleted(name)) moduleParams.markAllRead();
      const moduleResult = isCompleted(name)
        ? undefined
        : module.executeModule(moduleParams, context, entries);
      Object.assign(result, moduleResult?.query);
      Object.assign(continuation, addPrefix(module.prefix, moduleResult?.continuation));
      if (!moduleResult?.continuation) completedByGroup[group === "prop" ? "props" : "others"].push(name);
      else if (group === "prop") hasPropContinuation = true;
    }

  let generatorKeys = "-";
  if (hasPropContinuation) {
    generatorKeys = generatorPosition;
    for (const key of generatorPosition.split("|").filter(Boolean))
      continuation[key] = params.state.values[key];
  } else if (Object.keys(generatorContinuation).length > 0) {
    generatorKeys = Object.keys(generatorContinuation).join("|");
    Object.assign(continuation, generatorContinuation);
    completedByGroup.props = [];
  }
  const completedModules = [...completedByGroup.props, ...completedByGroup.others].join("|");
  const body = { ...pages.toJson(), ...result };
  return {
    ...(!hasPropContinuation && { batchcomplete: true }),
    ...(Object.keys(continuation).length > 0 && {
      continue: { ...continuation, continue: `${generatorKeys}||${completedModules}` },
    }),
    ...(Object.keys(body).length > 0 && { query: body }),
  };
};
