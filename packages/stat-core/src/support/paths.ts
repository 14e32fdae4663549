/** The last folder of a path from any system. */
export function folderOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path
}
