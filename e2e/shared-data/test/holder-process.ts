// Takes a lock for 1 s, says so, and writes when it is told to. It ignores its signal, as a careless agent would.
import { once } from 'node:events';
import { createClient, isProblem } from '@claimboard/sdk';
import { addLeave, employeeAt, type Employee } from './employee.ts';

const [key, hrUrl] = process.argv.slice(2) as [string, string?];
const client = createClient();
const options = { leaseSeconds: 1 };

async function untilTold(): Promise<void> {
  process.send?.('holding');
  await once(process, 'message');
}

function writeRecord(): Promise<unknown> {
  // It reads after the pause, so its version is current and only the lock's token can give it away.
  return client.withLock(key, () => untilTold().then(() => client.update(key, addLeave(100))), options);
}

function writeOutside(url: string): Promise<unknown> {
  const change = (employee: Employee) => untilTold().then(() => addLeave(100)(employee));
  return client.updateOutside(key, employeeAt(url), change, options);
}

try {
  await (hrUrl ? writeOutside(hrUrl) : writeRecord());
  process.send?.('written');
} catch (error) {
  process.send?.(isProblem(error) ? error.code : String(error));
}
