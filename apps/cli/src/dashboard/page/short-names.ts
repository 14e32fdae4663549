/** Names each of some paths by as few of its last folders as tell it from the others. */
export function shortNames(paths: readonly string[]): (path: string) => string {
  const endOf = (path: string, folders: number) => path.split(/[\\/]/).filter(Boolean).slice(-folders).join('/')
  return (path) => {
    for (let folders = 1; endOf(path, folders) !== endOf(path, folders + 1); folders++) {
      const end = endOf(path, folders)
      if (paths.every((other) => other === path || endOf(other, folders) !== end)) return end
    }
    return path
  }
}
