// Runs before the Worker and sets its clock back by CLOCK_LAG_MS, so that a fixture never ages:
// what waited for approval when it was recorded still does. Alarms and KV go by the real time.

import { env } from "cloudflare:workers";

const lag = Number(env.CLOCK_LAG_MS);
const RealDate = Date;
const now = () => RealDate.now() - lag;

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, kind) => Reflect.construct(RealDate, given.length ? given : [now()], kind),
  get: (_, name) => (name === "now" ? now : RealDate[name]),
});

export function withLaggingAlarm(Class) {
  return class extends Class {
    constructor(ctx, bindings) {
      const { storage } = ctx;
      const [get, set] = [storage.getAlarm.bind(storage), storage.setAlarm.bind(storage)];
      storage.setAlarm = (time, options) => set(Number(time) + lag, options);
      storage.getAlarm = (options) => get(options).then((time) => time && time - lag);
      super(ctx, bindings);
    }
  };
}

const kv = Object.getPrototypeOf(env.OAUTH_KV);
const { put } = kv;
kv.put = function (key, value, options = {}) {
  const expiration = options.expiration && options.expiration + Math.round(lag / 1000);
  return put.call(this, key, value, { ...options, expiration });
};
