// @vitest-environment happy-dom
// @vitest-environment-options {"url": "https://uk.wikipedia.org/wiki/Замок"}
import { expect, test } from "vitest";
import { createSentenceReader } from "../../lib/page/link-sentence";
import { getWikiConfig } from "../../lib/wikis/wiki-config";

const LINK = '<a class="new" href="/w/index.php?title=X&action=edit&redlink=1">вежа</a>';

test.each([
  [
    `<p>Це замок. Тут <b>стоїть</b> ${LINK}<sup>[1]</sup> з каменю. Далі ${LINK}.</p>`,
    "Тут стоїть ",
    " з каменю.",
  ],
  [`<div><p>Абзац</p>Є ${LINK} тут<ul><li>пункт</li></ul></div>`, "Є ", " тут"],
  [`<p>Рядок<br>${LINK}<br>інший</p>`, "", ""],
])("reads the sentence of the first link in %s", (html, before, after) => {
  document.body.innerHTML = `<div id="mw-content-text"><div class="mw-parser-output">${html}</div></div>`;
  expect(createSentenceReader(getWikiConfig("uk"))("X")).toEqual({ before, after });
});
