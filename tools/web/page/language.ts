// Chooses the page's language, puts index.html into it, and works the switch.
import { speak, t } from "../../terminal/words.ts"
import { byId } from "./dom.ts"
import { get } from "./get.ts"
import { notify } from "./messages.ts"
import { wordsFile, type Manifest, type Variant } from "./protocol.ts"
import { recall, remember } from "./storage.ts"

const baseOf = (tag: string): string => tag.split("-")[0]

/** The first of the browser's languages that the page has, if only as another region writes it. */
function browsersChoice(languages: string[]): string | undefined {
  return navigator.languages
    .map(tag => languages.find(own => own === tag) ?? languages.find(own => baseOf(own) === baseOf(tag)))
    .find(Boolean)
}

const oneLine = (text: string): string => text.trim().replace(/\s+/g, " ")

/** Its elements are the placeholders {1}, {2} and so on, which a translation may put in any order. */
function translateSentence(sentence: Element): void {
  const parts = [...sentence.children]
  const english = [...sentence.childNodes].map(node =>
    node instanceof Element ? `{${parts.indexOf(node) + 1}}` : node.textContent,
  )
  const pieces = t(oneLine(english.join(""))).split(/\{(\d)\}/)
  sentence.replaceChildren(...pieces.map((piece, i) => (i % 2 ? (parts[Number(piece) - 1] ?? "") : piece)))
}

function translate(node: Node): void {
  if (node instanceof Text) node.data = node.data.replace(/\S([^]*\S)?/, text => t(oneLine(text)))
  if (node instanceof Element) {
    if (node.matches("script, [translate=no]")) return
    for (const name of ["aria-label", "title"])
      if (node.hasAttribute(name)) node.setAttribute(name, t(node.getAttribute(name)!))
    if (node.hasAttribute("data-sentence")) return translateSentence(node)
  }
  const { childNodes } = node instanceof HTMLTemplateElement ? node.content : node
  childNodes.forEach(translate)
}

/** The switch names the next language in that language, for whoever cannot read this one. */
function offer(next: string, key: string): void {
  const button = byId("language")
  const name = new Intl.DisplayNames(next, { type: "language" }).of(baseOf(next))!
  button.hidden = false
  button.lang = next
  button.title = button.querySelector("span")!.textContent = name
  button.setAttribute("aria-label", name)
  // Leaving the page has the game save itself.
  button.onclick = () =>
    remember(key, next)
      ? location.reload()
      : notify(t("This browser will not store your choice of language."))
}

/** Gives the firmware that goes with the language. */
export async function wireLanguage({ languages, isLanguageStated }: Manifest): Promise<Variant> {
  const [main] = languages
  // An earlier use of the switch must not hide what --language asks for now.
  const key = isLanguageStated ? `language:${main}` : "language"
  const usual = isLanguageStated ? main : (browsersChoice(languages) ?? main)
  const language = languages.find(tag => tag === recall(key)) ?? usual
  const words = new Map<string, string>(await (await get(wordsFile(language))).json())
  speak({ language, words })
  document.documentElement.lang = language
  translate(document.documentElement)
  if (languages.length > 1) offer(languages[(languages.indexOf(language) + 1) % languages.length], key)
  return language === main ? undefined : language
}
