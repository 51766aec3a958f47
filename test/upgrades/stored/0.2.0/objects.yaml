# Each Durable Object: its alarm, its keys and its tables.
- binding: CHAT
  name: a79b1643609dce6625d62110
  alarm: 1768564814756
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"a79b1643609dce6625d62110","archived":false,"first_message":"/call guarded__whoami","created_at":1768478414632,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":6,"last_message_id":4,"last_run_id":"0mkfedxyt0002-a79b1643609dce6625d62110","updated_at":1768478414757,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:ada","key_hash":"39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"approval","server":"admin:guarded:0ec0338ffea16d91","approvers":null,"expires_at":1768564814756}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfedxyt0002-a79b1643609dce6625d62110","chat_id":"a79b1643609dce6625d62110","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:14.645Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":28,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":29,"duration_ms":60,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":60,"finish_reason":"tool_calls"},{"start_ms":111,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:ada","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa 33a586e4"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfedxyt0002-a79b1643609dce6625d62110","created_at":"2026-01-15T12:00:14.645Z"}'
        - id: 4
          role: assistant
          size: 257
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"guarded__whoami","input":{},"replay":{"call_id":"call_5"}}],"model":"compatible/mock","run_id":"0mkfedxyt0002-a79b1643609dce6625d62110","created_at":"2026-01-15T12:00:14.735Z"}'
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
          due_at: 1768564814756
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
  name: 229d542fcc73bec0ae33d57d
  alarm: 1771070418118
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","plan_approved":false,"parent_id":null,"inline_servers":[],"tools":[],"channels":{},"replay":{"of":"0mkfee0d00002-ae46a52f625e21322db643bb","by":{"actor":"key:bob","key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565"},"live_reads":false},"owner":"bob","draft":true,"id":"229d542fcc73bec0ae33d57d","archived":false,"first_message":null,"created_at":1768478418117}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":0,"last_run_id":"0mkfee0nj0004-229d542fcc73bec0ae33d57d","updated_at":1768478418186,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"summaries":[]}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[],"asked_at":1768478417755}'
        - name: replay
          part: 0
          text: '{"run_id":"0mkfee0nj0004-229d542fcc73bec0ae33d57d","replay_of":"0mkfee0d00002-ae46a52f625e21322db643bb","outcome":"completed","error":null,"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}],"differences":[],"original":{"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}]}}'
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
          run_id: 0mkfee0nj0004-229d542fcc73bec0ae33d57d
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
      rows:
        - id: 1
          destination: expire_replay
          due_at: 1771070418118
          failures: 0
          body: '{"type":"expire_replay"}'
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
  name: budget:ada
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 0
      runs:
        0mkfedw9c0002-47e51d9a27ebaf34f238025b:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478412921
        0mkfedwqa0009-47e51d9a27ebaf34f238025b:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478413522
        0mkfedx4v000i-47e51d9a27ebaf34f238025b:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478413963
        0mkfedxi60002-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478414159
        0mkfedxlo0006-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478414274
        0mkfedxpy000a-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478414434
        0mkfedxyt0002-a79b1643609dce6625d62110:
          tokens: 15
          counted: 0
          charged_at: 1768478414749
        0mkfedy4j0002-2426486305b7be5f5aae8844:
          tokens: 15
          counted: 0
          charged_at: 1768478414952
      limit: 1000000
  tables: {}
  rest: []
- binding: CHAT
  name: 3c951bf3d32a1093fa152f17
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
          text: '{"title":"this fails","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3c951bf3d32a1093fa152f17","archived":false,"first_message":"this fails","created_at":1768478415080,"auto_title":"6fdda034"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":4,"last_message_id":3,"last_run_id":"0mkfedyax0002-3c951bf3d32a1093fa152f17","updated_at":1768478415160,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:ada","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa 33a586e4"'
        - name: marks
          part: 0
          text: '[{"after":3,"run_id":"0mkfedyax0002-3c951bf3d32a1093fa152f17","outcome":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"created_at":"2026-01-15T12:00:15.159Z"}]'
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
          run_id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this fails"}],"actor":"key:ada","run_id":"0mkfedyax0002-3c951bf3d32a1093fa152f17","created_at":"2026-01-15T12:00:15.081Z"}'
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
  name: budget:cy
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 0
      runs:
        0mkfee8bd0002-d4a846ec73199f11c4e70a09:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478428191
      limit: 15
  tables: {}
  rest: []
- binding: CHAT
  name: monitor:alerts
  alarm: 1768478439544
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
        - name: monitor
          part: 0
          text: '{"watches":[{"alert":{"slug":"pager","id":"51a6ee839933b13be6446cf3","actor":"key:admin","origin":"https://dunlin.example","kinds":["delivery_failed"],"url":"https://pager.example/***","sealed":"v1.8d9BVHtChDifbHsd.ttIgH06/CbFGq9xfWW8V3wjfGJvS7EFon30218iShIpSb7AmePMFqxIzqTKOGesFAHKPI25DlYxf6YVw","slack_channel":null,"thresholds":{},"created_at":1768478421919,"updated_at":1768478421919},"conditions":{"delivery_failed":[{"subject":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","message":"A reply in a chat of admin was not delivered: callback_url answered HTTP 410, which asks for no retry.","resolution":"The failed delivery in a chat of admin is cleared.","path":"/runs/0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","id":"069bb9ecbf7d8f2e992d5d5f","since":1768478427079,"phase":"firing","starts":1}]}}],"awake_until":1768478482037}'
        - name: last_job_id
          part: 0
          text: "1"
        - name: queue/51a6ee839933b13be6446cf3/url/last
          part: 0
          text: '{"at":"2026-01-15T12:00:27.091Z","error":null}'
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
  name: d4a846ec73199f11c4e70a09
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
          text: '{"title":"all that I may spend","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"cy","draft":false,"id":"d4a846ec73199f11c4e70a09","archived":false,"first_message":"all that I may spend","created_at":1768478428053,"auto_title":"f847024f"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee8bd0002-d4a846ec73199f11c4e70a09","updated_at":1768478428162,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:cy\",\"all\",null,null,[]]","remote":{"version":"4e6b14ba5d57896497a1eef86d159876f330c015dc8c92621911cc8bd2127492","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:cy","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:cy"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:cy\",\"all\",null,null,[]] 4e6b14ba5d57896497a1eef86d159876f330c015dc8c92621911cc8bd2127492 cd706b79"'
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
          run_id: 0mkfee8bd0002-d4a846ec73199f11c4e70a09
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
          size: 185
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"all that I may spend"}],"actor":"key:cy","run_id":"0mkfee8bd0002-d4a846ec73199f11c4e70a09","created_at":"2026-01-15T12:00:28.057Z"}'
        - id: 4
          role: assistant
          size: 209
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: all that I may spend"}],"model":"compatible/mock","run_id":"0mkfee8bd0002-d4a846ec73199f11c4e70a09","created_at":"2026-01-15T12:00:28.161Z"}'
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
  name: bd96c37d316654987d5e093d
  alarm: 1768564819797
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
          text: '{"title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"bd96c37d316654987d5e093d","archived":false,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","created_at":1768478419657,"auto_title":"0075df14"}'
        - name: state
          part: 0
          text: '{"version":12,"last_id":10,"last_message_id":8,"last_run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","updated_at":1768478419800,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565","after_message_id":0,"reply_id":8,"calls":[{"id":"c00000800","stage":"approval","approvers":null,"server":"builtin","expires_at":1768564819797,"agent":{"call_id":"c00000600","name":"guarded__whoami","input":{},"always_for":"key:bob","server":"admin:guarded:0ec0338ffea16d91","agent_id":"93e9f4a4d9c2d7a7d192e8a7"}}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfee1u20002-bd96c37d316654987d5e093d","chat_id":"bd96c37d316654987d5e093d","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:19.658Z","duration_ms":0,"summary":{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"agents":[{"chat_id":"93e9f4a4d9c2d7a7d192e8a7","run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}]},"timeline":[{"start_ms":0,"duration_ms":31,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":31,"duration_ms":27,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":17,"finish_reason":"tool_calls"},{"start_ms":58,"duration_ms":1,"status":"ok","kind":"tool","name":"spawn_agent","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":61,"duration_ms":6,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":19},{"start_ms":67,"duration_ms":64,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":64,"finish_reason":"tool_calls"},{"start_ms":132,"duration_ms":10,"status":"ok","kind":"tool","name":"wait_agent","step":2,"call_id":"c00000800","source":"builtin"},{"start_ms":142,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]},"agents":{"c00000400":"93e9f4a4d9c2d7a7d192e8a7"}}}'
        - name: agent/93e9f4a4d9c2d7a7d192e8a7
          part: 0
          text: '{"agent_id":"93e9f4a4d9c2d7a7d192e8a7","serial":9,"run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","outcome":"requires_action","reply":"","error":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"approvals":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:19.797Z","always_for":"key:bob","approvers":null,"server":"admin:guarded:0ec0338ffea16d91"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:bob","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] 339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b cd706b79"'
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
          size: 220
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}"}],"actor":"key:bob","run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","created_at":"2026-01-15T12:00:19.658Z"}'
        - id: 4
          role: assistant
          size: 284
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"spawn_agent","input":{"task":"/call guarded__whoami"},"replay":{"call_id":"call_11"}}],"model":"compatible/mock","run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","created_at":"2026-01-15T12:00:19.716Z"}'
        - id: 7
          role: tool
          size: 241
          body: '{"id":7,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Started the sub-agent 93e9f4a4d9c2d7a7d192e8a7.","is_error":false}],"run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","created_at":"2026-01-15T12:00:19.719Z"}'
        - id: 8
          role: assistant
          size: 253
          body: '{"id":8,"role":"assistant","parts":[{"type":"tool_call","id":"c00000800","name":"wait_agent","input":{},"replay":{"call_id":"call_12"}}],"model":"compatible/mock","run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","created_at":"2026-01-15T12:00:19.789Z"}'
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
        - id: 9
          destination: expire_actions
          due_at: 1768564819797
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
  name: rotation:keys
  alarm: null
  kv:
    pass:
      keys: 67577428f305358965a694b61f822e5685acb85a79b3c88c0bd8342eeab50a59
      stage: 8
      after: ""
      remaining: 0
      checked: 29
      resealed: 0
      unreadable_count: 0
      worked_at: 1768478427718
      unreadable: []
      failed: []
      isFinished: true
  tables: {}
  rest: []
- binding: CHAT
  name: 2426486305b7be5f5aae8844
  alarm: 1768482014946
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
          text: '{"title":"/call ask","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[{"name":"ask","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}],"channels":{},"owner":"ada","draft":false,"id":"2426486305b7be5f5aae8844","archived":false,"first_message":"/call ask","created_at":1768478414850,"auto_title":"47b2dc2b"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":8,"last_message_id":4,"last_run_id":"0mkfedy4j0002-2426486305b7be5f5aae8844","updated_at":1768478415014,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":8,"text":"queued behind it","actor":"key:ada","created_at":"2026-01-15T12:00:15.014Z"}],"turn":{"ticket":2,"actor":"key:ada","key_hash":"39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"tool_result","expires_at":1768482014946}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfedy4j0002-2426486305b7be5f5aae8844","chat_id":"2426486305b7be5f5aae8844","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:14.851Z","duration_ms":0,"summary":{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":6,"tool_count":3,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"schedule","source":"internal","duration_ms":6,"tool_count":4,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":25,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":26,"duration_ms":67,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":67,"finish_reason":"tool_calls"},{"start_ms":96,"duration_ms":0,"status":"in_progress","kind":"wait","name":"tool_result"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:ada","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa 33a586e4"'
        - name: queue/8
          part: 0
          text: '{"text":"queued behind it","held":[],"key_hash":"39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e"}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call ask"}],"actor":"key:ada","run_id":"0mkfedy4j0002-2426486305b7be5f5aae8844","created_at":"2026-01-15T12:00:14.851Z"}'
        - id: 4
          role: assistant
          size: 245
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"ask","input":{},"replay":{"call_id":"call_6"}}],"model":"compatible/mock","run_id":"0mkfedy4j0002-2426486305b7be5f5aae8844","created_at":"2026-01-15T12:00:14.945Z"}'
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
          destination: expire_actions
          due_at: 1768482014946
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
  name: 6c2b5284b02f3b96e4e1e3d4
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
          text: '{"title":"this is refused","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.Tua6NDP1HP+ZylqZ.AZnPqd9w3W1TWZMg9tKLZ+pSd9nZVFxQIOpZRoRfYqeaENS4lmeJmIaOlnUu3JLizg3TkE0oTbehy5b0SUVF6etswJM="}},"owner":"admin","draft":false,"id":"6c2b5284b02f3b96e4e1e3d4","archived":false,"first_message":"this is refused","created_at":1768478422134,"auto_title":"c22c5423"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":4,"last_run_id":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","updated_at":1768478422238,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:admin","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc cd706b79"'
        - name: given_up/0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4
          part: 0
          text: '[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry.","job_id":6,"reply_id":4,"output":{"outcome":"completed","run_id":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","actor":"key:admin","error":null,"unavailable_servers":["wiki"],"needs_auth":["wiki"]}}]'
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
          run_id: 0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4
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
          size: 183
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this is refused"}],"actor":"key:admin","run_id":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","created_at":"2026-01-15T12:00:22.134Z"}'
        - id: 4
          role: assistant
          size: 204
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: this is refused"}],"model":"compatible/mock","run_id":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","created_at":"2026-01-15T12:00:22.198Z"}'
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
  name: scheduler:stopped
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: CHAT
  name: ae46a52f625e21322db643bb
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"ae46a52f625e21322db643bb","archived":false,"first_message":"/call knowledge__search {\"query\":\"refund\"}","created_at":1768478417748,"auto_title":"33d68354"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":6,"last_run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","updated_at":1768478418051,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[],"asked_at":1768478417755}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
        - name: feedback/0mkfee0d00002-ae46a52f625e21322db643bb
          part: 0
          text: '[{"run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:18.051Z"}]'
        - name: replay/229d542fcc73bec0ae33d57d
          part: 0
          text: "1768478418092"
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
          run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
          reply_id: 6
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
          size: 212
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call knowledge__search {\"query\":\"refund\"}"}],"actor":"key:bob","run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","created_at":"2026-01-15T12:00:17.753Z"}'
        - id: 4
          role: assistant
          size: 275
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"knowledge__search","input":{"query":"refund"},"replay":{"call_id":"call_7"}}],"model":"compatible/mock","run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","created_at":"2026-01-15T12:00:17.921Z"}'
        - id: 5
          role: tool
          size: 643
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","is_error":false}],"run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","created_at":"2026-01-15T12:00:17.941Z"}'
        - id: 6
          role: assistant
          size: 637
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos."}],"model":"compatible/mock","run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","created_at":"2026-01-15T12:00:17.980Z"}'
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
  name: a022e3bca4e02afa2ad956de
  alarm: 1768564819950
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
          text: '{"title":"/call shop__buy","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"a022e3bca4e02afa2ad956de","archived":false,"first_message":"/call shop__buy","created_at":1768478419859,"auto_title":"1d036800"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":7,"last_message_id":4,"last_run_id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","updated_at":1768478419951,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"input","server":"admin:shop:91a0b4bb088ce9bf","expires_at":1768564819950}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","chat_id":"a022e3bca4e02afa2ad956de","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:00:19.859Z","duration_ms":0,"summary":{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":2,"duration_ms":10,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":12,"duration_ms":22,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":22,"finish_reason":"tool_calls"},{"start_ms":38,"duration_ms":53,"status":"ok","kind":"tool","name":"shop__buy","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":92,"duration_ms":0,"status":"in_progress","kind":"wait","name":"input","server":"shop"}],"assistant_version":2}}}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[{"id":"a2d888fbd2bfefc78ed6f5d8-mkfee0u3","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.363Z"}],"asked_at":1768478419861}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},"server":"admin:shop:91a0b4bb088ce9bf","workspace":null,"since":1768478419950,"questions":[{"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]},"key":"amount"}],"count":0,"resume":{"via":"round","state":"cart-7","answers":{}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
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
          size: 181
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__buy"}],"actor":"key:bob","run_id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","created_at":"2026-01-15T12:00:19.859Z"}'
        - id: 4
          role: assistant
          size: 252
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__buy","input":{},"replay":{"call_id":"call_14"}}],"model":"compatible/mock","run_id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","created_at":"2026-01-15T12:00:19.894Z"}'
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
          destination: expire_actions
          due_at: 1768564819950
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"60011713c48325d9b11c8f3a","archived":false,"first_message":null,"created_at":1768478415229}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":3,"last_message_id":0,"last_run_id":null,"updated_at":1768478415284,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: eraser:eve
  alarm: 1768478463688
  kv:
    awake_until: 1768478488791
  tables: {}
  rest: []
- binding: CHAT
  name: 92883a48e3de5a3857a494b7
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
          text: '{"title":"Keep these","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"92883a48e3de5a3857a494b7","archived":false,"first_message":"Keep these","created_at":1768478418514,"auto_title":"a0276b7f"}'
        - name: state
          part: 0
          text: '{"version":10,"last_id":12,"last_message_id":11,"last_run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","updated_at":1768478418690,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"first_readable_file":3}'
        - name: message/000000000003/file/0
          part: 0
          text: '{"media_type":"text/plain","name":"notes.txt","data":"R3LDtsOfZSDoqp4g8J+YgA==","size":16}'
        - name: message/000000000003/file/0/text/0
          part: 0
          text: '"Größe 語 😀"'
        - name: message/000000000003/file/0/outline
          part: 0
          text: '{"length":10,"bytes":16,"lines":1,"breaks":[0]}'
        - name: message/000000000003/file/1
          part: 0
          text: '{"media_type":"application/pdf","name":"plan.pdf","data":"JVBERi0xLjQKMSAwIG9iago8PCAvVHlwZSAvQ2F0YWxvZyAvUGFnZXMgMiAwIFIgPj4KZW5kb2JqCjIgMCBvYmoKPDwgL1R5cGUgL1BhZ2VzIC9LaWRzIFs0IDAgUl0gL0NvdW50IDEgPj4KZW5kb2JqCjMgMCBvYmoKPDwgL1R5cGUgL0ZvbnQgL1N1YnR5cGUgL1R5cGUxIC9CYXNlRm9udCAvSGVsdmV0aWNhID4+CmVuZG9iago0IDAgb2JqCjw8IC9UeXBlIC9QYWdlIC9QYXJlbnQgMiAwIFIgL01lZGlhQm94IFswIDAgNjEyIDc5Ml0gL1Jlc291cmNlcyA8PCAvRm9udCA8PCAvRjEgMyAwIFIgPj4gPj4gL0NvbnRlbnRzIDUgMCBSID4+CmVuZG9iago1IDAgb2JqCjw8IC9MZW5ndGggMzcgPj4Kc3RyZWFtCkJUIC9GMSAxMiBUZiA3MiA3MjAgVGQgKFBsYW4gQikgVGogRVQKZW5kc3RyZWFtCmVuZG9iagp4cmVmCjAgNgowMDAwMDAwMDAwIDY1NTM1IGYgCjAwMDAwMDAwMDkgMDAwMDAgbiAKMDAwMDAwMDA1OCAwMDAwMCBuIAowMDAwMDAwMTE1IDAwMDAwIG4gCjAwMDAwMDAxODUgMDAwMDAgbiAKMDAwMDAwMDMxMSAwMDAwMCBuIAp0cmFpbGVyCjw8IC9TaXplIDYgL1Jvb3QgMSAwIFIgPj4Kc3RhcnR4cmVmCjM5OAolJUVPRgo=","size":581}'
        - name: message/000000000003/file/1/text/0
          part: 0
          text: '"Plan B"'
        - name: message/000000000003/file/1/outline
          part: 0
          text: '{"length":6,"bytes":6,"lines":1,"breaks":[0]}'
        - name: message/000000000003/file/2
          part: 0
          text: '{"media_type":"image/png","name":"dot.png","data":"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==","size":70}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[{"id":"a2d888fbd2bfefc78ed6f5d8-mkfee0u3","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.363Z"}],"asked_at":1768478418523}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
        - name: message/000000000010/file/0
          part: 0
          text: '{"media_type":"text/csv","name":"a.csv","data":"YSxi","size":3}'
        - name: message/000000000010/file/0/text/0
          part: 0
          text: '"a,b"'
        - name: message/000000000010/file/0/outline
          part: 0
          text: '{"length":3,"bytes":3,"lines":1,"breaks":[0]}'
        - name: turn_files/6
          part: 0
          text: '{"written_files":[{"type":"file","media_type":"text/csv","name":"a.csv","size":3,"id":"10-0","written":true}]}'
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
          run_id: 0mkfee0yh0002-92883a48e3de5a3857a494b7
          reply_id: 4
          error: null
        - ticket: 6
          outcome: completed
          run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
          reply_id: 11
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
          size: 434
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Keep these"},{"type":"file","media_type":"text/plain","name":"notes.txt","size":16,"id":"3-0"},{"type":"file","media_type":"application/pdf","name":"plan.pdf","size":581,"pages":1,"id":"3-1"},{"type":"file","media_type":"image/png","name":"dot.png","size":70,"id":"3-2"}],"actor":"key:bob","run_id":"0mkfee0yh0002-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.522Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfee0yh0002-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.581Z"}'
        - id: 7
          role: user
          size: 223
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}"}],"actor":"key:bob","run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.623Z"}'
        - id: 8
          role: assistant
          size: 283
          body: '{"id":8,"role":"assistant","parts":[{"type":"tool_call","id":"c00000800","name":"write_file","input":{"name":"a.csv","content":"a,b"},"replay":{"call_id":"call_10"}}],"model":"compatible/mock","run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.653Z"}'
        - id: 10
          role: tool
          size: 346
          body: '{"id":10,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000800","text":"Wrote \"a.csv\", 3 bytes. The person gets it with the reply.","is_error":false},{"type":"file","media_type":"text/csv","name":"a.csv","size":3,"id":"10-0","written":true}],"run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.654Z"}'
        - id: 11
          role: assistant
          size: 249
          body: '{"id":11,"role":"assistant","parts":[{"type":"text","text":"Results: Wrote \"a.csv\", 3 bytes. The person gets it with the reply."}],"model":"compatible/mock","run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.689Z"}'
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
  name: d4ddd5bb21ef83c34830db64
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
          text: '{"title":"Count","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":{"required":["total"]},"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"d4ddd5bb21ef83c34830db64","archived":false,"first_message":"Count","created_at":1768478418781,"auto_title":"e1e7b894"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee15q0002-d4ddd5bb21ef83c34830db64","updated_at":1768478418867,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:bob","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] 339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b cd706b79"'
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
          run_id: 0mkfee15q0002-d4ddd5bb21ef83c34830db64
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
          size: 171
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Count"}],"actor":"key:bob","run_id":"0mkfee15q0002-d4ddd5bb21ef83c34830db64","created_at":"2026-01-15T12:00:18.782Z"}'
        - id: 4
          role: assistant
          size: 214
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"{\"total\": 1}"}],"model":"compatible/mock","run_id":"0mkfee15q0002-d4ddd5bb21ef83c34830db64","output":{"total":1},"created_at":"2026-01-15T12:00:18.867Z"}'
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
  name: 4d54a1efaa7c3af147989e92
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
          text: '{"title":"first through /v1","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"client":{},"channels":{},"owner":"bob","draft":false,"id":"4d54a1efaa7c3af147989e92","archived":false,"first_message":"first through /v1","created_at":1768478419028,"auto_title":"eeca9040"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee1cp0002-4d54a1efaa7c3af147989e92","updated_at":1768478419108,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: exchange
          part: 0
          text: '{"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef","ticket":2,"after":0,"reported":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"spent":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"has_written":false,"histories":{"47e19eb05b2c1f2785c5ff79104d48bb57dbd54ee4a62cb3931c02018500f0f0":{"after":4,"reported":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}},"ended":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478419108},"given":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478419108},"given_at":1768478419115,"has_waited":false}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[{"id":"a2d888fbd2bfefc78ed6f5d8-mkfee0u3","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.363Z"}],"asked_at":1768478419037}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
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
          run_id: 0mkfee1cp0002-4d54a1efaa7c3af147989e92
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
          size: 183
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first through /v1"}],"actor":"key:bob","run_id":"0mkfee1cp0002-4d54a1efaa7c3af147989e92","created_at":"2026-01-15T12:00:19.033Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfee1cp0002-4d54a1efaa7c3af147989e92","created_at":"2026-01-15T12:00:19.107Z"}'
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
        - key: exchange/0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef
          request_hash: 0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef
          ticket: 2
  rest: []
- binding: CHAT
  name: gate:pauses
  alarm: 1768478722724
  kv:
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:00:21.721Z
  tables:
    line:
      sql: |-
        CREATE TABLE line (
              id integer primary key autoincrement, chat_id text not null, assistant text not null,
              due_at integer not null, failures integer not null default 0)
      rows:
        - id: 1
          chat_id: 90318a3292f649c01cbb9aac
          assistant: stopped
          due_at: 1768478421850
          failures: 0
  rest:
    - CREATE INDEX line_by_time on line (due_at)
- binding: CHAT
  name: 6e37c2896b6ba62f90593fbd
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
          text: '{"title":"opened","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":[],"only_named_servers":true,"approve_writes":true,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}},"owner":"hook:issues","draft":false,"id":"6e37c2896b6ba62f90593fbd","archived":false,"first_message":"opened","created_at":1768478429558,"auto_title":"c8f069e0"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":9,"last_message_id":7,"last_run_id":"0mkfee9wg0004-6e37c2896b6ba62f90593fbd","updated_at":1768478431075,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: channel/hooks/terms
          part: 0
          text: '{"id":"c8e28402cd59256e","slug":"issues","paused":false,"turns_per_minute":30,"known_at":1768478429483}'
        - name: channel/hooks/configured_at
          part: 0
          text: "1768478410819"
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
          text: '"[\"hook:issues\",\"allowed_in_groups\",[],null,[]] bb5bb1b3a77487eecdeb0af136abad36d6d9d84ba2480015de68f2e21a70372a 811c9dc5"'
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
          run_id: 0mkfee9wg0004-6e37c2896b6ba62f90593fbd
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
          body: '{"id":5,"role":"user","parts":[{"type":"text","text":"opened"}],"actor":"hook:issues","run_id":"0mkfee9wg0004-6e37c2896b6ba62f90593fbd","created_at":"2026-01-15T12:00:30.112Z"}'
        - id: 7
          role: assistant
          size: 195
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"You said: opened"}],"model":"compatible/mock","run_id":"0mkfee9wg0004-6e37c2896b6ba62f90593fbd","created_at":"2026-01-15T12:00:31.064Z"}'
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
  name: backfill:schedules
  alarm: null
  kv:
    progress:
      began_at: 1768478409957
      after: ""
      failures: 0
      done: true
  tables: {}
  rest: []
- binding: CHAT
  name: 5ce405d833e256467bd33dc7
  alarm: 1768480229158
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
          text: '{"title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"5ce405d833e256467bd33dc7","archived":false,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","created_at":1768478429103,"auto_title":"d6d45466"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":10,"last_message_id":9,"last_run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","updated_at":1768478429245,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/schedule/tally
          part: 0
          text: '{"last_id":1,"day":20468,"set_that_day":1}'
        - name: server/schedule/schedule/1
          part: 0
          text: '{"cron":null,"time_zone":"UTC","due_at":1768480229158,"prompt":"tick","actor":"key:admin","trusted_until":null,"id":1}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:admin","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc cd706b79"'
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
          run_id: 0mkfee94g0002-5ce405d833e256467bd33dc7
          reply_id: 9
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}"}],"actor":"key:admin","run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","created_at":"2026-01-15T12:00:29.104Z"}'
        - id: 4
          role: assistant
          size: 287
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"schedule__set","input":{"prompt":"tick","in_minutes":30},"replay":{"call_id":"call_16"}}],"model":"compatible/mock","run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","created_at":"2026-01-15T12:00:29.157Z"}'
        - id: 8
          role: tool
          size: 267
          body: '{"id":8,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick","is_error":false}],"run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","created_at":"2026-01-15T12:00:29.162Z"}'
        - id: 9
          role: assistant
          size: 261
          body: '{"id":9,"role":"assistant","parts":[{"type":"text","text":"Results: Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick"}],"model":"compatible/mock","run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","created_at":"2026-01-15T12:00:29.245Z"}'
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
          destination: timer:server/schedule/schedule/1
          due_at: 1768480229158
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
          text: '{"title":"hello","labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"assistant":null,"model":null,"system_prompt":"Be brief.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"group","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"slack":{"channel":"C0OPS","thread_ts":"100.000001","origin":"https://dunlin.example"}},"owner":"slack:T0TEAM","draft":false,"id":"932323c3f328acafa7e0e528","archived":false,"first_message":"hello","created_at":1768478430932,"auto_title":"4f9f2cab"}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":8,"last_message_id":6,"last_run_id":"0mkfeeayk0003-932323c3f328acafa7e0e528","updated_at":1768478433169,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: channel/slack/applied_settings
          part: 0
          text: '{"assistant":null,"model":null,"system_prompt":"Be brief.","servers":null,"mode":"normal"}'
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
          text: '{"request":"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]]","remote":{"version":"b38ee11840a1bdd1c25f8c0207a55cc776345bf0ba0c8f4e804c4752ba68bf67","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]] b38ee11840a1bdd1c25f8c0207a55cc776345bf0ba0c8f4e804c4752ba68bf67 17d6aa7d"'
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
          run_id: 0mkfeeayk0003-932323c3f328acafa7e0e528
          reply_id: 6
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
          body: '{"id":4,"role":"user","parts":[{"type":"text","text":"[ada (U0ADA) writes in Slack]\nhello"}],"actor":"slack:T0TEAM:U0ADA","run_id":"0mkfeeayk0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:31.484Z"}'
        - id: 6
          role: assistant
          size: 225
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"You said: [ada (U0ADA) writes in Slack]\nhello"}],"model":"compatible/mock","run_id":"0mkfeeayk0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:33.155Z"}'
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
  name: 156c2a258cead92c75e580fa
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
          text: '{"title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"156c2a258cead92c75e580fa","archived":false,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","created_at":1768478418267,"auto_title":"e8592784"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":8,"last_message_id":7,"last_run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","updated_at":1768478418412,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[],"asked_at":1768478418273}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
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
          run_id: 0mkfee0rg0002-156c2a258cead92c75e580fa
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
          size: 218
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call memory__save {\"text\":\"Bob drinks rooibos\"}"}],"actor":"key:bob","run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.268Z"}'
        - id: 4
          role: assistant
          size: 281
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"memory__save","input":{"text":"Bob drinks rooibos"},"replay":{"call_id":"call_9"}}],"model":"compatible/mock","run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.346Z"}'
        - id: 6
          role: tool
          size: 237
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as a2d888fbd2bfefc78ed6f5d8-mkfee0u3.","is_error":false}],"run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.367Z"}'
        - id: 7
          role: assistant
          size: 231
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as a2d888fbd2bfefc78ed6f5d8-mkfee0u3."}],"model":"compatible/mock","run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.407Z"}'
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
  name: a5f80e2d441be13c916395ef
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"eve","draft":false,"id":"a5f80e2d441be13c916395ef","archived":false,"first_message":null,"created_at":1768478428348,"auto_title":"7f0db40a"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478428928,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
          text: '{"title":"first","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3920c853ebf174b142223684","archived":false,"first_message":"first","created_at":1768478414034,"auto_title":"4881d841"}'
        - name: state
          part: 0
          text: '{"version":9,"last_id":12,"last_message_id":8,"last_run_id":"0mkfedxlo0006-3920c853ebf174b142223684","updated_at":1768478414374,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"side_runs":{},"summaries":[4]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:ada","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 6aeb40efc5c323c8f5d890e3d638176aa1c953accccbef9325c4d216017efaaa 33a586e4"'
        - name: message/000000000004/summarised_at
          part: 0
          text: "11"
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
          run_id: 0mkfedxi60002-3920c853ebf174b142223684
          reply_id: 4
          error: null
        - ticket: 6
          outcome: completed
          run_id: 0mkfedxlo0006-3920c853ebf174b142223684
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first"}],"actor":"key:ada","run_id":"0mkfedxi60002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:14.046Z"}'
        - id: 4
          role: assistant
          size: 194
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: first"}],"model":"compatible/mock","run_id":"0mkfedxi60002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:14.133Z"}'
        - id: 7
          role: user
          size: 172
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"second"}],"actor":"key:ada","run_id":"0mkfedxlo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:14.172Z"}'
        - id: 8
          role: assistant
          size: 195
          body: '{"id":8,"role":"assistant","parts":[{"type":"text","text":"You said: second"}],"model":"compatible/mock","run_id":"0mkfedxlo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:14.240Z"}'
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
  name: 47e51d9a27ebaf34f238025b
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
          text: '{"title":"/call notes__remember {\"text\": \"Launch on Friday\"}","labels":{"team":"ops"},"assistant":null,"model":null,"system_prompt":"Be kind.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[{"url":"https://crm.example/mcp","target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.yeuCsCuU40PXkB5R.2sJIblOwgqjJIrkDhUHlilRTRfOKdck5uRhAFfbp+MIvngeasjO5FOFD0DzejkzA29g8OBZe4q4x3Ny/ZatL5j/z9HraIiY8kmmL1Mk3I612Yyc8YYWP4A86Pmk9n9bDrzMiRaOCNg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false}}],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"47e51d9a27ebaf34f238025b","archived":false,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","created_at":1768478412426,"auto_title":"6b7a6054"}'
        - name: state
          part: 0
          text: '{"version":21,"last_id":28,"last_message_id":27,"last_run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","updated_at":1768478413925,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/notes/notebook
          part: 0
          text: '{"last_id":1,"notes":[{"id":1,"text":"Launch on Friday"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]]","remote":{"version":"4d94931fa6bf2103fc825a2969727fdb89045c538cf4c1657eeec9d5caa162b9","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:ada","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.yeuCsCuU40PXkB5R.2sJIblOwgqjJIrkDhUHlilRTRfOKdck5uRhAFfbp+MIvngeasjO5FOFD0DzejkzA29g8OBZe4q4x3Ny/ZatL5j/z9HraIiY8kmmL1Mk3I612Yyc8YYWP4A86Pmk9n9bDrzMiRaOCNg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"},{"name":"own__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"export"},{"name":"own__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"launch"},{"name":"own__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]] 4d94931fa6bf2103fc825a2969727fdb89045c538cf4c1657eeec9d5caa162b9 eb3998bb"'
        - name: session/admin:crm:4b48ba4b184c6f8b/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-5","has_no_stream":true}'
        - name: session/admin:wiki:58270e212fce6b31/key:ada/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-6","has_no_stream":true}'
        - name: message/000000000014/file/0
          part: 0
          text: '{"media_type":"image/gif","data":"R0lGODlhIHBpY3R1cmU="}'
        - name: grant/["key:ada","admin:guarded:0ec0338ffea16d91","guarded__whoami"]
          part: 0
          text: '{"by":{"actor":"key:ada","role":"member","key_hash":"39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e"},"at":1768478413697}'
        - name: session/admin:guarded:0ec0338ffea16d91/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-7","has_no_stream":true}'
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
          run_id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
          reply_id: 7
          error: null
        - ticket: 9
          outcome: completed
          run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
          reply_id: 16
          error: null
        - ticket: 18
          outcome: completed
          run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
          reply_id: 27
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call notes__remember {\"text\": \"Launch on Friday\"}"}],"actor":"key:ada","run_id":"0mkfedw9c0002-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:12.432Z"}'
        - id: 4
          role: assistant
          size: 282
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"notes__remember","input":{"text":"Launch on Friday"},"replay":{"call_id":"call_1"}}],"model":"compatible/mock","run_id":"0mkfedw9c0002-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:12.783Z"}'
        - id: 6
          role: tool
          size: 227
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as note 1: Launch on Friday","is_error":false}],"run_id":"0mkfedw9c0002-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:12.810Z"}'
        - id: 7
          role: assistant
          size: 221
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as note 1: Launch on Friday"}],"model":"compatible/mock","run_id":"0mkfedw9c0002-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:12.862Z"}'
        - id: 10
          role: user
          size: 204
          body: '{"id":10,"role":"user","parts":[{"type":"text","text":"/call crm__export\n/call wiki__whoami"}],"actor":"key:ada","run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.042Z"}'
        - id: 11
          role: assistant
          size: 355
          body: '{"id":11,"role":"assistant","parts":[{"type":"tool_call","id":"c00000b00","name":"crm__export","input":{},"replay":{"call_id":"call_2"}},{"type":"tool_call","id":"c00000b01","name":"wiki__whoami","input":{},"replay":{"call_id":"call_3"}}],"model":"compatible/mock","run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.139Z"}'
        - id: 14
          role: tool
          size: 274
          body: '{"id":14,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000b00","text":"Größe 語 😀","is_error":false},{"type":"file","media_type":"image/gif","size":14,"id":"14-0"}],"run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.414Z"}'
        - id: 15
          role: tool
          size: 215
          body: '{"id":15,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000b01","text":"pcm/ 1-ssecca reraeB","is_error":false}],"run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.429Z"}'
        - id: 16
          role: assistant
          size: 228
          body: '{"id":16,"role":"assistant","parts":[{"type":"text","text":"Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"}],"model":"compatible/mock","run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.496Z"}'
        - id: 19
          role: user
          size: 188
          body: '{"id":19,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.567Z"}'
        - id: 20
          role: assistant
          size: 258
          body: '{"id":20,"role":"assistant","parts":[{"type":"tool_call","id":"c00000k00","name":"guarded__whoami","input":{},"replay":{"call_id":"call_4"}}],"model":"compatible/mock","run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.633Z"}'
        - id: 26
          role: tool
          size: 223
          body: '{"id":26,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000k00","text":"7=tnanet?pcm/ yek-mrc reraeB","is_error":false}],"run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.859Z"}'
        - id: 27
          role: assistant
          size: 217
          body: '{"id":27,"role":"assistant","parts":[{"type":"text","text":"Results: 7=tnanet?pcm/ yek-mrc reraeB"}],"model":"compatible/mock","run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:13.920Z"}'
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
  name: 48666f66ee3bb5c3b1a8d618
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
          text: '{"title":"first in a page","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"48666f66ee3bb5c3b1a8d618","archived":false,"first_message":"first in a page","created_at":1768478419215,"auto_title":"8acb01ca"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee1hs0002-48666f66ee3bb5c3b1a8d618","updated_at":1768478419316,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[{"id":"a2d888fbd2bfefc78ed6f5d8-mkfee0u3","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.363Z"}],"asked_at":1768478419221}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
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
          run_id: 0mkfee1hs0002-48666f66ee3bb5c3b1a8d618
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
          size: 198
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first in a page"}],"actor":"key:bob","run_id":"0mkfee1hs0002-48666f66ee3bb5c3b1a8d618","client_id":"m1","created_at":"2026-01-15T12:00:19.216Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfee1hs0002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:19.316Z"}'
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
        - key: message/key:bob/ui/m1
          request_hash: 90c03ad1c9d3d3475e8fa998cd23f796b6dbf749b3dc6c2fa8a4253fd4a7e828
          ticket: 2
  rest: []
- binding: CHAT
  name: 9a02dd6b149150e9da6878bb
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"9a02dd6b149150e9da6878bb","archived":false,"first_message":null,"created_at":1768478427163,"auto_title":"36120647"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478427294,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: 187c443f4c9c4113484ae0df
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
          text: '{"title":"I am a visitor","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"visitor":"guest:7","model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":true,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"187c443f4c9c4113484ae0df","archived":false,"first_message":"I am a visitor","created_at":1768478419449,"auto_title":"262482f3"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee1oa0002-187c443f4c9c4113484ae0df","updated_at":1768478419558,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"visitor:bob:guest:7"},"memories":[],"asked_at":1768478419452}'
        - name: tools
          part: 0
          text: '{"request":"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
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
          run_id: 0mkfee1oa0002-187c443f4c9c4113484ae0df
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
          size: 192
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"I am a visitor"}],"actor":"visitor:bob:guest:7","run_id":"0mkfee1oa0002-187c443f4c9c4113484ae0df","created_at":"2026-01-15T12:00:19.450Z"}'
        - id: 4
          role: assistant
          size: 203
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: I am a visitor"}],"model":"compatible/mock","run_id":"0mkfee1oa0002-187c443f4c9c4113484ae0df","created_at":"2026-01-15T12:00:19.557Z"}'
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
  name: f4252c452218db5920374a2b
  alarm: 1768478439544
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
          text: '{"title":"/call shop__ship","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:17.514Z","updated_at":"2026-01-15T12:00:17.611Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"f4252c452218db5920374a2b","archived":false,"first_message":"/call shop__ship","created_at":1768478420070,"auto_title":"37aaf34a"}'
        - name: state
          part: 0
          text: '{"version":21,"last_id":21,"last_message_id":4,"last_run_id":"0mkfee25i0002-f4252c452218db5920374a2b","updated_at":1768478436658,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":8,"text":"queued with a file","actor":"key:bob","created_at":"2026-01-15T12:00:21.238Z"}],"turn":{"ticket":2,"actor":"key:bob","key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"working","server":"admin:shop:91a0b4bb088ce9bf"}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfee25i0002-f4252c452218db5920374a2b","chat_id":"f4252c452218db5920374a2b","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:00:20.070Z","duration_ms":0,"summary":{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":3,"duration_ms":38,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":42,"duration_ms":34,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":34,"finish_reason":"tool_calls"},{"start_ms":83,"duration_ms":28,"status":"ok","kind":"tool","name":"shop__ship","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":111,"duration_ms":0,"status":"in_progress","kind":"wait","name":"task","server":"shop"}],"assistant_version":2},"asleep":true}}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:17.514Z","person":"key:bob"},"memories":[{"id":"a2d888fbd2bfefc78ed6f5d8-mkfee0u3","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.363Z"}],"asked_at":1768478420073}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"},"server":"admin:shop:91a0b4bb088ce9bf","workspace":null,"since":1768478420181,"questions":[],"count":0,"resume":{"via":"task","id":"shipment-1","answers":{},"answered":[],"poll_ms":1000}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] a21ab536030f20e5181a1b862949de0b3363cefa69beffde5888d0e7f208485a 69c176bc"'
        - name: queue/8/0
          part: 0
          text: '{"media_type":"text/plain","name":"late.txt","data":"TGF0ZSB3b3Jkcw==","size":10}'
        - name: queue/8/0/text/0
          part: 0
          text: '"Late words"'
        - name: queue/8/0/outline
          part: 0
          text: '{"length":10,"bytes":10,"lines":1,"breaks":[0]}'
        - name: queue/8
          part: 0
          text: '{"text":"queued with a file","held":[{"place":"queue/8/0","part":{"type":"file","media_type":"text/plain","name":"late.txt","size":10}}],"key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565"}'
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
          size: 182
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__ship"}],"actor":"key:bob","run_id":"0mkfee25i0002-f4252c452218db5920374a2b","created_at":"2026-01-15T12:00:20.070Z"}'
        - id: 4
          role: assistant
          size: 253
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__ship","input":{},"replay":{"call_id":"call_15"}}],"model":"compatible/mock","run_id":"0mkfee25i0002-f4252c452218db5920374a2b","created_at":"2026-01-15T12:00:20.146Z"}'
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
        - id: 21
          destination: call/c00000400
          due_at: 1768478437658
          failures: 0
          body: '{"type":"follow_call","run_id":"0mkfee25i0002-f4252c452218db5920374a2b","call_id":"c00000400"}'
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
  name: scheduler:clerk
  alarm: 1768480200000
  kv:
    timetable:
      entries:
        - due_at: 1768480200000
          name: report
          cron: 30 13 * * *
          time_zone: Europe/Berlin
          prompt: Write the report
        - due_at: 1768480200000
          name: dormant
          cron: 30 13 * * *
          time_zone: Europe/Berlin
          prompt: Write the dormant
          paused: true
      origin: https://dunlin.example
      follows: 1768478421328
  tables: {}
  rest: []
- binding: CHAT
  name: 20eae0c6b47720042f9ada99
  alarm: 1768480229851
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
          text: '{"title":"call me back","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.PZekxrR+5WZwZopi.PoIPmvGXTz3Ib5Xwxs3esC5tjlHAe+b59NSl0Iqv2KgWCOs7ils76R2vYXyUcUwmdGPyLsPL/ZRopr1Rs99D52bFCDtrTHIjBv08"}},"owner":"admin","draft":false,"id":"20eae0c6b47720042f9ada99","archived":false,"first_message":"call me back","created_at":1768478429326,"auto_title":"760cc408"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":6,"last_message_id":4,"last_run_id":"0mkfee9an0002-20eae0c6b47720042f9ada99","updated_at":1768478429456,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:admin","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc cd706b79"'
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
          run_id: 0mkfee9an0002-20eae0c6b47720042f9ada99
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"call me back"}],"actor":"key:admin","run_id":"0mkfee9an0002-20eae0c6b47720042f9ada99","created_at":"2026-01-15T12:00:29.327Z"}'
        - id: 4
          role: assistant
          size: 201
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: call me back"}],"model":"compatible/mock","run_id":"0mkfee9an0002-20eae0c6b47720042f9ada99","created_at":"2026-01-15T12:00:29.455Z"}'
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
          due_at: 1768480229851
          failures: 1
          body: '{"type":"output","channel":"hooks","output":{"outcome":"completed","run_id":"0mkfee9an0002-20eae0c6b47720042f9ada99","actor":"key:admin","reply":"You said: call me back","error":null,"pending_actions":[],"unavailable_servers":["wiki"],"needs_auth":["wiki"]},"reply_id":4}'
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
  name: 90318a3292f649c01cbb9aac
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
          text: '{"title":"held by the pause","labels":{},"assistant":"stopped","assistant_copy":{"slug":"stopped","version":1,"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[],"created_at":"2026-01-15T12:00:21.563Z","updated_at":"2026-01-15T12:00:21.563Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"90318a3292f649c01cbb9aac","archived":false,"first_message":"held by the pause","created_at":1768478421828,"auto_title":"79e9940a"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":3,"last_run_id":"0mkfee3ic0002-90318a3292f649c01cbb9aac","updated_at":1768478421834,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":null,"calls":[],"requires_action":false,"recoveries":0,"outcomes":{},"run":{"id":"0mkfee3ic0002-90318a3292f649c01cbb9aac","chat_id":"90318a3292f649c01cbb9aac","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","assistant":"stopped","status":"in_progress","started_at":"2026-01-15T12:00:21.828Z","duration_ms":0,"summary":{"first_message":"held by the pause","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":6,"duration_ms":0,"status":"in_progress","kind":"wait","name":"pause"}]},"parked_at":1768478421834},"last_pause":{"pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:00:21.721Z"}}}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"held by the pause"}],"actor":"key:admin","run_id":"0mkfee3ic0002-90318a3292f649c01cbb9aac","created_at":"2026-01-15T12:00:21.828Z"}'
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
  name: 93e9f4a4d9c2d7a7d192e8a7
  alarm: 1768564819797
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":"bd96c37d316654987d5e093d","inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"93e9f4a4d9c2d7a7d192e8a7","archived":false,"first_message":"/call guarded__whoami","created_at":1768478419749,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":10,"last_message_id":6,"last_run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","updated_at":1768478419798,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565","after_message_id":0,"reply_id":6,"calls":[{"id":"c00000600","stage":"approval","server":"admin:guarded:0ec0338ffea16d91","approvers":null,"expires_at":1768564819797}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","chat_id":"93e9f4a4d9c2d7a7d192e8a7","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:19.750Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":13,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":13},{"start_ms":16,"duration_ms":30,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":13,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":23,"finish_reason":"tool_calls"},{"start_ms":47,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:4b48ba4b184c6f8b","sealed":"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:0ec0338ffea16d91","sealed":"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:91a0b4bb088ce9bf","sealed":"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:58270e212fce6b31/key:bob","sealed":"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] 339ee5ff70c20495fa2a6e9f30b61cac12121ad31b0ae18b07710b52ef65306b cd706b79"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:bob","run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","created_at":"2026-01-15T12:00:19.750Z"}'
        - id: 6
          role: assistant
          size: 258
          body: '{"id":6,"role":"assistant","parts":[{"type":"tool_call","id":"c00000600","name":"guarded__whoami","input":{},"replay":{"call_id":"call_13"}}],"model":"compatible/mock","run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","created_at":"2026-01-15T12:00:19.796Z"}'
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
        - id: 7
          destination: expire_actions
          due_at: 1768564819797
          failures: 0
          body: '{"type":"expire_actions"}'
    receipts:
      sql: |-
        CREATE TABLE `receipts` (
        	`key` text PRIMARY KEY NOT NULL,
        	`request_hash` text NOT NULL,
        	`ticket` integer
        )
      rows:
        - key: spawn
          request_hash: ""
          ticket: 2
  rest: []
- binding: CHAT
  name: directory:81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9
  alarm: 1768564818964
  kv: {}
  tables:
    entries:
      sql: CREATE TABLE entries (name text primary key, value text, expires_at integer) without rowid
      rows:
        - name: history/47e19eb05b2c1f2785c5ff79104d48bb57dbd54ee4a62cb3931c02018500f0f0
          value: '["4d54a1efaa7c3af147989e92"]'
          expires_at: 1776254419124
        - name: request/0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef
          value: '{"chat_id":"4d54a1efaa7c3af147989e92","is_new":true,"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef"}'
          expires_at: 1768651218964
  rest: []
- binding: CHAT
  name: scheduler:desk
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: CHAT
  name: 23b5b1f2a29853fdbcdcecae
  alarm: 1768478439544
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
          text: '{"title":"/call crm__launch","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"23b5b1f2a29853fdbcdcecae","archived":false,"first_message":"/call crm__launch","created_at":1768478432901,"auto_title":"80dd5ddf"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":7,"last_message_id":5,"last_run_id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","updated_at":1768478436935,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:00:33.196Z"}],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":5,"calls":[{"id":"c00000500","stage":"started","server":"admin:crm:4b48ba4b184c6f8b","repeatable":false}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","chat_id":"23b5b1f2a29853fdbcdcecae","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:32.902Z","duration_ms":0,"summary":{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":7,"tool_count":3,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"schedule","source":"internal","duration_ms":7,"tool_count":4,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":37,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":71,"duration_ms":301,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":300,"finish_reason":"tool_calls"},{"start_ms":403,"duration_ms":0,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]}}}'
        - name: queue/4
          part: 0
          text: '{"text":"queued behind it","held":[]}'
        - name: session/admin:crm:4b48ba4b184c6f8b/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-8","has_no_stream":true}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call crm__launch"}],"actor":"key:admin","run_id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","created_at":"2026-01-15T12:00:32.902Z"}'
        - id: 5
          role: assistant
          size: 254
          body: '{"id":5,"role":"assistant","parts":[{"type":"tool_call","id":"c00000500","name":"crm__launch","input":{},"replay":{"call_id":"call_17"}}],"model":"compatible/mock","run_id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","created_at":"2026-01-15T12:00:33.274Z"}'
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
  alarm: 1768478472649
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:12.649Z
          duration_ms: 114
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
      published: true
      target:
        source: inline
        slug: own
        upstream: inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129
        sealed: v1.yeuCsCuU40PXkB5R.2sJIblOwgqjJIrkDhUHlilRTRfOKdck5uRhAFfbp+MIvngeasjO5FOFD0DzejkzA29g8OBZe4q4x3Ny/ZatL5j/z9HraIiY8kmmL1Mk3I612Yyc8YYWP4A86Pmk9n9bDrzMiRaOCNg==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478412535
      due_at: 1768478472649
      call_health:
        tools: []
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:crm:4b48ba4b184c6f8b
  alarm: 1768478470720
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:10.720Z
          duration_ms: 582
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
      published: true
      target:
        source: admin
        slug: crm
        upstream: admin:crm:4b48ba4b184c6f8b
        sealed: v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478410137
      due_at: 1768478470720
      call_health:
        tools: []
      calls:
        - at: 1768478413417
          duration_ms: 256
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:guarded:0ec0338ffea16d91
  alarm: 1768478470771
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:10.771Z
          duration_ms: 412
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
      published: true
      target:
        source: admin
        slug: guarded
        upstream: admin:guarded:0ec0338ffea16d91
        sealed: v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478410359
      due_at: 1768478470771
      call_health:
        tools: []
      calls:
        - at: 1768478413887
          duration_ms: 137
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:58270e212fce6b31/key:ada
  alarm: 1768478471220
  kv:
    grant: v1.hbvKW7I9RC80Ld5o.e7So+VmvHbOuuZpaXzOR9chSx9UwKJx1StVynoxkxHXxDYBd2+zrZ+B3zwSdZX1QbEoy/H4DX+qYC1wTuf27lE/Y7dHrc4GsbVOkYVD7igj7vNOTT8tU6BSKH7EUi/PZWCKPCPwr0a093ewn7P2kt0qMCtX0WSHLWBwnHTxEUPHjw6Kc4L63cKJ2EtOsdPuCleQ/O1TjI9gHhaz9XGpjbxrUldUs/LH9Uyn7kWtL36/m15H8NXW+HAUjGIFkFEsnkyHXN9n7gOGNIlvfWqSCnKHWcwGvyuE5hMFE9QL1WFTkHOK282SEgCElB5LeWC1Q0WBiBOWvoqO4eT3ro0A4LuDfsP2Rlg5EWY7Ms5IRhD63pyJeHwIGEq9Fi/VvYHSxpvMrZUZmwtL5OoeUpHLsRFH51QfNaTS6KS2yv9rKYBLirhQiP9jvjqGXdYWugJSjXXx2FSOrZ/SgK/MjSN/XzS3hB5muBXOA57lAg6+8Z0TWCsXej8NipkQkRPhxEIj9mFsRGiD9B7SWWvwICGX6pNns2mFLHva/So2kppHIvl137haTbvMX1xXW8W5BgVEWsE80cb30w9N8/1BDfruPCAKPK5gPcWq+tuJmSNYOGFvVl9Hki2W8qLe8k9+N9HybeyWImCm3Zu63h9gIactCOKVDJbbvuaCGy0DPbxIvtDtx48167riaMdbi4ZwmJLPDxoeQE5F+hWMOOpcPNToLGIn817hKzABbgNaJdM9Y9GTVP/6C1UUHj7brxQ4JUdMFd51LrpcymE/zZVmILR1sEvRA1rz8n3lYREXrgT4uGhBFN6Mh6anUZpTQl2CUYki10e4tkWkkkj6TFxzf9txKot3W/+qOvtEELBflBfN4Km0VAdDp3Krq0R7VRwXeYLPMqNnYBV/hwU9dGdHBi/93iyglMi1vDKBuvc2ZBXcS1gK9AKUQpx5Sx5eIxMAB1cAj4PYz/bnbthpOQQGtuBxV4y1HaAG9z7BvFmt+oQw5bYEam3b421JMggvKgYVNdhmYpz8fXARFDV1ScejvKye0afG7loZfPy3leiIizRc94LmmqCXDQ67pRaxH7jYFiuN+H9ELUCgLOmwgkkGR3z7BmpNQq4s1b9qgDxtUb7Sm93tvJ993GRZOyPQ7XYX08HjnS04dV42AVBj0U9QJ9U4DMrs0yy2+BraSouvOFOaOvahYcxS0MOU8+P3jGIrU+VVts0fj7W1aIirXuVfww9qQqxI/ZG1kVy4CblbrefU=
    links_spent_through: 1768478410898
    no_refresh_until: 0
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:11.220Z
          duration_ms: 98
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
      published: true
      target:
        source: admin
        slug: wiki
        upstream: admin:wiki:58270e212fce6b31/key:ada
        sealed: v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        auth:
          type: oauth
          scope: user
        holder: key:ada
      demanded_at: 1768478410967
      due_at: 1768478471220
      call_health:
        tools: []
      calls:
        - at: 1768478413475
          duration_ms: 257
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:58270e212fce6b31/key:admin
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:58270e212fce6b31
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:shop:91a0b4bb088ce9bf
  alarm: 1768478477441
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:17.441Z
          duration_ms: 288
          tool_count: 2
          outcome: connected
          transport: streamable-http
          protocol_version: 2026-07-28
        tools: []
        protocol:
          kind: modern
          version: 2026-07-28
          discover:
            supportedVersions:
              - 2026-07-28
            capabilities:
              tools: {}
        hash: f898e5231710c3e6b6dd0b9c420b30cdfc46b1bd7c55bab8576a3d9acf80bbfd
      refused: false
      failures: 0
      published: true
      target:
        source: admin
        slug: shop
        upstream: admin:shop:91a0b4bb088ce9bf
        sealed: v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478417153
      due_at: 1768478477441
      call_health:
        tools: []
      calls:
        - at: 1768478419964
          duration_ms: 53
          failed: false
        - at: 1768478420189
          duration_ms: 28
          failed: false
    tools:
      $utf8: '[{"name":"buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: WORKSPACE
  name: 126fa9f87ab3e74b58a70ea6
  alarm: null
  kv:
    last_seen_at: 1768478411734
    report/0000000000:
      $utf8: '{"resources":[{"kind":"plugin","source":"plugins/review","status":"ok"}],"starting":[],"servers":[],"skills":[{"name":"review","description":"Reviews a change"}],"hash":"d18a4c1c49cae57903cd27633b78f7398926054bea9961eb0d98b9ae4c5b8daa"}'
  tables: {}
  rest: []
- binding: LIBRARY
  name: skill:triage
  alarm: null
  kv:
    is_skill: true
  tables:
    skill_files:
      sql: CREATE TABLE skill_files (path text primary key, bytes blob)
      rows:
        - path: levels.md
          bytes:
            $utf8: Level one is urgent.
        - path: SKILL.md
          bytes:
            $utf8: |-
              ---
              name: triage
              description: Sorts tickets
              ---
              Ask for the order number.
  rest: []
- binding: LIBRARY
  name: memory:14396aca49c5203c12774710
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: LIBRARY
  name: memory:a2d888fbd2bfefc78ed6f5d8
  alarm: null
  kv:
    scope:
      assistant: desk
      assistant_created_at: 2026-01-15T12:00:17.514Z
      person: key:bob
  tables:
    entries:
      sql: CREATE TABLE entries (id integer primary key, terms text not null, length integer not null)
      rows:
        - id: 1768478418363
          terms: " bob:1 drink:1 rooibo:1 "
          length: 3
    entry_index:
      sql: |-
        CREATE VIRTUAL TABLE entry_index using fts5(
            terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '.+#'"
          )
      rows:
        - rowid: 1768478418363
          terms: bob drink rooibo
    entry_totals:
      sql: CREATE TABLE entry_totals (count integer not null, length integer not null)
      rows:
        - count: 1
          length: 3
    holders:
      sql: CREATE TABLE holders (chat_id text primary key, ids text not null, until integer not null)
      rows:
        - chat_id: 92883a48e3de5a3857a494b7
          ids: '["a2d888fbd2bfefc78ed6f5d8-mkfee0u3"]'
          until: 1768482018536
        - chat_id: 4d54a1efaa7c3af147989e92
          ids: '["a2d888fbd2bfefc78ed6f5d8-mkfee0u3"]'
          until: 1768482019060
        - chat_id: 48666f66ee3bb5c3b1a8d618
          ids: '["a2d888fbd2bfefc78ed6f5d8-mkfee0u3"]'
          until: 1768482019246
        - chat_id: a022e3bca4e02afa2ad956de
          ids: '["a2d888fbd2bfefc78ed6f5d8-mkfee0u3"]'
          until: 1768482019869
        - chat_id: f4252c452218db5920374a2b
          ids: '["a2d888fbd2bfefc78ed6f5d8-mkfee0u3"]'
          until: 1768482020103
    memories:
      sql: |-
        CREATE TABLE memories (
            number integer primary key, actor text not null, text text not null, chat_id text not null
          )
      rows:
        - number: 1768478418363
          actor: key:bob
          text: Bob drinks rooibos
          chat_id: 156c2a258cead92c75e580fa
  rest:
    - CREATE INDEX holders_by_time on holders (until)
- binding: LIBRARY
  name: collection:handbook
  alarm: null
  kv: {}
  tables:
    document_total:
      sql: CREATE TABLE document_total (count integer not null)
      rows:
        - count: 2
    documents:
      sql: |-
        CREATE TABLE documents (
            path text primary key, info text not null, origin text not null, first_passage integer not null
          ) without rowid
      rows:
        - path: hours.pdf
          info: '{"path":"hours.pdf","title":"hours.pdf","url":null,"media_type":"application/pdf","size":597,"sha256":"2e5bb0a746f57600510c064109214c73124490a7bfc4400ff35df91f4846f615","passage_count":1,"updated_at":"2026-01-15T12:00:16.588Z"}'
          origin: https://dunlin.example
          first_passage: 3
        - path: refunds.md
          info: '{"path":"refunds.md","title":"Refunds","url":null,"media_type":"application/json","size":74,"sha256":"493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04","passage_count":2,"updated_at":"2026-01-15T12:00:15.916Z"}'
          origin: https://dunlin.example
          first_passage: 1
    entries:
      sql: CREATE TABLE entries (id integer primary key, terms text not null, length integer not null)
      rows:
        - id: 1
          terms: " refund:4 a:1 take:1 five:1 dai:1 "
          length: 6
        - id: 2
          terms: " gross:3 parcel:1 weigh:1 two:1 kilo:1 refund:2 "
          length: 5
        - id: 3
          terms: " the:1 desk:1 open:1 at:1 nine:1 hour:2 pdf:2 hourspdf:2 "
          length: 5
    entry_index:
      sql: |-
        CREATE VIRTUAL TABLE entry_index using fts5(
            terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '.+#'"
          )
      rows:
        - rowid: 1
          terms: +refund a dai five refund take
        - rowid: 2
          terms: +gross gross kilo parcel refund two weigh
        - rowid: 3
          terms: at desk hour hourspdf nine open pdf the
    entry_totals:
      sql: CREATE TABLE entry_totals (count integer not null, length integer not null)
      rows:
        - count: 3
          length: 16
    loose:
      sql: CREATE TABLE loose (first integer not null, end integer not null)
      rows: []
    parts:
      sql: CREATE TABLE parts (path text, place integer, bytes blob not null, primary key (path, place))
      rows:
        - path: refunds.md
          place: 0
          bytes:
            $utf8: |-
              # Refunds

              A refund takes five days.

              ## Größe

              Parcels weigh two kilos.
        - path: hours.pdf
          place: 0
          bytes:
            $utf8: |
              %PDF-1.4
              1 0 obj
              << /Type /Catalog /Pages 2 0 R >>
              endobj
              2 0 obj
              << /Type /Pages /Kids [4 0 R] /Count 1 >>
              endobj
              3 0 obj
              << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>
              endobj
              4 0 obj
              << /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> /Contents 5 0 R >>
              endobj
              5 0 obj
              << /Length 53 >>
              stream
              BT /F1 12 Tf 72 720 Td (The desk opens at nine) Tj ET
              endstream
              endobj
              xref
              0 6
              0000000000 65535 f 
              0000000009 00000 n 
              0000000058 00000 n 
              0000000115 00000 n 
              0000000185 00000 n 
              0000000311 00000 n 
              trailer
              << /Size 6 /Root 1 0 R >>
              startxref
              414
              %%EOF
    passages:
      sql: |-
        CREATE TABLE passages (
            id integer primary key, path text not null, heading text not null, text text not null
          )
      rows:
        - id: 1
          path: refunds.md
          heading: Refunds
          text: |+
            # Refunds

            A refund takes five days.

        - id: 2
          path: refunds.md
          heading: Refunds > Größe
          text: |-
            ## Größe

            Parcels weigh two kilos.
        - id: 3
          path: hours.pdf
          heading: ""
          text: The desk opens at nine
  rest: []
