-- CreateTable
CREATE TABLE "Channel" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "instance" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "fenceOffset" BIGINT NOT NULL,
    "lastTaskId" INTEGER NOT NULL,
    "wakeAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Unit" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "acceptedKinds" TEXT NOT NULL,
    "maxInProgress" INTEGER,
    "pending" INTEGER NOT NULL,
    "inProgress" INTEGER NOT NULL,
    "done" INTEGER NOT NULL,
    "cancelled" INTEGER NOT NULL,
    "revision" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Member" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "unit" TEXT,
    "createdAt" BIGINT NOT NULL,
    "revokedAt" BIGINT,
    "revision" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Credential" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "member" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Task" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "textHash" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "assignee" TEXT,
    "holder" TEXT,
    "completedBy" TEXT,
    "priority" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL,
    "notBefore" BIGINT,
    "kind" TEXT,
    "key" TEXT,
    "resources" TEXT,
    "waitingOn" TEXT,
    "wakeAt" BIGINT,
    "attempt" INTEGER NOT NULL,
    "fence" BIGINT,
    "failures" INTEGER NOT NULL,
    "releases" INTEGER NOT NULL,
    "comments" INTEGER NOT NULL,
    "outputPath" TEXT NOT NULL,
    "outputVersion" INTEGER,
    "outputSha256" TEXT,
    "outputSize" INTEGER,
    "outputContentId" BIGINT,
    "writes" INTEGER NOT NULL,
    "writesBeforeReopen" INTEGER NOT NULL,
    "refusedWrites" INTEGER NOT NULL,
    "supersededBy" INTEGER,
    "version" INTEGER NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "closedAt" BIGINT
);

-- CreateTable
CREATE TABLE "TaskText" (
    "taskId" INTEGER NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    CONSTRAINT "TaskText_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "fence" INTEGER NOT NULL PRIMARY KEY,
    "taskId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "member" TEXT NOT NULL,
    "session" TEXT,
    "tokenHash" TEXT NOT NULL,
    "startedAt" BIGINT NOT NULL,
    "leaseSeconds" INTEGER NOT NULL,
    "renewedAt" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,
    "endedAt" BIGINT,
    "outcome" TEXT,
    "note" TEXT,
    "revivableAtVersion" INTEGER,
    "locks" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "taskId" INTEGER NOT NULL,
    "author" TEXT NOT NULL,
    "session" TEXT,
    "body" TEXT NOT NULL,
    "at" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "OutputPath" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "path" TEXT NOT NULL,
    "taskId" INTEGER,
    "filesInside" INTEGER NOT NULL,
    "versions" INTEGER NOT NULL,
    "headTaskId" INTEGER,
    "headSha256" TEXT,
    "headContentId" BIGINT
);

-- CreateTable
CREATE TABLE "OutputVersion" (
    "contentId" INTEGER NOT NULL PRIMARY KEY,
    "pathKey" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "taskId" INTEGER NOT NULL,
    "attempt" INTEGER,
    "member" TEXT,
    "at" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "RefusedWrite" (
    "contentId" INTEGER NOT NULL PRIMARY KEY,
    "taskId" INTEGER NOT NULL,
    "attempt" INTEGER NOT NULL,
    "member" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "at" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Content" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "bytes" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "Lease" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "fence" BIGINT,
    "tokenHash" TEXT,
    "ticket" TEXT,
    "member" TEXT NOT NULL,
    "session" TEXT,
    "taskId" INTEGER,
    "attempt" INTEGER,
    "resources" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "holding" TEXT,
    "startedAt" BIGINT NOT NULL,
    "leaseSeconds" INTEGER NOT NULL,
    "renewedAt" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,
    "wakeAt" BIGINT,
    "endedAt" BIGINT,
    "outcome" TEXT,
    "note" TEXT
);

-- CreateTable
CREATE TABLE "LockMark" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "leaseId" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Record" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "searchText" TEXT NOT NULL,
    "value" TEXT,
    "size" INTEGER NOT NULL,
    "version" BIGINT NOT NULL,
    "member" TEXT NOT NULL,
    "session" TEXT,
    "at" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "RecordVersion" (
    "revision" INTEGER NOT NULL PRIMARY KEY,
    "key" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "value" TEXT,
    "size" INTEGER NOT NULL,
    "member" TEXT NOT NULL,
    "session" TEXT,
    "taskId" INTEGER,
    "attempt" INTEGER,
    "fence" BIGINT,
    "at" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "OnceKey" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "id" BIGINT NOT NULL,
    "searchText" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "skips" INTEGER NOT NULL,
    "leaseId" BIGINT NOT NULL,
    "result" TEXT,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Edit" (
    "id" INTEGER NOT NULL PRIMARY KEY,
    "resource" TEXT NOT NULL,
    "patch" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "member" TEXT NOT NULL,
    "session" TEXT,
    "submittedAt" BIGINT NOT NULL,
    "leaseId" BIGINT,
    "endedAt" BIGINT,
    "note" TEXT
);

-- CreateTable
CREATE TABLE "EditQueue" (
    "resource" TEXT NOT NULL PRIMARY KEY,
    "waiting" INTEGER NOT NULL,
    "parked" INTEGER NOT NULL,
    "attempts" INTEGER NOT NULL,
    "failures" INTEGER NOT NULL,
    "leaseId" BIGINT
);

-- CreateTable
CREATE TABLE "Detection" (
    "signature" TEXT NOT NULL PRIMARY KEY,
    "id" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "taskId" INTEGER NOT NULL,
    "path" TEXT NOT NULL,
    "member" TEXT NOT NULL,
    "explanation" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "firstAt" BIGINT NOT NULL,
    "lastAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Event" (
    "revision" INTEGER NOT NULL PRIMARY KEY,
    "type" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "actor" TEXT NOT NULL,
    "session" TEXT,
    "unit" TEXT,
    "taskId" INTEGER,
    "attempt" INTEGER,
    "owner" TEXT,
    "detail" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Receipt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "reply" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateIndex
CREATE INDEX "Credential_member_idx" ON "Credential"("member");

-- CreateIndex
CREATE INDEX "Credential_expiresAt_idx" ON "Credential"("expiresAt");

-- CreateIndex
CREATE INDEX "Task_claimable" ON "Task"("unit", "assignee", "priority", "dueAt", "id") WHERE "status" = 'pending' AND "waitingOn" IS NULL;

-- CreateIndex
CREATE INDEX "Task_pending" ON "Task"("unit", "priority", "dueAt", "id") WHERE "status" = 'pending';

-- CreateIndex
CREATE INDEX "Task_in_progress" ON "Task"("unit", "id") WHERE "status" = 'in_progress';

-- CreateIndex
CREATE INDEX "Task_done" ON "Task"("unit", "closedAt", "id") WHERE "status" = 'done';

-- CreateIndex
CREATE INDEX "Task_timers" ON "Task"("wakeAt", "id") WHERE "wakeAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Task_textHash_idx" ON "Task"("textHash");

-- CreateIndex
CREATE UNIQUE INDEX "Task_one_per_key" ON "Task"("key") WHERE "key" IS NOT NULL AND "status" <> 'cancelled';

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_one_per_number" ON "Attempt"("taskId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_one_live_per_task" ON "Attempt"("taskId") WHERE "endedAt" IS NULL;

-- CreateIndex
CREATE INDEX "Comment_taskId_id_idx" ON "Comment"("taskId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "OutputVersion_one_per_number" ON "OutputVersion"("pathKey", "version");

-- CreateIndex
CREATE INDEX "RefusedWrite_taskId_idx" ON "RefusedWrite"("taskId");

-- CreateIndex
CREATE INDEX "Lease_live" ON "Lease"("id") WHERE "endedAt" IS NULL;

-- CreateIndex
CREATE INDEX "Lease_live_by_member" ON "Lease"("member") WHERE "endedAt" IS NULL;

-- CreateIndex
CREATE INDEX "Lease_live_by_task" ON "Lease"("taskId") WHERE "endedAt" IS NULL;

-- CreateIndex
CREATE INDEX "Lease_timers" ON "Lease"("wakeAt", "id") WHERE "wakeAt" IS NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "Lease_tokenHash_key" ON "Lease"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Lease_fence_key" ON "Lease"("fence");

-- CreateIndex
CREATE UNIQUE INDEX "Lease_one_per_ticket" ON "Lease"("ticket") WHERE "ticket" IS NOT NULL;

-- CreateIndex
CREATE INDEX "LockMark_name_place_leaseId_idx" ON "LockMark"("name", "place", "leaseId");

-- CreateIndex
CREATE UNIQUE INDEX "RecordVersion_one_per_number" ON "RecordVersion"("key", "version");

-- CreateIndex
CREATE UNIQUE INDEX "OnceKey_id_key" ON "OnceKey"("id");

-- CreateIndex
CREATE INDEX "OnceKey_expiresAt_idx" ON "OnceKey"("expiresAt");

-- CreateIndex
CREATE INDEX "Edit_resource_status_id_idx" ON "Edit"("resource", "status", "id");

-- CreateIndex
CREATE INDEX "Edit_status_id_idx" ON "Edit"("status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Detection_id_key" ON "Detection"("id");

-- CreateIndex
CREATE INDEX "Detection_taskId_id_idx" ON "Detection"("taskId", "id");

-- CreateIndex
CREATE INDEX "Detection_status_id_idx" ON "Detection"("status", "id");

-- CreateIndex
CREATE INDEX "Event_taskId_revision_idx" ON "Event"("taskId", "revision");

-- CreateIndex
CREATE INDEX "Receipt_expiresAt_idx" ON "Receipt"("expiresAt");
