import type { Line } from '../conversations/lines.ts';
import type { Core } from '../core/core.ts';
import type { Standing } from '../saves/format.ts';
import type { ContentId } from '../vocabulary.ts';

/** A game with no toasts never dismisses one, so the oldest give way. */
const MAX_NOTICES = 20;

export interface Notice {
  /** Unique in this runtime. */
  readonly id: number;
  readonly kind: 'encounter' | 'hint' | 'unlock' | 'bark' | 'objective';
  /** A hint's words, or an objective's new step. Other notices show their article's title. */
  readonly text?: string;
  readonly contentId?: ContentId;
  readonly category?: string;
  /** A bark's. There are none until its script has loaded. */
  readonly lines?: readonly Line[];
  /** An objective's. */
  readonly status?: Standing['status'];
}

export interface Notices {
  /** Oldest first. The same notice stands once, however often it is raised. */
  readonly current: readonly Notice[];
  dismiss(id: number): void;
}

export interface NoticeBoard {
  readonly notices: Notices;
  post(notice: Omit<Notice, 'id'>): void;
  /** Changes the notice of that kind about that content or, with no fields, takes it down. */
  amend(kind: Notice['kind'], contentId: string, fields?: Partial<Notice>): void;
  clear(): void;
}

export function createNoticeBoard({ changes }: Core): NoticeBoard {
  let current: readonly Notice[] = [];
  let nextId = 1;

  function publish(notices: readonly Notice[]): void {
    current = notices;
    changes.show();
  }

  return {
    notices: {
      get current() {
        return current;
      },
      dismiss(id) {
        const rest = current.filter((notice) => notice.id !== id);
        if (rest.length < current.length) publish(rest);
      },
    },
    post(notice) {
      const isSame = ({ kind, text, contentId }: Notice): boolean =>
        kind === notice.kind && text === notice.text && contentId === notice.contentId;
      if (!current.some(isSame)) publish([...current.slice(1 - MAX_NOTICES), { id: nextId++, ...notice }]);
    },
    amend(kind, contentId, fields) {
      const old = current.find((notice) => notice.kind === kind && notice.contentId === contentId);
      if (old)
        publish(current.flatMap((each) => (each !== old ? each : fields ? { ...old, ...fields } : [])));
    },
    clear: () => publish([]),
  };
}
