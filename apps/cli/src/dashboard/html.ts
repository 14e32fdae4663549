import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { inBuild } from '../command/in-build.ts'
import type { PageData } from './page/data.ts'

/** The page is drawn by its one script, from JSON. No label ever becomes markup here. */
export function renderPage(data: PageData): string {
  const script = readFileSync(inBuild('dashboard/page.js'), 'utf8')
  const hash = createHash('sha256').update(script).digest('base64')
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>interkit dashboard</title>
<link rel="icon" href="data:,">
<style>${readFileSync(inBuild('dashboard/page.css'), 'utf8')}</style>
</head>
<body>
<noscript>This dashboard needs JavaScript. It makes no network request.</noscript>
<div id="app"></div>
<script type="application/json" id="data">${embeddable(data)}</script>
<script>${script}</script>
<!--
${notices()}-->
</body>
</html>
`
}

/** People pass the file on, and with it the code that it bundles. */
function notices(): string {
  return readFileSync(inBuild('dashboard/NOTICES.txt'), 'utf8').replace(/--!?>/g, '-- >')
}

function embeddable(data: PageData): string {
  return JSON.stringify(data).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)
}
