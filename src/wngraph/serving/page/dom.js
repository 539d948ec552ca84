// Elements are made here, and only from text nodes, so that no one's text can become markup.

export const session = { lang: null };

export const byId = (id) => document.getElementById(id);

/** `tag` may have classes, as in "p.soft". An attribute that is a function is a listener. */
export function h(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".").filter(Boolean);
  const element = document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (value != null && value !== false) element.setAttribute(key, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** Screen readers announce every change, so the same text is not set again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Text in any script and direction, kept from reordering what is around it. */
export const inLanguage = (text, lang = session.lang) => h("bdi", { lang }, text);

export const joined = (items, between = ", ") => items.flatMap((x, n) => (n ? [between, x] : [x]));

export const percent = (share) => `${Math.round(100 * share)}%`;

export const number = (count) => count.toLocaleString("en");

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag) {
  try {
    return LANGUAGES.of(tag);
  } catch {
    return tag;
  }
}

/** With a `key`, the keyboard presses it too. */
export function button(kind, label, key, click, more = {}) {
  const hint = key && h("kbd", { "aria-hidden": "true" }, key);
  const attributes = { type: "button", click, "aria-keyshortcuts": key, ...more };
  return h(`button.${kind}`, attributes, label, hint);
}

export function address(screen, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  const query = given.length ? `?${new URLSearchParams(given)}` : "";
  return `#/${session.lang}/${screen}${query}`;
}
