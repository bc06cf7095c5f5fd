export function formatTaskId(taskNumber: number): string {
  return `T-${taskNumber}`;
}

/** Nine digits keep every id inside the database's 32-bit column. */
export const TASK_ID_PATTERN = /^(?:[Tt]-)?(\d{1,9})$/;

/** Reads `T-42`, `t-42` or `42`. */
export function parseTaskId(text: string): number | null {
  const digits = TASK_ID_PATTERN.exec(text)?.[1];
  return digits === undefined ? null : Number(digits);
}
