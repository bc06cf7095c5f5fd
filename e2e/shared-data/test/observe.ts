import { expect } from 'vitest';
import type { Client, Lease } from '@claimboard/sdk';

export async function locksOn(reader: Client, resource: string): Promise<Lease[]> {
  return (await reader.listLocks({ resource })).locks;
}

export async function valueOf(reader: Client, key: string): Promise<unknown> {
  return (await reader.getRecord({ key })).record.value;
}

export async function untilSomeoneWaits(reader: Client, resource: string): Promise<void> {
  await expect
    .poll(() => locksOn(reader, resource))
    .toContainEqual(expect.objectContaining({ status: 'waiting' }));
}

export async function untilEditsWait(reader: Client, resource: string, count: number): Promise<void> {
  await expect
    .poll(async () => (await reader.listEdits({ resource, status: 'waiting' })).edits)
    .toHaveLength(count);
}
