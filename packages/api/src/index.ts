export {
  backUp,
  createSignInLink,
  LINK_SECONDS,
  log,
  logFault,
  openEngine,
  readSettings,
  restore,
  saveAddress,
  SetupError,
  type Engine,
  type Restored,
  type Settings,
  type Summary,
} from '@claimboard/engine';
export { createHandler, type Handler } from './handler.ts';
export { createShortCut } from './rest/short-cut.ts';
