export const NOT_SENT =
  'Task descriptions, file paths, error text and observation context are missing where they were not sent. `interkit push --details` sends them.'
