/** The second click of a double click would land on whatever button took the place of the first. */
export function once(handle: () => void): (click: MouseEvent) => void {
  return ({ detail }) => (detail < 2 ? handle() : undefined);
}
