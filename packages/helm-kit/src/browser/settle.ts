/** A page that never stops moving, such as a game's, is as settled as it gets after this many frames. */
const MOST_FRAMES = 6
const LONGEST_WAIT_MS = 2000

/**
 * Waits until a frame passes in which the document did not change and no request of the control was open. That holds for
 * any framework. Says what is still open, if it had to give up.
 */
export async function settle(openRequests: () => string[]): Promise<string | undefined> {
  let hasChanged = false
  const observer = new MutationObserver(() => {
    hasChanged = true
  })
  const deadline = performance.now() + LONGEST_WAIT_MS
  // Frameworks render in tasks of their own, which are then over before the first frame.
  for (let task = 0; task < 3; task++) await nextTask()
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  try {
    for (let frames = 1; ; frames++) {
      const wasWaiting = openRequests().length > 0
      hasChanged = false
      await nextFrame(wasWaiting)
      const open = openRequests()
      if (open.length > 0 && performance.now() > deadline) return `Still waiting for ${open.join(', ')}.`
      if (wasWaiting || open.length > 0) frames = 0
      else if (!hasChanged || frames >= MOST_FRAMES) return undefined
    }
  } finally {
    observer.disconnect()
  }
}

/** A hidden page draws no frames, and its timers may wait a second. */
async function nextFrame(mayIdle: boolean): Promise<void> {
  if (!document.hidden || mayIdle) {
    await new Promise((resolve) => {
      requestAnimationFrame(resolve)
      setTimeout(resolve, 50)
    })
  }
  await nextTask()
}

function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}
