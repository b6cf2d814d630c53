// The form for a collection of levels or a file of walls: its title and count, what was skipped, its range and encoding.
import { spell, type Sentence } from "../../../content/errors.ts"
import type { Item } from "../../../content/item.ts"
import { element } from "../dom.ts"
import { Editor } from "./editor.ts"
import { intakeOf } from "./intakes.ts"
import type { Shelf } from "./shelf.ts"
import type { OpenText, PackedText, Range } from "./bench-protocol.ts"
import type { Workshop } from "./workshop.ts"
import { t } from "../../../terminal/words.ts"

const MAX_NOTICES = 200
/** Spares packing half of a huge file to learn that it is too much. */
const LONGEST_STEP = 1024

function noticeList(notices: Sentence[]): HTMLElement[] {
  const lines = notices.slice(0, MAX_NOTICES).map(notice => {
    const { line } = notice
    return line ? t("Line {line}: {notice}", { line, notice: spell(notice) }) : spell(notice)
  })
  const more = notices.length - lines.length
  if (more) lines.push(t("And {more} more.", { more }))
  return lines.map(textContent => element("li", { textContent }))
}

export function editText({ name, whole }: OpenText, shelf: Shelf, workshop: Workshop): Editor {
  const editor = new Editor("text-editor", shelf)
  const [label, first, last] = ["label", "first", "last"].map(name => editor.field(name))
  const encoding = editor.field<HTMLSelectElement>("encoding")
  const intake = intakeOf(whole.item.kind)
  const total = whole.count ?? 1
  const pack = (range?: Range): Promise<PackedText> =>
    workshop.run(bench => bench.packText(whole.sample && encoding.value, range))

  const fits = (item: Item): boolean => shelf.fits([...shelf.items, item])

  /** The last level of the longest run from the first that fits, or 1 if none does. */
  async function lastThatFits(): Promise<number> {
    let [fitting, tooMany] = [1, total]
    while (tooMany - fitting > 1) {
      const middle = Math.min((fitting + tooMany) >> 1, fitting + LONGEST_STEP)
      if (fits((await pack([1, middle])).item)) fitting = middle
      else tooMany = middle
    }
    return fitting
  }

  function show({ item, notices, sample }: PackedText): Item {
    // Until the user types in it, the field follows its default.
    label.defaultValue = item.title
    editor.part("editor-encoding").hidden = sample === undefined
    editor.part("editor-sample").textContent = sample ?? ""
    editor.part("editor-skipped").hidden = !notices.length
    editor
      .part("editor-skipped")
      .querySelector("ul")!
      .replaceChildren(...noticeList(notices))
    return item
  }

  const range = editor.part("editor-range")
  const repack = async (): Promise<Item> =>
    show(await pack(range.hidden ? undefined : [Number(first.value), Number(last.value)]))
  encoding.onchange = first.oninput = last.oninput = () => editor.update(repack)
  first.max = last.max = String(total)

  editor.part("editor-title").textContent = name
  const counted = intake.count?.[total === 1 ? "one" : "other"] ?? ""
  editor.part("editor-count").textContent = t(counted, { count: total })
  show(whole)
  editor.update(async () => {
    if (!intake.hasRange || total === 1 || shelf.holds(whole.item) || fits(whole.item)) return whole.item
    last.valueAsNumber = await lastThatFits()
    first.valueAsNumber = 1
    range.hidden = false
    return repack()
  })
  editor.part("editor-add").focus()
  return editor
}
