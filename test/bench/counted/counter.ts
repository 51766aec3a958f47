// Runs inside a Worker and counts what Cloudflare would bill. Local workerd has one isolate for a
// Worker and all its objects, so one set of counts sees them all.

const counts = {
  object_rows: 0,
  object_keys: 0,
  alarms: 0,
  object_requests: 0,
  d1_rows: 0,
  d1_rows_read: 0,
  d1_queries: 0,
};
export type Counts = typeof counts;

const patched = new WeakSet<object>();

/** Wraps methods on the prototype of `instance`, once for each prototype. */
function patch(instance: object, wrappers: Record<string, (original, ...args) => unknown>) {
  const prototype = Object.getPrototypeOf(instance);
  if (patched.has(prototype)) return;
  patched.add(prototype);
  for (const [name, wrapper] of Object.entries(wrappers)) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      return wrapper.call(this, original.bind(this), ...args);
    };
  }
}

function countKeys(original, keys, ...rest) {
  counts.object_keys += typeof keys === "string" ? 1 : Object.keys(keys).length;
  return original(keys, ...rest);
}

function countAlarm(original, ...args) {
  counts.alarms++;
  return original(...args);
}

function countStorage(storage) {
  const keys = { put: countKeys, delete: countKeys };
  patch(storage, { ...keys, setAlarm: countAlarm, deleteAlarm: countAlarm });
  patch(storage.kv, keys);
  patch(storage.sql, {
    exec(original, ...args) {
      const cursor = original(...args);
      // A cursor's count is final once its caller has read it.
      queueMicrotask(() => (counts.object_rows += cursor.rowsWritten));
      return cursor;
    },
  });
}

function countD1(db) {
  function note(results) {
    counts.d1_queries++;
    for (const { meta } of [results].flat()) {
      counts.d1_rows += meta.rows_written;
      counts.d1_rows_read += meta.rows_read;
    }
    return results;
  }
  const noted = async (original, ...args) => note(await original(...args));
  /** These two give no `meta`, so a read is made twice to learn it. */
  async function reread(original, ...args) {
    if (!/^\s*(select|with)\b/i.test(this.statement))
      throw new Error(`The benchmark cannot count the writes of: ${this.statement}`);
    await this.all();
    return original(...args);
  }
  patch(db, { batch: noted });
  patch(db.prepare("select 1"), { all: noted, run: noted, raw: reread, first: reread });
}

/** A Durable Object class whose storage is counted, and so are its calls of the named methods. */
export function countedClass(Base, methods: string[] = []) {
  class Counted extends Base {
    constructor(ctx, env) {
      countStorage(ctx.storage);
      super(ctx, env);
    }
  }
  for (const name of methods) {
    Counted.prototype[name] = function (...args) {
      counts.object_requests++;
      return Base.prototype[name].apply(this, args);
    };
  }
  return Counted;
}

/** Adds `GET /counts`. D1 is counted from the first such request on. */
export function countedHandler(handler) {
  return {
    ...handler,
    fetch(request: Request, env, ctx) {
      if (!request.url.endsWith("/counts")) return handler.fetch(request, env, ctx);
      if (env.DB) countD1(env.DB);
      return Response.json(counts);
    },
  };
}
