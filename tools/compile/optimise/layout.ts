// Where things are in an image (the runtime's devs_format.h).

export const GLOBAL_COUNT_AT = 12
/** Each section has a start and a length here, and they follow one another without gaps. */
export const SECTION_TABLE_AT = 32
export const SECTION_COUNT = 10
export const HEADER_BYTES = SECTION_TABLE_AT + 8 * SECTION_COUNT
export const Section = { Functions: 0, Code: 1, AsciiStrings: 4, ServiceSpecs: 8 } as const

export const FUNCTION_BYTES = 16
export const FunctionField = {
  Start: 0,
  Length: 4,
  Slots: 8,
  Args: 10,
  Flags: 11,
  Name: 12,
  Tries: 14,
} as const
export const IS_CONSTRUCTOR = 0x02

/** A name is an index with its kind of string in the top two bits. */
export const ASCII_NAME = 0x8000
export const isAsciiName = (name: number): boolean => (name & 0xc000) === ASCII_NAME
