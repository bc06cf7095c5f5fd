import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setUpFounder, sha256 } from '@claimboard/core';
import type { Lane } from '../lane/lane.ts';
import type { Settings } from '../settings.ts';
import { saveInHome } from '../home.ts';
import { randomSecret } from './secrets.ts';

const TOKEN_FILE = 'admin-token';

/** Makes sure that the first admin exists. Returns the file that holds its token, if that was generated here. */
export async function ensureFounder(lane: Lane, { home, adminToken }: Settings): Promise<string | undefined> {
  const file = join(home, TOKEN_FILE);
  // The file comes first, so that a crash cannot leave an admin whose token nobody has.
  if (!adminToken && !existsSync(file)) saveInHome(home, TOKEN_FILE, `${randomSecret('member')}\n`);
  const generated = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  const token = adminToken ?? (generated || randomSecret('member'));

  const isInUse = await lane.submit(setUpFounder(sha256(token), { replace: adminToken !== undefined }));
  if (isInUse && token === generated) return file;
  rmSync(file, { force: true });
  return undefined;
}
