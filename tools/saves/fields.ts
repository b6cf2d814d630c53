// The kinds of field that a record's layout is made of. Bits run from the lowest of the first byte up.

/** The numbers of a record that come before a field, by name. A count may depend on them. */
export type Earlier = Record<string, number>

export interface Bits {
  write(value: number, width: number): void
  read(width: number): number
}

export interface Field<T> {
  /** Its width and its meaning, as the manual gives them. */
  bits: string
  about: string
  /** The fields of a group, or of each element of a list of groups. */
  parts?: Fields
  /** With no value it writes zeros. */
  write(bits: Bits, value: T | undefined, earlier: Earlier): void
  read(bits: Bits, earlier: Earlier): T
}

/** Fields by name, in the order in which they are stored. */
export type Fields = Record<string, Field<unknown>>
export type Values<F extends Fields> = { [Name in keyof F]: ReturnType<F[Name]["read"]> }

/** A whole number that is stored as its distance from `least`. */
export function integer(width: number, about: string, least = 0): Field<number> {
  const most = least + 2 ** width - 1
  const offset = least > 0 ? `minus ${least}` : `plus ${-least}`
  return {
    bits: String(width),
    about: least === 0 ? about : `${about}, ${offset}`,
    write(bits, value = least) {
      if (!Number.isInteger(value) || value < least || value > most)
        throw new RangeError(`${value} is not a whole number from ${least} to ${most}`)
      bits.write(value - least, width)
    },
    read: bits => bits.read(width) + least,
  }
}

export function flag(about: string): Field<boolean> {
  return {
    bits: "1",
    about,
    write: (bits, value) => bits.write(value ? 1 : 0, 1),
    read: bits => bits.read(1) === 1,
  }
}

/** A fixed number, the name of an earlier field, or a rule with its wording for the manual. */
export type Count = number | string | { about: string; of(earlier: Earlier): number }

export function list<T>(count: Count, element: Field<T>): Field<T[]> {
  const lengthOf = (earlier: Earlier): number => {
    if (typeof count === "number") return count
    return typeof count === "string" ? earlier[count] : count.of(earlier)
  }
  const times = typeof count === "object" ? count.about : count
  return {
    bits: `${typeof count === "string" ? `\`${count}\`` : times} x ${element.bits}`,
    about: element.about,
    parts: element.parts,
    write(bits, values, earlier) {
      const length = lengthOf(earlier)
      if (values && values.length !== length)
        throw new RangeError(`it has ${values.length} elements, and needs ${length}`)
      for (let i = 0; i < length; i++) element.write(bits, values?.[i], earlier)
    },
    read: (bits, earlier) => Array.from({ length: lengthOf(earlier) }, () => element.read(bits, earlier)),
  }
}

export function group<F extends Fields>(about: string, parts: F): Field<Values<F>> {
  return {
    bits: `(${Object.values(parts)
      .map(part => part.bits)
      .join(" + ")})`,
    about,
    parts,
    write(bits, values, earlier) {
      const unknown = Object.keys(values ?? {}).find(name => !(name in parts))
      if (unknown) throw new RangeError(`there is no field "${unknown}"`)
      const known = { ...earlier }
      for (const [name, part] of Object.entries(parts)) {
        const value = values?.[name]
        try {
          part.write(bits, value, known)
        } catch (error) {
          throw new RangeError(`${name}: ${(error as Error).message}`, { cause: error })
        }
        known[name] = typeof value === "number" ? value : 0
      }
    },
    read(bits, earlier) {
      const known = { ...earlier }
      const values: Record<string, unknown> = {}
      for (const [name, part] of Object.entries(parts)) {
        const value = part.read(bits, known)
        values[name] = value
        if (typeof value === "number") known[name] = value
      }
      return values as Values<F>
    },
  }
}
