// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { runWithCodeCache } from '../journal/code-cache.ts'
export { expandPath } from '../journal/home.ts'
export { appendInHome, attempt } from '../journal/recording.ts'
export { renamePatiently, replaceFile } from '../journal/replace-file.ts'
export { readTextFile, readTextFileIfAny } from '../journal/text-file.ts'
