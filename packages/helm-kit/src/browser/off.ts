// What a bundler takes for a production build.

export function exposeDiagnostics(): { close(): void } {
  return { close() {} }
}
