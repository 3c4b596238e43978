export { Data } from './data.ts';
export { LIMITS } from './limits.ts';
export { isRecord } from './node.ts';
export { type DataOrigin, parseData, parseDefinitions, valueData } from './parse.ts';
export { type Validated, validate } from './validate.ts';
