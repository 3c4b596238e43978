export { Data } from './data.ts';
export { definitionOf } from './fit.ts';
export { LIMITS } from './limits.ts';
export { type DataNode, isEmpty, isRecord } from './node.ts';
export { type DataOrigin, parseData, parseDefinitions, valueData } from './parse.ts';
export { Source } from './source.ts';
export { asText, fold } from './spelling.ts';
export { type Validated, validate } from './validate.ts';
