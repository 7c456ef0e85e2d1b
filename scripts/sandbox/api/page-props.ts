import { buildIndexUrl, buildPageUrl } from "../../../lib/wiki/urls";
import { ApiError, createUnimplementedError, type Params } from "../protocol/params";
import { buildThumbnail } from "../render/thumbnail";
import type { Page } from "../store/page";
import { extractPageText } from "../store/plain-text";
import { CATEGORY, FILE } from "../store/titles";
import { type Entity, getEntityClaims } from "../store/wikidata";
import { isHiddenCategory } from "./link-props";
import {
  type ApiContext,
  type ExistingPageEntry,
  filterExistingEntries,
  type Json,
  type QueryModule,
} from "./modules";
import { getPermissionErrors, getProtectionLevel } from "./permissions";

/** Returns the item linked to `page`; on Wikidata, the entity that `page` stores. */
function getPageEntity(page: Page, { sites }: ApiContext): Entity | undefined {
  return page.wiki.site === "wikidata"
    ? sites.wikidata.getEntity(page.title)
    : sites.wikidata.resolve(page.source.item);
}

/** Returns up to `limit` entries, for modules whose continuation is an offset. */
function paginateByOffset(params: Params, entries: ExistingPageEntry[], limit: number) {
  const offset = params.getInteger("continue") ?? 0;
  const continuation = offset + limit < entries.length ? { continue: offset + limit } : undefined;
  return { batch: entries.slice(offset, offset + limit), continuation };
}

const pageprops: QueryModule = {
  prefix: "pp",
  executeModule(params, context, entries) {
    const requestedProps = params.getList("prop");
    for (const { page, output } of filterExistingEntries(entries)) {
      const { item, disambiguation, wikitext, image } = page.source;
      const entity = page.wiki.site === "wikidata" ? getPageEntity(page, context) : undefined;
      const props = Object.entries({
        disambiguation: (disambiguation ?? wikitext?.includes("__DISAMBIG__")) ? "" : undefined,
        hiddencat: page.ns === CATEGORY && isHiddenCategory(page, page.wiki) ? "" : undefined,
        page_image_free: image?.replaceAll(" ", "_"),
        "wb-claims": entity && String(Object.values(getEntityClaims(entity)).flat().length),
        "wb-sitelinks": entity && String(Object.keys(entity.articles).length),
        wikibase_item: item,
      }).filter(
        ([name, value]) => value !== undefined && (!requestedProps?.length || requestedProps.includes(name)),
      );
      if (props.length > 0) output.pageprops = Object.fromEntries(props);
    }
    return undefined;
  },
};

const description: QueryModule = {
  prefix: "desc",
  executeModule(_, context, entries) {
    for (const { page, output } of filterExistingEntries(entries)) {
      const { site } = page.wiki;
      const centralDescription = getPageEntity(page, context)?.descriptions?.[
        site === "wikidata" ? context.language : site
      ];
      // English Wikipedia uses local short descriptions and ignores Wikidata's.
      const text = site === "en" ? page.source.description : centralDescription;
      if (text)
        Object.assign(output, { description: text, descriptionsource: site === "en" ? "local" : "central" });
    }
    return undefined;
  },
};

function createTermsModule(field: string, prefix: string): QueryModule {
  return {
    prefix,
    executeModule(params, context, entries) {
      if (field === "entityterms" && context.wiki.site !== "wikidata")
        throw createUnimplementedError("entityterms off Wikidata");
      const kinds = params.getEnumList(
        "terms",
        ["label", "alias", "description"],
        ["alias", "label", "description"],
      );
      const language = params.getString("language") ?? context.language;
      for (const { page, output } of filterExistingEntries(entries)) {
        const entity = getPageEntity(page, context);
        const termsByKind = {
          label: entity?.labels[language],
          alias: entity?.aliases?.[language],
          description: entity?.descriptions?.[language],
        };
        const termEntries = kinds.flatMap((kind) =>
          termsByKind[kind]?.length ? [[kind, [termsByKind[kind]].flat()]] : [],
        );
        if (termEntries.length > 0) output[field] = Object.fromEntries(termEntries);
      }
      return undefined;
    },
  };
}

const pageimages: QueryModule = {
  prefix: "pi",
  executeModule(params, { sites }, entries) {
    const props = params.getEnumList("prop", ["thumbnail", "name"], ["thumbnail", "name"]);
    const size = params.getInteger("thumbsize") ?? 50;
    params.getEnum("license", ["free", "any"]);
    const { batch, continuation } = paginateByOffset(
      params,
      filterExistingEntries(entries),
      params.getLimit(50, 50),
    );
    for (const { page, output } of batch) {
      const file = sites.getPageImage(page);
      if (file && props.includes("thumbnail")) output.thumbnail = buildThumbnail(file, size);
      if (file && props.includes("name")) output.pageimage = file.name.replaceAll(" ", "_");
    }
    return { continuation };
  },
};

const extracts: QueryModule = {
  prefix: "ex",
  executeModule(params, _, entries) {
    if (!params.getFlag("plaintext")) throw createUnimplementedError("extracts as HTML");
    params.getEnum("sectionformat", ["wiki"]);
    const isIntro = params.getFlag("intro");
    const maxCharacters = params.getInteger("chars");
    const maxSentences = params.getInteger("sentences");
    if (maxCharacters && maxSentences)
      throw new ApiError(
        "invalidparammix",
        'The parameters "exchars" and "exsentences" can not be used together.',
      );
    const limit = params.getLimit(20, 20);
    const { batch, continuation } = paginateByOffset(
      params,
      filterExistingEntries(entries),
      isIntro ? limit : 1,
    );
    for (const { page, output } of batch) {
      const wikitext = isIntro ? (page.text.split(/^==.*==\s*$/m, 1)[0] ?? "") : page.text;
      let text = page.redirect ? "" : extractPageText(page, wikitext);
      text = text
        .replace(/^[*#:;]+ */gm, "")
        .replace(/\n+/g, "\n")
        .trim();
      if (maxSentences) text = text.split(/(?<=[^\p{Lu}][.!?])(?=\s)/u, Math.min(maxSentences, 10)).join("");
      const truncatedText =
        maxCharacters && new RegExp(`^.{${Math.min(maxCharacters, 1200)}}[\\p{L}\\d]*`, "su").exec(text)?.[0];
      output.extract = truncatedText && truncatedText !== text ? `${truncatedText}...` : text;
    }
    return { continuation };
  },
};

const categoryinfo: QueryModule = {
  prefix: "ci",
  executeModule(_, { wiki }, entries) {
    for (const entry of entries.filter(({ ns }) => ns === CATEGORY)) {
      const members = wiki.getSourcePages("categories", entry.title);
      if (members.length === 0 && !entry.page) continue;
      const size = members.length;
      const [files = 0, subcats = 0] = [FILE, CATEGORY].map(
        (ns) => members.filter((page) => page.ns === ns).length,
      );
      entry.output.categoryinfo = {
        size,
        pages: size - files - subcats,
        files,
        subcats,
        hidden: isHiddenCategory(entry, wiki),
      };
    }
    return undefined;
  },
};

const info: QueryModule = {
  prefix: "in",
  executeModule(params, context, entries) {
    const props = params.getEnumList("prop", ["protection", "url"]);
    const actions = params.getEnumList("testactions", ["edit", "create"]);
    const detailLevel = params.getEnum("testactionsdetail", ["boolean", "full", "quick"]) ?? "boolean";
    const { site } = context.wiki;
    for (const entry of entries) {
      const { page, output, title } = entry;
      const language = site === "wikidata" ? "en" : site;
      const contentmodel = site === "wikidata" ? "wikibase-item" : "wikitext";
      Object.assign(output, {
        contentmodel,
        pagelanguage: language,
        pagelanguagehtmlcode: language,
        pagelanguagedir: "ltr",
      });
      if (page) {
        const { id, timestamp, text, parentId } = page.latest;
        Object.assign(output, { touched: timestamp, lastrevid: id, length: Buffer.byteLength(text) });
        if (page.redirect) output.redirect = true;
        if (!parentId && !page.source.protection) output.new = true;
      }
      if (props.includes("protection")) {
        const level = getProtectionLevel(entry, context);
        const types = page ? ["edit", "move"] : ["create"];
        output.protection = level ? types.map((type) => ({ type, level, expiry: "infinity" })) : [];
        output.restrictiontypes = types;
      }
      if (props.includes("url")) {
        const fullurl = buildPageUrl(site, title);
        Object.assign(output, {
          fullurl,
          editurl: buildIndexUrl(site, { title, action: "edit" }),
          canonicalurl: fullurl,
        });
      }
      if (actions.length === 0) continue;
      const permissionErrors = getPermissionErrors(entry, context).map(
        ({ code, message }): Json => ({ code, text: message }),
      );
      const actionResult = detailLevel === "boolean" ? permissionErrors.length === 0 : permissionErrors;
      output.actions = Object.fromEntries(actions.map((action) => [action, actionResult]));
    }
    return undefined;
  },
};

const cirrusdoc: QueryModule = {
  prefix: "cd",
  executeModule(params, { wiki }, entries) {
    if (params.getEnumList("includes", ["incoming_links"]).length === 0)
      throw createUnimplementedError("whole search documents");
    for (const { page, output } of filterExistingEntries(entries)) {
      const source = { incoming_links: wiki.getSourcePages("links", page.title).length };
      output.cirrusdoc = [{ index: `${wiki.site}wiki_content`, type: "_doc", id: `${page.id}`, source }];
    }
    return undefined;
  },
};

export const PAGE_PROPS: Record<string, QueryModule> = {
  pageprops,
  description,
  pageterms: createTermsModule("terms", "wbpt"),
  entityterms: createTermsModule("entityterms", "wbet"),
  pageimages,
  extracts,
  categoryinfo,
  info,
  cirrusdoc,
};
