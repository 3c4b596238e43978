import { defineCollection } from 'astro:content';
import { wayloreLoader } from 'waylore/astro';

export const collections = {
  wiki: defineCollection({ loader: wayloreLoader({ base: 'wiki' }) }),
};
