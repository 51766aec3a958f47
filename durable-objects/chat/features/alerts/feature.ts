// Alerts have no part in any chat. They are all in the monitor, which has an object of its own.

import { systemClock } from "../../../../lib/async/clock.ts";
import { MONITOR_OBJECT } from "../../../../lib/chat/services.ts";
import { readAlerts } from "../../../../lib/db/alerts.ts";
import type { MonitorCommands } from "../../../../lib/runtime/alert-api.ts";
import { settingsOf } from "../../../../lib/runtime/env.ts";
import type { Service } from "../../../../lib/runtime/service-api.ts";
import type { Host } from "../../core/chat.ts";
import { openDatabase } from "../../store/database.ts";
import type { Feature } from "../feature.ts";
import { FINDERS } from "./kinds.ts";
import { Monitor, type MonitorHost } from "./monitor.ts";
import { send } from "./send.ts";

function openMonitor({ ctx: { storage }, env, app: { channels } }: Host): Service<MonitorCommands> {
  const host: MonitorHost = {
    clock: systemClock,
    publicUrl: settingsOf(env).PUBLIC_URL,
    readAlerts: () => readAlerts(env),
    find: (kind, thresholds) => FINDERS[kind]({ env, thresholds, now: Date.now() }),
    send: (sending) => send(env, channels, sending),
  };
  // It has a chat's tables for their outbox. With no config among its documents, it is no chat.
  const opened = openDatabase(storage).then((db) => new Monitor(db, storage, host));
  return {
    wakeMonitor: async () => (await opened).wake(),
    readMonitor: async () => (await opened).read(),
    testAlert: async (alert) => (await opened).test(alert),
    alarm: async () => (await opened).check(),
  };
}

export const alerts: Feature = { services: { [MONITOR_OBJECT]: openMonitor } };
