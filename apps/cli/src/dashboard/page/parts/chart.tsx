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
  // Plot's own tooltip goes to the mark that is nearest a point, which may be another.
  const [mark, setMark] = useState<{ ring: Record<string, number>; text: string; isLeft: boolean } | null>(null)

  useEffect(() => {
    const element = frame.current as HTMLElement
    let drawnAt = 0
    function redraw() {
      const width = Math.floor(element.clientWidth)
      if (width === drawnAt || width === 0) return
      drawnAt = width
      const chart = plot({ width, style: { font: 'inherit', overflow: 'visible' }, ...draw(width) })
      // Screen readers get the marks through the arrow keys.
      chart.setAttribute('aria-hidden', 'true')
      element.replaceChildren(chart)
    }
    redraw()
    // Drawing changes the height, which an observer may not do while it is being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(redraw))
    observer.observe(element)
    return () => observer.disconnect()
  }, [draw])

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') setMark(null)
    const stops = frame.current?.querySelectorAll(`.${STOP} > *`) ?? []
    const step = STEPS[event.key]
    if (step === undefined || stops.length === 0) return
    event.preventDefault()
    place.current = Math.max(0, Math.min(stops.length - 1, place.current + step))
    const stop = stops[place.current] as Element
    stop.scrollIntoView({ block: 'nearest' })
    const [box, outer] = [stop.getBoundingClientRect(), (frame.current as HTMLElement).getBoundingClientRect()]
    const ring = { left: box.x - outer.x, top: box.y - outer.y, width: box.width, height: box.height }
    setMark({ ring, text: stop.getAttribute('aria-label') ?? '', isLeft: ring.left < outer.width / 2 })
  }

  return (
    <div class="framed">
      <div
        ref={frame}
        class="chart"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work in it
        tabIndex={0}
        aria-label={`${label}. The arrow keys read its values.`}
        onKeyDown={onKeyDown}
        onBlur={() => setMark(null)}
      />
      {mark && <span class="ring" style={mark.ring} />}
      <div aria-live="polite">
        {mark && (
          <p class="tip" style={mark.isLeft ? { right: 0 } : { left: 0 }}>
            {mark.text}
          </p>
        )}
      </div>
    </div>
  )
}
