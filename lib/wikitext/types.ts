import type { WikiConfig } from "../wiki/wiki-config";
import type { Span } from "./spans";

/** From `[[` to `]]`. */
export interface Link extends Span {
  /** `page` is any other namespace, or a file or category linked with a leading colon. */
  kind: "article" | "file" | "category" | "language" | "interwiki" | "page";
  /** Normalised, without the fragment; empty in `[[#Section]]`. Files and categories lose their prefix. */
  title: string;
  fragment?: string;
  /** The raw wikitext before the pipe. */
  target: string;
  /** The raw wikitext after the first pipe. */
  label?: string;
  /** The letters after `]]` that join the link's text. They start at `end`. */
  trail: string;
}

/** From after its pipe to the next pipe or the closing braces. */
export interface Parameter extends Span {
  /** "1", "2", … for a positional one. */
  name: string;
  isNamed: boolean;
  /** Trimmed wikitext. */
  value: string;
}

export interface Template extends Span {
  /** Normalised, without the namespace. "#if" for a parser function; empty when the name is computed. */
  name: string;
  parameters: Parameter[];
}

/** From an opening template to its closing one, both included: `{{refbegin}}` … `{{refend}}`. */
export interface TemplateBlock extends Span {
  /** A key of `wikiConfig.blockTemplates.families`, or the part of the name that both templates share. */
  family: string;
}

/** The heading's line, without its line end. */
export interface Heading extends Span {
  level: number;
  /** Trimmed wikitext, without comments and tags such as `ref`. See `getHeadingText` for plain text. */
  title: string;
  /** The heading is inside a template or a tag, so it starts no editable section. */
  isNested: boolean;
}

/** An extension tag: `ref`, `nowiki`, `gallery`, `math`, … */
export interface Tag extends Span {
  name: string;
  content: Span;
}

export const REGION_KINDS = [
  "comment",
  /** A tag whose content is not wikitext: `nowiki`, `pre`, `math`, … */
  "literal",
  "ref",
  "gallery",
  /** `imagemap`, `timeline` and others, in which a link is part of the tag's own syntax. */
  "diagram",
  /** Also `{{{arguments}}}`. */
  "template",
  /** A whole `[[File:…]]`, caption included. */
  "file",
  /** `[https://… label]`, or a bare URL. */
  "external",
  /** Double brackets that cannot be parsed as a link: a computed target, or a link that contains a link. */
  "brackets",
  "heading",
  "table",
  /** `blockquote`, `q`, `poem`, `cite`, and a block of quotation templates. */
  "quote",
  /** `code` and the like. */
  "code",
  /** An HTML tag itself, with its attributes. */
  "markup",
] as const;
export type RegionKind = (typeof REGION_KINDS)[number];

/** Every list is sorted by offset and includes entries nested in templates, refs and captions. */
export interface Wikitext {
  text: string;
  wikiConfig: WikiConfig;
  links: Link[];
  templates: Template[];
  templateBlocks: TemplateBlock[];
  headings: Heading[];
  tags: Tag[];
  /** Within a kind, spans do not overlap. */
  regions: Record<RegionKind, Span[]>;
}
