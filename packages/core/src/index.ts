export { requireRole, requireSignedIn } from './access/authorise.ts';
export {
  closeSession,
  LINK_SECONDS,
  openSession,
  SESSION_SECONDS,
  type Secret,
} from './access/credentials.ts';
export { addSignInLink, setUpFounder } from './access/founder.ts';
export * as audit from './audit/index.ts';
export type { ClaimResult } from './claims/claim-task.ts';
export { drawsFrom } from './claims/open-tasks.ts';
export type { UnderClaim } from './claims/require-claim.ts';
export {
  isNotYet,
  SYSTEM_ACTOR,
  type Command,
  type LongRule,
  type NotYet,
  type Rule,
  type Tx,
} from './commands/command.ts';
export { memberCommand } from './commands/member-command.ts';
export { probeWrite } from './commands/probe.ts';
export { runBatch, runRead, type BatchResult, type Moment, type Outcome } from './commands/run-batch.ts';
export { inSteps, type Stepwise } from './commands/steps.ts';
export { sweepExpired } from './commands/sweep.ts';
export * from './drill/lifecycle.ts';
export { DRILL_UNIT, isDrillPath } from './drill/marker.ts';
export { presentDetection, requireDetection } from './duplicates/detections.ts';
export {
  couldBeSameWork,
  isOpenOrRecent,
  RECENT_MS,
  recordFindings,
  type Finding,
} from './duplicates/findings.ts';
export { presentSimilar, type Pair } from './duplicates/pairs.ts';
export { sidesOf } from './duplicates/sides.ts';
export { presentRefusedWrite } from './duplicates/refused-writes.ts';
export { requireEdit } from './edits/manage-edits.ts';
export { presentEdit, presentQueue } from './edits/queue.ts';
export { InputsInDoubt, type FileProbe } from './hand-overs/inputs.ts';
export { dependencyIds } from './hand-overs/links.ts';
export { presentEvent } from './history/events.ts';
export { listKinds, presentKind, requireKind } from './kinds/kinds.ts';
export { VerdictNeeded, type Verdict } from './kinds/output-format.ts';
export { presentLease, resourcesOf } from './leases/lease-row.ts';
export type { UnderLease } from './leases/require-lease.ts';
export { leaveLine, PLACE_IN_LINE_SECONDS, type InLine } from './locks/line.ts';
export { fenceStatus } from './locks/check-fence.ts';
export { locksInTheWay } from './locks/marks.ts';
export { distinctResources, lockName } from './locks/names.ts';
export { presentOnceKey, requireOnceKey, resultOf } from './once/once-key.ts';
export { endsAToken, presentMember, unknownMember, type MemberWithSeed } from './organisation/members.ts';
export { saveSightings } from './organisation/sightings.ts';
export { isFull, presentUnit, unknownUnit } from './organisation/units.ts';
export { contentOf, foundContent, type Content, type FoundFile, type SeenFile } from './outputs/content.ts';
export { taskWithFaults } from './outputs/file-decisions.ts';
export { answersForFile, faultId, presentFaults } from './outputs/file-faults.ts';
export { attemptThatLeft, keepLeftDraft, type DraftFacts } from './outputs/left-draft.ts';
export { isAsFlagged, isSameFile, reportFile, type Mirror } from './outputs/report-file.ts';
export { taskWithPath } from './outputs/path-owner.ts';
export { OWN_FILE_PREFIX } from './outputs/path-names.ts';
export { keepOutsideFile, presentVersion } from './outputs/versions.ts';
export { presentRecord, presentRecordSummary, presentRecordVersion } from './records/present.ts';
export type { RecordAccess } from './records/require-access.ts';
export { unknownRecord } from './records/write-record.ts';
export * from './restore/restore.ts';
export * as rules from './rules.ts';
export { listSchedules, presentSchedule, requireSchedule } from './schedules/schedule-row.ts';
export { requireTiming, slotsAfter } from './schedules/slots.ts';
export type * from './state/channel-rows.ts';
export { countThatFills } from './state/count-that-fills.ts';
export { queueHead } from './state/queries.ts';
export { byKey, type Need, type Query, type Read } from './state/query.ts';
export type * from './state/rows.ts';
export type * from './state/shared-data-rows.ts';
export type * from './state/webhook-rows.ts';
export { Snapshot, type Source } from './state/snapshot.ts';
export { CHANNEL_ID, State } from './state/state.ts';
export * from './state/tables.ts';
export { commentsOn, presentComment } from './tasks/comments.ts';
export { prepareTask, type NewTask } from './tasks/new-task.ts';
export { presentAttempt, summaryIn } from './tasks/present.ts';
export { taskNumber, unknownTask } from './tasks/require-task.ts';
export { prepareUpdate } from './tasks/update-task.ts';
export { foldName, sha256 } from './text/names.ts';
export { foldersOf, resolveSegments } from './text/paths.ts';
export { isoTime, NEVER, optionalIsoTime, readTime } from './text/time.ts';
export { searchForm, searchWords } from './text/wording.ts';
export * from './webhooks/index.ts';
export type { Completion } from './outputs/complete-task.ts';
export { KeptSnapshot } from './state/kept-snapshot.ts';
