import type { Route } from "../../lib/http/route.ts";
import { alertRoutes } from "./alerts/routes.ts";
import { assistantRoutes } from "./assistants/routes.ts";
import { auditRoute } from "./audit/routes.ts";
import { restoreRoutes } from "./backup/restore.ts";
import { backupRoutes } from "./backup/routes.ts";
import { reindexRoute } from "./chats/reindex.ts";
import { transferRoutes } from "./chats/transfer.ts";
import { configRoutes } from "./config/routes.ts";
import { deliveryRoutes } from "./deliveries/routes.ts";
import { keyRotationRoutes } from "./key-rotation/routes.ts";
import { collectionRoutes } from "./knowledge/collections.ts";
import { documentRoutes } from "./knowledge/documents.ts";
import { memoryRoutes } from "./memories/routes.ts";
import { pauseRoutes } from "./pause/routes.ts";
import { peopleRoutes } from "./people/routes.ts";
import { feedbackRoutes } from "./runs/feedback.ts";
import { replayRoutes } from "./runs/replay.ts";
import { scheduleRoutes } from "./schedules/routes.ts";
import { promptRoutes } from "./servers/prompts.ts";
import { skillRoutes } from "./skills/routes.ts";
import { tokenRoute } from "./tokens/routes.ts";
import { tracingRoute } from "./tracing/routes.ts";
import { uiChatRoutes } from "./ui-chat/routes.ts";

/** These came after 0.1.0. A project may have had a route of its own at one's path, which then wins. */
export const laterRoutes: Route[] = [
  ...assistantRoutes,
  ...scheduleRoutes,
  tokenRoute,
  ...configRoutes,
  ...peopleRoutes,
  auditRoute,
  ...collectionRoutes,
  ...documentRoutes,
  ...memoryRoutes,
  ...skillRoutes,
  tracingRoute,
  ...alertRoutes,
  ...replayRoutes,
  ...feedbackRoutes,
  ...deliveryRoutes,
  ...pauseRoutes,
  ...keyRotationRoutes,
  ...promptRoutes,
  ...uiChatRoutes,
  ...transferRoutes,
  reindexRoute,
  ...backupRoutes,
  ...restoreRoutes,
];
