import { invalidField, limits } from '@claimboard/contract';
import { foldName } from '../text/names.ts';
import { resolveSegments } from '../text/paths.ts';

/** The one function that gives a resource, a record's key or an edit's resource its lock name. */
export function lockName(name: string): string {
  return foldName(resolveSegments(name).join('/'));
}

export function covers(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(`${outer}/`);
}

/** Keeps the first spelling of each resource. "/" and "." are refused, as they look as if they covered everything. */
export function distinctResources(resources: string[]): string[] {
  const names = resources.map(lockName);
  if (names.includes(''))
    throw invalidField('resources', `has "${resources[names.indexOf('')]}", which names nothing`);
  if (names.some((name) => name.split('/').length > limits.resourceSegments)) {
    throw invalidField(
      'resources',
      `has a name with more than the limit of ${limits.resourceSegments} parts`,
    );
  }
  return resources.filter((_, index) => names.indexOf(names[index]!) === index);
}
