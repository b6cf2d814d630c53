// Logs what code that is easy to optimise wrongly does. It is run with and without the optimiser.
/* eslint-disable @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars, prefer-const */
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"

let trail = ""
let counter = 0
function note(value: any): any {
  trail = `${trail} ${value}`
  return value
}
function show(title: string, value: any): void {
  console.log(`${title}: ${value} after${trail}`)
  trail = ""
}
function bump(): number {
  counter++
  return counter
}

function swapped(a: number, b: number): number {
  return b * 10 + a
}
function ignoresBoth(a: number, b: number): number {
  return 7
}
function changesItsArgument(n: number): number {
  n += 5
  return n
}
function readsAfterBump(before: number): number {
  bump()
  return before * 100 + counter
}
function order(): void {
  show("arguments", swapped(note(1), note(2)))
  show("unused arguments", ignoresBoth(note(3), bump()))
  show("global before a call", readsAfterBump(counter))
  show("operands", counter + bump() * 10 + counter * 100)
  const kept = counter
  show("argument is a copy", changesItsArgument(kept) + kept * 100)
  const old = counter
  counter = 50
  show("global before a store", old)
  const list = [1, 2]
  const first = list[0]
  list[0] = 9
  show("element before a store", first)
  const length = list.length
  list.push(3)
  show("length before a push", length)
  const bytes = Buffer.alloc(1)
  const text = "" + bytes
  bytes[0] = 255
  show("text of a buffer", text)
}

function both(a: any, b: any): any {
  return note(a) && note(b)
}
function conditions(): void {
  const values: any[] = [0, 1, "", "x", null, undefined, 0.5, NaN]
  for (const a of values)
    for (const b of values) {
      const either = a || b
      const isMixed = (a && !b) || (!a && b)
      if (both(a, b) || note("neither")) note(isMixed ? "mixed" : either)
      if (!(a < b)) note("not less")
      if (a !== 0) note("not zero")
      if ((a & b) === 0) note("no bits")
      show("conditions", `${!!a} ${a === undefined} ${b !== undefined} ${a?.length} ${Math.abs(a)} ${a | 0}`)
    }
}

function startsUndefined(sets: boolean): any {
  let value: number
  if (sets) value = 1
  return value
}
function firstOver(limit: number): number {
  for (let i = 0; i < 5; i++) if (i * i > limit) return i
  return -1
}
function loops(): void {
  let a = 0
  let b = 1
  for (let i = 0; i < 20; i += 4) {
    note(startsUndefined(i === 4))
    note(firstOver(i))
    const was = a
    a = b
    b = was
    switch (i) {
      case 4:
        continue
      case 8:
        note("eight")
        break
      default:
        note(a)
    }
  }
  show("loops", `${a} ${b}`)
}

function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1)
}
function isEven(n: number): boolean {
  return n === 0 || isOdd(n - 1)
}
function isOdd(n: number): boolean {
  return n !== 0 && isEven(n - 1)
}
function withDefaults(a: number, b = a + 1, c?: number): string {
  return `${a} ${b} ${c}`
}
function countRest(...rest: number[]): number {
  return rest.length
}
function calls(): void {
  show("recursion", `${factorial(6)} ${isEven(7)} ${isOdd(7)}`)
  for (let i = 0; i < 3; i++) show("defaults", withDefaults(i, i === 1 ? 9 : undefined))
  show("missing", withDefaults(5))
  show("rest", countRest(1, undefined, undefined))
  show("as a value", [3, 4].map(changesItsArgument).join())
}

function failsAt(n: number): number {
  if (n === 2) throw new RangeError("two")
  return n
}
function guarded(n: number): number {
  let stage = 0
  try {
    stage = 1
    if (n === 1) return note(stage)
    stage = failsAt(n) + 10
  } catch (error: any) {
    note(error.message)
  } finally {
    note(stage)
  }
  return stage
}
function readsNothing(object: any): void {
  const unused = object.field
}
function storesAfterReading(object: any): number {
  const field = object.field
  counter = -1
  return field
}
function exceptions(): void {
  for (let n = 0; n < 4; n++) show("try", guarded(n))
  for (const work of [readsNothing, storesAfterReading])
    try {
      work(undefined)
    } catch (error: any) {
      show("still throws", `${error.name} ${counter}`)
    }
}

function makeAdder(step: number): () => number {
  let total = 0
  const add = () => {
    const inner = () => (total += step)
    return inner()
  }
  const before = total
  add()
  note(before)
  step = 100
  return add
}
class Shape {
  constructor(public side: number) {
    const doubled = side * 2
    note(bump() + doubled)
  }
  area(): number {
    return this.side * this.side
  }
  byName(): number {
    return -this.side
  }
}
function objects(): void {
  const add = makeAdder(2)
  show("closures", `${add()} ${add()}`)
  const shape = new Shape(3)
  show("methods", `${shape.area()} ${shape.byName()}`)
}

let keptBlit: any
let keptScript: any
function dropsFirst(first: number, ...rest: number[]): number {
  rest.push(first)
  return rest.length
}
function spreads(): void {
  const from = Image.alloc(2, 2, 4)
  const to = Image.alloc(4, 2, 4)
  from.fill(7)
  const list: Parameters<Image["blit"]> = [0, 0, 1, 1, from, 0, 0, 1, 1, false, false]
  to.blit(...list)
  keptBlit = to.blit
  list[0] = 2
  keptBlit(...list)
  show("a spread for blit", `${to.get(0, 0)} ${to.get(1, 0)} ${to.get(2, 0)} ${list.length}`)
  const values = [1, 2, 3]
  keptScript = to.blit
  keptScript = dropsFirst
  show("a spread for a rest parameter", `${keptScript(...values)} ${values.join()}`)
}

let isBusy = false
function spinsOnCopy(wasBusy: boolean): void {
  if (counter >= 0) {
    wasBusy = isBusy
    if (!isBusy) return
  }
  while (wasBusy && isBusy);
}

function numbers(big: number, minus: number): string {
  return `${big * big} ${big + big} ${minus >>> 1} ${minus >>> 0} ${minus / 2} ${big << 33} ${1 / (minus * 0)}`
}

let setLate: number
async function waitsForLate(): Promise<void> {
  const before = setLate
  const count = counter
  await ds.sleep(30)
  show("across a wait", `${before} ${setLate} ${count} ${counter}`)
}

function innermost(object: any): number {
  const field = object.field
  return field + 1
}
function outer(object: any): void {
  show("never", innermost(object))
}

order()
conditions()
loops()
calls()
exceptions()
objects()
spreads()
isBusy = counter < 0
spinsOnCopy(false)
spinsOnCopy(true)
show("numbers", numbers(0x7fffffff, -3))
waitsForLate.start()
await ds.sleep(10)
setLate = 4
bump()
await ds.sleep(50)
outer(undefined)
