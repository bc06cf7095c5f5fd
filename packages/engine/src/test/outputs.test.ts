import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openEngine } from '../open-engine.ts';
import { readSettings } from '../settings.ts';
import { openCompany, refusal, temporaryFolder } from './company.ts';

describeOnBothDatabases('An output path', (newDatabase) => {
  test('belongs to one open task, and never lies inside another', async () => {
    const { issue, founder, task } = await openCompany(newDatabase);
    expect((await task(await issue({ outputPath: '.\\Docs//x/../Plan.md' }))).outputPath).toBe(
      'Docs/Plan.md',
    );
    await issue({ outputPath: 'notes' });
    for (const outputPath of [
      'docs/plan.md',
      'docs',
      'docs/PLAN.md/inner',
      'sales',
      'sales/T-9.md',
      'later/t-1.md/x',
    ]) {
      expect(await refusal(issue({ outputPath, replaceOutput: true }))).toMatchObject({ code: 'path_taken' });
    }
    expect(await refusal(founder.createUnit({ name: 'Notes' }))).toMatchObject({ code: 'path_taken' });
  });

  test('is free again when its task is cancelled unwritten, and is checked on reopening', async () => {
    const { issue, founder } = await openCompany(newDatabase);
    const taskId = await issue({ outputPath: 'a/b/c.md' });
    await founder.cancelTask({ taskId, reason: 'No' });
    await issue({ outputPath: 'a' });
    expect(await refusal(founder.reopenTask({ taskId, reason: 'Yes' }))).toMatchObject({
      code: 'path_taken',
    });
  });

  test('is taken over only with replaceOutput, which supersedes the earlier task', async () => {
    const { issue, first, founder, task, files } = await openCompany(newDatabase);
    const earlier = await issue({ outputPath: 'Plan.md' });
    await first.completeTask({ ...(await first.take()).held, content: 'Old' });
    expect(await refusal(issue({ outputPath: 'plan.md' }))).toMatchObject({
      code: 'output_exists',
      taskId: earlier,
    });

    await founder.cancelTask({
      taskId: await issue({ outputPath: 'plan.md', replaceOutput: true }),
      reason: 'No',
    });
    expect((await task(earlier)).supersededBy).toBeNull();

    const later = await issue({ outputPath: 'plan.md', replaceOutput: true });
    const { held } = await first.take();
    expect((await refusal(first.completeTask(held))).detail).toMatch(/earlier file/);
    await first.completeTask({ ...held, content: 'New' });
    expect(files()).toEqual({ 'Plan.md': 'New' });
    expect(await task(earlier)).toMatchObject({ supersededBy: later, output: { version: 1 } });

    const reopen = { taskId: earlier, reason: 'Again' };
    expect(await refusal(founder.reopenTask(reopen))).toMatchObject({ code: 'output_exists' });
    await founder.reopenTask({ ...reopen, replaceOutput: true });
    expect([(await task(earlier)).supersededBy, (await task(later)).supersededBy]).toEqual([null, earlier]);
  });

  test('that holds a file from elsewhere is refused, or that file is saved first', async () => {
    const { issue, first, founder, writeStraight, text } = await openCompany(newDatabase);
    writeStraight('memo.md', 'By hand');
    expect(await refusal(issue({ outputPath: 'memo.md' }))).toMatchObject({ code: 'output_exists' });
    const taskId = await issue({ outputPath: 'memo.md', replaceOutput: true });
    expect(await refusal(first.completeTask((await first.take()).held))).toMatchObject({
      code: 'output_missing',
    });
    const { versions } = await founder.getTask({ taskId });
    expect(versions).toMatchObject([{ source: 'outside' }]);
    expect(await text(versions[0]!.contentId)).toBe('By hand');
  });

  test('cannot leave the outputs folder, by a symbolic link either', async () => {
    const { issue, first, settings } = await openCompany(newDatabase);
    const elsewhere = temporaryFolder();
    symlinkSync(elsewhere, join(settings.outputDir, 'link'));
    for (const outputPath of ['../x.md', 'a/../../x.md', '/x.md', 'C:\\x.md', 'link/x.md', 'link', 'a/']) {
      expect(await refusal(issue({ outputPath }))).toMatchObject({
        code: 'invalid_input',
        field: 'outputPath',
      });
    }
    await issue();
    symlinkSync(elsewhere, join(settings.outputDir, 'research'));
    expect(await refusal(first.completeTask({ ...(await first.take()).held, content: 'x' }))).toMatchObject({
      code: 'output_blocked',
    });
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});

describeOnBothDatabases('An output', (newDatabase) => {
  test('counts every write, and keeps a version of each that changes the bytes', async () => {
    const { issue, first, founder, files } = await openCompany(newDatabase);
    const taskId = await issue();
    const { held } = await first.take();
    for (const [content, version] of [
      ['One', 1],
      ['One', 1],
      ['Two', 2],
      ['One', 3],
    ] as const) {
      expect((await first.writeOutput({ ...held, content: Buffer.from(content) })).output.version).toBe(
        version,
      );
      expect(files()).toEqual({ 'research/T-1.md': content });
    }
    const { task, versions } = await founder.getTask({ taskId });
    expect(task.writes).toBe(4);
    expect(versions).toMatchObject(
      [1, 2, 3].map((version) => ({ version, attempt: 1, member: 'research-1', size: 3 })),
    );
  });

  test('is taken from the content, else the draft, else an earlier write, else a first attempt’s new file', async () => {
    const { issue, first, founder, files, writeStraight } = await openCompany(newDatabase);
    const sources = ['content', 'draft', 'written', 'straight'];
    for (const [index, expected] of sources.entries()) {
      const has = (source: string) => sources.indexOf(source) >= index;
      await issue();
      const { held, claim, task } = await first.take();
      if (has('written')) await first.writeOutput({ ...held, content: Buffer.from('written') });
      if (has('draft')) writeFileSync(claim.draftPath, 'draft');
      writeStraight(task.outputPath, 'straight');

      await first.completeTask({ ...held, content: has('content') ? 'content' : undefined });
      expect(files()[task.outputPath]).toBe(expected);
      expect(existsSync(claim.draftPath)).toBe(expected === 'content');
      const { versions } = await founder.getTask({ taskId: task.id });
      expect(versions.map(({ source }) => source)).toContain(
        expected === 'straight' ? 'unfenced' : 'outside',
      );
    }
  });

  test('is not a file that was at a default path before the task was issued', async () => {
    const { issue, first, writeStraight, advance } = await openCompany(newDatabase);
    writeStraight('research/T-1.md', 'From an earlier installation');
    await issue();
    // The task now seems to have been issued an hour after the file was written.
    await advance(-3600);
    expect((await refusal(first.completeTask((await first.take()).held))).detail).toMatch(/earlier file/);
  });

  test('must be written anew after reopening', async () => {
    const { issue, first, founder } = await openCompany(newDatabase);
    const taskId = await issue();
    await first.completeTask({ ...(await first.take()).held, content: 'Same' });
    await founder.reopenTask({ taskId, reason: 'Check it' });
    const { held } = await first.take();
    expect(await refusal(first.completeTask(held))).toMatchObject({ code: 'output_missing' });
    expect(await first.completeTask({ ...held, content: 'Same' })).toMatchObject({
      outcome: 'completed',
      task: { writes: 2 },
    });
  });

  test('is never read through a draft that is a link', async () => {
    const { issue, first } = await openCompany(newDatabase);
    const secret = join(temporaryFolder(), 'secret');
    writeFileSync(secret, 'Not for the board');
    await issue();
    const { held, claim } = await first.take();
    symlinkSync(secret, claim.draftPath);
    expect((await refusal(first.completeTask(held))).detail).toMatch(/symbolic link/);
  });

  test('that was edited outside after completion is left alone by a repeat and by a restart', async () => {
    const { issue, first, files, writeStraight, restart } = await openCompany(newDatabase);
    await issue();
    const request = { ...(await first.take()).held, content: 'By the agent' };
    await first.completeTask(request, 'key');
    writeStraight('research/T-1.md', 'By the founder');
    await first.completeTask(request, 'key');
    await first.completeTask(request);
    await restart();
    expect(files()).toEqual({ 'research/T-1.md': 'By the founder' });
  });

  test('is filled into a new outputs folder from the database, where edited files are left alone', async () => {
    const { issue, first, files, writeStraight, restart, settings } = await openCompany(newDatabase);
    for (const content of ['One', 'Two']) {
      await first.completeTask({ ...(await first.take({ taskId: await issue() })).held, content });
    }
    const meanwhile = () => {
      renameSync(settings.outputDir, `${settings.outputDir}-old`);
      writeStraight('research/T-2.md', 'Edited');
    };
    await restart({ meanwhile });
    await restart();
    expect(files()).toEqual({ 'research/T-1.md': 'One', 'research/T-2.md': 'Edited' });
  });

  test('that could not be written is still owed after a restart, which reverts no other file', async () => {
    const { issue, first, founder, files, writeStraight, restart, settings, text } =
      await openCompany(newDatabase);
    const inTheWay = join(settings.outputDir, 'blocked/.claimboard.tmp');
    mkdirSync(inTheWay, { recursive: true });
    const taskId = await issue({ outputPath: 'blocked/a.md' });
    const refused = await refusal(first.completeTask({ ...(await first.take()).held, content: 'Owed' }));
    expect(refused).toMatchObject({ code: 'unavailable' });
    await first.completeTask({ ...(await first.take({ taskId: await issue() })).held, content: 'Two' });
    writeStraight('research/T-2.md', 'Edited');

    const meanwhile = () => {
      rmSync(inTheWay, { recursive: true });
      writeStraight('blocked/a.md', 'Stray');
    };
    await restart({ meanwhile });
    expect(files()).toEqual({ 'blocked/a.md': 'Owed', 'research/T-2.md': 'Edited' });
    expect(await text((await founder.getTask({ taskId })).versions[1]!.contentId)).toBe('Stray');
  });
});

test('the outputs folder cannot contain the data folder, where a task could reach the tokens', async () => {
  const outputs = temporaryFolder();
  const settings = readSettings({
    CLAIMBOARD_HOME: join(outputs, 'all/home'),
    CLAIMBOARD_OUTPUT_DIR: join(outputs, 'all'),
  });
  await expect(openEngine(settings)).rejects.toThrow(/must not contain the data folder/);
});
