import { createInterface } from 'node:readline';
import { limits, type ChannelEvent, type Client, type EventType } from '@claimboard/sdk';
import { messageFor, open, responseTo, type Caller, type Fields } from './http.ts';

export interface StreamMessage {
  id: string;
  event: ChannelEvent;
}

export async function latestRevision(reader: Client): Promise<number> {
  return (await reader.getBoard({ limit: 1 })).revision;
}

export async function eventsAfter(reader: Client, after: number): Promise<ChannelEvent[]> {
  const { events } = await reader.listEvents({ after, limit: limits.pageItems });
  if (events.length < limits.pageItems) return events;
  return [...events, ...(await eventsAfter(reader, events.at(-1)!.revision))];
}

/** Leaves out the timers of other tests, which fire on a shared server at any time. */
export async function deedsAfter(reader: Client, after: number): Promise<ChannelEvent[]> {
  return (await eventsAfter(reader, after)).filter(({ actor }) => actor !== 'system');
}

export async function eventTypesOf(reader: Client, taskId: string): Promise<EventType[]> {
  return (await reader.listEvents({ taskId })).events.map(({ type }) => type);
}

/** The events whose revision is not their place in a history that was read from its start. */
export function outOfPlace(history: ChannelEvent[]): ChannelEvent[] {
  return history.filter(({ revision }, index) => revision !== index + 1);
}

/** Reads items up to and including the first that passes the test, then closes their source. */
export async function takeUntil<Item>(
  items: AsyncIterable<Item>,
  isLast: (item: Item, count: number) => boolean,
): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (isLast(item, taken.push(item))) break;
  return taken;
}

/** One connection to the event stream. Unlike the SDK's, it ends when the server ends it. */
export async function openStream(caller: Caller, start?: Fields): Promise<AsyncIterable<StreamMessage>> {
  const response = await responseTo(open(caller, messageFor('streamEvents', start)));
  if (response.statusCode !== 200) throw new Error(`The stream answered ${response.statusCode}.`);
  return (async function* () {
    let id = '';
    try {
      for await (const line of createInterface(response)) {
        if (line.startsWith('id: ')) id = line.slice('id: '.length);
        if (line.startsWith('data: '))
          yield { id, event: JSON.parse(line.slice('data: '.length)) as ChannelEvent };
      }
    } finally {
      response.destroy();
    }
  })();
}
