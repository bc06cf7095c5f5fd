import { hasRole, type Member, type Role } from '@claimboard/sdk';
import { createContext, use } from 'react';

export const MeContext = createContext<Member | null>(null);

export function useMe(): Member {
  const me = use(MeContext);
  if (!me) throw new Error('Only a signed-in page has a member.');
  return me;
}

/** Decides what to show. What is allowed, the server decides. */
export function useHasRole(least: Role): boolean {
  return hasRole(useMe().role, least);
}
