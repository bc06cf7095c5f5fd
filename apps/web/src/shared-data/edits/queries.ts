import type { Edit, EditQueue } from '@claimboard/sdk';
import { api } from '@/data/api.ts';
import type { Listing } from '@/data/use-pages.ts';
import { about, anyOf } from '../event-filters.ts';

/** Small, because each queue on show fetches its own edits, and each edit carries its patch. */
const PAGE_SIZE = 10;

export const editQueues: Listing<EditQueue> = {
  key: ['edit-queues'],
  async read(cursor, signal) {
    const { queues, nextCursor } = await api().listEditQueues({ cursor, limit: PAGE_SIZE }, { signal });
    return { items: queues, nextCursor };
  },
  changedBy: anyOf('edits'),
};

export function editsThatAre(status: Edit['status'], resource?: string): Listing<Edit> {
  return {
    key: ['edits', status, resource],
    async read(cursor, signal) {
      const { edits, nextCursor } = await api().listEdits(
        { status, resource, cursor, limit: PAGE_SIZE },
        { signal },
      );
      return { items: edits, nextCursor };
    },
    changedBy: resource ? about('edits', resource) : anyOf('edits'),
  };
}
