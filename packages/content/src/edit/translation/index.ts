export { exportText } from './export.ts';
export { importText } from './import.ts';
