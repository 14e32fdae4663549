const EQUIVALENTS: [flags: string[], advice: string][] = [
  [['-b', '--breakdown'], 'For each model, use `interkit usage --by day,model`.'],
  [['-i', '--instances'], 'For each project, use `interkit usage --by day,project`.'],
  [['--id'], 'For one session, use `interkit session <id>`.'],
  [['--by-agent'], 'For each agent, use `interkit usage --by day,source`.'],
  [['-a', '--active'], 'For the open block, use `interkit blocks --active`.'],
  [['-r', '--recent', '--last'], 'For recent days, use --since 3d.'],
  [['--live', '-t', '--token-limit'], "`interkit live` follows the work, and your plan's real limits."],
  [['--jq'], 'Use --json, and pipe it to jq.'],
  [['-m', '--mode'], 'Costs are always worked out from tokens.'],
  [['--no-offline'], '`interkit prices refresh` fetches prices.'],
  [['--project-aliases'], 'Name projects under "projects" in config.json.'],
  [['--config'], "Settings are in config.json, in interkit's home. `interkit status` shows where."],
  [['-d', '--debug', '--debug-samples'], '`interkit status` says what was skipped.'],
  [['--color', '--no-color'], 'Set FORCE_COLOR=1 or NO_COLOR=1.'],
  [['--compact'], 'Tables fit the terminal by themselves.'],
  [
    ['-o', '--order', '-w', '--start-of-week', '-n', '--session-length', '--no-cost', '--sections', '--single-thread'],
    '',
  ],
]

/** For a flag of ccusage that one of interkit's own reports was given. */
export function equivalentOf(flag: string, command: string): string | undefined {
  const meant = command === 'session' && flag === '-i' ? '--id' : flag
  const [, advice] = EQUIVALENTS.find(([flags]) => flags.includes(meant)) ?? []
  return advice === undefined ? undefined : `${advice} \`interkit ccusage …\` takes ccusage's flags.`.trim()
}
