import type { Reply, Unit } from '@claimboard/sdk';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { useWrite } from '@/data/use-write.ts';
import { useHasRole } from '@/session/me.ts';
import { Button, type ButtonProps } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';
import { FormDialog } from '@/ui/dialog.tsx';
import { FieldPair, TextField } from '@/ui/fields.tsx';
import { readOptional, readText } from '@/ui/form-data.ts';

function saveUnit(form: FormData, existing?: Unit): Promise<Reply<'updateUnit'>> {
  const name = readText(form, 'name');
  const cap = readOptional(form, 'maxInProgress');
  const settings = {
    name,
    title: readOptional(form, 'title') ?? name,
    // One a line, because a kind may hold a comma or a space.
    acceptedKinds: readText(form, 'acceptedKinds')
      .split('\n')
      .filter((line) => line.trim()),
    maxInProgress: cap ? Number(cap) : undefined,
  };
  if (!existing) return api().createUnit(settings);
  return api().updateUnit({ ...settings, clear: cap ? undefined : ['maxInProgress'] });
}

/** Edits the given unit, or adds one. */
export function UnitDialog({ unit }: { unit?: Unit }): ReactNode {
  const showDialog = useShowDialog();
  const write = useWrite(
    (form) => saveUnit(form, unit),
    () => showDialog(null),
  );
  return (
    <FormDialog
      title={unit ? `Edit ${unit.name}` : 'Add a unit'}
      submitLabel={unit ? 'Save' : 'Add unit'}
      write={write}
    >
      {unit ? (
        <input type="hidden" name="name" value={unit.name} />
      ) : (
        <TextField
          label="Name"
          name="name"
          required
          placeholder="research"
          hint="What agents call it, and its folder of outputs. It cannot be changed."
        />
      )}
      <FieldPair>
        <TextField
          label="Title"
          name="title"
          defaultValue={unit?.title}
          hint="Heads its lane on the board."
        />
        <TextField
          label="Cap"
          name="maxInProgress"
          type="number"
          min={1}
          placeholder="None"
          defaultValue={unit?.maxInProgress ?? undefined}
          hint="The most tasks in progress at once."
        />
      </FieldPair>
      <TextField
        label="Accepted kinds"
        name="acceptedKinds"
        rows={2}
        defaultValue={unit?.acceptedKinds.join('\n')}
        hint="One on each line. With none, it accepts every task."
      />
    </FormDialog>
  );
}

export function AddUnitButton({ variant }: Pick<ButtonProps, 'variant'>): ReactNode {
  const showDialog = useShowDialog();
  if (!useHasRole('admin')) return null;
  return (
    <Button variant={variant} icon={Plus} onClick={() => showDialog(<UnitDialog />)}>
      Add unit
    </Button>
  );
}
