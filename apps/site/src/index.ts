export { type BuildOptions, type BuildResult, buildSite } from './build/build.ts';
export { type ServeOptions, type SiteServer, serveSite } from './dev/serve.ts';
