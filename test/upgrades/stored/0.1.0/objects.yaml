# Each Durable Object: its alarm, its keys and its tables.
- binding: CHAT
  name: 1110c9438e0d9f5a394115e5
  alarm: 1768480233856
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"1110c9438e0d9f5a394115e5","archived":false,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","created_at":1768478433682}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":8,"last_message_id":7,"last_run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","updated_at":1768478434258,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/schedule/tally
          part: 0
          text: '{"last_id":1,"day":20468,"set_that_day":1}'
        - name: server/schedule/schedule/1
          part: 0
          text: '{"cron":null,"time_zone":"UTC","due_at":1768480233856,"prompt":"tick","actor":"key:admin","trusted_until":null,"id":1}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"d3471e52be0115a316c4b376f09e4e743280d057fddfc6aaf3cb06669e36e51f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:admin","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] d3471e52be0115a316c4b376f09e4e743280d057fddfc6aaf3cb06669e36e51f"'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 2
          outcome: completed
          run_id: 0mkfeecnt0002-1110c9438e0d9f5a394115e5
          reply_id: 7
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 230
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}"}],"actor":"key:admin","run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","created_at":"2026-01-15T12:00:33.689Z"}'
        - id: 4
          role: assistant
          size: 286
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"schedule__set","input":{"prompt":"tick","in_minutes":30},"replay":{"call_id":"call_7"}}],"model":"compatible/mock","run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","created_at":"2026-01-15T12:00:33.855Z"}'
        - id: 6
          role: tool
          size: 267
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick","is_error":false}],"run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","created_at":"2026-01-15T12:00:34.102Z"}'
        - id: 7
          role: assistant
          size: 261
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"Results: Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick"}],"model":"compatible/mock","run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","created_at":"2026-01-15T12:00:34.242Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 5
          destination: timer:server/schedule/schedule/1
          due_at: 1768480233856
          failures: 0
          body: '{"type":"timer","name":"schedule/1","server":"schedule","actor":"key:admin"}'
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: 3a0a7f70394012cb22d4f7a0
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"this fails","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3a0a7f70394012cb22d4f7a0","archived":false,"first_message":"this fails","created_at":1768478432961}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":4,"last_message_id":3,"last_run_id":"0mkfeec3o0002-3a0a7f70394012cb22d4f7a0","updated_at":1768478433123,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:ada","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f"'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 2
          outcome: error
          run_id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
          reply_id: null
          error: '{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"}'
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 176
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this fails"}],"actor":"key:ada","run_id":"0mkfeec3o0002-3a0a7f70394012cb22d4f7a0","created_at":"2026-01-15T12:00:32.965Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: 2f4e66da43819496005e3ba4
  alarm: 1768564831681
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"/call guarded__whoami","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"2f4e66da43819496005e3ba4","archived":false,"first_message":"/call guarded__whoami","created_at":1768478431423}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":6,"last_message_id":4,"last_run_id":"0mkfeeax40002-2f4e66da43819496005e3ba4","updated_at":1768478431682,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:ada","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"approval","server":"admin:guarded:841c48da185fc7a2","approvers":null,"expires_at":1768564831681}],"paused":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfeeax40002-2f4e66da43819496005e3ba4","chat_id":"2f4e66da43819496005e3ba4","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:31.432Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":34,"tool_count":3,"outcome":"connected","waited_ms":34,"cached":false},{"slug":"schedule","source":"internal","duration_ms":34,"tool_count":4,"outcome":"connected","waited_ms":34,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":1,"status":"ok","kind":"queue","name":"queue"},{"start_ms":5,"duration_ms":47,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":105,"duration_ms":121,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"first_token_ms":121,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":250,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:ada","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f"'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows: []
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 187
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfeeax40002-2f4e66da43819496005e3ba4","created_at":"2026-01-15T12:00:31.433Z"}'
        - id: 4
          role: assistant
          size: 257
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"guarded__whoami","input":{},"replay":{"call_id":"call_5"}}],"model":"compatible/mock","run_id":"0mkfeeax40002-2f4e66da43819496005e3ba4","created_at":"2026-01-15T12:00:31.658Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 5
          destination: expire_actions
          due_at: 1768564831681
          failures: 0
          body: '{"type":"expire_actions"}'
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: 60011713c48325d9b11c8f3a
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":null,"labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"60011713c48325d9b11c8f3a","archived":false,"first_message":null,"created_at":1768478433333}'
        - name: state
          part: 0
          text: '{"version":2,"last_id":2,"last_message_id":0,"last_run_id":null,"updated_at":1768478433478,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows: []
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows: []
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: e388755dba010aa9c581cfa5
  alarm: 1768482032182
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"/call ask","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[{"name":"ask","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}],"channels":{},"owner":"ada","draft":false,"id":"e388755dba010aa9c581cfa5","archived":false,"first_message":"/call ask","created_at":1768478431934}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":7,"last_message_id":4,"last_run_id":"0mkfeebb40002-e388755dba010aa9c581cfa5","updated_at":1768478432577,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":7,"text":"queued behind it","actor":"key:ada","created_at":"2026-01-15T12:00:32.564Z"}],"turn":{"ticket":2,"actor":"key:ada","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"tool_result","expires_at":1768482032182}],"paused":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfeebb40002-e388755dba010aa9c581cfa5","chat_id":"e388755dba010aa9c581cfa5","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:31.936Z","duration_ms":0,"summary":{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":41,"tool_count":3,"outcome":"connected","waited_ms":41,"cached":false},{"slug":"schedule","source":"internal","duration_ms":41,"tool_count":4,"outcome":"connected","waited_ms":41,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":29,"duration_ms":72,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":106,"duration_ms":140,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"first_token_ms":140,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":247,"duration_ms":0,"status":"in_progress","kind":"wait","name":"tool_result"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:ada","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f"'
        - name: queue/7
          part: 0
          text: '{"text":"queued behind it"}'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows: []
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 175
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call ask"}],"actor":"key:ada","run_id":"0mkfeebb40002-e388755dba010aa9c581cfa5","created_at":"2026-01-15T12:00:31.936Z"}'
        - id: 4
          role: assistant
          size: 245
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"ask","input":{},"replay":{"call_id":"call_6"}}],"model":"compatible/mock","run_id":"0mkfeebb40002-e388755dba010aa9c581cfa5","created_at":"2026-01-15T12:00:32.182Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 5
          destination: expire_actions
          due_at: 1768482032182
          failures: 0
          body: '{"type":"expire_actions"}'
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: 932323c3f328acafa7e0e528
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"hello","labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"model":null,"system_prompt":"Be brief.","servers":null,"only_named_servers":false,"approve_writes":false,"audience":"group","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"slack":{"channel":"C0OPS","thread_ts":"100.000001","origin":"https://dunlin.example"}},"owner":"slack:T0TEAM","draft":false,"id":"932323c3f328acafa7e0e528","archived":false,"first_message":"hello","created_at":1768478435311}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":7,"last_message_id":5,"last_run_id":"0mkfeee8m0003-932323c3f328acafa7e0e528","updated_at":1768478436203,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: channel/slack/applied_settings
          part: 0
          text: '{"model":null,"system_prompt":"Be brief.","servers":null,"mode":"normal"}'
        - name: channel/slack/caught_up
          part: 0
          text: "true"
        - name: channel/slack/actor
          part: 0
          text: '"slack:T0TEAM:U0ADA"'
        - name: channel/slack/reply_serial
          part: 0
          text: "1"
        - name: channel/slack/joined_at
          part: 0
          text: '"100.000001"'
        - name: channel/slack/open_tasks
          part: 0
          text: "[]"
        - name: tools
          part: 0
          text: '{"request":"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]]","remote":{"version":"58ffd711c20cdda40739a0de7648fbde64ff8da31c08bce33420e74cd4b788cd","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]] 58ffd711c20cdda40739a0de7648fbde64ff8da31c08bce33420e74cd4b788cd"'
        - name: channel/slack/newest_preview
          part: 0
          text: '"1.000001"'
        - name: channel/slack/said_at_pause
          part: 0
          text: "null"
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 3
          outcome: completed
          run_id: 0mkfeee8m0003-932323c3f328acafa7e0e528
          reply_id: 5
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 4
          role: user
          size: 213
          body: '{"id":4,"role":"user","parts":[{"type":"text","text":"[ada (U0ADA) writes in Slack]\nhello"}],"actor":"slack:T0TEAM:U0ADA","run_id":"0mkfeee8m0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:35.735Z"}'
        - id: 5
          role: assistant
          size: 225
          body: '{"id":5,"role":"assistant","parts":[{"type":"text","text":"You said: [ada (U0ADA) writes in Slack]\nhello"}],"model":"compatible/mock","run_id":"0mkfeee8m0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:36.126Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows:
        - key: inbound/slack/message/100.000001
          request_hash: ""
          ticket: null
        - key: channel/slack/100.000001
          request_hash: ""
          ticket: 3
  rest: []
- binding: CHAT
  name: 3920c853ebf174b142223684
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"first","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3920c853ebf174b142223684","archived":false,"first_message":"first","created_at":1768478430137}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":12,"last_message_id":8,"last_run_id":"0mkfeea8p0006-3920c853ebf174b142223684","updated_at":1768478431215,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"summaries":[4]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:ada","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 36dec48cce865ba81b516b3f867f1b2ae1baad508ede664d41e7d367fad6f32f"'
        - name: message/000000000004/summary
          part: 0
          text: '"The summary so far."'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 2
          outcome: completed
          run_id: 0mkfee9x70002-3920c853ebf174b142223684
          reply_id: 4
          error: null
        - ticket: 6
          outcome: completed
          run_id: 0mkfeea8p0006-3920c853ebf174b142223684
          reply_id: 8
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 171
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first"}],"actor":"key:ada","run_id":"0mkfee9x70002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:30.139Z"}'
        - id: 4
          role: assistant
          size: 194
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: first"}],"model":"compatible/mock","run_id":"0mkfee9x70002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:30.339Z"}'
        - id: 7
          role: user
          size: 172
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"second"}],"actor":"key:ada","run_id":"0mkfeea8p0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:30.554Z"}'
        - id: 8
          role: assistant
          size: 195
          body: '{"id":8,"role":"assistant","parts":[{"type":"text","text":"You said: second"}],"model":"compatible/mock","run_id":"0mkfeea8p0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:30.818Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows:
        - key: create/once
          request_hash: a6ed1c596ebafc4723b8c295c4ebe7e062c014debf0d341251bf5fb92d26b229
          ticket: 2
  rest: []
- binding: CHAT
  name: 7d0f40c8044b254c6b7bfaf5
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"opened","labels":{},"model":null,"system_prompt":null,"servers":[],"only_named_servers":true,"approve_writes":true,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}},"owner":"hook:issues","draft":false,"id":"7d0f40c8044b254c6b7bfaf5","archived":false,"first_message":"opened","created_at":1768478434923}'
        - name: state
          part: 0
          text: '{"version":9,"last_id":9,"last_message_id":7,"last_run_id":"0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5","updated_at":1768478435516,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: channel/hooks/terms
          part: 0
          text: '{"id":"d8a1d7b0564ec9d5","slug":"issues","paused":false,"turns_per_minute":30,"known_at":1768478434860}'
        - name: channel/hooks/configured_at
          part: 0
          text: "1768478424374"
        - name: channel/hooks/mode
          part: 0
          text: '"normal"'
        - name: channel/hooks/turns
          part: 0
          text: "1"
        - name: tools
          part: 0
          text: '{"request":"[\"hook:issues\",\"allowed_in_groups\",[],null,[]]","remote":{"version":"bb5bb1b3a77487eecdeb0af136abad36d6d9d84ba2480015de68f2e21a70372a","places":[],"tools":[],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"hook:issues\",\"allowed_in_groups\",[],null,[]] bb5bb1b3a77487eecdeb0af136abad36d6d9d84ba2480015de68f2e21a70372a"'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 4
          outcome: completed
          run_id: 0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5
          reply_id: 7
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 5
          role: user
          size: 176
          body: '{"id":5,"role":"user","parts":[{"type":"text","text":"opened"}],"actor":"hook:issues","run_id":"0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5","created_at":"2026-01-15T12:00:35.041Z"}'
        - id: 7
          role: assistant
          size: 195
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"You said: opened"}],"model":"compatible/mock","run_id":"0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5","created_at":"2026-01-15T12:00:35.489Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows:
        - key: inbound/hooks/36297d25bc23468a01e050837ac087b0427faf186c285c2c5a37dbcafac433b3
          request_hash: ""
          ticket: null
  rest: []
- binding: CHAT
  name: 21502f658bd7de6eae6a3cf5
  alarm: 1768478444914
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"/call crm__launch","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"21502f658bd7de6eae6a3cf5","archived":false,"first_message":"/call crm__launch","created_at":1768478436539}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":6,"last_message_id":5,"last_run_id":"0mkfeeeva0002-21502f658bd7de6eae6a3cf5","updated_at":1768478438554,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:00:36.743Z"}],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":5,"calls":[{"id":"c00000500","stage":"started","server":"admin:crm:5d0766d183b3045b","repeatable":false}],"paused":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfeeeva0002-21502f658bd7de6eae6a3cf5","chat_id":"21502f658bd7de6eae6a3cf5","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:36.550Z","duration_ms":0,"summary":{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":14,"tool_count":3,"outcome":"connected","waited_ms":14,"cached":false},{"slug":"schedule","source":"internal","duration_ms":14,"tool_count":4,"outcome":"connected","waited_ms":14,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":61,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":17},{"start_ms":61,"duration_ms":166,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":17,"first_token_ms":166,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":268,"duration_ms":0,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]}}}'
        - name: queue/4
          part: 0
          text: '{"text":"queued behind it"}'
        - name: session/admin:crm:5d0766d183b3045b/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-8"}'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows: []
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 185
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call crm__launch"}],"actor":"key:admin","run_id":"0mkfeeeva0002-21502f658bd7de6eae6a3cf5","created_at":"2026-01-15T12:00:36.550Z"}'
        - id: 5
          role: assistant
          size: 253
          body: '{"id":5,"role":"assistant","parts":[{"type":"tool_call","id":"c00000500","name":"crm__launch","input":{},"replay":{"call_id":"call_8"}}],"model":"compatible/mock","run_id":"0mkfeeeva0002-21502f658bd7de6eae6a3cf5","created_at":"2026-01-15T12:00:36.777Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: ead24f90f7b7ba868f79ebaa
  alarm: 1768480235019
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"call me back","labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.LohXM5u7s8ut/GAz.PA1QBiPnDObAnZCwiE8j0r+4f6ZG1sJHCRhG3bYU3TadTnLYG6feZikIVLEDynbiC9wxWof2vyo0nHnetsVXLD1WPNDBKAa+q3Ec"}},"owner":"admin","draft":false,"id":"ead24f90f7b7ba868f79ebaa","archived":false,"first_message":"call me back","created_at":1768478434476}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":6,"last_message_id":4,"last_run_id":"0mkfeed9x0002-ead24f90f7b7ba868f79ebaa","updated_at":1768478434693,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"d3471e52be0115a316c4b376f09e4e743280d057fddfc6aaf3cb06669e36e51f","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:admin","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] d3471e52be0115a316c4b376f09e4e743280d057fddfc6aaf3cb06669e36e51f"'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 2
          outcome: completed
          run_id: 0mkfeed9x0002-ead24f90f7b7ba868f79ebaa
          reply_id: 4
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 180
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"call me back"}],"actor":"key:admin","run_id":"0mkfeed9x0002-ead24f90f7b7ba868f79ebaa","created_at":"2026-01-15T12:00:34.485Z"}'
        - id: 4
          role: assistant
          size: 201
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: call me back"}],"model":"compatible/mock","run_id":"0mkfeed9x0002-ead24f90f7b7ba868f79ebaa","created_at":"2026-01-15T12:00:34.642Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 6
          destination: output:hooks
          due_at: 1768480235019
          failures: 1
          body: '{"type":"output","channel":"hooks","output":{"outcome":"completed","run_id":"0mkfeed9x0002-ead24f90f7b7ba868f79ebaa","actor":"key:admin","reply":"You said: call me back","error":null,"pending_actions":[],"unavailable_servers":["wiki"],"needs_auth":["wiki"]}}'
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: CHAT
  name: 4fada575ea0a9d6b9f805a9c
  alarm: null
  kv:
    migrations_applied: 1
  tables:
    __drizzle_migrations:
      sql: |-
        CREATE TABLE "__drizzle_migrations" (
        					id SERIAL PRIMARY KEY,
        					hash text NOT NULL,
        					created_at numeric
        				)
      rows:
        - id: null
          hash: ""
          created_at: 1798178542823
    documents:
      sql: |-
        CREATE TABLE `documents` (
        	`name` text NOT NULL,
        	`part` integer NOT NULL,
        	`text` text NOT NULL,
        	PRIMARY KEY(`name`, `part`)
        )
      rows:
        - name: config
          part: 0
          text: '{"title":"/call notes__remember {\"text\": \"Launch on Friday\"}","labels":{"team":"ops"},"model":null,"system_prompt":"Be kind.","servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[{"url":"https://crm.example/mcp","target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.EWOIAAM2ebXR0igT.qJXhvWn67cVog7EnJk/V7RnfXapJ3n9mRwE1gV5EkZznQhbszKJB1v8X93YMTr4rKRJxjeXMyaH58WY1Fx6z0HHayBtSTbkr22jS+WELdrUna9BO1JdoomsbgMDdKc3H/hOHxd9Unw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false}}],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"4fada575ea0a9d6b9f805a9c","archived":false,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","created_at":1768478426918}'
        - name: state
          part: 0
          text: '{"version":21,"last_id":23,"last_message_id":22,"last_run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","updated_at":1768478429894,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/notes/notebook
          part: 0
          text: '{"last_id":1,"notes":[{"id":1,"text":"Launch on Friday"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]]","remote":{"version":"790adb904b7da38843f528f32f9155f22da0737809f09365a931a0766ae2c39e","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:5d0766d183b3045b","sealed":"v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:841c48da185fc7a2","sealed":"v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:8f2d1fccaccd4ad9/key:ada","sealed":"v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null},{"target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.EWOIAAM2ebXR0igT.qJXhvWn67cVog7EnJk/V7RnfXapJ3n9mRwE1gV5EkZznQhbszKJB1v8X93YMTr4rKRJxjeXMyaH58WY1Fx6z0HHayBtSTbkr22jS+WELdrUna9BO1JdoomsbgMDdKc3H/hOHxd9Unw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"},{"name":"own__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"export"},{"name":"own__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"launch"},{"name":"own__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]] 790adb904b7da38843f528f32f9155f22da0737809f09365a931a0766ae2c39e"'
        - name: session/admin:crm:5d0766d183b3045b/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-5"}'
        - name: session/admin:wiki:8f2d1fccaccd4ad9/key:ada/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-6"}'
        - name: message/000000000011/file/0
          part: 0
          text: '{"media_type":"image/png","data":"YSBwaWN0dXJl"}'
        - name: grant/["key:ada","admin:guarded:841c48da185fc7a2","guarded__whoami"]
          part: 0
          text: "true"
        - name: session/admin:guarded:841c48da185fc7a2/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-7"}'
    endings:
      sql: |-
        CREATE TABLE `endings` (
        	`ticket` integer PRIMARY KEY NOT NULL,
        	`outcome` text NOT NULL,
        	`run_id` text,
        	`reply_id` integer,
        	`error` text
        )
      rows:
        - ticket: 2
          outcome: completed
          run_id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
          reply_id: 6
          error: null
        - ticket: 8
          outcome: completed
          run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
          reply_id: 13
          error: null
        - ticket: 15
          outcome: completed
          run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
          reply_id: 22
          error: null
    messages:
      sql: |-
        CREATE TABLE `messages` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`role` text NOT NULL,
        	`size` integer NOT NULL,
        	`body` text
        )
      rows:
        - id: 3
          role: user
          size: 220
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call notes__remember {\"text\": \"Launch on Friday\"}"}],"actor":"key:ada","run_id":"0mkfee7gt0002-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:26.958Z"}'
        - id: 4
          role: assistant
          size: 282
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"notes__remember","input":{"text":"Launch on Friday"},"replay":{"call_id":"call_1"}}],"model":"compatible/mock","run_id":"0mkfee7gt0002-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:27.875Z"}'
        - id: 5
          role: tool
          size: 227
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as note 1: Launch on Friday","is_error":false}],"run_id":"0mkfee7gt0002-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:27.937Z"}'
        - id: 6
          role: assistant
          size: 221
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as note 1: Launch on Friday"}],"model":"compatible/mock","run_id":"0mkfee7gt0002-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.061Z"}'
        - id: 9
          role: user
          size: 203
          body: '{"id":9,"role":"user","parts":[{"type":"text","text":"/call crm__export\n/call wiki__whoami"}],"actor":"key:ada","run_id":"0mkfee8hd0008-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.273Z"}'
        - id: 10
          role: assistant
          size: 355
          body: '{"id":10,"role":"assistant","parts":[{"type":"tool_call","id":"c00000a00","name":"crm__export","input":{},"replay":{"call_id":"call_2"}},{"type":"tool_call","id":"c00000a01","name":"wiki__whoami","input":{},"replay":{"call_id":"call_3"}}],"model":"compatible/mock","run_id":"0mkfee8hd0008-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.363Z"}'
        - id: 11
          role: tool
          size: 273
          body: '{"id":11,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000a00","text":"Größe 語 😀","is_error":false},{"type":"file","id":"11-0","media_type":"image/png","size":9}],"run_id":"0mkfee8hd0008-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.648Z"}'
        - id: 12
          role: tool
          size: 215
          body: '{"id":12,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000a01","text":"pcm/ 1-ssecca reraeB","is_error":false}],"run_id":"0mkfee8hd0008-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.737Z"}'
        - id: 13
          role: assistant
          size: 228
          body: '{"id":13,"role":"assistant","parts":[{"type":"text","text":"Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"}],"model":"compatible/mock","run_id":"0mkfee8hd0008-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:28.878Z"}'
        - id: 16
          role: user
          size: 188
          body: '{"id":16,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:29.063Z"}'
        - id: 17
          role: assistant
          size: 258
          body: '{"id":17,"role":"assistant","parts":[{"type":"tool_call","id":"c00000h00","name":"guarded__whoami","input":{},"replay":{"call_id":"call_4"}}],"model":"compatible/mock","run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:29.227Z"}'
        - id: 21
          role: tool
          size: 223
          body: '{"id":21,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000h00","text":"7=tnanet?pcm/ yek-mrc reraeB","is_error":false}],"run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:29.710Z"}'
        - id: 22
          role: assistant
          size: 217
          body: '{"id":22,"role":"assistant","parts":[{"type":"text","text":"Results: 7=tnanet?pcm/ yek-mrc reraeB"}],"model":"compatible/mock","run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:29.870Z"}'
    outbox:
      sql: |-
        CREATE TABLE `outbox` (
        	`id` integer PRIMARY KEY NOT NULL,
        	`destination` text NOT NULL,
        	`due_at` integer NOT NULL,
        	`failures` integer NOT NULL,
        	`body` text
        )
      rows: []
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows: []
  rest: []
- binding: UPSTREAM
  name: inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129
  alarm: 1768478487486
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:27.486Z
          duration_ms: 276
          tool_count: 3
          outcome: connected
          transport: streamable-http
          protocol_version: 2025-06-18
        tools: []
        protocol:
          kind: legacy
          version: 2025-06-18
        hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
      refused: false
      failures: 0
      timeouts: 0
      suspended_until: 0
      published: true
      target:
        source: inline
        slug: own
        upstream: inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129
        sealed: v1.EWOIAAM2ebXR0igT.qJXhvWn67cVog7EnJk/V7RnfXapJ3n9mRwE1gV5EkZznQhbszKJB1v8X93YMTr4rKRJxjeXMyaH58WY1Fx6z0HHayBtSTbkr22jS+WELdrUna9BO1JdoomsbgMDdKc3H/hOHxd9Unw==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478427209
      due_at: 1768478487486
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:8f2d1fccaccd4ad9/key:ada
  alarm: 1768478485631
  kv:
    grant: v1.ZDLAVxf5NtUtL0As.1Ft7jgqrfu8uivsFdkq8AzpBzGY5j+6tc6Lf63vxaBq/qPdVCDS/AuH1IM6pW2vEp7FpGqGxe92hn5T1lvOxIpThJjLBJRPDo4vMYdE1enTK8Tv3B9Wliu529g5lnQv6mte3pqLdg4n01Fde96fiD8gOgIGGmvhUAm8d4C+eQwr/hxlhPzmnufiImwuhDG+jabBWUs6wvWVo9KcE4sJ0nH10fe5L4qh7ojyD8pfU6FTC7TiapmrnsTCSbVBRPsf4CPWIZYkoDSgyjmt56tS7FROgPr4GHw7jgktS5nibJUAs0Fa9bKFTfgNa+43ZpmSnKtVFfx42YqUbGLmBUluy0YpUKYX1gxFnYtg1Z7StlrzB2rQ0Fco2pfwAevTmVUOxwqp3X6agP/jpw9pDAtgYO48IRyB4EZvlzKQUJhm1aXka1W5Kn3GDhwUUBTalGZjso7gFcFQ/3jqfGbPeO7yus/6x8gfT0QUge2V6PtI2XfGzmDh27hbLFoNc7K4iqHIvK0cZefQ96RlmgSTWgckf4BS0atQgtWDId9Be2qmcgExOFSQYkcBmdS7OM0DcGuyzatmWLhHYcvH7rlQztityszzOQSBmm0uZ2s5gVd2qHz+Z8xtldpuozAcoRs1tZ3DvjmnSlfb1D+ps9Vdovntvi5+R8NbhMffP3+5kOAjVzWWyhu1QYgbx0tbpi6LKc1PFOWM37dhkqRJXkrfWJDicsJaPYuTaRNeWZ9qraS0XvrUl8TGiIYqsV0wdKdLwXfY8Cn924HKAauHQa1eTrN0S7JWFE3WDOF02zBrK26vivM/4Ue31je90Txgy/SWfiCqlmkz+HkBqNzDlRKBBatSd30MhI/VgEm2XG/mz7nfJ0WRHDZxey/IySWts3nLhh5FuBonJWvKdTkfrK+o/hjxvNLt0ORvXGPKQDHiRZ+QUQM6Cc4I01y4MupmNLg8r1zEAzQFWAmxFLW0yUsmhu1vY/ktIm72Q2mRZRSi0r676E5/ZqrlT+GVFFUGQq8VDXGa3BJ6fErpuSalO3gM804MmDcd53dpGRRyAUk51B1Dq86dUFWnTJX0FQmBjRi+VCGY9QmdUXN1QUlXtNxyuQQqp1ve/mL1UXp5Z1f971R10DcrTqdZtUwJB0EXQB6cBHPU634VIFphADvyQFhHHzk0LEZ5I/UD2+eQyDR/m+tiMimbLCcYfvfzIjpptnjptS4U8dB3vDCKFTbL8p5wJULuwZl/6ObRyuh7RG9qvEdo=
    links_spent_through: 1768478424838
    no_refresh_until: 0
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:25.628Z
          duration_ms: 244
          tool_count: 3
          outcome: connected
          transport: streamable-http
          protocol_version: 2025-06-18
        tools: []
        protocol:
          kind: legacy
          version: 2025-06-18
        hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
      refused: false
      failures: 0
      timeouts: 0
      suspended_until: 0
      published: true
      target:
        source: admin
        slug: wiki
        upstream: admin:wiki:8f2d1fccaccd4ad9/key:ada
        sealed: v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        auth:
          type: oauth
          scope: user
        holder: key:ada
      demanded_at: 1768478424983
      due_at: 1768478485631
      calls:
        - at: 1768478428785
          duration_ms: 321
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:8f2d1fccaccd4ad9/key:admin
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:guarded:841c48da185fc7a2
  alarm: 1768478483863
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:23.863Z
          duration_ms: 1197
          tool_count: 3
          outcome: connected
          transport: streamable-http
          protocol_version: 2025-06-18
        tools: []
        protocol:
          kind: legacy
          version: 2025-06-18
        hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
      refused: false
      failures: 0
      timeouts: 0
      suspended_until: 0
      published: true
      target:
        source: admin
        slug: guarded
        upstream: admin:guarded:841c48da185fc7a2
        sealed: v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478422665
      due_at: 1768478483863
      calls:
        - at: 1768478429791
          duration_ms: 231
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:crm:5d0766d183b3045b
  alarm: 1768478483838
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:23.837Z
          duration_ms: 1850
          tool_count: 3
          outcome: connected
          transport: streamable-http
          protocol_version: 2025-06-18
        tools: []
        protocol:
          kind: legacy
          version: 2025-06-18
        hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
      refused: false
      failures: 0
      timeouts: 0
      suspended_until: 0
      published: true
      target:
        source: admin
        slug: crm
        upstream: admin:crm:5d0766d183b3045b
        sealed: v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478421986
      due_at: 1768478483838
      calls:
        - at: 1768478428689
          duration_ms: 258
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: WORKSPACE
  name: 318caf0a1c924ff55e9ec148
  alarm: null
  kv:
    last_seen_at: 1768478426374
    report/0000000000:
      $utf8: '{"resources":[{"kind":"plugin","source":"plugins/review","status":"ok"}],"starting":[],"servers":[],"skills":[{"name":"review","description":"Reviews a change"}],"hash":"d18a4c1c49cae57903cd27633b78f7398926054bea9961eb0d98b9ae4c5b8daa"}'
  tables: {}
  rest: []
