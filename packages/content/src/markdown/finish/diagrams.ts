const DRAWABLE =
  /^(?:graph|flowchart|stateDiagram(?:-v2)?|sequenceDiagram|classDiagram|erDiagram|xychart(?:-beta)?)$/;

/** Laying out a graph takes more than linear time. */
const MAX_PARTS = 600;

/** Without the settings and comments that may stand above the diagram. */
export function diagramBody(code: string): string {
  return code
    .replace(/^---\n[\s\S]*?\n---\n/, '')
    .replace(/^[ \t]*%%.*\n?/gm, '')
    .trim();
}

/** Why a Mermaid diagram will be shown as code, where that is known without drawing it. */
export function whyNotDrawn(code: string): string | undefined {
  const body = diagramBody(code);
  const kind = /^[\w-]*/.exec(body)?.[0] ?? '';
  if (!DRAWABLE.test(kind)) return `of the kind "${kind}"`;
  return (body.match(/[\n;&]|[-=.]>|---/g)?.length ?? 0) > MAX_PARTS
    ? `of more than ${MAX_PARTS} lines and arrows`
    : undefined;
}
