import { createClient, type Client } from '@claimboard/sdk';

/** Long enough to ride out a restart, and short enough that a person hears of an outage. */
const RETRY_SECONDS = 10;

let client: Client | undefined;

/** Made on first use, because pages are prerendered where there is no `location`. */
export function api(): Client {
  client ??= createClient({ url: location.origin, retrySeconds: RETRY_SECONDS });
  return client;
}
