// Writes docs/reference/commands.md. After a change to a command, run `vitest run -u`.

const cell = (text) => text.replaceAll('|', '\\|').replace(/<(\w+)>/g, '`<$1>`')
const shown = (command) => command.options.filter(({ hidden }) => !hidden)
const flagLine = ({ flags, description }) => `- \`${flags}\`: ${cell(description)}`

export function commandReference(program) {
  const isShared = ({ long }) => ['session', 'agents'].every((name) => flagsOf(program, name).includes(long))
  const shared = shown(find(program, 'session')).filter(isShared)
  const groups = new Map()
  for (const command of program.commands)
    groups.set(command.helpGroup(), [...(groups.get(command.helpGroup()) ?? []), ...sectionsOf(command, [], shared)])
  return `${[
    '# Commands',
    'This page is generated from the definitions. Each command also has `--help`, with an example.',
    '## Shared flags',
    'Commands marked "filters" take these. [Settings](settings.md#filters) says how dates and names are read.',
    shared.map(flagLine).join('\n'),
    ...[...groups].flatMap(([heading, sections]) => [`## ${heading.slice(0, -1)}`, ...sections]),
  ].join('\n\n')}\n`
}

function find(program, name) {
  return program.commands.find((command) => command.name() === name)
}

function flagsOf(program, name) {
  return shown(find(program, name)).map(({ long }) => long)
}

function sectionsOf(command, parents, shared) {
  const path = [...parents, command.name()]
  const isSame = (a, b) => a.flags === b.flags && a.description === b.description
  const has = (option) => shown(command).some((own) => isSame(own, option))
  const hasFilters = shared.filter(has).length > shared.length / 2
  const lacked = hasFilters ? shared.filter((option) => !has(option)).map(({ long }) => `\`${long}\``) : []
  const inherited = command.parent.parent ? shown(command.parent) : []
  const own = shown(command).filter(
    (option) => ![...(hasFilters ? shared : shared.slice(0, 1)), ...inherited].some((other) => isSame(option, other)),
  )
  const names = command.registeredArguments.map((one) => (one.required ? `<${one.name()}>` : `[${one.name()}]`))
  const note = hasFilters ? ` (filters${lacked.length > 0 ? `, but not ${lacked.join(', ')}` : ''})` : ''
  return [
    `**\`${[...path, ...names].join(' ')}\`**: ${cell(command.description())}${note}`,
    ...(own.length > 0 ? [own.map(flagLine).join('\n')] : []),
    ...command.commands.flatMap((child) => sectionsOf(child, path, shared)),
  ]
}
