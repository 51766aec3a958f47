# The D1 database.
tables:
  budgets:
    sql: |-
      CREATE TABLE `budgets` (
      	`owner` text PRIMARY KEY NOT NULL,
      	`monthly_tokens` integer NOT NULL
      )
    rows:
      - owner: ada
        monthly_tokens: 1000000
  chat_terms:
    sql: |-
      CREATE TABLE `chat_terms` (
      	`term` text NOT NULL,
      	`chat_id` text NOT NULL,
      	PRIMARY KEY(`term`, `chat_id`)
      )
    rows:
      - term: "#team=ops;"
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: call
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: friday
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: launch
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: notes
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: on
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: ops
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: remember
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: team
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: text
        chat_id: 4fada575ea0a9d6b9f805a9c
      - term: first
        chat_id: 3920c853ebf174b142223684
      - term: call
        chat_id: 2f4e66da43819496005e3ba4
      - term: guarded
        chat_id: 2f4e66da43819496005e3ba4
      - term: whoami
        chat_id: 2f4e66da43819496005e3ba4
      - term: ask
        chat_id: e388755dba010aa9c581cfa5
      - term: call
        chat_id: e388755dba010aa9c581cfa5
      - term: fails
        chat_id: 3a0a7f70394012cb22d4f7a0
      - term: this
        chat_id: 3a0a7f70394012cb22d4f7a0
      - term: "30"
        chat_id: 1110c9438e0d9f5a394115e5
      - term: call
        chat_id: 1110c9438e0d9f5a394115e5
      - term: in
        chat_id: 1110c9438e0d9f5a394115e5
      - term: minutes
        chat_id: 1110c9438e0d9f5a394115e5
      - term: prompt
        chat_id: 1110c9438e0d9f5a394115e5
      - term: schedule
        chat_id: 1110c9438e0d9f5a394115e5
      - term: set
        chat_id: 1110c9438e0d9f5a394115e5
      - term: tick
        chat_id: 1110c9438e0d9f5a394115e5
      - term: back
        chat_id: ead24f90f7b7ba868f79ebaa
      - term: call
        chat_id: ead24f90f7b7ba868f79ebaa
      - term: me
        chat_id: ead24f90f7b7ba868f79ebaa
      - term: opened
        chat_id: 7d0f40c8044b254c6b7bfaf5
      - term: "#slack_channel=C0OPS;"
        chat_id: 932323c3f328acafa7e0e528
      - term: "#slack_thread=100.000001;"
        chat_id: 932323c3f328acafa7e0e528
      - term: "000001"
        chat_id: 932323c3f328acafa7e0e528
      - term: "100"
        chat_id: 932323c3f328acafa7e0e528
      - term: c0ops
        chat_id: 932323c3f328acafa7e0e528
      - term: channel
        chat_id: 932323c3f328acafa7e0e528
      - term: hello
        chat_id: 932323c3f328acafa7e0e528
      - term: slack
        chat_id: 932323c3f328acafa7e0e528
      - term: thread
        chat_id: 932323c3f328acafa7e0e528
      - term: call
        chat_id: 21502f658bd7de6eae6a3cf5
      - term: crm
        chat_id: 21502f658bd7de6eae6a3cf5
      - term: launch
        chat_id: 21502f658bd7de6eae6a3cf5
  chats:
    sql: |-
      CREATE TABLE `chats` (
      	`id` text PRIMARY KEY NOT NULL,
      	`owner` text NOT NULL,
      	`status` text NOT NULL,
      	`archived` integer NOT NULL,
      	`updated_at` integer NOT NULL,
      	`version` integer NOT NULL,
      	`terms` text DEFAULT '[]' NOT NULL,
      	`summary` text NOT NULL
      )
    rows:
      - id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478429894
        version: 21
        terms: '["#team=ops;","call","friday","launch","notes","on","ops","remember","team","text"]'
        summary: '{"id":"4fada575ea0a9d6b9f805a9c","title":"/call notes__remember {\"text\": \"Launch on Friday\"}","owner":"ada","status":"waiting","error":null,"labels":{"team":"ops"},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee93b000f-4fada575ea0a9d6b9f805a9c","created_at":"2026-01-15T12:00:26.918Z","updated_at":"2026-01-15T12:00:29.894Z"}'
      - id: 3920c853ebf174b142223684
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478431215
        version: 7
        terms: '["first"]'
        summary: '{"id":"3920c853ebf174b142223684","title":"first","owner":"ada","status":"waiting","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeea8p0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:30.137Z","updated_at":"2026-01-15T12:00:31.215Z"}'
      - id: 2f4e66da43819496005e3ba4
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478431682
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"2f4e66da43819496005e3ba4","title":"/call guarded__whoami","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000400","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:31.681Z"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeax40002-2f4e66da43819496005e3ba4","created_at":"2026-01-15T12:00:31.423Z","updated_at":"2026-01-15T12:00:31.682Z"}'
      - id: e388755dba010aa9c581cfa5
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478432183
        version: 5
        terms: '["ask","call"]'
        summary: '{"id":"e388755dba010aa9c581cfa5","title":"/call ask","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call ask","queue":[],"pending_actions":[{"kind":"tool_result","call_id":"c00000400","name":"ask","input":{},"expires_at":"2026-01-15T13:00:32.182Z"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeebb40002-e388755dba010aa9c581cfa5","created_at":"2026-01-15T12:00:31.934Z","updated_at":"2026-01-15T12:00:32.183Z"}'
      - id: 3a0a7f70394012cb22d4f7a0
        owner: ada
        status: error
        archived: 0
        updated_at: 1768478433123
        version: 3
        terms: '["fails","this"]'
        summary: '{"id":"3a0a7f70394012cb22d4f7a0","title":"this fails","owner":"ada","status":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this fails","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeec3o0002-3a0a7f70394012cb22d4f7a0","created_at":"2026-01-15T12:00:32.961Z","updated_at":"2026-01-15T12:00:33.123Z"}'
      - id: 1110c9438e0d9f5a394115e5
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478434258
        version: 7
        terms: '["30","call","in","minutes","prompt","schedule","set","tick"]'
        summary: '{"id":"1110c9438e0d9f5a394115e5","title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeecnt0002-1110c9438e0d9f5a394115e5","created_at":"2026-01-15T12:00:33.682Z","updated_at":"2026-01-15T12:00:34.258Z"}'
      - id: ead24f90f7b7ba868f79ebaa
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478434693
        version: 3
        terms: '["back","call","me"]'
        summary: '{"id":"ead24f90f7b7ba868f79ebaa","title":"call me back","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"call me back","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeed9x0002-ead24f90f7b7ba868f79ebaa","created_at":"2026-01-15T12:00:34.476Z","updated_at":"2026-01-15T12:00:34.693Z"}'
      - id: 7d0f40c8044b254c6b7bfaf5
        owner: hook:issues
        status: waiting
        archived: 0
        updated_at: 1768478435516
        version: 9
        terms: '["opened"]'
        summary: '{"id":"7d0f40c8044b254c6b7bfaf5","title":"opened","owner":"hook:issues","status":"waiting","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"opened","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5","created_at":"2026-01-15T12:00:34.923Z","updated_at":"2026-01-15T12:00:35.516Z"}'
      - id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        status: waiting
        archived: 0
        updated_at: 1768478436203
        version: 6
        terms: '["#slack_channel=C0OPS;","#slack_thread=100.000001;","000001","100","c0ops","channel","hello","slack","thread"]'
        summary: '{"id":"932323c3f328acafa7e0e528","title":"hello","owner":"slack:T0TEAM","status":"waiting","error":null,"labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"hello","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeee8m0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:35.311Z","updated_at":"2026-01-15T12:00:36.203Z"}'
      - id: 21502f658bd7de6eae6a3cf5
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478438554
        version: 6
        terms: '["call","crm","launch"]'
        summary: '{"id":"21502f658bd7de6eae6a3cf5","title":"/call crm__launch","owner":"admin","status":"running","error":null,"labels":{},"archived":false,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call crm__launch","queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:00:36.743Z"}],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeeva0002-21502f658bd7de6eae6a3cf5","created_at":"2026-01-15T12:00:36.539Z","updated_at":"2026-01-15T12:00:38.554Z"}'
  connections:
    sql: |-
      CREATE TABLE `connections` (
      	`actor` text NOT NULL,
      	`upstream` text NOT NULL,
      	`health` text,
      	`protocol` text,
      	`tools_hash` text DEFAULT '' NOT NULL,
      	`tools` text DEFAULT '[]' NOT NULL,
      	PRIMARY KEY(`actor`, `upstream`)
      )
    rows:
      - actor: key:ada
        upstream: admin:wiki:8f2d1fccaccd4ad9
        health: '{"checked_at":"2026-01-15T12:00:25.628Z","duration_ms":244,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  hook_deliveries:
    sql: |-
      CREATE TABLE `hook_deliveries` (
      	`hook_id` text NOT NULL,
      	`id` text NOT NULL,
      	`key` text NOT NULL,
      	`sender_id` text,
      	`event` text,
      	`outcome` text NOT NULL,
      	`detail` text,
      	`chat_id` text,
      	`received_at` integer NOT NULL,
      	`updated_at` integer NOT NULL,
      	PRIMARY KEY(`hook_id`, `id`),
      	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - hook_id: d8a1d7b0564ec9d5
        id: 0mkfeedkc0001383d5781
        key: 36297d25bc23468a01e050837ac087b0427faf186c285c2c5a37dbcafac433b3
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 7d0f40c8044b254c6b7bfaf5
        received_at: 1768478434860
        updated_at: 1768478435166
  hook_slots:
    sql: |-
      CREATE TABLE `hook_slots` (
      	`turn` text PRIMARY KEY NOT NULL,
      	`hook_id` text NOT NULL,
      	`at` integer NOT NULL,
      	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - turn: 7d0f40c8044b254c6b7bfaf5/0
        hook_id: d8a1d7b0564ec9d5
        at: 1768478434995
  hooks:
    sql: |-
      CREATE TABLE `hooks` (
      	`id` text PRIMARY KEY NOT NULL,
      	`slug` text NOT NULL,
      	`rules` text NOT NULL,
      	`sealed` text NOT NULL,
      	`setup` text NOT NULL,
      	`created_at` integer NOT NULL,
      	`updated_at` integer NOT NULL,
      	`forged` integer DEFAULT 0 NOT NULL,
      	`stale` integer DEFAULT 0 NOT NULL,
      	`oversized` integer DEFAULT 0 NOT NULL,
      	`rejected_at` integer
      )
    rows:
      - id: d8a1d7b0564ec9d5
        slug: issues
        rules: '{"verify":"github","prompt":"{{text}}","chat_key":"{{issue}}","when":null,"paused":false,"approve_writes":true,"turns_per_minute":30,"max_backlog":1000}'
        sealed: v1.IExcCg50WFrgWDgB.tWYt4+kCGwicPgAf1QO/MSt34pMNkQPsDcESMhQXJHJp9zbsZG9iImS12cZH5LsSkBldS6NjFW4OQ/mMocqKa4Xc4a+v
        setup: '{"title":null,"labels":{},"model":null,"system_prompt":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}}}'
        created_at: 1768478424374
        updated_at: 1768478424374
        forged: 0
        stale: 0
        oversized: 0
        rejected_at: null
  keys:
    sql: |-
      CREATE TABLE `keys` (
      	`id` text PRIMARY KEY NOT NULL,
      	`token_hash` text NOT NULL,
      	`owner` text NOT NULL,
      	`role` text NOT NULL,
      	`workspace` text,
      	`created_at` integer NOT NULL,
      	`expires_at` integer
      )
    rows:
      - id: 47d4ec7b7c096b48
        token_hash: 430e27dc76db1f5d98235ed1827bb8795450e19dc470d9cfd04d0f56c4d9cd76
        owner: ada
        role: member
        workspace: null
        created_at: 1768478424556
        expires_at: null
  prices:
    sql: |-
      CREATE TABLE `prices` (
      	`model` text PRIMARY KEY NOT NULL,
      	`input` real NOT NULL,
      	`output` real NOT NULL,
      	`cache_read` real,
      	`cache_write` real
      )
    rows:
      - model: compatible/mock
        input: 3
        output: 15
        cache_read: null
        cache_write: null
  run_hours:
    sql: |-
      CREATE TABLE `run_hours` (
      	`owner` text NOT NULL,
      	`start` integer NOT NULL,
      	`total` text NOT NULL,
      	`slots` text NOT NULL,
      	PRIMARY KEY(`owner`, `start`)
      )
    rows:
      - owner: ""
        start: 1768478400000
        total: '{"runs":11,"chat_turn":10,"completed":10,"ms_74":1,"server_eca":10,"server_fcc":10,"server_677":9,"server_f6f":9,"server_1a1":8,"server_fbf":3,"input_tokens":140,"output_tokens":70,"longest":1157,"ms_67":1,"ms_70":1,"ms_57":1,"ms_59":1,"compaction":1,"error":1,"ms_52":1,"failed":1,"ms_66":1,"ms_54":1,"ms_64":1,"ms_63":1,"server_927":1}'
        slots: '{"1768478400000":{"runs":11,"chat_turn":10,"completed":10,"ms_74":1,"server_eca":10,"server_fcc":10,"server_677":9,"server_f6f":9,"server_1a1":8,"server_fbf":3,"input_tokens":140,"output_tokens":70,"longest":1157,"ms_67":1,"ms_70":1,"ms_57":1,"ms_59":1,"compaction":1,"error":1,"ms_52":1,"failed":1,"ms_66":1,"ms_54":1,"ms_64":1,"ms_63":1,"server_927":1}}'
      - owner: ada
        start: 1768478400000
        total: '{"runs":7,"chat_turn":6,"completed":6,"ms_74":1,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"input_tokens":90,"output_tokens":45,"longest":1157,"ms_67":1,"ms_70":1,"ms_57":1,"ms_59":1,"compaction":1,"error":1,"ms_52":1,"failed":1}'
        slots: '{"1768478400000":{"runs":7,"chat_turn":6,"completed":6,"ms_74":1,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"input_tokens":90,"output_tokens":45,"longest":1157,"ms_67":1,"ms_70":1,"ms_57":1,"ms_59":1,"compaction":1,"error":1,"ms_52":1,"failed":1}}'
      - owner: admin
        start: 1768478400000
        total: '{"runs":2,"chat_turn":2,"completed":2,"ms_66":1,"server_eca":2,"server_fcc":2,"server_677":2,"server_f6f":2,"server_1a1":2,"input_tokens":30,"output_tokens":15,"longest":554,"ms_54":1}'
        slots: '{"1768478400000":{"runs":2,"chat_turn":2,"completed":2,"ms_66":1,"server_eca":2,"server_fcc":2,"server_677":2,"server_f6f":2,"server_1a1":2,"input_tokens":30,"output_tokens":15,"longest":554,"ms_54":1}}'
      - owner: hook:issues
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_64":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":461}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_64":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":461}}'
      - owner: slack:T0TEAM
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_63":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"input_tokens":10,"output_tokens":5,"longest":394}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_63":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"input_tokens":10,"output_tokens":5,"longest":394}}'
  runs:
    sql: |-
      CREATE TABLE `runs` (
      	`id` text PRIMARY KEY NOT NULL,
      	`chat_id` text NOT NULL,
      	`owner` text NOT NULL,
      	`actor` text NOT NULL,
      	`kind` text NOT NULL,
      	`status` text NOT NULL,
      	`model` text NOT NULL,
      	`started_at` integer NOT NULL,
      	`duration_ms` integer NOT NULL,
      	`input_tokens` integer NOT NULL,
      	`output_tokens` integer NOT NULL,
      	`version` integer NOT NULL,
      	`servers` text NOT NULL,
      	`summary` text NOT NULL,
      	`timeline` text NOT NULL
      )
    rows:
      - id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478426957
        duration_ms: 1157
        input_tokens: 20
        output_tokens: 10
        version: 6
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":129,"tool_count":3,"outcome":"connected","waited_ms":129,"cached":false},{"slug":"schedule","source":"internal","duration_ms":108,"tool_count":4,"outcome":"connected","waited_ms":108,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":276,"tool_count":3,"cached":false,"waited_ms":339}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":17,"duration_ms":554,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":694,"duration_ms":215,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"first_token_ms":203,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":919,"duration_ms":61,"status":"ok","kind":"tool","name":"notes__remember","step":1,"call_id":"c00000400","source":"internal","server":"notes"},{"start_ms":980,"duration_ms":32,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":1022,"duration_ms":82,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"first_token_ms":73,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478428273
        duration_ms: 606
        input_tokens: 20
        output_tokens: 10
        version: 13
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call crm__export /call wiki__whoami","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":11,"tool_count":3,"outcome":"connected","waited_ms":11,"cached":false},{"slug":"schedule","source":"internal","duration_ms":11,"tool_count":4,"outcome":"connected","waited_ms":11,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":276,"tool_count":3,"cached":true,"waited_ms":1}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":22,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":31,"duration_ms":53,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"first_token_ms":47,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":106,"duration_ms":268,"status":"ok","kind":"tool","name":"crm__export","step":1,"call_id":"c00000a00","source":"admin","server":"crm"},{"start_ms":143,"duration_ms":321,"status":"ok","kind":"tool","name":"wiki__whoami","step":1,"call_id":"c00000a01","source":"admin","server":"wiki"},{"start_ms":465,"duration_ms":21,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":493,"duration_ms":111,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"first_token_ms":72,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478429063
        duration_ms: 808
        input_tokens: 20
        output_tokens: 10
        version: 21
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call guarded__whoami","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":23,"tool_count":3,"outcome":"connected","waited_ms":23,"cached":false},{"slug":"schedule","source":"internal","duration_ms":22,"tool_count":4,"outcome":"connected","waited_ms":22,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":276,"tool_count":3,"cached":true,"waited_ms":5}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":70,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":98,"duration_ms":66,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"first_token_ms":53,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":190,"duration_ms":131,"status":"ok","kind":"wait","name":"approval"},{"start_ms":334,"duration_ms":81,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":416,"duration_ms":231,"status":"ok","kind":"tool","name":"guarded__whoami","step":1,"call_id":"c00000h00","source":"admin","server":"guarded"},{"start_ms":648,"duration_ms":42,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":708,"duration_ms":99,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"first_token_ms":84,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfee9x70002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478430139
        duration_ms: 233
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":6,"tool_count":3,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"schedule","source":"internal","duration_ms":6,"tool_count":4,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":20,"duration_ms":43,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":90,"duration_ms":110,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"first_token_ms":109,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeea8p0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478430553
        duration_ms: 266
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"second","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":41,"tool_count":3,"outcome":"connected","waited_ms":41,"cached":false},{"slug":"schedule","source":"internal","duration_ms":22,"tool_count":4,"outcome":"connected","waited_ms":22,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":0,"duration_ms":1,"status":"ok","kind":"queue","name":"queue"},{"start_ms":1,"duration_ms":114,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":131,"duration_ms":134,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"first_token_ms":134,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeean2000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 1768478431070
        duration_ms: 145
        input_tokens: 10
        output_tokens: 5
        version: 7
        servers: "  "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"compacted":{"messages":2,"through_message_id":4}}'
        timeline: '[{"start_ms":57,"duration_ms":83,"status":"ok","kind":"model","name":"compatible/mock","step":1,"first_token_ms":80,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeeax40002-2f4e66da43819496005e3ba4
        chat_id: 2f4e66da43819496005e3ba4
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478431432
        duration_ms: 280
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":34,"tool_count":3,"outcome":"connected","waited_ms":34,"cached":false},{"slug":"schedule","source":"internal","duration_ms":34,"tool_count":4,"outcome":"connected","waited_ms":34,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":0,"duration_ms":1,"status":"ok","kind":"queue","name":"queue"},{"start_ms":5,"duration_ms":47,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":105,"duration_ms":121,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"first_token_ms":121,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":250,"duration_ms":30,"status":"in_progress","kind":"wait","name":"approval"}]'
      - id: 0mkfeebb40002-e388755dba010aa9c581cfa5
        chat_id: e388755dba010aa9c581cfa5
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478431936
        duration_ms: 331
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":41,"tool_count":3,"outcome":"connected","waited_ms":41,"cached":false},{"slug":"schedule","source":"internal","duration_ms":41,"tool_count":4,"outcome":"connected","waited_ms":41,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":29,"duration_ms":72,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":106,"duration_ms":140,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"first_token_ms":140,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":247,"duration_ms":84,"status":"in_progress","kind":"wait","name":"tool_result"}]'
      - id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
        chat_id: 3a0a7f70394012cb22d4f7a0
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 1768478432964
        duration_ms: 148
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"this fails","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":16,"tool_count":3,"outcome":"connected","waited_ms":16,"cached":false},{"slug":"schedule","source":"internal","duration_ms":15,"tool_count":4,"outcome":"connected","waited_ms":15,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":244,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"}}'
        timeline: '[{"start_ms":0,"duration_ms":1,"status":"ok","kind":"queue","name":"queue"},{"start_ms":1,"duration_ms":35,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":37,"duration_ms":110,"status":"error","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"error":"HTTP 401: Bad key"}]'
      - id: 0mkfeecnt0002-1110c9438e0d9f5a394115e5
        chat_id: 1110c9438e0d9f5a394115e5
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478433689
        duration_ms: 554
        input_tokens: 20
        output_tokens: 10
        version: 7
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":42,"tool_count":3,"outcome":"connected","waited_ms":42,"cached":false},{"slug":"schedule","source":"internal","duration_ms":42,"tool_count":4,"outcome":"connected","waited_ms":42,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":99,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":17},{"start_ms":100,"duration_ms":66,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":17,"first_token_ms":65,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":166,"duration_ms":247,"status":"ok","kind":"tool","name":"schedule__set","step":1,"call_id":"c00000400","source":"internal","server":"schedule"},{"start_ms":414,"duration_ms":17,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":17},{"start_ms":435,"duration_ms":118,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":17,"first_token_ms":117,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeed9x0002-ead24f90f7b7ba868f79ebaa
        chat_id: ead24f90f7b7ba868f79ebaa
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478434485
        duration_ms: 178
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"call me back","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":30,"tool_count":3,"outcome":"connected","waited_ms":30,"cached":false},{"slug":"schedule","source":"internal","duration_ms":30,"tool_count":4,"outcome":"connected","waited_ms":30,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":2,"duration_ms":56,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":17},{"start_ms":59,"duration_ms":98,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":17,"first_token_ms":98,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5
        chat_id: 7d0f40c8044b254c6b7bfaf5
        owner: hook:issues
        actor: hook:issues
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478435041
        duration_ms: 461
        input_tokens: 10
        output_tokens: 5
        version: 9
        servers: " notes schedule "
        summary: '{"first_message":"opened","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":19,"tool_count":3,"outcome":"connected","waited_ms":19,"cached":false},{"slug":"schedule","source":"internal","duration_ms":19,"tool_count":4,"outcome":"connected","waited_ms":19,"cached":false}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":12,"duration_ms":50,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":11},{"start_ms":71,"duration_ms":377,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":11,"first_token_ms":377,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeee8m0003-932323c3f328acafa7e0e528
        chat_id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        actor: slack:T0TEAM:U0ADA
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478435734
        duration_ms: 394
        input_tokens: 10
        output_tokens: 5
        version: 6
        servers: " notes schedule slack crm guarded "
        summary: '{"first_message":"hello","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":25,"tool_count":3,"outcome":"connected","waited_ms":25,"cached":false},{"slug":"schedule","source":"internal","duration_ms":25,"tool_count":4,"outcome":"connected","waited_ms":25,"cached":false},{"slug":"slack","source":"internal","duration_ms":25,"tool_count":4,"outcome":"connected","waited_ms":25,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":21,"duration_ms":58,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":80,"duration_ms":312,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"first_token_ms":193,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"stop"}]'
      - id: 0mkfeeeva0002-21502f658bd7de6eae6a3cf5
        chat_id: 21502f658bd7de6eae6a3cf5
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478436550
        duration_ms: 2013
        input_tokens: 10
        output_tokens: 5
        version: 6
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":14,"tool_count":3,"outcome":"connected","waited_ms":14,"cached":false},{"slug":"schedule","source":"internal","duration_ms":14,"tool_count":4,"outcome":"connected","waited_ms":14,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":1850,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":1197,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":0,"duration_ms":61,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":17},{"start_ms":61,"duration_ms":166,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":17,"first_token_ms":166,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"finish_reason":"tool_calls"},{"start_ms":268,"duration_ms":1745,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]'
  servers:
    sql: |-
      CREATE TABLE `servers` (
      	`slug` text PRIMARY KEY NOT NULL,
      	`upstream` text NOT NULL,
      	`url` text NOT NULL,
      	`header_names` text NOT NULL,
      	`sealed` text NOT NULL,
      	`options` text NOT NULL,
      	`created_at` integer NOT NULL,
      	`updated_at` integer NOT NULL,
      	`health` text,
      	`protocol` text,
      	`tools_hash` text DEFAULT '' NOT NULL,
      	`tools` text DEFAULT '[]' NOT NULL
      )
    rows:
      - slug: crm
        upstream: admin:crm:5d0766d183b3045b
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.QBz/4GeWkoCvD6HB.5awg8J4N2joNMePk19FJKA8S80CtMhZhGaP+Vjq+EneMQuwhS8a8X9CGgrRfe4w/mxWAHwiBu+am2FN1fQzzg/xBj8J5YXoxE5Uo/uNH/F891jOblNi50Fm/hU/VmCyLjQ6rejtddQ==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":["drop_*"],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"enabled":true,"auth":null}'
        created_at: 1768478421711
        updated_at: 1768478421711
        health: '{"checked_at":"2026-01-15T12:00:23.837Z","duration_ms":1850,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: guarded
        upstream: admin:guarded:841c48da185fc7a2
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.s0OHGkAgUq+zIyvf.FSfTp853IP5nzCg02ZZTiLnuu04ynxltVIlddAm0YdrCr/UvVn2+mywEpPkoT8Zcy2Ze80TjWmSqKfE485WCo5Y3pRQIb3Jq3/nvLehPbG/8vCxSdMuKV044gvE0d5D2UjkpukypJQ==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"always","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"enabled":true,"auth":null}'
        created_at: 1768478422534
        updated_at: 1768478422534
        health: '{"checked_at":"2026-01-15T12:00:23.863Z","duration_ms":1197,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: wiki
        upstream: admin:wiki:8f2d1fccaccd4ad9
        url: https://wiki.example/mcp
        header_names: "[]"
        sealed: v1.m4oYLnNjVo7pfpjy.SV7dT3oy2ZHC6IZRPuox2TGgoiCiuaHTQAFZDPs6kECVKL6Mhn49xkSneRvFKm6Y+d59ssnjHCgJiifKDeOr
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"enabled":true,"auth":{"type":"oauth","scope":"user"}}'
        created_at: 1768478422999
        updated_at: 1768478422999
        health: null
        protocol: null
        tools_hash: ""
        tools: "[]"
  sessions:
    sql: |-
      CREATE TABLE `sessions` (
      	`id` text PRIMARY KEY NOT NULL,
      	`key_hash` text,
      	`expires_at` integer NOT NULL
      )
    rows:
      - id: 2aa70c833f83893c6af14311f1454831d17fa4f8fd7a1c6003180d0df80a17ce
        key_hash: 430e27dc76db1f5d98235ed1827bb8795450e19dc470d9cfd04d0f56c4d9cd76
        expires_at: 1769083224719
  slack_access:
    sql: |-
      CREATE TABLE `slack_access` (
      	`id` integer PRIMARY KEY NOT NULL,
      	`access` text NOT NULL
      )
    rows:
      - id: 1
        access: '{"users":["U0ADA"],"admins":null,"allow_guests":false,"allow_external":false,"allow_bots":false}'
  slack_channels:
    sql: |-
      CREATE TABLE `slack_channels` (
      	`id` text PRIMARY KEY NOT NULL,
      	`settings` text NOT NULL
      )
    rows:
      - id: C0OPS
        settings: '{"model":null,"system_prompt":"Be brief.","servers":null,"mode":"normal","users":null,"deliverers":[]}'
  task_statuses:
    sql: |-
      CREATE TABLE `task_statuses` (
      	`id` integer PRIMARY KEY NOT NULL,
      	`workspace` text NOT NULL,
      	`slug` text NOT NULL,
      	`state` text NOT NULL,
      	`summary` text NOT NULL,
      	`link` text,
      	`at` integer NOT NULL,
      	FOREIGN KEY (`workspace`) REFERENCES `workspaces`(`name`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - id: 1
        workspace: desk
        slug: review
        state: working
        summary: Reading
        link: null
        at: 1768478426774
  tasks:
    sql: |-
      CREATE TABLE `tasks` (
      	`workspace` text NOT NULL,
      	`slug` text NOT NULL,
      	`status_id` integer NOT NULL,
      	PRIMARY KEY(`workspace`, `slug`),
      	FOREIGN KEY (`workspace`) REFERENCES `workspaces`(`name`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - workspace: desk
        slug: review
        status_id: 1
  usage:
    sql: |-
      CREATE TABLE `usage` (
      	`month` text NOT NULL,
      	`owner` text NOT NULL,
      	`model` text NOT NULL,
      	`run_count` integer NOT NULL,
      	`input_tokens` integer NOT NULL,
      	`output_tokens` integer NOT NULL,
      	`cache_read_tokens` integer NOT NULL,
      	`cache_write_tokens` integer NOT NULL,
      	PRIMARY KEY(`month`, `owner`, `model`)
      )
    rows:
      - month: 2026-01
        owner: ada
        model: compatible/mock
        run_count: 6
        input_tokens: 90
        output_tokens: 45
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: admin
        model: compatible/mock
        run_count: 2
        input_tokens: 30
        output_tokens: 15
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: hook:issues
        model: compatible/mock
        run_count: 1
        input_tokens: 10
        output_tokens: 5
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: slack:T0TEAM
        model: compatible/mock
        run_count: 1
        input_tokens: 10
        output_tokens: 5
        cache_read_tokens: 0
        cache_write_tokens: 0
  workspaces:
    sql: |-
      CREATE TABLE `workspaces` (
      	`name` text PRIMARY KEY NOT NULL,
      	`id` text NOT NULL,
      	`owner` text NOT NULL,
      	`options` text NOT NULL,
      	`created_at` integer NOT NULL
      )
    rows:
      - name: desk
        id: 318caf0a1c924ff55e9ec148
        owner: ada
        options: '{"actors":[],"approval":"never","approvers":null,"call_timeout_ms":null}'
        created_at: 1768478426326
rest:
  - CREATE INDEX `chats_by_owner` ON `chats` (`owner`,`archived`,`status`,`updated_at`,`id`)
  - CREATE INDEX `chats_by_time` ON `chats` (`archived`,`status`,`updated_at`,`id`)
  - CREATE INDEX `hook_deliveries_by_outcome` ON `hook_deliveries` (`hook_id`,`outcome`,`chat_id`)
  - CREATE INDEX `hook_slots_by_time` ON `hook_slots` (`hook_id`,`at`)
  - CREATE UNIQUE INDEX `hooks_slug_unique` ON `hooks` (`slug`)
  - CREATE UNIQUE INDEX `keys_token_hash_unique` ON `keys` (`token_hash`)
  - CREATE INDEX `runs_by_chat` ON `runs` (`chat_id`,`id`)
  - CREATE INDEX `runs_by_owner` ON `runs` (`owner`,`id`)
  - CREATE INDEX `runs_open` ON `runs` (`id`) WHERE status = 'in_progress'
  - CREATE INDEX `sessions_by_expiry` ON `sessions` (`expires_at`)
  - CREATE INDEX `task_statuses_by_task` ON `task_statuses` (`workspace`,`slug`,`id`)
  - CREATE INDEX `tasks_by_activity` ON `tasks` (`status_id`)
