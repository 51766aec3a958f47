# Each Durable Object: its alarm, its keys and its tables.
- binding: CHAT
  name: budget:ada
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 150
      runs:
        0mkfeekwq0002-7b988bb60e44aefeadbbdba5:
          tokens: 15
          charged_at: 1768478444810
          counted: 15
        0mkfeeli30002-c94893c1c7bb71acf17f81dd:
          tokens: 15
          counted: 0
          charged_at: 1768478445354
      limit: 1000000
  tables: {}
  rest: []
- binding: CHAT
  name: 7390eba877c4b9f7e225a6b4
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
          text: '{"title":"all that I may spend","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"cy","draft":false,"id":"7390eba877c4b9f7e225a6b4","archived":false,"first_message":"all that I may spend","created_at":1768478479945,"auto_title":"f847024f"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfefccp0002-7390eba877c4b9f7e225a6b4","updated_at":1768478481655,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:cy\",\"all\",null,null,[]]","remote":{"version":"30eb024e237f468c1cbcbfac26bc6c67a787ddf7b75bb94d3dcf6e443d58ca11","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:cy","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:cy"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:cy\",\"all\",null,null,[]] 30eb024e237f468c1cbcbfac26bc6c67a787ddf7b75bb94d3dcf6e443d58ca11 1799eee2"'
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
          run_id: 0mkfefccp0002-7390eba877c4b9f7e225a6b4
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"all that I may spend"}],"actor":"key:cy","run_id":"0mkfefccp0002-7390eba877c4b9f7e225a6b4","created_at":"2026-01-15T12:01:19.945Z"}'
        - id: 4
          role: assistant
          size: 209
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: all that I may spend"}],"model":"compatible/mock","run_id":"0mkfefccp0002-7390eba877c4b9f7e225a6b4","created_at":"2026-01-15T12:01:21.613Z"}'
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
  name: 93f89054a38cf284d8623dd1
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
          text: '{"title":"opened","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":[],"only_named_servers":true,"approve_writes":true,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}},"owner":"hook:issues","draft":false,"id":"93f89054a38cf284d8623dd1","archived":false,"first_message":"opened","created_at":1768478490611,"auto_title":"c8f069e0"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":9,"last_message_id":7,"last_run_id":"0mkfefkt40004-93f89054a38cf284d8623dd1","updated_at":1768478491588,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: channel/hooks/terms
          part: 0
          text: '{"id":"d750b3d7faba96f0","slug":"issues","paused":false,"turns_per_minute":30,"known_at":1768478490391}'
        - name: channel/hooks/configured_at
          part: 0
          text: "1768478432985"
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
          run_id: 0mkfefkt40004-93f89054a38cf284d8623dd1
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
          body: '{"id":5,"role":"user","parts":[{"type":"text","text":"opened"}],"actor":"hook:issues","run_id":"0mkfefkt40004-93f89054a38cf284d8623dd1","created_at":"2026-01-15T12:01:30.904Z"}'
        - id: 7
          role: assistant
          size: 195
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"You said: opened"}],"model":"compatible/mock","run_id":"0mkfefkt40004-93f89054a38cf284d8623dd1","created_at":"2026-01-15T12:01:31.588Z"}'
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
  name: b2605127ae299d810293c811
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
          text: '{"title":"/call notes__remember {\"text\": \"Launch on Friday\"}","labels":{"team":"ops"},"assistant":null,"model":null,"system_prompt":"Be kind.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[{"url":"https://crm.example/mcp","target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.OdsmJcqGW9DN6iSw.Xy0oXEmhW8hmxTdF7kLAOAKByrRUyJV2UcUv5kQIeIAzGiU2OTiAcXF+qlFCMi46Rtd6VJS6kh8joDAfRO8uLf+u+TM5xhK097CCDoSlREAExyMkLf5lfnYkZNG1EUPLO+ob+yLZ6A==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false}}],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"b2605127ae299d810293c811","archived":false,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","created_at":1768478438720,"auto_title":"6b7a6054"}'
        - name: state
          part: 0
          text: '{"version":21,"last_id":28,"last_message_id":27,"last_run_id":"0mkfeeiui000i-b2605127ae299d810293c811","updated_at":1768478442903,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/notes/notebook
          part: 0
          text: '{"last_id":1,"notes":[{"id":1,"text":"Launch on Friday"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]]","remote":{"version":"53a9c2339757249e72878f61306c8875c697251c89caf89cf33953d33406f49b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:ada","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.OdsmJcqGW9DN6iSw.Xy0oXEmhW8hmxTdF7kLAOAKByrRUyJV2UcUv5kQIeIAzGiU2OTiAcXF+qlFCMi46Rtd6VJS6kh8joDAfRO8uLf+u+TM5xhK097CCDoSlREAExyMkLf5lfnYkZNG1EUPLO+ob+yLZ6A==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"},{"name":"own__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"export"},{"name":"own__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"launch"},{"name":"own__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"inline","server":"own","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]] 53a9c2339757249e72878f61306c8875c697251c89caf89cf33953d33406f49b 46d4278c"'
        - name: session/admin:crm:d620f538e1a8b9cf/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-5","has_no_stream":true}'
        - name: session/admin:wiki:d5e49f1798d8918d/key:ada/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-6","has_no_stream":true}'
        - name: message/000000000014/file/0
          part: 0
          text: '{"media_type":"image/gif","data":"R0lGODlhIHBpY3R1cmU="}'
        - name: grant/["key:ada","admin:guarded:8650e32d46011f8d","guarded__whoami"]
          part: 0
          text: '{"by":{"actor":"key:ada","role":"member","key_hash":"6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080"},"at":1768478441857}'
        - name: session/admin:guarded:8650e32d46011f8d/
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
          run_id: 0mkfeegon0002-b2605127ae299d810293c811
          reply_id: 7
          error: null
        - ticket: 9
          outcome: completed
          run_id: 0mkfeehyc0009-b2605127ae299d810293c811
          reply_id: 16
          error: null
        - ticket: 18
          outcome: completed
          run_id: 0mkfeeiui000i-b2605127ae299d810293c811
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call notes__remember {\"text\": \"Launch on Friday\"}"}],"actor":"key:ada","run_id":"0mkfeegon0002-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:38.904Z"}'
        - id: 4
          role: assistant
          size: 282
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"notes__remember","input":{"text":"Launch on Friday"},"replay":{"call_id":"call_1"}}],"model":"compatible/mock","run_id":"0mkfeegon0002-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:40.169Z"}'
        - id: 6
          role: tool
          size: 227
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as note 1: Launch on Friday","is_error":false}],"run_id":"0mkfeegon0002-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:40.195Z"}'
        - id: 7
          role: assistant
          size: 221
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as note 1: Launch on Friday"}],"model":"compatible/mock","run_id":"0mkfeegon0002-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:40.315Z"}'
        - id: 10
          role: user
          size: 204
          body: '{"id":10,"role":"user","parts":[{"type":"text","text":"/call crm__export\n/call wiki__whoami"}],"actor":"key:ada","run_id":"0mkfeehyc0009-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:40.548Z"}'
        - id: 11
          role: assistant
          size: 355
          body: '{"id":11,"role":"assistant","parts":[{"type":"tool_call","id":"c00000b00","name":"crm__export","input":{},"replay":{"call_id":"call_2"}},{"type":"tool_call","id":"c00000b01","name":"wiki__whoami","input":{},"replay":{"call_id":"call_3"}}],"model":"compatible/mock","run_id":"0mkfeehyc0009-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:40.740Z"}'
        - id: 14
          role: tool
          size: 274
          body: '{"id":14,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000b00","text":"Größe 語 😀","is_error":false},{"type":"file","media_type":"image/gif","size":14,"id":"14-0"}],"run_id":"0mkfeehyc0009-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:41.333Z"}'
        - id: 15
          role: tool
          size: 215
          body: '{"id":15,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000b01","text":"pcm/ 1-ssecca reraeB","is_error":false}],"run_id":"0mkfeehyc0009-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:41.384Z"}'
        - id: 16
          role: assistant
          size: 228
          body: '{"id":16,"role":"assistant","parts":[{"type":"text","text":"Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"}],"model":"compatible/mock","run_id":"0mkfeehyc0009-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:41.516Z"}'
        - id: 19
          role: user
          size: 188
          body: '{"id":19,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfeeiui000i-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:41.706Z"}'
        - id: 20
          role: assistant
          size: 258
          body: '{"id":20,"role":"assistant","parts":[{"type":"tool_call","id":"c00000k00","name":"guarded__whoami","input":{},"replay":{"call_id":"call_4"}}],"model":"compatible/mock","run_id":"0mkfeeiui000i-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:41.788Z"}'
        - id: 26
          role: tool
          size: 223
          body: '{"id":26,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000k00","text":"7=tnanet?pcm/ yek-mrc reraeB","is_error":false}],"run_id":"0mkfeeiui000i-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:42.731Z"}'
        - id: 27
          role: assistant
          size: 217
          body: '{"id":27,"role":"assistant","parts":[{"type":"text","text":"Results: 7=tnanet?pcm/ yek-mrc reraeB"}],"model":"compatible/mock","run_id":"0mkfeeiui000i-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:42.874Z"}'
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
  name: e3053a596f998447fdc708dc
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"eve","draft":false,"id":"e3053a596f998447fdc708dc","archived":false,"first_message":null,"created_at":1768478484422,"auto_title":"7f0db40a"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478485479,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: budget:cy
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 0
      runs:
        0mkfefccp0002-7390eba877c4b9f7e225a6b4:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478481894
      limit: 15
  tables: {}
  rest: []
- binding: CHAT
  name: 429701645c40c13480ec3a54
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
          text: '{"title":"this fails","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"429701645c40c13480ec3a54","archived":false,"first_message":"this fails","created_at":1768478445627,"auto_title":"6fdda034"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":4,"last_message_id":3,"last_run_id":"0mkfeelvn0002-429701645c40c13480ec3a54","updated_at":1768478445754,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:ada","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90 4546a746"'
        - name: marks
          part: 0
          text: '[{"after":3,"run_id":"0mkfeelvn0002-429701645c40c13480ec3a54","outcome":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"created_at":"2026-01-15T12:00:45.753Z"}]'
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
          run_id: 0mkfeelvn0002-429701645c40c13480ec3a54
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this fails"}],"actor":"key:ada","run_id":"0mkfeelvn0002-429701645c40c13480ec3a54","created_at":"2026-01-15T12:00:45.635Z"}'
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
  name: monitor:alerts
  alarm: 1768478506720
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
          text: '{"watches":[{"alert":{"slug":"pager","id":"e262fcad232b8fce17e950c1","actor":"key:admin","origin":"https://dunlin.example","kinds":["delivery_failed"],"url":"https://pager.example/***","sealed":"v1.PRI3DDqecqsA2LV9.gYLgtUDhjevLG1J8a0RzncYJq83X3Mel06bU+21ftVy3CwVD5MqtE+hFOWkPS9oeVAWhFKHCyaCtRMWx","slack_channel":null,"thresholds":{},"created_at":1768478465988,"updated_at":1768478465988},"conditions":{"delivery_failed":[{"subject":"0mkfef1wl0002-57965a8d8b4942a72ff23908","message":"A reply in a chat of admin was not delivered: callback_url answered HTTP 410, which asks for no retry.","resolution":"The failed delivery in a chat of admin is cleared.","path":"/runs/0mkfef1wl0002-57965a8d8b4942a72ff23908","id":"c94d9e5b53c05f0c6faa36ec","since":1768478471250,"phase":"firing","starts":1}]}}],"awake_until":1768478536212}'
        - name: last_job_id
          part: 0
          text: "1"
        - name: queue/e262fcad232b8fce17e950c1/url/last
          part: 0
          text: '{"at":"2026-01-15T12:01:11.326Z","error":null}'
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
  name: d38908c3510bcf61187944f7
  alarm: 1768478506720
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
          text: '{"title":"/call crm__launch","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"d38908c3510bcf61187944f7","archived":false,"first_message":"/call crm__launch","created_at":1768478492185,"auto_title":"80dd5ddf"}'
        - name: state
          part: 0
          text: '{"version":10,"last_id":7,"last_message_id":5,"last_run_id":"0mkfefltk0002-d38908c3510bcf61187944f7","updated_at":1768478502972,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:01:32.785Z"}],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":5,"calls":[{"id":"c00000500","stage":"started","server":"admin:crm:d620f538e1a8b9cf","repeatable":false}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfefltk0002-d38908c3510bcf61187944f7","chat_id":"d38908c3510bcf61187944f7","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:01:32.216Z","duration_ms":0,"summary":{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":38,"tool_count":3,"outcome":"connected","waited_ms":38,"cached":false},{"slug":"schedule","source":"internal","duration_ms":38,"tool_count":4,"outcome":"connected","waited_ms":38,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1528,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":598,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":163,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":163,"duration_ms":491,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":452,"finish_reason":"tool_calls"},{"start_ms":676,"duration_ms":0,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]}}}'
        - name: queue/4
          part: 0
          text: '{"text":"queued behind it","held":[]}'
        - name: session/admin:crm:d620f538e1a8b9cf/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-10","has_no_stream":true}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call crm__launch"}],"actor":"key:admin","run_id":"0mkfefltk0002-d38908c3510bcf61187944f7","created_at":"2026-01-15T12:01:32.216Z"}'
        - id: 5
          role: assistant
          size: 254
          body: '{"id":5,"role":"assistant","parts":[{"type":"tool_call","id":"c00000500","name":"crm__launch","input":{},"replay":{"call_id":"call_17"}}],"model":"compatible/mock","run_id":"0mkfefltk0002-d38908c3510bcf61187944f7","created_at":"2026-01-15T12:01:32.870Z"}'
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
  name: 95fc488fe3ab65518e642af1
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
          text: '{"title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"95fc488fe3ab65518e642af1","archived":false,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","created_at":1768478452301,"auto_title":"e8592784"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":8,"last_message_id":7,"last_run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","updated_at":1768478452767,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[],"asked_at":1768478452307}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          run_id: 0mkfeer0y0002-95fc488fe3ab65518e642af1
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call memory__save {\"text\":\"Bob drinks rooibos\"}"}],"actor":"key:bob","run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.306Z"}'
        - id: 4
          role: assistant
          size: 281
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"memory__save","input":{"text":"Bob drinks rooibos"},"replay":{"call_id":"call_9"}}],"model":"compatible/mock","run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.426Z"}'
        - id: 6
          role: tool
          size: 237
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as ec7984c7fdf87a8568038dd2-mkfeer66.","is_error":false}],"run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.509Z"}'
        - id: 7
          role: assistant
          size: 231
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as ec7984c7fdf87a8568038dd2-mkfeer66."}],"model":"compatible/mock","run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.671Z"}'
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
  name: 95f25ca82c6fea704ed7059b
  alarm: 1768478506721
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
          text: '{"title":"/call shop__ship","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"95f25ca82c6fea704ed7059b","archived":false,"first_message":"/call shop__ship","created_at":1768478460395,"auto_title":"37aaf34a"}'
        - name: state
          part: 0
          text: '{"version":27,"last_id":27,"last_message_id":4,"last_run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","updated_at":1768478502447,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":9,"text":"queued with a file","actor":"key:bob","created_at":"2026-01-15T12:01:02.079Z"}],"turn":{"ticket":2,"actor":"key:bob","key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"working","server":"admin:shop:d714c23a1c452bd9"}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","chat_id":"95f25ca82c6fea704ed7059b","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:01:00.395Z","duration_ms":0,"summary":{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":15,"tool_count":3,"outcome":"connected","waited_ms":15,"cached":false},{"slug":"schedule","source":"internal","duration_ms":15,"tool_count":4,"outcome":"connected","waited_ms":15,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":598,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":7,"duration_ms":65,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":72,"duration_ms":133,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":133,"finish_reason":"tool_calls"},{"start_ms":234,"duration_ms":151,"status":"ok","kind":"tool","name":"shop__ship","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":418,"duration_ms":0,"status":"in_progress","kind":"wait","name":"task","server":"shop"}],"assistant_version":2},"asleep":true}}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[{"id":"ec7984c7fdf87a8568038dd2-mkfeer66","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.494Z"}],"asked_at":1768478460402}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"},"server":"admin:shop:d714c23a1c452bd9","workspace":null,"since":1768478460780,"questions":[],"count":0,"resume":{"via":"task","id":"shipment-1","answers":{},"answered":[],"poll_ms":1000}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
        - name: queue/9/0
          part: 0
          text: '{"media_type":"text/plain","name":"late.txt","data":"TGF0ZSB3b3Jkcw==","size":10}'
        - name: queue/9/0/text/0
          part: 0
          text: '"Late words"'
        - name: queue/9/0/outline
          part: 0
          text: '{"length":10,"bytes":10,"lines":1,"breaks":[0]}'
        - name: queue/9
          part: 0
          text: '{"text":"queued with a file","held":[{"place":"queue/9/0","part":{"type":"file","media_type":"text/plain","name":"late.txt","size":10}}],"key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4"}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__ship"}],"actor":"key:bob","run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","created_at":"2026-01-15T12:01:00.395Z"}'
        - id: 4
          role: assistant
          size: 253
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__ship","input":{},"replay":{"call_id":"call_15"}}],"model":"compatible/mock","run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","created_at":"2026-01-15T12:01:00.601Z"}'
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
        - id: 27
          destination: call/c00000400
          due_at: 1768478504530
          failures: 0
          body: '{"type":"follow_call","run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","call_id":"c00000400"}'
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
      worked_at: 1768478474894
      unreadable: []
      failed: []
      isFinished: true
  tables: {}
  rest: []
- binding: CHAT
  name: 821093c49d45f03188148305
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
          text: '{"title":"Count","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":{"required":["total"]},"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"821093c49d45f03188148305","archived":false,"first_message":"Count","created_at":1768478456498,"auto_title":"e1e7b894"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeeu9f0002-821093c49d45f03188148305","updated_at":1768478456719,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:bob","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01 1799eee2"'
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
          run_id: 0mkfeeu9f0002-821093c49d45f03188148305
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Count"}],"actor":"key:bob","run_id":"0mkfeeu9f0002-821093c49d45f03188148305","created_at":"2026-01-15T12:00:56.499Z"}'
        - id: 4
          role: assistant
          size: 214
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"{\"total\": 1}"}],"model":"compatible/mock","run_id":"0mkfeeu9f0002-821093c49d45f03188148305","output":{"total":1},"created_at":"2026-01-15T12:00:56.661Z"}'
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
  name: 879199835971c56feeb94935
  alarm: 1768480288711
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
          text: '{"title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"879199835971c56feeb94935","archived":false,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","created_at":1768478486030,"auto_title":"d6d45466"}'
        - name: state
          part: 0
          text: '{"version":9,"last_id":11,"last_message_id":10,"last_run_id":"0mkfefh1r0002-879199835971c56feeb94935","updated_at":1768478489268,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/schedule/tally
          part: 0
          text: '{"last_id":1,"day":20468,"set_that_day":1}'
        - name: server/schedule/schedule/1
          part: 0
          text: '{"cron":null,"time_zone":"UTC","due_at":1768480288711,"prompt":"tick","actor":"key:admin","trusted_until":null,"id":1}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:admin","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96 1799eee2"'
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
          run_id: 0mkfefh1r0002-879199835971c56feeb94935
          reply_id: 10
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}"}],"actor":"key:admin","run_id":"0mkfefh1r0002-879199835971c56feeb94935","created_at":"2026-01-15T12:01:26.031Z"}'
        - id: 4
          role: assistant
          size: 287
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"schedule__set","input":{"prompt":"tick","in_minutes":30},"replay":{"call_id":"call_16"}}],"model":"compatible/mock","run_id":"0mkfefh1r0002-879199835971c56feeb94935","created_at":"2026-01-15T12:01:28.692Z"}'
        - id: 8
          role: tool
          size: 267
          body: '{"id":8,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:31 UTC: tick","is_error":false}],"run_id":"0mkfefh1r0002-879199835971c56feeb94935","created_at":"2026-01-15T12:01:28.713Z"}'
        - id: 10
          role: assistant
          size: 262
          body: '{"id":10,"role":"assistant","parts":[{"type":"text","text":"Results: Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:31 UTC: tick"}],"model":"compatible/mock","run_id":"0mkfefh1r0002-879199835971c56feeb94935","created_at":"2026-01-15T12:01:29.262Z"}'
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
          due_at: 1768480288711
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
  name: scheduler:stopped
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: CHAT
  name: 57965a8d8b4942a72ff23908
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
          text: '{"title":"this is refused","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.ZWgeZX9xhDzcBeLh.Bpm4aLdAFqN+PmAt4aGPn/NgTM/ViPMWvxp/9Lx9P6O4BpDLSP6p3LAEJC51LDWRcVUduu5Q3fCTKGRRJLlzeWPkP3s="}},"owner":"admin","draft":false,"id":"57965a8d8b4942a72ff23908","archived":false,"first_message":"this is refused","created_at":1768478466404,"auto_title":"c22c5423"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":4,"last_run_id":"0mkfef1wl0002-57965a8d8b4942a72ff23908","updated_at":1768478466860,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:admin","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96 1799eee2"'
        - name: given_up/0mkfef1wl0002-57965a8d8b4942a72ff23908
          part: 0
          text: '[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry.","job_id":6,"reply_id":4,"output":{"outcome":"completed","run_id":"0mkfef1wl0002-57965a8d8b4942a72ff23908","actor":"key:admin","error":null,"unavailable_servers":["wiki"],"needs_auth":["wiki"]}}]'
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
          run_id: 0mkfef1wl0002-57965a8d8b4942a72ff23908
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this is refused"}],"actor":"key:admin","run_id":"0mkfef1wl0002-57965a8d8b4942a72ff23908","created_at":"2026-01-15T12:01:06.405Z"}'
        - id: 4
          role: assistant
          size: 204
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: this is refused"}],"model":"compatible/mock","run_id":"0mkfef1wl0002-57965a8d8b4942a72ff23908","created_at":"2026-01-15T12:01:06.695Z"}'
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
  name: f1cd4331a36651243eb8ab87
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
          text: '{"title":"Keep these","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"f1cd4331a36651243eb8ab87","archived":false,"first_message":"Keep these","created_at":1768478453435,"auto_title":"a0276b7f"}'
        - name: state
          part: 0
          text: '{"version":10,"last_id":12,"last_message_id":11,"last_run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","updated_at":1768478455904,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"first_readable_file":3}'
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
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[{"id":"ec7984c7fdf87a8568038dd2-mkfeer66","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.494Z"}],"asked_at":1768478453459}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          run_id: 0mkfeerwq0002-f1cd4331a36651243eb8ab87
          reply_id: 4
          error: null
        - ticket: 6
          outcome: completed
          run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Keep these"},{"type":"file","media_type":"text/plain","name":"notes.txt","size":16,"id":"3-0"},{"type":"file","media_type":"application/pdf","name":"plan.pdf","size":581,"pages":1,"id":"3-1"},{"type":"file","media_type":"image/png","name":"dot.png","size":70,"id":"3-2"}],"actor":"key:bob","run_id":"0mkfeerwq0002-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:53.451Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfeerwq0002-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:53.865Z"}'
        - id: 7
          role: user
          size: 223
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}"}],"actor":"key:bob","run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:54.640Z"}'
        - id: 8
          role: assistant
          size: 283
          body: '{"id":8,"role":"assistant","parts":[{"type":"tool_call","id":"c00000800","name":"write_file","input":{"name":"a.csv","content":"a,b"},"replay":{"call_id":"call_10"}}],"model":"compatible/mock","run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:55.075Z"}'
        - id: 10
          role: tool
          size: 346
          body: '{"id":10,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000800","text":"Wrote \"a.csv\", 3 bytes. The person gets it with the reply.","is_error":false},{"type":"file","media_type":"text/csv","name":"a.csv","size":3,"id":"10-0","written":true}],"run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:55.218Z"}'
        - id: 11
          role: assistant
          size: 249
          body: '{"id":11,"role":"assistant","parts":[{"type":"text","text":"Results: Wrote \"a.csv\", 3 bytes. The person gets it with the reply."}],"model":"compatible/mock","run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:55.819Z"}'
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
  name: d6d890744307495baf3a66e1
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
          text: '{"title":"I am a visitor","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"visitor":"guest:7","model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":true,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"d6d890744307495baf3a66e1","archived":false,"first_message":"I am a visitor","created_at":1768478458105,"auto_title":"262482f3"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeevi20002-d6d890744307495baf3a66e1","updated_at":1768478458431,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"visitor:bob:guest:7"},"memories":[],"asked_at":1768478458107}'
        - name: tools
          part: 0
          text: '{"request":"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          run_id: 0mkfeevi20002-d6d890744307495baf3a66e1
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"I am a visitor"}],"actor":"visitor:bob:guest:7","run_id":"0mkfeevi20002-d6d890744307495baf3a66e1","created_at":"2026-01-15T12:00:58.106Z"}'
        - id: 4
          role: assistant
          size: 203
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: I am a visitor"}],"model":"compatible/mock","run_id":"0mkfeevi20002-d6d890744307495baf3a66e1","created_at":"2026-01-15T12:00:58.430Z"}'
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"60011713c48325d9b11c8f3a","archived":false,"first_message":null,"created_at":1768478445906}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":3,"last_message_id":0,"last_run_id":null,"updated_at":1768478446012,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: 7b988bb60e44aefeadbbdba5
  alarm: 1768564844826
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"7b988bb60e44aefeadbbdba5","archived":false,"first_message":"/call guarded__whoami","created_at":1768478444369,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":6,"last_message_id":4,"last_run_id":"0mkfeekwq0002-7b988bb60e44aefeadbbdba5","updated_at":1768478444827,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:ada","key_hash":"6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"approval","server":"admin:guarded:8650e32d46011f8d","approvers":null,"expires_at":1768564844826}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfeekwq0002-7b988bb60e44aefeadbbdba5","chat_id":"7b988bb60e44aefeadbbdba5","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:44.378Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1528,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":713,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":16,"duration_ms":50,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":75,"duration_ms":336,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":307,"finish_reason":"tool_calls"},{"start_ms":449,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:ada","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90 4546a746"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfeekwq0002-7b988bb60e44aefeadbbdba5","created_at":"2026-01-15T12:00:44.378Z"}'
        - id: 4
          role: assistant
          size: 257
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"guarded__whoami","input":{},"replay":{"call_id":"call_5"}}],"model":"compatible/mock","run_id":"0mkfeekwq0002-7b988bb60e44aefeadbbdba5","created_at":"2026-01-15T12:00:44.790Z"}'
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
          due_at: 1768564844826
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
  name: 9fd7009e13d17244ac589233
  alarm: 1771070451743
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","plan_approved":false,"parent_id":null,"inline_servers":[],"tools":[],"channels":{},"replay":{"of":"0mkfeepo80002-98870ca37d9a22aac707baa8","by":{"actor":"key:bob","key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4"},"live_reads":false},"owner":"bob","draft":true,"id":"9fd7009e13d17244ac589233","archived":false,"first_message":null,"created_at":1768478451740}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":0,"last_run_id":"0mkfeeqlg0004-9fd7009e13d17244ac589233","updated_at":1768478451977,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"summaries":[]}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[],"asked_at":1768478450586}'
        - name: replay
          part: 0
          text: '{"run_id":"0mkfeeqlg0004-9fd7009e13d17244ac589233","replay_of":"0mkfeepo80002-98870ca37d9a22aac707baa8","outcome":"completed","error":null,"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}],"differences":[],"original":{"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}]}}'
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
          run_id: 0mkfeeqlg0004-9fd7009e13d17244ac589233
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
          due_at: 1771070451743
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
  name: eraser:eve
  alarm: 1768478520135
  kv:
    awake_until: 1768478545236
  tables: {}
  rest: []
- binding: CHAT
  name: 86acc169055699159dbf2f57
  alarm: 1768564860224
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
          text: '{"title":"/call shop__buy","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"86acc169055699159dbf2f57","archived":false,"first_message":"/call shop__buy","created_at":1768478459921,"auto_title":"1d036800"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":7,"last_message_id":4,"last_run_id":"0mkfeewwi0002-86acc169055699159dbf2f57","updated_at":1768478460224,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"input","server":"admin:shop:d714c23a1c452bd9","expires_at":1768564860224}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfeewwi0002-86acc169055699159dbf2f57","chat_id":"86acc169055699159dbf2f57","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:00:59.922Z","duration_ms":0,"summary":{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":8,"tool_count":3,"outcome":"connected","waited_ms":8,"cached":false},{"slug":"schedule","source":"internal","duration_ms":7,"tool_count":4,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":598,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":21,"duration_ms":48,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":69,"duration_ms":83,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":82,"finish_reason":"tool_calls"},{"start_ms":163,"duration_ms":139,"status":"ok","kind":"tool","name":"shop__buy","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":302,"duration_ms":0,"status":"in_progress","kind":"wait","name":"input","server":"shop"}],"assistant_version":2}}}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[{"id":"ec7984c7fdf87a8568038dd2-mkfeer66","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.494Z"}],"asked_at":1768478459943}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},"server":"admin:shop:d714c23a1c452bd9","workspace":null,"since":1768478460224,"questions":[{"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]},"key":"amount"}],"count":0,"resume":{"via":"round","state":"cart-7","answers":{}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__buy"}],"actor":"key:bob","run_id":"0mkfeewwi0002-86acc169055699159dbf2f57","created_at":"2026-01-15T12:00:59.922Z"}'
        - id: 4
          role: assistant
          size: 252
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__buy","input":{},"replay":{"call_id":"call_14"}}],"model":"compatible/mock","run_id":"0mkfeewwi0002-86acc169055699159dbf2f57","created_at":"2026-01-15T12:01:00.074Z"}'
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
          due_at: 1768564860224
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
  name: a4e043218b1b8d5fad0f1fe3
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
          text: '{"title":"first through /v1","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"client":{},"channels":{},"owner":"bob","draft":false,"id":"a4e043218b1b8d5fad0f1fe3","archived":false,"first_message":"first through /v1","created_at":1768478457083,"auto_title":"eeca9040"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3","updated_at":1768478457202,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: exchange
          part: 0
          text: '{"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef","ticket":2,"after":0,"reported":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"spent":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"has_written":false,"histories":{"9986123444fc5eccac4afe68a45ef73d5c2c7ac3ec548e912ddf8d9b5db1f2af":{"after":4,"reported":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}},"ended":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478457202},"given":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478457202},"given_at":1768478457210,"has_waited":false}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[{"id":"ec7984c7fdf87a8568038dd2-mkfeer66","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.494Z"}],"asked_at":1768478457087}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          run_id: 0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first through /v1"}],"actor":"key:bob","run_id":"0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3","created_at":"2026-01-15T12:00:57.086Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3","created_at":"2026-01-15T12:00:57.201Z"}'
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
  name: 6f6c19f22dca0141f9df5cef
  alarm: 1768564859672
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
          text: '{"title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"6f6c19f22dca0141f9df5cef","archived":false,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","created_at":1768478458859,"auto_title":"0075df14"}'
        - name: state
          part: 0
          text: '{"version":12,"last_id":10,"last_message_id":8,"last_run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","updated_at":1768478459689,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4","after_message_id":0,"reply_id":8,"calls":[{"id":"c00000800","stage":"approval","approvers":null,"server":"builtin","expires_at":1768564859672,"agent":{"call_id":"c00000600","name":"guarded__whoami","input":{},"always_for":"key:bob","server":"admin:guarded:8650e32d46011f8d","agent_id":"91f2aba25eee6086d8200ec8"}}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","chat_id":"6f6c19f22dca0141f9df5cef","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:58.859Z","duration_ms":0,"summary":{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":39,"tool_count":3,"outcome":"connected","waited_ms":39,"cached":false},{"slug":"schedule","source":"internal","duration_ms":39,"tool_count":4,"outcome":"connected","waited_ms":39,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1528,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":598,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"agents":[{"chat_id":"91f2aba25eee6086d8200ec8","run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}]},"timeline":[{"start_ms":1,"duration_ms":148,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":149,"duration_ms":206,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":206,"finish_reason":"tool_calls"},{"start_ms":356,"duration_ms":35,"status":"ok","kind":"tool","name":"spawn_agent","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":391,"duration_ms":2,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":19},{"start_ms":393,"duration_ms":336,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":336,"finish_reason":"tool_calls"},{"start_ms":730,"duration_ms":100,"status":"ok","kind":"tool","name":"wait_agent","step":2,"call_id":"c00000800","source":"builtin"},{"start_ms":830,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]},"agents":{"c00000400":"91f2aba25eee6086d8200ec8"}}}'
        - name: agent/91f2aba25eee6086d8200ec8
          part: 0
          text: '{"agent_id":"91f2aba25eee6086d8200ec8","serial":9,"run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","outcome":"requires_action","reply":"","error":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"approvals":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:59.672Z","always_for":"key:bob","approvers":null,"server":"admin:guarded:8650e32d46011f8d"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:bob","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01 1799eee2"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}"}],"actor":"key:bob","run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","created_at":"2026-01-15T12:00:58.859Z"}'
        - id: 4
          role: assistant
          size: 284
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"spawn_agent","input":{"task":"/call guarded__whoami"},"replay":{"call_id":"call_11"}}],"model":"compatible/mock","run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","created_at":"2026-01-15T12:00:59.215Z"}'
        - id: 7
          role: tool
          size: 241
          body: '{"id":7,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Started the sub-agent 91f2aba25eee6086d8200ec8.","is_error":false}],"run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","created_at":"2026-01-15T12:00:59.250Z"}'
        - id: 8
          role: assistant
          size: 253
          body: '{"id":8,"role":"assistant","parts":[{"type":"tool_call","id":"c00000800","name":"wait_agent","input":{},"replay":{"call_id":"call_12"}}],"model":"compatible/mock","run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","created_at":"2026-01-15T12:00:59.589Z"}'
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
          due_at: 1768564859672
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
  name: gate:pauses
  alarm: 1768478765375
  kv:
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:01:03.697Z
  tables:
    line:
      sql: |-
        CREATE TABLE line (
              id integer primary key autoincrement, chat_id text not null, assistant text not null,
              due_at integer not null, failures integer not null default 0)
      rows:
        - id: 1
          chat_id: 93a877e69adf066baf8b3abd
          assistant: stopped
          due_at: 1768478464075
          failures: 0
  rest:
    - CREATE INDEX line_by_time on line (due_at)
- binding: CHAT
  name: b6c4d90e42cbdddc36efeb5f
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"b6c4d90e42cbdddc36efeb5f","archived":false,"first_message":null,"created_at":1768478471554,"auto_title":"36120647"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478472514,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: backfill:schedules
  alarm: null
  kv:
    progress:
      began_at: 1768478430799
      after: ""
      failures: 0
      done: true
  tables: {}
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
          text: '{"title":"hello","labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"assistant":null,"model":null,"system_prompt":"Be brief.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"group","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"slack":{"channel":"C0OPS","thread_ts":"100.000001","origin":"https://dunlin.example"}},"owner":"slack:T0TEAM","draft":false,"id":"932323c3f328acafa7e0e528","archived":false,"first_message":"hello","created_at":1768478490801,"auto_title":"4f9f2cab"}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":8,"last_message_id":6,"last_run_id":"0mkfeflkc0003-932323c3f328acafa7e0e528","updated_at":1768478492751,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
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
          text: '{"request":"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]]","remote":{"version":"9f949edd2f295dcc9781fa35a12ad69394c43b385bc6e9321aaff9fe1fc2d3b6","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]] 9f949edd2f295dcc9781fa35a12ad69394c43b385bc6e9321aaff9fe1fc2d3b6 b3e1d57a"'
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
          run_id: 0mkfeflkc0003-932323c3f328acafa7e0e528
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
          body: '{"id":4,"role":"user","parts":[{"type":"text","text":"[ada (U0ADA) writes in Slack]\nhello"}],"actor":"slack:T0TEAM:U0ADA","run_id":"0mkfeflkc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:01:31.884Z"}'
        - id: 6
          role: assistant
          size: 225
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"You said: [ada (U0ADA) writes in Slack]\nhello"}],"model":"compatible/mock","run_id":"0mkfeflkc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:01:32.739Z"}'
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
          text: '{"title":"first","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3920c853ebf174b142223684","archived":false,"first_message":"first","created_at":1768478443096,"auto_title":"4881d841"}'
        - name: state
          part: 0
          text: '{"version":9,"last_id":12,"last_message_id":8,"last_run_id":"0mkfeekaa0006-3920c853ebf174b142223684","updated_at":1768478444110,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"side_runs":{},"summaries":[4]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:ada","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90 4546a746"'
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
          run_id: 0mkfeejxk0002-3920c853ebf174b142223684
          reply_id: 4
          error: null
        - ticket: 6
          outcome: completed
          run_id: 0mkfeekaa0006-3920c853ebf174b142223684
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first"}],"actor":"key:ada","run_id":"0mkfeejxk0002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:43.114Z"}'
        - id: 4
          role: assistant
          size: 194
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: first"}],"model":"compatible/mock","run_id":"0mkfeejxk0002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:43.339Z"}'
        - id: 7
          role: user
          size: 172
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"second"}],"actor":"key:ada","run_id":"0mkfeekaa0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:43.570Z"}'
        - id: 8
          role: assistant
          size: 195
          body: '{"id":8,"role":"assistant","parts":[{"type":"text","text":"You said: second"}],"model":"compatible/mock","run_id":"0mkfeekaa0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:43.654Z"}'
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
          text: '{"title":"first in a page","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"48666f66ee3bb5c3b1a8d618","archived":false,"first_message":"first in a page","created_at":1768478457384,"auto_title":"8acb01ca"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeeuy00002-48666f66ee3bb5c3b1a8d618","updated_at":1768478457593,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[{"id":"ec7984c7fdf87a8568038dd2-mkfeer66","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.494Z"}],"asked_at":1768478457385}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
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
          run_id: 0mkfeeuy00002-48666f66ee3bb5c3b1a8d618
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first in a page"}],"actor":"key:bob","run_id":"0mkfeeuy00002-48666f66ee3bb5c3b1a8d618","client_id":"m1","created_at":"2026-01-15T12:00:57.384Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfeeuy00002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:57.582Z"}'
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
  name: c94893c1c7bb71acf17f81dd
  alarm: 1768482045341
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
          text: '{"title":"/call ask","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[{"name":"ask","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}],"channels":{},"owner":"ada","draft":false,"id":"c94893c1c7bb71acf17f81dd","archived":false,"first_message":"/call ask","created_at":1768478445135,"auto_title":"47b2dc2b"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":8,"last_message_id":4,"last_run_id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","updated_at":1768478445470,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":8,"text":"queued behind it","actor":"key:ada","created_at":"2026-01-15T12:00:45.470Z"}],"turn":{"ticket":2,"actor":"key:ada","key_hash":"6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"tool_result","expires_at":1768482045341}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","chat_id":"c94893c1c7bb71acf17f81dd","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:45.147Z","duration_ms":0,"summary":{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1528,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":713,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":66,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":79,"duration_ms":98,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":98,"finish_reason":"tool_calls"},{"start_ms":198,"duration_ms":0,"status":"in_progress","kind":"wait","name":"tool_result"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:ada","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"wiki__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"export"},{"name":"wiki__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"launch"},{"name":"wiki__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"wiki","server_name":"whoami"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 08ebd4f04b72a43f34b9e96f757faba99205a6a2a7486b229079c3b35bd70b90 4546a746"'
        - name: queue/8
          part: 0
          text: '{"text":"queued behind it","held":[],"key_hash":"6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080"}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call ask"}],"actor":"key:ada","run_id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","created_at":"2026-01-15T12:00:45.147Z"}'
        - id: 4
          role: assistant
          size: 245
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"ask","input":{},"replay":{"call_id":"call_6"}}],"model":"compatible/mock","run_id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","created_at":"2026-01-15T12:00:45.325Z"}'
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
          due_at: 1768482045341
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
      follows: 1768478462453
  tables: {}
  rest: []
- binding: CHAT
  name: directory:81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9
  alarm: 1768564857038
  kv: {}
  tables:
    entries:
      sql: CREATE TABLE entries (name text primary key, value text, expires_at integer) without rowid
      rows:
        - name: history/9986123444fc5eccac4afe68a45ef73d5c2c7ac3ec548e912ddf8d9b5db1f2af
          value: '["a4e043218b1b8d5fad0f1fe3"]'
          expires_at: 1776254457218
        - name: request/0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef
          value: '{"chat_id":"a4e043218b1b8d5fad0f1fe3","is_new":true,"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef"}'
          expires_at: 1768651257038
  rest: []
- binding: CHAT
  name: 93a877e69adf066baf8b3abd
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
          text: '{"title":"held by the pause","labels":{},"assistant":"stopped","assistant_copy":{"slug":"stopped","version":1,"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[],"created_at":"2026-01-15T12:01:03.340Z","updated_at":"2026-01-15T12:01:03.340Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"93a877e69adf066baf8b3abd","archived":false,"first_message":"held by the pause","created_at":1768478464037,"auto_title":"79e9940a"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":3,"last_run_id":"0mkfef02z0002-93a877e69adf066baf8b3abd","updated_at":1768478464044,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":null,"calls":[],"requires_action":false,"recoveries":0,"outcomes":{},"run":{"id":"0mkfef02z0002-93a877e69adf066baf8b3abd","chat_id":"93a877e69adf066baf8b3abd","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","assistant":"stopped","status":"in_progress","started_at":"2026-01-15T12:01:04.043Z","duration_ms":0,"summary":{"first_message":"held by the pause","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":0,"status":"in_progress","kind":"wait","name":"pause"}]},"parked_at":1768478464043},"last_pause":{"pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:01:03.697Z"}}}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"held by the pause"}],"actor":"key:admin","run_id":"0mkfef02z0002-93a877e69adf066baf8b3abd","created_at":"2026-01-15T12:01:04.043Z"}'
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
  name: scheduler:desk
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: CHAT
  name: 91f2aba25eee6086d8200ec8
  alarm: 1768564859672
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":"6f6c19f22dca0141f9df5cef","inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"91f2aba25eee6086d8200ec8","archived":false,"first_message":"/call guarded__whoami","created_at":1768478459368,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":10,"last_message_id":6,"last_run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","updated_at":1768478459673,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4","after_message_id":0,"reply_id":6,"calls":[{"id":"c00000600","stage":"approval","server":"admin:guarded:8650e32d46011f8d","approvers":null,"expires_at":1768564859672}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","chat_id":"91f2aba25eee6086d8200ec8","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:59.369Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1528,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":653,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":598,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":11,"duration_ms":128,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":13},{"start_ms":139,"duration_ms":147,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":13,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":147,"finish_reason":"tool_calls"},{"start_ms":304,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:bob","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] deb3eb29f8385b4fbd3c8ea978c6cd894c2ed926d664e9c23298cd5edf22fb01 1799eee2"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:bob","run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","created_at":"2026-01-15T12:00:59.370Z"}'
        - id: 6
          role: assistant
          size: 258
          body: '{"id":6,"role":"assistant","parts":[{"type":"tool_call","id":"c00000600","name":"guarded__whoami","input":{},"replay":{"call_id":"call_13"}}],"model":"compatible/mock","run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","created_at":"2026-01-15T12:00:59.656Z"}'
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
          due_at: 1768564859672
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
  name: 98870ca37d9a22aac707baa8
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:48.801Z","updated_at":"2026-01-15T12:00:49.038Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"98870ca37d9a22aac707baa8","archived":false,"first_message":"/call knowledge__search {\"query\":\"refund\"}","created_at":1768478450551,"auto_title":"33d68354"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":6,"last_run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","updated_at":1768478451333,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:48.801Z","person":"key:bob"},"memories":[],"asked_at":1768478450586}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] 3c61271ebb3f04e96e82ab485dd57ec07740c7695c0c14175526ad9ee434286f 354c7c30"'
        - name: feedback/0mkfeepo80002-98870ca37d9a22aac707baa8
          part: 0
          text: '[{"run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:51.333Z"}]'
        - name: replay/9fd7009e13d17244ac589233
          part: 0
          text: "1768478451635"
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
          run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call knowledge__search {\"query\":\"refund\"}"}],"actor":"key:bob","run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","created_at":"2026-01-15T12:00:50.552Z"}'
        - id: 4
          role: assistant
          size: 275
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"knowledge__search","input":{"query":"refund"},"replay":{"call_id":"call_7"}}],"model":"compatible/mock","run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","created_at":"2026-01-15T12:00:50.953Z"}'
        - id: 5
          role: tool
          size: 643
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","is_error":false}],"run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","created_at":"2026-01-15T12:00:51.033Z"}'
        - id: 6
          role: assistant
          size: 637
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos."}],"model":"compatible/mock","run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","created_at":"2026-01-15T12:00:51.158Z"}'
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
  name: 64ca49c0d9f95fe79dfaf06d
  alarm: 1768480290339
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
          text: '{"title":"call me back","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.gvSij6a/OqdOMlrN.5bj9fSwytBioYQK+CDTlUrygKGaRHCiQt4OAhJqBWK+T5X50mu23SxKRXsQdO4+NM+uCHAW8dVJJLGDbs1mioIjg70rTPMjBGXje"}},"owner":"admin","draft":false,"id":"64ca49c0d9f95fe79dfaf06d","archived":false,"first_message":"call me back","created_at":1768478489670,"auto_title":"760cc408"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":6,"last_message_id":4,"last_run_id":"0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d","updated_at":1768478490035,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:d620f538e1a8b9cf","sealed":"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:8650e32d46011f8d","sealed":"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:d714c23a1c452bd9","sealed":"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:d5e49f1798d8918d/key:admin","sealed":"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":[{"name":"crm__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"export"},{"name":"crm__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"launch"},{"name":"crm__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"crm","server_name":"whoami"},{"name":"guarded__export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"export"},{"name":"guarded__launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"launch"},{"name":"guarded__whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"guarded","server_name":"whoami"},{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"}],"withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96 1799eee2"'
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
          run_id: 0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"call me back"}],"actor":"key:admin","run_id":"0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d","created_at":"2026-01-15T12:01:29.671Z"}'
        - id: 4
          role: assistant
          size: 201
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: call me back"}],"model":"compatible/mock","run_id":"0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d","created_at":"2026-01-15T12:01:30.016Z"}'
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
          due_at: 1768480290339
          failures: 1
          body: '{"type":"output","channel":"hooks","output":{"outcome":"completed","run_id":"0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d","actor":"key:admin","reply":"You said: call me back","error":null,"pending_actions":[],"unavailable_servers":["wiki"],"needs_auth":["wiki"]},"reply_id":4}'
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
  alarm: 1768478560280
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:01:40.280Z
          duration_ms: 389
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
        sealed: v1.OdsmJcqGW9DN6iSw.Xy0oXEmhW8hmxTdF7kLAOAKByrRUyJV2UcUv5kQIeIAzGiU2OTiAcXF+qlFCMi46Rtd6VJS6kh8joDAfRO8uLf+u+TM5xhK097CCDoSlREAExyMkLf5lfnYkZNG1EUPLO+ob+yLZ6A==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478439435
      due_at: 1768478560280
      call_health:
        tools: []
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:d5e49f1798d8918d/key:ada
  alarm: 1768478556905
  kv:
    grant: v1.XxYFLkOIsQDn26gj.2Z/dXTTdpw5uaTn9cp+HJR9dhBah+tiv0+sgKMuvKunDXeNp4s07AIvyGZUBElXlRbtGQdioL0+Pgy47zeP+IBkMLh4r4NV2oJmE1TbIjsmU/44YL7ImnDbRiPtxQXrv1OCsZ8Q576Dh6a3hVdgklA2LcQyDg3wc1wsdxy0nbRLaMsOTwme41FHrNypYs1PfQ/n9XExnfnA2mugR/PgD53/LtoEAvpv1Zk2L5Gca+Xz+RLn0DMVTynGA8rte/QHCZqTNbXFu9drNaHdLZTiIKPxeg8/+QsHQAoy0OPQDLcBVeIoy4Q5eIpeAIoFTewmhUMab+30VnRknz1kA9ZckmimpM43fgnDl3l/0v/urKF3XsuKMS+lOwYt55UuGJxQDd0fau5Vr67m3xUZwuLsMu9jTrExv/Gr9X6xaTHGQTH/S7p2E/tUbc3srPxI8mtBga1z43R2uZgfMn6b2Fih7Q9Jz1mZrab70R0Z/WxogLGVgbwLEBFdVmsiYDuwQ3S0OSz0v36MD1pRDvQaEVstetMuu8YWYT6wZ5Jk7B8BZHdEPjrOXRjK21ZqDxUaJJpt7rHdPJbh4ke9KcTs4YejgYsQjrdchusmQ0aTZchPy8cOz/Rb+a00hxoFM5D0wrflCX9a5paMlQhjBbuPno0LKguLAh9H1pY1oBL1XzCPqm4pW4bfDcxHmvKPejhETMnWpkmc2yH2Z33VzOfwyxaAsVheQ/vq8Xp0X6zNjlXrEkSrQWfIF8M9fXp+lkuWvlTg5GrtRx1rh/yLGHLPiN45li+0IzM1tWcrCs4oAUu8DozWKPk7yr2AJ6XJitLm9ow3uI/TdhaHAAHJd/dvXT8hGNXdb2eTD0+dAMezMnkQ42QDKYRDscWy6uKeOXwyhI8v8F7F6fkL4tOAUjeAJtcUafCeBbLASWyrIDfivUWEPs0ovNo86XBb+/ed/H2sVBr60dZrSQrZwQWdpXduCRv4ypCz1vrBFAKVGBOcR50E7jztgqMrYUWzQL+AGBLhDN4TBuXXxU0vElowOufyKGretKmmtrhdh1jJWM+TemdUU98H9F0FkZZfOQL3cS/hS9eciz99EeiUMJIgrPtDhUsJJLeWqIqA1QUCinaS2gegVMhteN3YiTctPKgoB84JL9RF/9b9LnBdy8XUNgvLQakswudfplZMrN2JSJAmLrxLeWOivFGNEnkmy9aBNWsUswBCTnAuXsImWEo5dtOT0s7M7EUJnuvzbwJKGQly76ew=
    links_spent_through: 1768478433524
    no_refresh_until: 0
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:01:36.905Z
          duration_ms: 1653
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
        upstream: admin:wiki:d5e49f1798d8918d/key:ada
        sealed: v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        auth:
          type: oauth
          scope: user
        holder: key:ada
      demanded_at: 1768478433663
      due_at: 1768478556905
      call_health:
        tools: []
      calls:
        - at: 1768478441439
          duration_ms: 493
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:d5e49f1798d8918d
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:crm:d620f538e1a8b9cf
  alarm: 1768478553431
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:01:33.431Z
          duration_ms: 600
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
        upstream: admin:crm:d620f538e1a8b9cf
        sealed: v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478431065
      due_at: 1768478553431
      call_health:
        tools: []
      calls:
        - at: 1768478441372
          duration_ms: 481
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:d5e49f1798d8918d/key:admin
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:guarded:8650e32d46011f8d
  alarm: 1768478553456
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:01:33.456Z
          duration_ms: 625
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
        upstream: admin:guarded:8650e32d46011f8d
        sealed: v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478431945
      due_at: 1768478553456
      call_health:
        tools: []
      calls:
        - at: 1768478442795
          duration_ms: 723
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:shop:d714c23a1c452bd9
  alarm: 1768478508656
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:48.649Z
          duration_ms: 598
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
        upstream: admin:shop:d714c23a1c452bd9
        sealed: v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478448050
      due_at: 1768478508656
      call_health:
        tools: []
      calls:
        - at: 1768478460261
          duration_ms: 138
          failed: false
        - at: 1768478460874
          duration_ms: 151
          failed: false
    tools:
      $utf8: '[{"name":"buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: WORKSPACE
  name: 6ff51c3a2d0a94fdff62e9ad
  alarm: null
  kv:
    last_seen_at: 1768478437682
    report/0000000000:
      $utf8: '{"resources":[{"kind":"plugin","source":"plugins/review","status":"ok"}],"starting":[],"servers":[],"skills":[{"name":"review","description":"Reviews a change"}],"hash":"d18a4c1c49cae57903cd27633b78f7398926054bea9961eb0d98b9ae4c5b8daa"}'
  tables: {}
  rest: []
- binding: LIBRARY
  name: memory:a8a4341381217965ef00715b
  alarm: null
  kv: {}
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
          info: '{"path":"hours.pdf","title":"hours.pdf","url":null,"media_type":"application/pdf","size":597,"sha256":"2e5bb0a746f57600510c064109214c73124490a7bfc4400ff35df91f4846f615","passage_count":1,"updated_at":"2026-01-15T12:00:47.212Z"}'
          origin: https://dunlin.example
          first_passage: 3
        - path: refunds.md
          info: '{"path":"refunds.md","title":"Refunds","url":null,"media_type":"application/json","size":74,"sha256":"493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04","passage_count":2,"updated_at":"2026-01-15T12:00:46.377Z"}'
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
- binding: LIBRARY
  name: memory:ec7984c7fdf87a8568038dd2
  alarm: null
  kv:
    scope:
      assistant: desk
      assistant_created_at: 2026-01-15T12:00:48.801Z
      person: key:bob
  tables:
    entries:
      sql: CREATE TABLE entries (id integer primary key, terms text not null, length integer not null)
      rows:
        - id: 1768478452494
          terms: " bob:1 drink:1 rooibo:1 "
          length: 3
    entry_index:
      sql: |-
        CREATE VIRTUAL TABLE entry_index using fts5(
            terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '.+#'"
          )
      rows:
        - rowid: 1768478452494
          terms: bob drink rooibo
    entry_totals:
      sql: CREATE TABLE entry_totals (count integer not null, length integer not null)
      rows:
        - count: 1
          length: 3
    holders:
      sql: CREATE TABLE holders (chat_id text primary key, ids text not null, until integer not null)
      rows:
        - chat_id: f1cd4331a36651243eb8ab87
          ids: '["ec7984c7fdf87a8568038dd2-mkfeer66"]'
          until: 1768482053609
        - chat_id: a4e043218b1b8d5fad0f1fe3
          ids: '["ec7984c7fdf87a8568038dd2-mkfeer66"]'
          until: 1768482057151
        - chat_id: 48666f66ee3bb5c3b1a8d618
          ids: '["ec7984c7fdf87a8568038dd2-mkfeer66"]'
          until: 1768482057408
        - chat_id: 86acc169055699159dbf2f57
          ids: '["ec7984c7fdf87a8568038dd2-mkfeer66"]'
          until: 1768482059981
        - chat_id: 95f25ca82c6fea704ed7059b
          ids: '["ec7984c7fdf87a8568038dd2-mkfeer66"]'
          until: 1768482060443
    memories:
      sql: |-
        CREATE TABLE memories (
            number integer primary key, actor text not null, text text not null, chat_id text not null
          )
      rows:
        - number: 1768478452494
          actor: key:bob
          text: Bob drinks rooibos
          chat_id: 95fc488fe3ab65518e642af1
  rest:
    - CREATE INDEX holders_by_time on holders (until)
