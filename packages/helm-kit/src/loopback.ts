const LOOPBACK = /^(?:localhost|\[::1\]|::1|(?:::ffff:)?127(?:\.\d{1,3}){3})$/i

/** Whether a host name or an address, without a port, can only mean this machine. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host)
}
