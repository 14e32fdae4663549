/** In their usual order. */
export const STATUS_LINE_PARTS = ['cache', 'session', 'burn', 'today', 'context', 'bead', 'budget', '5h', '7d'] as const

/** What the config's `statusLine` may list. */
export type StatusLinePart = (typeof STATUS_LINE_PARTS)[number]
