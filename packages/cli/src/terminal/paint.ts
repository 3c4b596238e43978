import { styleText } from 'node:util';

export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

export function paint(stream: NodeJS.WriteStream, color: 'red' | 'yellow' | 'green', text: string): string {
  return hasColor(stream) ? styleText(color, text) : text;
}
