export { Data, DataSource } from './data.ts';
export { definitionOf } from './fit.ts';
export { type DataNode, isEmpty, isRecord, pathAt } from './node.ts';
export { type DataOrigin, ParseCache, parseData, parseDefinitions, valueData } from './parse.ts';
export { LIMITS } from './parsed.ts';
export { asText, fold } from './spelling.ts';
export { type Validated, validate } from './validate.ts';
export { readYaml } from './yaml.ts';
