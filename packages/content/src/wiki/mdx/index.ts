export { linkedArticle, splitLink } from './links.ts';
export { faultOfName, namesIn } from './names.ts';
