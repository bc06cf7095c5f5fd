import type { Rows, TableName } from '@claimboard/core';
import type { Prisma, PrismaClient } from '../generated/sqlite/client/client.ts';

type Model<Table extends TableName> = Prisma.TypeMap['model'][Table]['payload']['scalars'];
type Plain<Value> = Value extends bigint
  ? number
  : Value extends Uint8Array
    ? Uint8Array
    : Value extends string
      ? string
      : Value;
type PlainRow<Row> = { [Column in keyof Row]: Plain<Row[Column]> };
type Same<Left, Right> = [Left, Right] extends [Right, Left] ? true : false;
type AllTrue<Checks extends Record<Prisma.ModelName, true>> = Checks;

/** Does not compile unless the rules' rows and Prisma's models have the same tables, columns and types. */
export type RowsAgreeWithSchema = AllTrue<{
  [Table in TableName]: Same<PlainRow<Rows[Table]>, PlainRow<Model<Table>>>;
}>;

/** Turns what Prisma read into the row that the rules know, with numbers for its BigInts. */
export function toRow<Table extends TableName>(_table: Table, model: Model<Table>): Rows[Table] {
  const row: Record<string, unknown> = { ...model };
  for (const column in row) if (typeof row[column] === 'bigint') row[column] = Number(row[column]);
  return row as unknown as Rows[Table];
}

export function toRows<Table extends TableName>(table: Table, models: Model<Table>[]): Rows[Table][] {
  return models.map((model) => toRow(table, model));
}

/** Every model has the same findMany, so one stands in for the type of all. */
export function modelOf(prisma: PrismaClient, table: TableName): PrismaClient['task'] {
  return prisma[(table[0]!.toLowerCase() + table.slice(1)) as 'task'];
}
