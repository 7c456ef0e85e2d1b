// Runs in the page. Mocks MobileFrontend's source editor: an overlay routed by `#/editor/SECTION`, whose
// text loads asynchronously without an event, and which saves the value from the last `input` event.
const { mw } = window;
const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function openEditor() {
  await mw.loader.using("mediawiki.api");
  const api = new mw.Api({ parameters: { formatversion: 2 } });
  const title = mw.config.get("wgPageName");
  const section = /\d+$/.exec(location.hash)?.[0];
  const textarea = createElement("textarea", {
    id: "wikitext-editor",
    style: "display: none; width: 100%; height: 60vh",
  });
  const container = createElement("div", { className: "editor-container" });
  const saveButton = createElement("button", {
    id: "mobile-save",
    textContent: "Опублікувати",
    disabled: true,
  });
  const overlay = createElement("div", {
    style: "position: fixed; inset: 0; z-index: 999; overflow: auto; background: #fff",
  });
  const summaryInput = createElement("textarea", { className: "summary", hidden: true });
  let text = "";

  textarea.addEventListener("input", () => {
    text = textarea.value;
    saveButton.disabled = false;
  });
  saveButton.addEventListener("click", async () => {
    await api.postWithEditToken({ action: "edit", title, section, text, summary: summaryInput.value });
    mw.hook("mobileFrontend.editorClosed").fire();
    overlay.remove();
  });
  container.append(textarea);
  overlay.append(saveButton, summaryInput, container);
  document.body.append(overlay);
  mw.hook("mobileFrontend.editorOpened").fire("wikitext");

  const { query } = await api.get({
    titles: title,
    prop: "revisions",
    rvprop: "content",
    rvslots: "main",
    rvsection: section,
  });
  textarea.value = query.pages[0].revisions?.[0].slots.main.content ?? "";
  textarea.style.display = "";
}

openEditor();
