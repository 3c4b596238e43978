export { markSection } from './marks.ts';
export { pauseForTyping } from './pause.ts';
