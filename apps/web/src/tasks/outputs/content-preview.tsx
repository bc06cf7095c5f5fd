import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { Button } from '@/ui/button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { formatBytes } from '@/ui/numbers.ts';

const PREVIEW_BYTES = 64 * 1024;
/** Content is fetched whole, so anything larger waits to be asked for. */
const UNASKED_BYTES = 2 * 1024 * 1024;

/** The start of the content as text, or null when it is not UTF-8 text. */
function decodeStart(content: Uint8Array): string | null {
  const start = content.subarray(0, PREVIEW_BYTES);
  if (start.includes(0)) return null;
  try {
    // Streaming leaves out a character that the cut divides, instead of calling it invalid.
    return new TextDecoder('utf-8', { fatal: true }).decode(start, { stream: content.length > start.length });
  } catch {
    return null;
  }
}

function PlainText({ text, size }: { text: string | null; size: number }): ReactNode {
  if (text === null)
    return <p className="p-3 text-muted">This is binary, not text. Download it to open it.</p>;
  if (size === 0) return <p className="p-3 text-muted">This is empty.</p>;
  return (
    <>
      <pre className="max-h-96 overflow-y-auto p-3 text-xs leading-5 whitespace-pre-wrap">{text}</pre>
      {size > PREVIEW_BYTES && (
        <p className="border-t px-3 py-2 text-xs text-muted">
          Cut after {formatBytes(PREVIEW_BYTES)}. Download it to read the rest.
        </p>
      )}
    </>
  );
}

export function ContentPreview({ contentId, size }: { contentId: number; size: number }): ReactNode {
  const [isWanted, setIsWanted] = useState(size <= UNASKED_BYTES);
  const preview = useQuery({
    queryKey: ['content', contentId],
    queryFn: async ({ signal }) => decodeStart(await api().readContent({ contentId }, { signal })),
    enabled: isWanted,
    // Stored content never changes, so no event fetches it again.
    staleTime: 'static',
  });
  if (isWanted) return <Loaded query={preview}>{(text) => <PlainText text={text} size={size} />}</Loaded>;
  return (
    <div className="p-3">
      <Button onClick={() => setIsWanted(true)}>Load {formatBytes(size)} to preview</Button>
    </div>
  );
}
