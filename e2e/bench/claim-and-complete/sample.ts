// The tasks and outputs that every contender is given.

export interface SampleTask {
  title: string;
  body: string;
  /** 0 is the most urgent. */
  priority: number;
}

export function sampleTask(serial: number): SampleTask {
  return {
    title: `Reconcile supplier invoice ${serial}`,
    body: 'Match the invoice to its purchase order and delivery note, and list any differences.',
    priority: serial % 4,
  };
}

/** About 200 bytes, and different for each task. */
export function sampleOutput(title: string): string {
  return `# ${title}

The invoice matches its purchase order and delivery note in quantity, unit price and tax.

- Differences: none
- Next step: approve for the coming payment run
`;
}

/** An empty claim is cheap, so counting it would flatter the contender. */
export function emptyClaim(): Error {
  return new Error('A claim came back empty. If the queue ran dry, raise --queued.');
}
