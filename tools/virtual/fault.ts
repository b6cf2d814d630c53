/** The firmware crashed, or used a part in a way that real hardware would not bear. */
export class DeviceFault extends Error {}
