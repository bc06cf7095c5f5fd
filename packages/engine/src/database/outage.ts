import { isProblem } from '@claimboard/contract';
import { codeOf, messageOf } from '../errors.ts';

// Prisma's and PostgreSQL's codes for a database that is unreachable, closed or out of connections, and the system's.
const OUTAGE_CODE =
  /^(?:P10(?:01|02|08|17)|P20(?:24|37)|53300|57P0\d|ECONN\w+|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|EPIPE|ETIMEDOUT)$/;
// The pg driver gives these no code, and Prisma passes on PostgreSQL's shutdown codes only as text.
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded|Query read timeout|57P0\d|terminating connection|the database system is/;

/** Whether a read failed because the database was away, so that repeating it makes sense. */
export function isOutage(error: unknown): boolean {
  if (isProblem(error)) return false;
  return OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(messageOf(error));
}
