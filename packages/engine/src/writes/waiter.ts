import { drawsFrom, foldName, taskNumber, type EventRow, type MemberRow } from '@claimboard/core';
import { Bell } from '../bell.ts';

/** What a call waits for, besides the end of the leases that its last try met. */
export interface Interest {
  claim?: { taskId?: string; unit?: string };
  editsOf?: string;
}

export interface Wish extends Interest {
  member: MemberRow;
  idempotencyKey: string | undefined;
}

/** A task's queue: its unit, and the member that it is assigned to. */
export type Opening = Pick<EventRow, 'unit' | 'owner'>;

/** One call that is waiting. Whatever happens during a try is remembered, since the try may have missed it. */
export class Waiter {
  readonly wish: Wish;
  /** The openings that it was chosen for, and has not yet found empty. */
  readonly openings = new Map<string, Opening>();
  readonly #bell = new Bell();
  readonly #endedDuringTry = new Set<number>();
  #blockers = new Set<number>();
  #wasWoken = false;

  constructor(wish: Wish) {
    this.wish = wish;
  }

  get isAsleep(): boolean {
    return this.#bell.isWaiting;
  }

  beginTry(): void {
    this.#wasWoken = false;
    this.#endedDuringTry.clear();
  }

  async sleep(blockers: number[], milliseconds: number, signals: AbortSignal[]): Promise<void> {
    if (this.#wasWoken || blockers.some((id) => this.#endedDuringTry.has(id))) return;
    // A task that it passed over is still there, for the next waiter to hear of if this one leaves.
    if (blockers.length === 0) this.openings.clear();
    this.#blockers = new Set(blockers);
    await this.#bell.wait(milliseconds, signals);
  }

  wake(): void {
    this.#wasWoken = true;
    this.#bell.ring();
  }

  hearLeaseEnded(leaseId: number): void {
    if (!this.isAsleep) this.#endedDuringTry.add(leaseId);
    else if (this.#blockers.has(leaseId)) this.wake();
  }

  wantsTask(taskId: number): boolean {
    const wanted = this.wish.claim?.taskId;
    return wanted !== undefined && taskNumber(wanted) === taskId;
  }

  looksAt(unit: string): boolean {
    const { claim, member } = this.wish;
    if (!claim) return false;
    const searched = claim.unit ?? member.unit;
    return claim.taskId !== undefined || searched === null || foldName(searched) === foldName(unit);
  }

  canTake({ unit, owner }: Opening): boolean {
    const { member, claim } = this.wish;
    const isOpenToIt = owner === null ? drawsFrom(member, unit!) : owner === member.name;
    return claim?.taskId === undefined && isOpenToIt && this.looksAt(unit!);
  }
}
