// The boards to choose from, by name and picture.
import { CHIPS } from "../../../virtual/chips.ts"
import { byId, element } from "../dom.ts"
import type { Offer } from "../protocol.ts"
import { recall, remember } from "../storage.ts"
import { drawBoard } from "./picture.ts"
import { t } from "../../../terminal/words.ts"

/** At first none is chosen: boards with one chip look alike over USB, and a guess would drive wrong pins. */
export function showBoards(offers: Offer[], onChoose: (offer: Offer) => void): void {
  const last = recall("install-board")
  const byName = offers.toSorted((a, b) => a.wiring.name.localeCompare(b.wiring.name))
  const cards = byName.map(offer => {
    const { wiring, missing } = offer
    const radio = element("input", {
      type: "radio",
      name: "board",
      value: wiring.id,
      checked: wiring.id === last,
    })
    radio.onchange = () => {
      remember("install-board", wiring.id)
      onChoose(offer)
    }
    if (radio.checked) onChoose(offer)
    const facts = `${CHIPS[wiring.chip].name} · ${missing ? t("not on this site") : wiring.panel.controller.toUpperCase()}`
    const words = [element("b", { textContent: t(wiring.name) }), element("small", { textContent: facts })]
    return element("label", { className: missing ? "missing" : "" }, radio, drawBoard(wiring), ...words)
  })
  byId("boards").replaceChildren(...cards)
}
