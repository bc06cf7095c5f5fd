import { expect, test } from 'vitest';
import { referencePage } from './reference-page.ts';

test('the API reference says what the contract says', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../../../docs/api.md');
});
