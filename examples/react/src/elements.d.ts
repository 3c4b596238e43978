import type { HTMLAttributes } from 'react';

type Tag = 'wiki-panel' | 'encounter-panel' | 'journal-list' | 'help-mode';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Record<Tag, HTMLAttributes<HTMLElement>> {}
  }
}
