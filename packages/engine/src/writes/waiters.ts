import type { EventType } from '@claimboard/contract';
import { drawsFrom, endsAToken, foldName, taskNumber, type EventRow, type MemberRow } from '@claimboard/core';
import { Bell } from '../bell.ts';
import type { Feed } from '../history/feed.ts';

const OPENS_A_TASK = new Set<EventType>([
  'task.created',
  'task.updated',
  'task.ready',
  'task.released',
  'task.lapsed',
  'task.timed_out',
  'task.reassigned',
  'task.revoked',
  'task.retried',
  'task.reopened',
]);

interface Wish {
  member: MemberRow;
  taskId: string | undefined;
  unit: string | undefined;
  idempotencyKey: string | undefined;
}

/** A task's queue: its unit, and the member that it is assigned to. */
type Opening = Pick<EventRow, 'unit' | 'owner'>;

export class Waiter {
  readonly wish: Wish;
  readonly bell = new Bell();
  /** The openings that this waiter was chosen for, and has not yet found empty. */
  readonly openings = new Map<string, Opening>();
  /** Something has happened since its last try began. */
  isStale = false;

  constructor(wish: Wish) {
    this.wish = wish;
  }

  wake(): void {
    this.isStale = true;
    this.bell.ring();
  }

  looksAt(unit: string): boolean {
    const searched = this.wish.unit ?? this.wish.member.unit;
    return this.wish.taskId !== undefined || searched === null || foldName(searched) === foldName(unit);
  }

  canTake({ unit, owner }: Opening): boolean {
    const { member, taskId } = this.wish;
    const isOpenToIt = owner === null ? drawsFrom(member, unit!) : owner === member.name;
    return taskId === undefined && isOpenToIt && this.looksAt(unit!);
  }
}

/** Claims that wait for work. A new task wakes one of them, not all; waking is only a hint to claim again. */
export class Waiters {
  readonly #waiters = new Set<Waiter>();

  constructor(feed: Feed) {
    feed.subscribe((events) => {
      if (this.#waiters.size > 0) for (const event of events) this.#hear(event);
    });
  }

  add(wish: Wish): Waiter {
    const waiter = new Waiter(wish);
    this.#waiters.add(waiter);
    return waiter;
  }

  /** The waiter may have taken another task than the one that woke it, or none, so its openings pass to the next. */
  remove(waiter: Waiter): void {
    this.#waiters.delete(waiter);
    for (const opening of waiter.openings.values()) this.#offer(opening);
    const { member, idempotencyKey } = waiter.wish;
    if (idempotencyKey === undefined) return;
    this.#wakeAll(({ wish }) => wish.idempotencyKey === idempotencyKey && wish.member.key === member.key);
  }

  #hear(event: EventRow): void {
    if (endsAToken(event.type)) {
      const { member } = JSON.parse(event.detail) as { member: string };
      this.#wakeAll(({ wish }) => wish.member.name === member);
    } else if (event.type === 'unit.has_room') {
      this.#wakeAll((waiter) => waiter.looksAt(event.unit!));
    } else if (event.taskId !== null) {
      this.#wakeAll(({ wish }) => wish.taskId !== undefined && taskNumber(wish.taskId) === event.taskId);
      if (OPENS_A_TASK.has(event.type)) this.#offer(event);
    }
  }

  /** To the one that has waited longest, preferring one that is not already trying. */
  #offer(opening: Opening): void {
    let chosen: Waiter | undefined;
    for (const waiter of this.#waiters) {
      if (!waiter.canTake(opening)) continue;
      if (!chosen || waiter.bell.isWaiting) chosen = waiter;
      if (waiter.bell.isWaiting) break;
    }
    chosen?.openings.set(`${opening.unit}/${opening.owner ?? ''}`, opening);
    chosen?.wake();
  }

  #wakeAll(isConcerned: (waiter: Waiter) => boolean): void {
    for (const waiter of this.#waiters) if (isConcerned(waiter)) waiter.wake();
  }
}
