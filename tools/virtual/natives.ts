// The natives that the stock VM lacks, reading their arguments as the C originals do.
import { DeviceFault } from "./fault.ts"
import { CTX, IMAGE, PIN } from "./layout.ts"
import type { ColumnImage } from "./spi.ts"
import type { Vm } from "./vm.ts"

const BY_COLUMN_565 = 1
/** The heap that the runtime borrows for one image transfer. */
const TRANSFER_BYTES = 1072

export interface Hardware {
  configureSpi(mosi: number, sck: number, mode: number, clockHz: number): void
  /** These two make the calling fiber wait for the transfer. */
  write(ctx: number, bytes: Uint8Array): void
  writeImage(ctx: number, image: ColumnImage, palette: Uint8Array, onEnd: () => void): void
  setPinMode(gpio: number, mode: number): void
  readPin(gpio: number): number
  transactI2c(address: number, written: Uint8Array, into: Uint8Array): number
}

/** Where the state of each of the program's pins lies. */
export function pinStates(vm: Vm, ctx: number): number[] {
  return Array.from(
    { length: vm.bytes[ctx + CTX.pinCount] },
    (_, i) => vm.word(ctx + CTX.pins) + i * PIN.size,
  )
}

function findPin(vm: Vm, ctx: number, value: number): number {
  const table = vm.word(ctx + CTX.pins)
  for (let pin = table; pin < table + vm.bytes[ctx + CTX.pinCount] * PIN.size; pin += PIN.size)
    if (vm.word(pin) === vm.word(value) && vm.word(pin + 4) === vm.word(value + 4)) return pin
  throw new DeviceFault("a pin call was made on something that is not a pin")
}

function bufferArgument(vm: Vm, ctx: number, index: number): Uint8Array {
  const address = vm.call.devs_bufferish_data(ctx, ctx + CTX.args + 8 * index, vm.scratch)
  if (!address) throw new DeviceFault("SPI: there is no buffer to send")
  return vm.bytes.subarray(address, address + vm.word(vm.scratch))
}

/** The bytes of an argument of an I2C transaction, which may be left out. */
function i2cArgument(vm: Vm, ctx: number, index: number): Uint8Array {
  const value = ctx + CTX.args + 8 * index
  if (vm.call.devs_is_null_or_undefined(value)) return new Uint8Array()
  const address = vm.call.devs_bufferish_data(ctx, value, vm.scratch)
  if (!address) throw new DeviceFault("I2C: what is to be written or read is not a buffer")
  return vm.bytes.subarray(address, address + vm.word(vm.scratch))
}

export function natives(
  getVm: () => Vm,
  hardware: Hardware,
): Record<string, (...addresses: number[]) => void> {
  return {
    fun5_DeviceScript_spiConfigure(ctx) {
      const [mosi, sck, mode, clockHz] = [1, 2, 3, 4].map(index => getVm().call.devs_arg_int(ctx, index))
      hardware.configureSpi(mosi, sck, mode, clockHz)
    },
    fun2_DeviceScript_spiXfer(ctx) {
      hardware.write(ctx, bufferArgument(getVm(), ctx, 0))
    },
    fun3_DeviceScript_spiSendImage(ctx) {
      const vm = getVm()
      const image = vm.call.devs_value_to_gc_obj(ctx, ctx + CTX.args)
      if (!image || vm.bytes[image + IMAGE.bpp] !== 4 || vm.call.devs_arg_int(ctx, 2) !== BY_COLUMN_565)
        throw new DeviceFault("SPI: only a 4-bit image, sent by column as RGB565, is modelled")
      const borrowed = vm.call.devs_try_alloc(ctx, TRANSFER_BYTES)
      if (!borrowed) return
      const [width, height, stride] = [IMAGE.width, IMAGE.height, IMAGE.stride].map(at => vm.half(image + at))
      const pixels = vm.bytes.subarray(vm.word(image + IMAGE.pixels))
      const giveBack = (): unknown => vm.call.devs_free(ctx, borrowed)
      hardware.writeImage(ctx, { width, height, stride, pixels }, bufferArgument(vm, ctx, 1), giveBack)
    },
    fun3_DeviceScript__i2cTransaction(ctx) {
      const vm = getVm()
      const into = i2cArgument(vm, ctx, 2)
      if (into.length && !vm.call.devs_buffer_is_writable(ctx, ctx + CTX.args + 16))
        throw new DeviceFault("I2C: the buffer to read into is in flash")
      const address = vm.call.devs_arg_int(ctx, 0)
      vm.call.devs_ret_int(ctx, hardware.transactI2c(address, i2cArgument(vm, ctx, 1), into))
    },
    meth1_GPIO_setMode(ctx) {
      const vm = getVm()
      const pin = findPin(vm, ctx, ctx + CTX.self)
      const mode = vm.call.devs_arg_int(ctx, 0)
      hardware.setPinMode(vm.bytes[pin + PIN.gpio], mode)
      vm.bytes[pin + PIN.mode] = mode
    },
    prop_GPIO_value(result, ctx, self) {
      const vm = getVm()
      const value = hardware.readPin(vm.bytes[findPin(vm, ctx, self) + PIN.gpio])
      if (Number.isInteger(value)) vm.call.devs_value_from_int(result, value)
      else vm.call.devs_value_from_double(result, value)
    },
  }
}
