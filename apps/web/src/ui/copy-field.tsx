import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from './button.tsx';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP from another machine has no clipboard.
      input.current?.select();
      setOutcome('refused');
    }
  }

  return (
    <div className="flex flex-wrap gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        className="h-8 min-w-0 flex-1 rounded-md border bg-sunken px-2.5 font-mono text-xs"
      />
      <Button icon={outcome === 'copied' ? Check : Copy} onClick={() => void copy()}>
        {outcome === 'copied' ? 'Copied' : 'Copy'}
      </Button>
      {outcome === 'refused' && (
        <output className="w-full text-xs text-muted">Selected. Copy it with your keyboard.</output>
      )}
    </div>
  );
}
