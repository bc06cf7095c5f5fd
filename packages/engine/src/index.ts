export { LINK_SECONDS, SESSION_SECONDS } from '@claimboard/core';
export type { Caller } from './access/authenticator.ts';
export { createSignInLink, saveAddress, SIGN_IN_PATH } from './access/sign-in-link.ts';
export type { Engine } from './engine.ts';
export { openEngine, type EngineOptions } from './open-engine.ts';
export { readSettings, SetupError, type Settings } from './settings.ts';
