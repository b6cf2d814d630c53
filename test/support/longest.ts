// The order in which test files start. A long one that started last would run on while the other cores idled.
// The first builds every board, and is done before the browser's tests need them all.
const LONGEST = ["device/every-board", "flash/package", "stock/", "rules/", "flash/", "browser/", "tools/"]

function rank(name) {
  const place = LONGEST.findIndex(start => name.startsWith(start))
  return place < 0 ? LONGEST.length : place
}

export const longestFirst = names => names.toSorted((a, b) => rank(a) - rank(b))
