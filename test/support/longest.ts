// The order in which test files start. A long one that started last would run on while the other cores idled.
// The first builds every board, and is done before other tests need them.
const LONGEST = ["device/every-board", "stock/", "rules/", "flash/", "browser/", "optimiser/", "device/"]

function rank(name) {
  const place = LONGEST.findIndex(start => name.startsWith(start))
  return place < 0 ? LONGEST.length : place
}

export const longestFirst = names => names.toSorted((a, b) => rank(a) - rank(b))
