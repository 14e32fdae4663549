/** The journal's topics. A line in a new format would need a new name. */
export const OBSERVATIONS = 'observations'
export const DEFINITIONS = 'definitions'
