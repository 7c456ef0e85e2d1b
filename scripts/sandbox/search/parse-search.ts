import { ApiError, createUnimplementedError } from "../protocol/params";
import { tokenizeSearchText } from "./text-index";

const MAX_QUERY_LENGTH = 300;
const MAX_LENGTH_WITH_KEYWORDS = 4096;
const KEYWORDS =
  /^(linksto|hastemplate|incategory|insource|intitle|morelikethis|haswbstatement|inlabel|haslabel|hasdescription)$/;
const UNSUPPORTED_KEYWORDS =
  /^(morelike|prefix|deepcat|deepcategory|subpageof|articletopic|inlanguage|boost-templates|prefer-recent|pageid|contentmodel|wbstatementquantity)$/;
const TOKEN = /([-!]?)(?:([a-z-]+):)?(?:"((?:[^"\\]|\\.)*)"(~\d*)?|(\S+))/g;

export interface Clause {
  /** Operands of `OR` are "should" clauses: at least one of them must match. */
  occurrence: "must" | "should" | "not";
  words: string[];
  isPhrase?: boolean;
  isPrefix?: boolean;
  edits?: number;
}

export interface Keyword {
  name: string;
  value: string;
  isNegated: boolean;
}

function parseClause(text: string, isPhrase: boolean): Omit<Clause, "occurrence"> {
  if (isPhrase) return { words: tokenizeSearchText(text), isPhrase };
  const [, word = text, operator, edits] = /^(.+?)(?:(\*|~)([012])?)$/.exec(text) ?? [];
  const words = tokenizeSearchText(word);
  if (!operator || words.length !== 1) return { words };
  if (operator === "*") return { words, isPrefix: true };
  return { words, edits: edits ? Number(edits) : Math.min(2, Math.floor(word.length / 3)) };
}

function assertQueryLength(length: number, maxLength: number): void {
  if (length <= maxLength) return;
  const info = `Search request is longer than the maximum allowed length. (Actual: ${length}; allowed: ${maxLength})`;
  throw new ApiError("cirrussearch-query-too-long", info);
}

/** CirrusSearch does this before it parses keywords, so it also affects their values. */
function stripQuestionMarks(query: string): string {
  return query.replace(/\\\?|\?+/g, (match) => (match === "\\?" ? "?" : " "));
}

export function parseSearch(rawQuery: string): { clauses: Clause[]; keywords: Keyword[] } {
  assertQueryLength([...rawQuery].length, MAX_LENGTH_WITH_KEYWORDS);
  const query = stripQuestionMarks(rawQuery);
  if (query.startsWith("morelike:"))
    return { clauses: [], keywords: [{ name: "morelike", value: query.slice(9), isNegated: false }] };
  const clauses: Clause[] = [];
  const keywords: Keyword[] = [];
  let length = query.length;
  let followsOr = false;
  for (const [token, negationPrefix, name = "", phrase, slop, unquotedValue] of query.matchAll(TOKEN)) {
    const value = phrase?.replace(/\\(.)/g, "$1") ?? unquotedValue ?? "";
    if (UNSUPPORTED_KEYWORDS.test(name)) throw createUnimplementedError(`the search keyword "${name}:" here`);
    if (slop) throw createUnimplementedError("inexact phrases");
    if (KEYWORDS.test(name)) {
      if (unquotedValue?.startsWith("/")) throw createUnimplementedError("search by regular expression");
      // Keywords are filters: `OR` does not join them.
      keywords.push({ name, value, isNegated: Boolean(negationPrefix) });
      length -= token.length;
    } else if (token === "OR") {
      const previousClause = clauses.at(-1);
      if (previousClause?.occurrence === "must") previousClause.occurrence = "should";
      followsOr = true;
    } else if (token !== "AND") {
      const clause = parseClause(`${name} ${value}`.trim(), phrase !== undefined);
      if (clause.words.length > 0)
        clauses.push({ ...clause, occurrence: negationPrefix ? "not" : followsOr ? "should" : "must" });
      followsOr = false;
    }
  }
  // CirrusSearch has no operator precedence, so a mix of `OR` and required words gives unintended results.
  if (["must", "should"].every((occurrence) => clauses.some((clause) => clause.occurrence === occurrence)))
    throw createUnimplementedError("OR beside required words");
  assertQueryLength(length, MAX_QUERY_LENGTH);
  return { clauses, keywords };
}
