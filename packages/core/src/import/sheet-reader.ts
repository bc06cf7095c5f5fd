import {
  dateOrderSchema,
  invalidField,
  isProblem,
  type DateOrder,
  type ImportReport,
  type Input,
} from '@claimboard/contract';
import { IANAZone } from 'luxon';
import { SYSTEM_ACTOR } from '../commands/command.ts';
import { resolveFilePath } from '../outputs/path-names.ts';
import { entryOf } from '../state/entry-of.ts';
import { foldName, sha256 } from '../text/names.ts';
import { storedWording } from '../tasks/new-task.ts';
import { fieldOf, type Field } from './columns.ts';
import { possibleOrders, readMoment, type Moment } from './dates.ts';
import { quote, type Note } from './notes.ts';
import { readValues, TIME_FIELDS, type Cells, type ImportRow, type Times } from './row.ts';

export interface SheetRow {
  number: number;
  /** By the place of their headers. */
  cells: (string | undefined)[];
}

/** A file of any format, as text under headers. */
export interface Sheet {
  headers: string[];
  rows: SheetRow[];
}

/** All that a file says. */
export interface Reading {
  rowCount: number;
  /** Those with no problem so far. */
  rows: ImportRow[];
  columns: ImportReport['columns'];
  problems: Note[];
  warnings: Note[];
}

interface Options extends Pick<Input<'importTasks'>, 'unit' | 'dateOrder' | 'folder'> {
  timeZone: string;
  /** The output path that an absolute path stands for, if any. */
  pathInOutputs: (file: string) => string | undefined;
}

/** What spreadsheets and exports put in a cell that has no value. */
const NO_VALUE = /^(?:|[-–—/]|n\/a|null|none|无)$/i;
const FREE_TEXT: Field[] = ['title', 'body', 'key', 'kind'];
const HOW_ORDERED: Record<DateOrder, string> = { dmy: 'day', mdy: 'month', ymd: 'year' };

export function headerOf(columns: Reading['columns'], field: string): string {
  return columns.find((column) => column.field === field)?.header ?? field;
}

/** Takes a row at a time, so that its caller can let other work in: first `survey` for all, then `read` for all. */
export class SheetReader {
  readonly reading: Reading;
  readonly #options: Options;
  /** The known columns, with the better name of a field first. */
  readonly #known: { place: number; header: string; meaning: Field }[];
  readonly #moments = new Map<string, ReturnType<typeof readMoment>>();
  readonly #occurrences = new Map<string, number>();
  #orders: DateOrder[] = dateOrderSchema.options;

  constructor({ headers, rows }: Sheet, options: Options) {
    if (!IANAZone.isValidZone(options.timeZone))
      throw invalidField('timeZone', 'must be a zone such as Asia/Shanghai');
    this.#options = options;
    this.#known = headers
      .flatMap((header, place) => {
        const known = fieldOf(header);
        return known ? [{ place, header, ...known }] : [];
      })
      .sort((left, right) => left.rank - right.rank);
    const columns = headers.map((header) => ({ header, field: fieldOf(header)?.meaning ?? null }));
    this.reading = {
      rowCount: rows.length,
      rows: [],
      columns: columns.filter(({ header }) => header !== ''),
      problems: [],
      warnings: [],
    };
  }

  /** One date such as 25/03/2026 settles the order of all in the file. */
  survey(row: SheetRow): void {
    if (this.#options.dateOrder) return;
    const cells = this.#cellsOf(row);
    for (const field of TIME_FIELDS) {
      const text = cells[field];
      if (text === undefined) continue;
      const before = this.#orders;
      this.#orders = possibleOrders(text).filter((order) => before.includes(order));
      if (this.#orders.length !== 1 || before.length === 1) continue;
      const message = `${quote(text)} shows that dates have the ${HOW_ORDERED[this.#orders[0]!]} first.`;
      this.reading.warnings.push({ row: row.number, column: headerOf(this.reading.columns, field), message });
    }
  }

  read(row: SheetRow): void {
    const cells = this.#cellsOf(row, this.reading.warnings);
    const { columns, problems, rows } = this.reading;
    const refuse = (field: string, message: string): unknown =>
      problems.push({ row: row.number, column: headerOf(columns, field), message });

    const times: Times = {};
    let firstDay: string | undefined;
    for (const field of TIME_FIELDS) {
      const moment = this.#momentOf(cells[field]);
      if (moment && 'fault' in moment) refuse(field, `${quote(cells[field]!)} ${moment.fault}.`);
      else [times[field], firstDay] = [moment?.at, firstDay ?? moment?.day];
    }
    try {
      const values = readValues(cells);
      const unit = values.unit ?? this.#options.unit;
      const wording = storedWording(values.title, values.key ?? values.id ?? null, values.body);
      const identity = this.#identify(values, [wording.textHash, foldName(values.unit ?? ''), firstDay]);
      const outputPath = this.#pathOf(values);
      if (problems.at(-1)?.row !== row.number)
        rows.push({ ...values, ...times, ...wording, number: row.number, unit, identity, outputPath });
    } catch (error) {
      if (!isProblem(error)) throw error;
      refuse(String(error.problem.field).split('.')[0]!, error.message);
    }
  }

  #cellsOf({ number, cells: given }: SheetRow, warnings?: Note[]): Cells {
    const cells: Cells = {};
    for (const { place, header, meaning } of this.#known) {
      const text = given[place]?.trim() ?? '';
      if (FREE_TEXT.includes(meaning) ? text === '' : NO_VALUE.test(text)) continue;
      const value = meaning === 'body' ? given[place] : text;
      if ((cells[meaning] ??= value) === value) continue;
      warnings?.push({
        row: number,
        column: header,
        message: `Left out: another column gives the ${meaning}.`,
      });
    }
    return cells;
  }

  #momentOf(text: string | undefined): Moment | { fault: string } | undefined {
    if (text === undefined) return undefined;
    const { dateOrder, timeZone } = this.#options;
    // A file whose dates contradict each other settles nothing.
    const surveyed = this.#orders.length > 0 ? this.#orders : dateOrderSchema.options;
    return entryOf(this.#moments, text, () => readMoment(text, dateOrder ? [dateOrder] : surveyed, timeZone));
  }

  /** A row with no id is known by what it says, and by how many rows before it say the same. */
  #identify({ id, key }: Pick<ImportRow, 'id' | 'key'>, facts: unknown[]): string {
    const hasId = (id ?? key) !== undefined;
    const said = JSON.stringify(hasId ? [id ?? key, key ?? id] : facts);
    const occurrence = hasId ? 0 : (this.#occurrences.get(said) ?? 0) + 1;
    this.#occurrences.set(said, occurrence);
    // It is the key of a receipt. No member has this name, so no caller's idempotency key can meet it.
    return `${SYSTEM_ACTOR}\nimport:${sha256(`${occurrence}${said}`)}`;
  }

  #pathOf({ outputPath, status }: Pick<ImportRow, 'outputPath' | 'status'>): string | undefined {
    if (outputPath === undefined) return undefined;
    const { folder, pathInOutputs } = this.#options;
    const relative = folder && status === 'done' ? `${folder}/${outputPath}` : outputPath;
    return resolveFilePath(pathInOutputs(outputPath) ?? relative);
  }
}
