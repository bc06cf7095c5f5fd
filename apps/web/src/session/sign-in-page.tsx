'use client';

import { useMutation } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { Suspense, type ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { CopyField } from '@/ui/copy-field.tsx';
import { TextField } from '@/ui/fields.tsx';
import { readText, submitTo } from '@/ui/form-data.ts';
import { Logo } from '@/ui/logo.tsx';
import { Notice, ProblemNotice } from '@/ui/notice.tsx';
import { Section } from '@/ui/section.tsx';
import { signIn } from './browser-session.ts';

function ExpiredLinkNotice(): ReactNode {
  if (useSearchParams().get('link') !== 'expired') return null;
  return (
    <Notice tone="warn" isAlert>
      That link has been used or has expired. Get a new one below.
    </Notice>
  );
}

function TokenForm(): ReactNode {
  const write = useMutation({ mutationFn: (form: FormData) => signIn(readText(form, 'token').trim()) });
  return (
    // Sent by POST, so that a submit before the scripts have loaded puts no token in the address.
    <form method="post" onSubmit={submitTo(write.mutate)} className="flex flex-col gap-3">
      <TextField label="Member token" name="token" type="password" required />
      <ProblemNotice error={write.error} />
      <Button type="submit" variant="primary" disabled={write.isPending}>
        Sign in
      </Button>
    </form>
  );
}

export function SignInPage(): ReactNode {
  return (
    <main className="mx-auto flex max-w-md flex-col gap-5 px-4 pt-[12vh] pb-8">
      <header className="flex flex-col items-center gap-3">
        <Logo size={40} />
        <h1 className="text-xl font-semibold tracking-tight">Sign in to Claimboard</h1>
      </header>
      <Suspense>
        <ExpiredLinkNotice />
      </Suspense>
      <div className="divide-y panel shadow-xs *:p-5">
        <Section title="With a one-time link">
          <p className="text-muted">Run this where the server runs, and open the link that it prints.</p>
          <CopyField label="Command" value="claimboard sign-in-link" />
          <p className="text-xs text-muted">
            From a checkout: <code className="text-ink">npm start -- sign-in-link</code>
          </p>
        </Section>
        <Section title="With a token">
          <TokenForm />
        </Section>
      </div>
    </main>
  );
}
