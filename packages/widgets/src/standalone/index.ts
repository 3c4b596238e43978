export * from '@waylore/runtime';
export * from '../index.ts';
