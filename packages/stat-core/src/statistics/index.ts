export { type Interval, quantileInterval, wilsonInterval } from './intervals.ts'
export { quantile } from './quantile.ts'
export { passAllK, passAtK, type Trials } from './trials.ts'
