import { A2A_PROTOCOL_VERSION, AgentCard } from '@a2a-js/sdk';
import type { Context } from 'hono';
import type { Engine } from '@claimboard/engine';
import manifest from '../../../../package.json' with { type: 'json' };
import { exchangeOf } from '../exchange.ts';
import { jsonResponse } from '../responses.ts';
import { A2A_PATH } from './paths.ts';

/** Anyone who reaches the server can read it, so it tells only the names and titles of the units. */
export async function agentCard(context: Context, engine: Engine): Promise<AgentCard> {
  // The origin check has vouched for this Host.
  const origin = engine.settings.publicUrl ?? `http://${exchangeOf(context).header('host')}`;
  return AgentCard.fromJSON({
    name: 'Claimboard',
    description:
      "A team's task board. Each skill is a unit. A message becomes a task in that unit's queue, " +
      'one member claims it, and its output comes back as the artifact.',
    version: manifest.version,
    supportedInterfaces: [
      { url: origin + A2A_PATH, protocolBinding: 'JSONRPC', protocolVersion: A2A_PROTOCOL_VERSION },
    ],
    capabilities: { streaming: true, pushNotifications: false, extendedAgentCard: false },
    securitySchemes: {
      member: { httpAuthSecurityScheme: { scheme: 'Bearer', description: 'A Claimboard member token.' } },
    },
    securityRequirements: [{ schemes: { member: { list: [] } } }],
    defaultInputModes: ['text/plain', 'application/json'],
    defaultOutputModes: ['text/plain', 'application/octet-stream'],
    skills: (await engine.unitDirectory()).map(({ name, title }) => ({
      id: name,
      name: title,
      description: `Gives a task to ${title}. Send the message with the metadata ${JSON.stringify({ unit: name })}.`,
      tags: [name],
    })),
  });
}

export async function cardResponse(context: Context, engine: Engine): Promise<Response> {
  const card = await agentCard(context, engine);
  // The SDK leaves out empty lists, but the protocol requires this one.
  return jsonResponse(exchangeOf(context), { skills: [], ...(AgentCard.toJSON(card) as object) });
}
