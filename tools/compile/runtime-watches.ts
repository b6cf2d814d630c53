// WebAssembly that looks out for mishaps. It only reads, and its instructions are not counted.
import { ARRAY, CTX, IMAGE, VALUE } from "../virtual/layout.ts"
import { MishapKind } from "../virtual/mishap.ts"

const high = (value: string): string => `(i32.load offset=4 ${value})`
const argument = (index: number): string => `(i32.add (local.get 0) (i32.const ${CTX.args + 8 * index}))`
const isObject = (value: string): string => `(i32.eq ${high(value)} (i32.const ${VALUE.objectType}))`

const reportIf = (condition: string, kind: MishapKind, value: string): string =>
  `(if ${condition} (then (call $host_mishap (i32.const ${kind}) ${value})))`

/** Any number that is not a 32-bit integer is kept as a double. */
function watchDouble(kind: MishapKind, value: string): string {
  const isDouble = `(select (i32.and ${high(value)} (i32.const ${VALUE.exponentMask})) (i32.const 0)
    (i32.ne ${high(value)} (i32.const ${VALUE.integerType})))`
  return reportIf(isDouble, kind, value)
}

function watchMissing(kind: MishapKind, value: string): string {
  const is = (special: number): string => `(i64.eq (i64.load ${value}) (i64.const ${special}))`
  return reportIf(`(i32.or ${is(VALUE.undefined)} ${is(VALUE.nan)})`, kind, value)
}

const watchDrawing = (...indices: number[]): string =>
  indices.map(index => watchMissing(MishapKind.DrawingArgument, argument(index))).join("\n")

const hasColours = `(i32.eq (i32.load8_u offset=${IMAGE.bpp} (i32.load ${argument(0)})) (i32.const 4))`
const watchImage = `(if ${isObject(argument(0))} (then ${reportIf(hasColours, MishapKind.ColourImage, argument(0))}))`

/** The arguments are the context, the array, the index and the value. An array that has to grow is cleared. */
function watchArrayWrite(): string {
  const array = "(i32.load (local.get 1))"
  const length = `(i32.load16_u offset=${ARRAY.length} ${array})`
  const firstUnused = `(i32.add (i32.load offset=${ARRAY.values} ${array}) (i32.shl ${length} (i32.const 3)))`
  return [
    isObject("(local.get 1)"),
    `(i32.eq (i32.and (i32.load8_u offset=3 ${array}) (i32.const 15)) (i32.const ${ARRAY.tag}))`,
    `(i32.gt_u (local.get 2) ${length})`,
    `(i32.lt_u (local.get 2) (i32.load16_u offset=${ARRAY.capacity} ${array}))`,
  ].reduceRight(
    (then, condition) => `(if ${condition} (then ${then}))`,
    reportIf(`(i64.ne (i64.load ${firstUnused}) (i64.const 0))`, MishapKind.ArrayGap, "(local.get 1)"),
  )
}

/** What to run at the start of the runtime's functions. */
export const WATCHES: Record<string, string> = {
  devs_value_to_bool: watchDouble(MishapKind.Condition, "(local.get 1)"),
  fun2_Math_imod:
    watchDouble(MishapKind.Dividend, argument(0)) + watchDouble(MishapKind.Divisor, argument(1)),
  devs_seq_set: watchArrayWrite(),
  meth1_Image_fill: watchDrawing(0),
  meth3_Image_set: watchDrawing(0, 1, 2),
  meth4_Image_fillCircle: watchDrawing(0, 1, 2, 3),
  meth5_Image_fillRect: watchDrawing(0, 1, 2, 3, 4),
  meth5_Image_drawLine: watchDrawing(0, 1, 2, 3, 4),
  meth3_Image_drawImage: watchImage + watchDrawing(1, 2),
  // A game may leave the colour out, but the engine never does.
  meth4_Image_drawTransparentImage:
    watchImage + watchDrawing(1, 2) + watchMissing(MishapKind.Operand, argument(3)),
}

/** The functions that fetch the operands of bit operations and the offsets into buffers. */
export const TAKES_OPERAND = /^devs_vm_pop_arg_[iu]32$/

/** What they call in place of `devs_value_to_int`, which also serves natives whose arguments may be left out. */
export const OPERAND_TO_INT: string = `(func $operand_to_int (param i32 i32) (result i32)
  ${watchMissing(MishapKind.Operand, "(local.get 1)")}
  (call $devs_value_to_int (local.get 0) (local.get 1)))\n`
