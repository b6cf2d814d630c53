// Changes a store with the runtime's own code.
import { DeviceFault } from "./fault.ts"
import { blankStore, readStore } from "./store.ts"
import { Vm } from "./vm.ts"

function editStore(runtime: WebAssembly.Module, flash: Uint8Array, edit: (vm: Vm) => void): Uint8Array {
  // The runtime formats a store that it cannot mount, without a word.
  if (!readStore(flash) && flash.some(byte => byte !== 0xff))
    throw new DeviceFault("this is not a store that the runtime can mount")
  const vm = new Vm(runtime, flash, { nowMs: () => 0, log: () => {} })
  vm.start()
  edit(vm)
  return vm.flash()
}

/** The store after the runtime's own code has deployed `image` into it. Saves are kept. */
export function installProgram(
  runtime: WebAssembly.Module,
  image: Uint8Array,
  flash = blankStore(),
): Uint8Array {
  const present = readStore(flash)?.program
  if (present?.length === image.length && present.every((byte, i) => byte === image[i])) return flash
  return editStore(runtime, flash, vm => {
    const error = vm.call.jd_em_devs_deploy(vm.put(image), image.length)
    if (error) throw new DeviceFault(`the runtime refused the program (error ${error})`)
  })
}

/** The store after the runtime's own code has written `records` into it. An empty value deletes. */
export function writeRecords(
  runtime: WebAssembly.Module,
  flash: Uint8Array,
  records: Iterable<[string, Uint8Array]>,
): Uint8Array {
  return editStore(runtime, flash, vm => {
    for (const [key, value] of records)
      if (
        vm.call.jd_settings_set_bin(vm.put(new TextEncoder().encode(`:${key}`)), vm.put(value), value.length)
      )
        throw new DeviceFault(`the store has no room for the record "${key}"`)
  })
}
