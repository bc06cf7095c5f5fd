export {
  createSignInLink,
  LINK_SECONDS,
  openEngine,
  readSettings,
  saveAddress,
  SetupError,
  type Engine,
  type Settings,
} from '@claimboard/engine';
export { createHandler, type Handler } from './handler.ts';
