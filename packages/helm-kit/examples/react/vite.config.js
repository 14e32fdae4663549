import { helmKit } from '@interkit/helm-kit/vite'
import react from '@vitejs/plugin-react'

export default { plugins: [react(), helmKit()] }
