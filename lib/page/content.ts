/** Rendered wikitext. Tabs and sidebars, which also use the class `new`, are outside it. */
export const CONTENT_SELECTOR = "#mw-content-text .mw-parser-output";
export const RED_LINK_SELECTOR = `${CONTENT_SELECTOR} a.new`;

/**
 * Rendered unsaved text, whose links must not be sent: VisualEditor, the preview, the realtime preview,
 * a comment's preview in DiscussionTools or Convenient Discussions, and Special:ExpandTemplates.
 */
export const EDITING_SURFACE_SELECTOR =
  ".ve-ce-surface,#wikiPreview,#editform,.ext-discussiontools-ui-replyWidget-preview,.cd-commentForm-previewArea,.mw-special-ExpandTemplates";

/** The red link that contains the event target `target`, in any namespace. */
export function findRedLinkElement(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>(RED_LINK_SELECTOR);
  return link && !link.closest(EDITING_SURFACE_SELECTOR) ? link : undefined;
}
