import './diagnostics.js'
import { createRoot } from 'react-dom/client'
import { App } from './app.jsx'

createRoot(document.querySelector('#root')).render(<App />)
