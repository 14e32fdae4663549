const { writeFileSync } = require('node:fs')
const { join } = require('node:path')

process.on('exit', () =>
  writeFileSync(join(process.env.HOME, 'peak-kilobytes'), String(process.resourceUsage().maxRSS)),
)
