export { markSection } from './marks.ts';
