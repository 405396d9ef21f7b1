// Chooses the language, fetches its catalogue, and words the parts of index.html that Python does not draw.
import { load } from "./assets.js";
import { _ } from "./words.js";

// site/catalogue.py finds the same elements and attributes in the page's source.
const BLOCKS = "title, h1, h2, h3, p, li, summary, button, a";
const EXAMPLE = /<span class="example".*?<\/span>/;
/** @type {Words} */
const ENGLISH = { tag: "en", words: {} };

/** As `code_for` in Python, which has yet to start. @param {string} tag such as es-CL @returns {string | undefined} */
function codeOf(tag) {
  const [language, ...narrower] = tag.toLowerCase().split(/[-_]/);
  const tags = [...narrower.map((each) => `${language}-${each}`), language];
  return tags.map((each) => liarsCodeOfTag[each]).find((code) => typeof code === "string");
}

// Noted now, while the page is all English and has nothing of Python's in it.
const blocks = [...document.querySelectorAll(BLOCKS)]
  .filter((element) => element.textContent?.trim() && !element.querySelector("p") && !element.hasAttribute("lang"))
  .map((element) => {
    const html = element.innerHTML.trim();
    const label = element.querySelector(".example")?.getAttribute("aria-label") ?? "";
    return { element, message: html.replace(EXAMPLE, "{example}"), example: html.match(EXAMPLE)?.[0] ?? "", label };
  });
const labels = [...document.querySelectorAll("[aria-label], meta[name=description]")].map((element) => {
  const name = element.hasAttribute("content") ? "content" : "aria-label";
  return { element, name, message: element.getAttribute(name) ?? "" };
});

/** @param {Words} language */
function show({ tag, words }) {
  globalThis.liarsWords = words;
  if (tag === "en" && document.documentElement.lang === tag) return;
  document.documentElement.lang = tag;
  for (const { element, message, example, label } of blocks) {
    const html = _(message, { example: example.replace(label, _(label)) });
    if (element.innerHTML !== html) element.innerHTML = html;
  }
  for (const { element, name, message } of labels) element.setAttribute(name, _(message));
}

/** The link's, the setting's or the browser's, in that order. @param {string} setting */
function preferred(setting) {
  const linked = /[#&]lang=([\w-]+)/i.exec(location.hash)?.[1] ?? "";
  return [linked, setting, ...navigator.languages].map(codeOf).find(Boolean) ?? "en";
}

/** Shows at once the little of the preferred language that the page holds. @param {string} setting */
export function beginLanguage(setting) {
  const code = preferred(setting);
  const said = liarsFirstWords[code];
  show({ tag: said[0], words: Object.fromEntries(liarsFirstWords.en.map((message, i) => [message, said[i]])) });
  return code;
}

/** Mexico writes 1.5 where Chile writes 1,5, and the browser knows which it is in. @param {string} code */
function regionalMarks(code) {
  const region = navigator.languages.find((tag) => tag !== code && codeOf(tag) === code);
  try {
    return region ? { "12,345.6": (12345.6).toLocaleString(region, { numberingSystem: "latn" }) } : {};
  } catch {
    return {};
  }
}

let latest = "";

/**
 * Words the page in a language, and gives its catalogue. Null if another has been asked for since.
 * @type {Speak}
 */
export async function speak(code, arrived) {
  latest = code;
  /** @type {Words} */
  let language = ENGLISH;
  if (code !== "en") {
    language = JSON.parse(new TextDecoder().decode(await load(`words.${code}.json`, arrived)));
    Object.assign(language.words, regionalMarks(code));
  }
  if (latest !== code) return null;
  show(language);
  return language;
}
