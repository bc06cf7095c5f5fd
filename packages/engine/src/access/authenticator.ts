import QuickLRU from 'quick-lru';
import { endsAToken, requireSignedIn, sha256, type MemberRow } from '@claimboard/core';
import type { Database } from '../database/database.ts';
import { rowLoader, type RowLoader } from '../database/row-loader.ts';
import type { Feed } from '../history/feed.ts';
import type { Contact } from '../lane/contact.ts';

export interface Caller {
  member: MemberRow;
  /** The member token or session cookie that was sent. */
  secret: string;
  credentialHash: string;
}

export class Authenticator {
  readonly #members: RowLoader<'Member'>;
  readonly #credentials: RowLoader<'Credential'>;
  readonly #contact: Contact;
  readonly #known = new QuickLRU<string, Caller>({ maxSize: 10_000 });

  constructor(read: Database['readApart'], contact: Contact, feed: Feed) {
    this.#members = rowLoader(read, 'Member');
    this.#credentials = rowLoader(read, 'Credential');
    this.#contact = contact;
    feed.subscribe((events) => {
      if (events.some(({ type }) => endsAToken(type))) this.#known.clear();
    });
  }

  async identify(secret: string): Promise<Caller> {
    const credentialHash = this.#known.peek(secret)?.credentialHash ?? sha256(secret);
    const credential = await this.#credentials.load(credentialHash);
    // Revoking deletes the credentials, so a member that is already known need not be read again.
    const found =
      credential && (this.#known.get(secret)?.member ?? (await this.#members.load(credential.member)));
    const member = requireSignedIn(credential, found, this.#contact.now);
    const caller = { member, secret, credentialHash };
    this.#known.set(secret, caller);
    return caller;
  }

  /** May answer from memory, because the lane checks the credential again inside the write's transaction. */
  identifyWriter(secret: string): Caller | Promise<Caller> {
    return this.#known.get(secret) ?? this.identify(secret);
  }
}
