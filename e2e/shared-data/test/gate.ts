/** A step that lasts until the test ends it, so that a race always goes the same way. */
export interface Gate {
  /** For the code under test: waits here until the gate is open. */
  pass: () => Promise<void>;
  /** Resolves once someone has come to the gate. */
  reached: Promise<void>;
  open: () => void;
}

export function closedGate(): Gate {
  let arrive!: () => void;
  let open!: () => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const opened = new Promise<void>((resolve) => (open = resolve));
  const pass = () => {
    arrive();
    return opened;
  };
  return { pass, reached, open };
}
