import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { refreshAll } from '@/live/refresh.ts';

/** A person's own change shows at once, even while the event stream is down. */
export function useWrite<Result, Input = FormData>(
  send: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result) => void,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: send, onSuccess, onSettled: refreshAll });
}
