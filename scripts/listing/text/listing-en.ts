import type { ListingText } from "../store-text";

export const englishListing: ListingText = {
  description: `A red link on Ukrainian Wikipedia says only that an article is missing. Mistok shows what the link is about, and helps to write what is missing.

FOR READERS
• Point at a red link to see the Wikidata item that it most likely means, with a short summary, facts and links to the article in your languages.
• The card says how confident the match is, and why.

FOR EDITORS
• Turn a red link into an interlanguage link, or point it to an article that exists under another title: one link, a whole page, or many pages in a queue.
• Start a missing article from a draft with Wikidata's facts and sources, or in Content Translation.
• While you edit, see the sections and links that similar articles have and yours lacks.
• List the most linked missing articles of a category.

Mistok never saves an edit without a preview and your click. Saving needs a Wikipedia account. Matches and hints are automatic and can be wrong, so read each preview.

It works only on uk.wikipedia.org, with an interface in Ukrainian or English. It has no server, no advertising and no telemetry, and talks only to Wikimedia's sites.

Mistok is free software under the MIT licence. It is not affiliated with the Wikimedia Foundation.`,
  singlePurpose:
    "Mistok helps readers and editors of Ukrainian Wikipedia with missing content: it shows what a red link means, and suggests the links, sections and articles to add.",
  permissions: {
    storage:
      "The storage permission keeps the user's settings and rejected suggestions in the browser. They are not synchronised.",
    "https://uk.wikipedia.org/* https://uk.m.wikipedia.org/*":
      "Content scripts run on Ukrainian Wikipedia's desktop and mobile sites to find red links, to show the card and the editor's hints, and to save the edits that the user has previewed and confirmed. They run on no other site.",
  },
  remoteCode:
    "No remote code is used. All code and models are in the package, and there is no background script.",
  dataUse:
    "Website content: page titles, link titles and phrases of the article that the user works with go to Wikimedia's APIs, to find matches and hints. Edits go there when the user previews or saves them. The developers receive nothing. No data is sold, used for another purpose, or used to determine creditworthiness.",
  privacyPolicy: `Mistok has no server, no accounts and no telemetry. Its developers receive no data. It talks only to Wikimedia: Wikipedia's editions, Wikidata and the host of their images. Wikimedia's privacy policy covers those requests.

What is sent. Nothing while you only read an existing article. When you point at a red link or open the page panel: the titles of the page and its links, the foreign name beside a red link, and your chosen languages. When you open an editor with hints on: the article's title, categories, link targets and phrases of its saved text. When you open a missing article or have just created one: its title. In the workspace: the category, page or search that you choose, and the titles found there. When you preview or save a change: that change. When you run the self-test: the open page's title or revision ID, the titles of its links and your user name.

Unsaved text is sent only after you press the button for it, or switch that on in the settings. It is never stored. Requests to Ukrainian Wikipedia carry your session; reads from other editions and Wikidata carry no cookies. Saved edits are public and carry your user name.

What stays in your browser. Settings and rejected suggestions are in the extension's storage. Wikipedia's site data holds cached responses (used for an hour), workspace reports (used for a day), the edit queue with its log, your latest 1,000 accepted matches and the times of recent requests. Other scripts on uk.wikipedia.org can read that site data and, while Mistok is on, read and change its settings and rejections. Other sites cannot.

To erase everything, remove the extension and clear the browser's site data for wikipedia.org.`,
  captions: {
    card: "Point at a red link to see what it means, and why Mistok thinks so.",
    panel: "All red links of a page with their matches, for one previewed edit.",
    hints: "The sections and links that the article lacks, above the editor.",
    draft: "A draft of the missing article, with facts and sources from Wikidata.",
    workspace: "The most linked missing articles of a category.",
  },
};
