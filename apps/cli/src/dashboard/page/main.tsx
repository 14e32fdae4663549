import { render } from 'preact'
import { App } from './app.tsx'
import './theme.css'
import './layout.css'
import './parts.css'
import './explorer.css'

const element = (id: string) => document.getElementById(id) as HTMLElement

render(<App data={JSON.parse(element('data').textContent)} />, element('app'))
