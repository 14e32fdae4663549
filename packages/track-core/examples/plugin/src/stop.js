// Claude Code installs no dependencies for this plugin, so the build bundles this file into dist/stop.cjs.

import { json } from 'node:stream/consumers'
import { recordObservation } from '@interkit/track-core'

json(process.stdin)
  .then(({ session_id: sessionId, last_assistant_message: reply }) => {
    if (typeof reply === 'string')
      recordObservation({ metric: 'reply_characters', value: [...reply].length, sessionId })
  })
  .catch(() => {
    // Input that cannot be read costs one observation, which is no reason to disturb the session.
  })
