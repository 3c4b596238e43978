const DRAWABLE =
  /^(?:graph|flowchart|stateDiagram(?:-v2)?|sequenceDiagram|classDiagram|erDiagram|xychart(?:-beta)?)$/;

/** Without the settings and comments that may stand above the diagram. */
function diagramBody(code: string): string {
  return code
    .replace(/^---\n[\s\S]*?\n---\n/, '')
    .replace(/^[ \t]*%%.*\n?/gm, '')
    .trim();
}

export function diagramKind(code: string): string {
  return /^[\w-]*/.exec(diagramBody(code))?.[0] ?? '';
}

export function isDrawable(code: string): boolean {
  return DRAWABLE.test(diagramKind(code));
}
