import { LINK_SECONDS, openEngine, saveAddress, type Settings } from '@claimboard/api';
import type { BoardSource } from './board.ts';
import { listen, type Address } from './listen.ts';

export interface RunningServer {
  url: string;
  stop: () => Promise<void>;
}

/** Opens the data, listens, and tells the person how to get in. */
export async function serve(
  settings: Settings,
  address: Address,
  board: BoardSource,
): Promise<RunningServer> {
  const engine = await openEngine(settings);
  const { adminTokenFile, beginShutdown, close } = engine.lifecycle;
  const listener = await listen(engine, address, board).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const { url } = listener;
  saveAddress(settings, url);

  const lines = [
    `Claimboard is running at ${url}`,
    `  Data:         ${settings.databaseUrl ? 'PostgreSQL' : settings.home}`,
    `  Outputs:      ${settings.outputDir}`,
    ...(adminTokenFile ? [`  Admin token:  in ${adminTokenFile}`] : []),
    '',
    `Sign in with this link, which works once, within ${LINK_SECONDS / 60} minutes:`,
    `  ${await engine.signInLink()}`,
  ];
  console.log(lines.join('\n'));

  return {
    url,
    async stop() {
      beginShutdown();
      await listener.stop();
      await close();
    },
  };
}
