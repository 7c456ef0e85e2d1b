// A mock of the parts of MediaWiki's client API that Mistok and other gadgets use.
(async () => {
  const { config, userOptions, scripts, messages } = JSON.parse(
    document.getElementById("sandbox-start").textContent,
  );
  const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const hooks = new Map();
  const editors = new WeakMap();

  /** As in `mw.hook`, a listener added after `fire` is called with the last arguments. */
  function createHook() {
    const listeners = new Set();
    let lastArguments;
    const hook = {
      add(listener) {
        listeners.add(listener);
        if (lastArguments) listener(...lastArguments);
        return hook;
      },
      remove(listener) {
        listeners.delete(listener);
        return hook;
      },
      fire(...values) {
        lastArguments = values;
        for (const listener of [...listeners]) listener(...values);
        return hook;
      },
    };
    return hook;
  }

  const createTextareaCommands = (textarea) => ({
    getContents: () => textarea.value,
    getSelection: () => textarea.value.slice(textarea.selectionStart, textarea.selectionEnd),
    getCaretPosition: (options) =>
      options?.startAndEnd ? [textarea.selectionStart, textarea.selectionEnd] : textarea.selectionStart,
    setSelection: ({ start, end = start }) => textarea.setSelectionRange(start, end),
    scrollToCaretPosition() {},
    replaceSelection(text) {
      textarea.focus();
      document.execCommand("insertText", false, text);
    },
    setContents(text) {
      textarea.select();
      this.replaceSelection(text);
    },
  });

  function $(target) {
    const elements = typeof target === "string" ? [...document.querySelectorAll(target)] : [target];
    const [textarea] = elements;
    return Object.assign(elements, {
      textSelection(command, options) {
        if (command === "register") editors.set(textarea, options);
        else if (command === "unregister") editors.delete(textarea);
        else
          return (
            { ...createTextareaCommands(textarea), ...editors.get(textarea) }[command](options) ?? elements
          );
        return elements;
      },
    });
  }

  const mw = {
    config: {
      get: (name) => config[name] ?? null,
      set(name, value) {
        Object.assign(config, typeof name === "string" ? { [name]: value } : name);
      },
    },
    hook: (name) => hooks.get(name) ?? hooks.set(name, createHook()).get(name),
    loader: {
      using: async () => {},
      getState: () => null,
      load(url) {
        if (url.includes("/")) document.head.append(createElement("script", { src: url }));
      },
    },
    user: {
      getName: () => config.wgUserName,
      isAnon: () => !config.wgUserName,
      isNamed: () => Boolean(config.wgUserName) && !config.wgUserIsTemp,
      options: {
        get: (name) => userOptions[name] ?? null,
        set: (name, value) => Object.assign(userOptions, { [name]: value }),
      },
    },
    notify(textContent) {
      const notice = createElement("div", { className: "mw-notification", role: "status", textContent });
      document.body.append(notice);
      setTimeout(() => notice.remove(), 5000);
    },
    util: {
      addCSS: (textContent) => document.head.append(createElement("style", { textContent })),
      addPortletLink(portlet, href, textContent, id) {
        const list = document.querySelector(`#${portlet} ul`);
        if (!list) return null;
        const item = list.appendChild(createElement("li", { id }));
        item.append(createElement("a", { href, textContent }));
        return item;
      },
    },
  };

  /** Minerva intercepts a click on a red link and opens a drawer with a link to create the page. */
  function openDrawer(event) {
    event.preventDefault();
    event.stopPropagation();
    const drawer = createElement("div", { className: "drawer visible" });
    const closeButton = createElement("button", {
      textContent: messages.close,
      onclick: () => drawer.remove(),
    });
    const createLink = createElement("a", { href: event.currentTarget.href, textContent: messages.create });
    drawer.append(createElement("p", { textContent: messages.missing }), createLink, closeButton);
    document.body.append(drawer);
  }

  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const runQueuedJob = (job) => (Array.isArray(job) ? queueMicrotask(job[1]) : job());
  const queuedJobs = window.RLQ ?? [];
  Object.assign(window, { mw, mediaWiki: mw, $, jQuery: $, RLQ: { push: runQueuedJob } });
  queuedJobs.forEach(runQueuedJob);

  if (config.skin === "minerva")
    for (const link of $("#mw-content-text a.new")) link.addEventListener("click", openDrawer);
  addEventListener("click", ({ target }) => {
    for (const menu of $(".menu[open]")) if (!menu.firstChild.contains(target)) menu.open = false;
  });
  mw.hook("wikipage.content").fire($("#mw-content-text"));
  if ($("#editform").length > 0) mw.hook("wikipage.editform").fire($("#editform"));
  if (config.wgPostEdit) mw.hook("postEdit").fire();
  for (const text of scripts) document.head.append(createElement("script", { text }));
})();
