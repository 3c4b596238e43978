import type { Project } from '../../project/project.ts';

export { typeDeclarations } from './declarations.ts';

/** JSON Schemas by file name: one for each kind of structural file, and one for the files of a bundle. */
export async function jsonSchemas(project: Project): Promise<Map<string, object>> {
  const { buildSchemas } = await import('./schemas.ts');
  return buildSchemas(project);
}
