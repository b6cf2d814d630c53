// The VM's instruction set, as DeviceScript's bytecode.md gives it. Only opcodes that a pass needs have names.

export const Op = {
  BuiltinObject: 1,
  Call0: 2,
  Call8: 10,
  IndexDelete: 11,
  Return: 12,
  Jump: 13,
  JumpIfFalse: 14,
  StoreLocal: 17,
  StoreGlobal: 18,
  StoreBuffer: 19,
  Infinity: 20,
  LoadLocal: 21,
  LoadGlobal: 22,
  Plus: 23,
  IndexSet: 25,
  BuiltinField: 26,
  AsciiField: 27,
  MathField: 29,
  DeviceScriptField: 30,
  AllocMap: 31,
  AllocArray: 32,
  AllocBuffer: 33,
  Buffer: 35,
  BuiltinString: 36,
  AsciiString: 37,
  Utf8String: 38,
  Function: 39,
  Integer: 40,
  Float: 41,
  LoadResult: 44,
  TypeOf: 45,
  Undefined: 46,
  IsUndefined: 47,
  True: 48,
  False: 49,
  ToBool: 50,
  NaN: 51,
  Abs: 52,
  BitNot: 53,
  IsNaN: 54,
  Negate: 55,
  Not: 56,
  ToInt: 57,
  Add: 58,
  Subtract: 59,
  Multiply: 60,
  Divide: 61,
  BitAnd: 62,
  BitOr: 63,
  BitXor: 64,
  ShiftLeft: 65,
  ShiftRight: 66,
  ShiftRightUnsigned: 67,
  Equal: 68,
  LessOrEqual: 69,
  Less: 70,
  NotEqual: 71,
  IsNullish: 72,
  StoreClosure: 73,
  LoadClosure: 74,
  MakeClosure: 75,
  TypeOfString: 76,
  JumpIfNullish: 78,
  CallArray: 79,
  Try: 80,
  EndTry: 81,
  Catch: 82,
  Finally: 83,
  Throw: 84,
  ThrowJump: 86,
  Null: 90,
  LooselyEqual: 91,
  LooselyNotEqual: 92,
  StoreResult: 93,
  // These two are the optimiser's own: a local that is seen from elsewhere, and so must stay in its slot.
  LoadPinned: 0x100,
  StorePinned: 0x101,
} as const

/** Indexes into the runtime's own table of strings. */
export const Name = {
  abs: 13,
  alloc: 14,
  ceil: 20,
  floor: 26,
  idiv: 30,
  imul: 31,
  max: 39,
  min: 40,
  pow: 50,
  prototype: 52,
  round: 58,
  imod: 75,
  pushRange: 111,
  blit: 204,
} as const

/** For each opcode: its count of arguments, 0x10 for a statement, and 0x20 if a number follows it. */
const SHAPES = Buffer.from(
  "7f60111213141516171819125170314260313114402020410213212121606010111160606060606060601003004140414040" +
    "414041414141414142424242424242424242424242424132212041103012307010105151711041424042421160",
  "hex",
)

export const argumentCount = (op: number): number => SHAPES[op] & 0x0f
export const isStatement = (op: number): boolean => (SHAPES[op] & 0x10) !== 0
export const takesNumber = (op: number): boolean => (SHAPES[op] & 0x20) !== 0
export const isCall = (op: number): boolean => op >= Op.Call0 && op <= Op.Call8
export const isAllocation = (op: number): boolean => op >= Op.AllocMap && op <= Op.AllocBuffer

export const MAX_STACK_DEPTH = 16
/** Bytes from here up are whole instructions: the integers from -16 to 111. */
export const FIRST_SMALL_INTEGER = 0x80
export const SMALL_INTEGER_ZERO = 0x90
/** A number below this is one byte. From here up, a byte gives the sign and length of what follows. */
export const FIRST_LONG_NUMBER = 0xf8
