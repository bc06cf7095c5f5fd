import { createSignInLink, readSettings, SetupError } from '@claimboard/api';
import type { BoardSource } from './board.ts';
import type { Address } from './listen.ts';
import { serve } from './serve.ts';
import { stopOnSignal } from './stop-on-signal.ts';

// The commands that open the database. Every other command is a client of the server.

async function explainingSetup(command: () => Promise<unknown>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function serveCommand(address: Address, board: BoardSource): Promise<void> {
  return explainingSetup(() => {
    const starting = serve(readSettings(), address, board);
    stopOnSignal(starting);
    return starting;
  });
}

export function signInLinkCommand(url: string | undefined): Promise<void> {
  return explainingSetup(async () => console.log(await createSignInLink(readSettings(), url)));
}
