// Writes or updates the page's PO file for each language that the firmware has. Run it with: npm run translate:page
import { existsSync } from "node:fs"
import { updatedCatalogue } from "../../compile/catalogue.ts"
import { writeWhole } from "../../disk/files.ts"
import { pageCatalogue, pageLanguages, pageWords } from "../../web/languages.ts"
import { pageTexts } from "./extract.ts"

const texts = pageTexts()
const wanted = texts.map(original => ({ entry: "", original }))
for (const language of pageLanguages().slice(1)) {
  const path = pageCatalogue(language)
  writeWhole(path, updatedCatalogue(wanted, language, existsSync(path) ? path : undefined))
  const words = pageWords(language)
  console.log(`${path}: ${texts.filter(text => words.has(text)).length} of ${texts.length} translated`)
}
