import { type PlotOptions, plot } from '@observablehq/plot'
import { useEffect, useRef, useState } from 'preact/hooks'

/** For the marks whose tooltips the arrow keys visit. Each needs an `ariaLabel`. */
export const STOP = 'stop'

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
}

export function Chart({ label, draw }: { label: string; draw: (width: number) => PlotOptions }) {
  const frame = useRef<HTMLDivElement>(null)
  const place = useRef(-1)
  const [spoken, speak] = useState('')

  useEffect(() => {
    const element = frame.current as HTMLElement
    let drawnAt = 0
    function redraw() {
      const width = Math.floor(element.clientWidth)
      if (width === drawnAt || width === 0) return
      drawnAt = width
      element.replaceChildren(plot({ width, style: { font: 'inherit', overflow: 'visible' }, ...draw(width) }))
    }
    redraw()
    // Drawing changes the height, which an observer may not do while it is being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(redraw))
    observer.observe(element)
    return () => observer.disconnect()
  }, [draw])

  // Plot's tooltips follow the pointer alone, so the keys move one.
  function point(type: string, at: PointerEventInit = {}) {
    frame.current?.firstElementChild?.dispatchEvent(new PointerEvent(type, { pointerType: 'mouse', ...at }))
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') point('pointerleave')
    const stops = frame.current?.querySelectorAll(`.${STOP} > *`) ?? []
    const step = STEPS[event.key]
    if (step === undefined || stops.length === 0) return
    event.preventDefault()
    place.current = Math.max(0, Math.min(stops.length - 1, place.current + step))
    const stop = stops[place.current] as Element
    stop.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = stop.getBoundingClientRect()
    point('pointermove', { clientX: x + width / 2, clientY: y + height / 2 })
    speak(stop.getAttribute('aria-label') ?? '')
  }

  return (
    <>
      <div
        ref={frame}
        class="chart"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work in it
        tabIndex={0}
        aria-label={`${label}. The arrow keys read its values.`}
        onKeyDown={onKeyDown}
        onBlur={() => point('pointerleave')}
      />
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </>
  )
}
