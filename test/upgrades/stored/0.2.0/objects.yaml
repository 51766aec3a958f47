# Each Durable Object: its alarm, its keys and its tables.
- binding: CHAT
  name: budget:ada
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 0
      runs:
        0mkfeds5a0002-a171b214ccc825328946696c:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478407401
        0mkfedse40008-a171b214ccc825328946696c:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478407552
        0mkfedsi7000f-a171b214ccc825328946696c:
          tokens: 30
          counted: 0
          published: true
          charged_at: 1768478407696
        0mkfedsmt0002-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478407784
        0mkfedsoo0006-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478407829
        0mkfedspw000a-3920c853ebf174b142223684:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478407912
        0mkfedsrn0002-ac360371514ed6aadad08f53:
          tokens: 15
          counted: 0
          charged_at: 1768478407936
        0mkfedsti0002-b6aae707d39b31db27c693ec:
          tokens: 15
          counted: 0
          charged_at: 1768478408015
      limit: 1000000
  tables: {}
  rest: []
- binding: CHAT
  name: budget:cy
  alarm: null
  kv:
    account:
      month: 2026-01
      total: 0
      runs:
        0mkfee09r0002-a22874a96f9acae17ae60529:
          tokens: 15
          counted: 0
          published: true
          charged_at: 1768478417716
      limit: 15
  tables: {}
  rest: []
- binding: CHAT
  name: monitor:alerts
  alarm: 1768478422474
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
          text: '{"watches":[{"alert":{"slug":"pager","id":"3bcc5a7d6fd0a9dad2d26d90","actor":"key:admin","origin":"https://dunlin.example","kinds":["delivery_failed"],"url":"https://pager.example/***","sealed":"v1.lNBH16otVWWMk+FL.urHQhUFobSHz1g4r1XkmJwtKnGmz95h8Wl6a9Ibre5tCRWtc/LYYmGULwPYhXQrUUX/VJG8jmzwBd3Fm","slack_channel":null,"thresholds":{},"created_at":1768478412066,"updated_at":1768478412066},"conditions":{"delivery_failed":[{"subject":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","message":"A reply in a chat of admin was not delivered: callback_url answered HTTP 410, which asks for no retry.","resolution":"The failed delivery in a chat of admin is cleared.","path":"/runs/0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","id":"b4523aaebccda521e2504b47","since":1768478417100,"phase":"firing","starts":1}]}}],"awake_until":1768478477452}'
        - name: last_job_id
          part: 0
          text: "1"
        - name: queue/3bcc5a7d6fd0a9dad2d26d90/url/last
          part: 0
          text: '{"at":"2026-01-15T12:00:17.110Z","error":null}'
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
  name: 681ef7e78ffe4f58eea94f8d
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
          text: '{"title":"Count","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":{"required":["total"]},"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"681ef7e78ffe4f58eea94f8d","archived":false,"first_message":"Count","created_at":1768478409313,"auto_title":"e1e7b894"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfedtuq0002-681ef7e78ffe4f58eea94f8d","updated_at":1768478409895,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:bob","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b 69d1d5e4"'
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
          run_id: 0mkfedtuq0002-681ef7e78ffe4f58eea94f8d
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Count"}],"actor":"key:bob","run_id":"0mkfedtuq0002-681ef7e78ffe4f58eea94f8d","created_at":"2026-01-15T12:00:09.314Z"}'
        - id: 4
          role: assistant
          size: 214
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"{\"total\": 1}"}],"model":"compatible/mock","run_id":"0mkfedtuq0002-681ef7e78ffe4f58eea94f8d","output":{"total":1},"created_at":"2026-01-15T12:00:09.894Z"}'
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
  name: 3951384722544447237bfdd3
  alarm: 1768480218212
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
          text: '{"title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"3951384722544447237bfdd3","archived":false,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","created_at":1768478418194,"auto_title":"d6d45466"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":9,"last_message_id":8,"last_run_id":"0mkfee0pe0002-3951384722544447237bfdd3","updated_at":1768478418272,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/schedule/tally
          part: 0
          text: '{"last_id":1,"day":20468,"set_that_day":1}'
        - name: server/schedule/schedule/1
          part: 0
          text: '{"cron":null,"time_zone":"UTC","due_at":1768480218212,"prompt":"tick","actor":"key:admin","trusted_until":null,"id":1}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:admin","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979 69d1d5e4"'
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
          run_id: 0mkfee0pe0002-3951384722544447237bfdd3
          reply_id: 8
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}"}],"actor":"key:admin","run_id":"0mkfee0pe0002-3951384722544447237bfdd3","created_at":"2026-01-15T12:00:18.194Z"}'
        - id: 4
          role: assistant
          size: 287
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"schedule__set","input":{"prompt":"tick","in_minutes":30},"replay":{"call_id":"call_16"}}],"model":"compatible/mock","run_id":"0mkfee0pe0002-3951384722544447237bfdd3","created_at":"2026-01-15T12:00:18.208Z"}'
        - id: 7
          role: tool
          size: 267
          body: '{"id":7,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick","is_error":false}],"run_id":"0mkfee0pe0002-3951384722544447237bfdd3","created_at":"2026-01-15T12:00:18.224Z"}'
        - id: 8
          role: assistant
          size: 261
          body: '{"id":8,"role":"assistant","parts":[{"type":"text","text":"Results: Schedule 1, set by key:admin, once on Thursday 2026-01-15 12:30 UTC: tick"}],"model":"compatible/mock","run_id":"0mkfee0pe0002-3951384722544447237bfdd3","created_at":"2026-01-15T12:00:18.270Z"}'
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
          due_at: 1768480218212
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
      worked_at: 1768478417389
      unreadable: []
      failed: []
      isFinished: true
  tables: {}
  rest: []
- binding: CHAT
  name: a32af6a91e7d3bf005d78ab4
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
          text: '{"title":"this is refused","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.tmUsUjmX1Rwmbm7x.g7Zv0WLcM3UXBiW5uvEe5V6ZohfVj4YKcnBBW+YPn22dlxY1yCjYhEReOKNy7BBjdj8lX5P/61IpxqhcZirLxbp4Dlc="}},"owner":"admin","draft":false,"id":"a32af6a91e7d3bf005d78ab4","archived":false,"first_message":"this is refused","created_at":1768478412123,"auto_title":"c22c5423"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":4,"last_run_id":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","updated_at":1768478412170,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:admin","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979 69d1d5e4"'
        - name: given_up/0mkfedw0s0002-a32af6a91e7d3bf005d78ab4
          part: 0
          text: '[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry.","job_id":6,"reply_id":4,"output":{"outcome":"completed","run_id":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","actor":"key:admin","error":null,"unavailable_servers":["wiki"],"needs_auth":["wiki"]}}]'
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
          run_id: 0mkfedw0s0002-a32af6a91e7d3bf005d78ab4
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this is refused"}],"actor":"key:admin","run_id":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","created_at":"2026-01-15T12:00:12.124Z"}'
        - id: 4
          role: assistant
          size: 204
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: this is refused"}],"model":"compatible/mock","run_id":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","created_at":"2026-01-15T12:00:12.144Z"}'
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
  name: 9b1e0c2299c0ae9a6af12b7a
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
          text: '{"title":"first through /v1","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"client":{},"channels":{},"owner":"bob","draft":false,"id":"9b1e0c2299c0ae9a6af12b7a","archived":false,"first_message":"first through /v1","created_at":1768478409963,"auto_title":"eeca9040"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a","updated_at":1768478410003,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: exchange
          part: 0
          text: '{"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef","ticket":2,"after":0,"reported":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"spent":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"has_written":false,"histories":{"1e09bd5efd558cdc9cbe034969a825945e414f7bf9c6c532b2c2ab107c58e4ec":{"after":4,"reported":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}},"ended":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478410003},"given":{"through":4,"outcome":"completed","error":null,"pending_actions":[],"total":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"untrusted_sources":[],"at":1768478410003},"given_at":1768478410005,"has_waited":false}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[{"id":"5103bda4fc11fd2abe6d2eb8-mkfedtny","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.070Z"}],"asked_at":1768478409968}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          run_id: 0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first through /v1"}],"actor":"key:bob","run_id":"0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a","created_at":"2026-01-15T12:00:09.967Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a","created_at":"2026-01-15T12:00:10.002Z"}'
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
  name: 12c5f3fe6c4d404d9c17eb31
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
          text: '{"title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"12c5f3fe6c4d404d9c17eb31","archived":false,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","created_at":1768478409037,"auto_title":"e8592784"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":7,"last_message_id":6,"last_run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","updated_at":1768478409097,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[],"asked_at":1768478409038}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          run_id: 0mkfedtn10002-12c5f3fe6c4d404d9c17eb31
          reply_id: 6
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call memory__save {\"text\":\"Bob drinks rooibos\"}"}],"actor":"key:bob","run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.038Z"}'
        - id: 4
          role: assistant
          size: 281
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"memory__save","input":{"text":"Bob drinks rooibos"},"replay":{"call_id":"call_9"}}],"model":"compatible/mock","run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.065Z"}'
        - id: 5
          role: tool
          size: 237
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as 5103bda4fc11fd2abe6d2eb8-mkfedtny.","is_error":false}],"run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.075Z"}'
        - id: 6
          role: assistant
          size: 231
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as 5103bda4fc11fd2abe6d2eb8-mkfedtny."}],"model":"compatible/mock","run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.096Z"}'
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"60011713c48325d9b11c8f3a","archived":false,"first_message":null,"created_at":1768478408164}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":3,"last_message_id":0,"last_run_id":null,"updated_at":1768478408187,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  alarm: 1768478452952
  kv:
    awake_until: 1768478477968
  tables: {}
  rest: []
- binding: CHAT
  name: c4baad6a7dcc048adc1deac5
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
          text: '{"title":"Keep these","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"c4baad6a7dcc048adc1deac5","archived":false,"first_message":"Keep these","created_at":1768478409126,"auto_title":"a0276b7f"}'
        - name: state
          part: 0
          text: '{"version":10,"last_id":11,"last_message_id":10,"last_run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","updated_at":1768478409263,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"first_readable_file":3}'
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
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[{"id":"5103bda4fc11fd2abe6d2eb8-mkfedtny","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.070Z"}],"asked_at":1768478409128}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
        - name: message/000000000009/file/0
          part: 0
          text: '{"media_type":"text/csv","name":"a.csv","data":"YSxi","size":3}'
        - name: message/000000000009/file/0/text/0
          part: 0
          text: '"a,b"'
        - name: message/000000000009/file/0/outline
          part: 0
          text: '{"length":3,"bytes":3,"lines":1,"breaks":[0]}'
        - name: turn_files/6
          part: 0
          text: '{"written_files":[{"type":"file","media_type":"text/csv","name":"a.csv","size":3,"id":"9-0","written":true}]}'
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
          run_id: 0mkfedtpj0002-c4baad6a7dcc048adc1deac5
          reply_id: 4
          error: "null"
        - ticket: 6
          outcome: completed
          run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
          reply_id: 10
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"Keep these"},{"type":"file","media_type":"text/plain","name":"notes.txt","size":16,"id":"3-0"},{"type":"file","media_type":"application/pdf","name":"plan.pdf","size":581,"pages":1,"id":"3-1"},{"type":"file","media_type":"image/png","name":"dot.png","size":70,"id":"3-2"}],"actor":"key:bob","run_id":"0mkfedtpj0002-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.127Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfedtpj0002-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.169Z"}'
        - id: 7
          role: user
          size: 223
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}"}],"actor":"key:bob","run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.199Z"}'
        - id: 8
          role: assistant
          size: 283
          body: '{"id":8,"role":"assistant","parts":[{"type":"tool_call","id":"c00000800","name":"write_file","input":{"name":"a.csv","content":"a,b"},"replay":{"call_id":"call_10"}}],"model":"compatible/mock","run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.230Z"}'
        - id: 9
          role: tool
          size: 344
          body: '{"id":9,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000800","text":"Wrote \"a.csv\", 3 bytes. The person gets it with the reply.","is_error":false},{"type":"file","media_type":"text/csv","name":"a.csv","size":3,"id":"9-0","written":true}],"run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.236Z"}'
        - id: 10
          role: assistant
          size: 249
          body: '{"id":10,"role":"assistant","parts":[{"type":"text","text":"Results: Wrote \"a.csv\", 3 bytes. The person gets it with the reply."}],"model":"compatible/mock","run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.263Z"}'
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
  name: abe8b4e0e9de7d16a7f183ff
  alarm: 1768564810344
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":"f31810bf78853ed767df9b21","inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"abe8b4e0e9de7d16a7f183ff","archived":false,"first_message":"/call guarded__whoami","created_at":1768478410292,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":10,"last_message_id":6,"last_run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","updated_at":1768478410344,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0","after_message_id":0,"reply_id":6,"calls":[{"id":"c00000600","stage":"approval","server":"admin:guarded:9735990b69556874","approvers":null,"expires_at":1768564810344}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","chat_id":"abe8b4e0e9de7d16a7f183ff","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:10.293Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":250,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":97,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":5,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":13},{"start_ms":7,"duration_ms":43,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":13,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":39,"finish_reason":"tool_calls"},{"start_ms":51,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}},"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:bob","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b 69d1d5e4"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:bob","run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","created_at":"2026-01-15T12:00:10.293Z"}'
        - id: 6
          role: assistant
          size: 258
          body: '{"id":6,"role":"assistant","parts":[{"type":"tool_call","id":"c00000600","name":"guarded__whoami","input":{},"replay":{"call_id":"call_13"}}],"model":"compatible/mock","run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","created_at":"2026-01-15T12:00:10.343Z"}'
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
          due_at: 1768564810344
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
  name: c24fd553c8daf3e726774a52
  alarm: 1768478421083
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
          text: '{"title":"/call shop__ship","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"c24fd553c8daf3e726774a52","archived":false,"first_message":"/call shop__ship","created_at":1768478410629,"auto_title":"37aaf34a"}'
        - name: state
          part: 0
          text: '{"version":17,"last_id":16,"last_message_id":4,"last_run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","updated_at":1768478420083,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":8,"text":"queued with a file","actor":"key:bob","created_at":"2026-01-15T12:00:11.752Z"}],"turn":{"ticket":2,"actor":"key:bob","key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"working","server":"admin:shop:c1da3af4c6424a2c"}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfeduva0002-c24fd553c8daf3e726774a52","chat_id":"c24fd553c8daf3e726774a52","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:00:10.630Z","duration_ms":0,"summary":{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":97,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":17,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":19,"duration_ms":44,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":34,"finish_reason":"tool_calls"},{"start_ms":64,"duration_ms":30,"status":"ok","kind":"tool","name":"shop__ship","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":94,"duration_ms":0,"status":"in_progress","kind":"wait","name":"task","server":"shop"}],"assistant_version":2},"asleep":true},"has_no_results":true}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[{"id":"5103bda4fc11fd2abe6d2eb8-mkfedtny","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.070Z"}],"asked_at":1768478410631}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"ship"},"server":"admin:shop:c1da3af4c6424a2c","workspace":null,"since":1768478410724,"questions":[],"count":0,"resume":{"via":"task","id":"shipment-1","answers":{},"answered":[],"poll_ms":1000}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          text: '{"text":"queued with a file","held":[{"place":"queue/8/0","part":{"type":"file","media_type":"text/plain","name":"late.txt","size":10}}],"key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0"}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__ship"}],"actor":"key:bob","run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","created_at":"2026-01-15T12:00:10.630Z"}'
        - id: 4
          role: assistant
          size: 253
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__ship","input":{},"replay":{"call_id":"call_15"}}],"model":"compatible/mock","run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","created_at":"2026-01-15T12:00:10.694Z"}'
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
        - id: 16
          destination: call/c00000400
          due_at: 1768478421083
          failures: 0
          body: '{"type":"follow_call","run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","call_id":"c00000400"}'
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
  alarm: 1768478712965
  kv:
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:00:11.963Z
  tables:
    line:
      sql: |-
        CREATE TABLE line (
              id integer primary key autoincrement, chat_id text not null, assistant text not null,
              due_at integer not null, failures integer not null default 0)
      rows:
        - id: 1
          chat_id: 67893f436d2592c752f91a1a
          assistant: stopped
          due_at: 1768478412004
          failures: 0
  rest:
    - CREATE INDEX line_by_time on line (due_at)
- binding: CHAT
  name: e0a07eb388a52ad9fe1ce397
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
          text: '{"title":"I am a visitor","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"visitor":"guest:7","model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":true,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"e0a07eb388a52ad9fe1ce397","archived":false,"first_message":"I am a visitor","created_at":1768478410183,"auto_title":"262482f3"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeduiv0002-e0a07eb388a52ad9fe1ce397","updated_at":1768478410209,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"visitor:bob:guest:7"},"memories":[],"asked_at":1768478410184}'
        - name: tools
          part: 0
          text: '{"request":"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"visitor:bob:guest:7\",\"none\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          run_id: 0mkfeduiv0002-e0a07eb388a52ad9fe1ce397
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"I am a visitor"}],"actor":"visitor:bob:guest:7","run_id":"0mkfeduiv0002-e0a07eb388a52ad9fe1ce397","created_at":"2026-01-15T12:00:10.183Z"}'
        - id: 4
          role: assistant
          size: 203
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: I am a visitor"}],"model":"compatible/mock","run_id":"0mkfeduiv0002-e0a07eb388a52ad9fe1ce397","created_at":"2026-01-15T12:00:10.209Z"}'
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
      began_at: 1768478406060
      after: ""
      failures: 0
      done: true
  tables: {}
  rest: []
- binding: CHAT
  name: 5142dd26c7cacf6c9719fff7
  alarm: 1771070408964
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","plan_approved":false,"parent_id":null,"inline_servers":[],"tools":[],"channels":{},"replay":{"of":"0mkfedti50002-9025c75e4e6c61a6eabca081","by":{"actor":"key:bob","key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0"},"live_reads":false},"owner":"bob","draft":true,"id":"5142dd26c7cacf6c9719fff7","archived":false,"first_message":null,"created_at":1768478408964}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":0,"last_run_id":"0mkfedtl40004-5142dd26c7cacf6c9719fff7","updated_at":1768478409020,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"summaries":[]}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[],"asked_at":1768478408867}'
        - name: replay
          part: 0
          text: '{"run_id":"0mkfedtl40004-5142dd26c7cacf6c9719fff7","replay_of":"0mkfedti50002-9025c75e4e6c61a6eabca081","outcome":"completed","error":null,"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}],"differences":[],"original":{"reply":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","calls":[{"name":"knowledge__search","input":{"query":"refund"}}]}}'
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
          run_id: 0mkfedtl40004-5142dd26c7cacf6c9719fff7
          reply_id: 7
          error: "null"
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
          due_at: 1771070408964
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
          text: '{"title":"hello","labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"assistant":null,"model":null,"system_prompt":"Be brief.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"group","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"slack":{"channel":"C0OPS","thread_ts":"100.000001","origin":"https://dunlin.example"}},"owner":"slack:T0TEAM","draft":false,"id":"932323c3f328acafa7e0e528","archived":false,"first_message":"hello","created_at":1768478418448,"auto_title":"4f9f2cab"}'
        - name: state
          part: 0
          text: '{"version":6,"last_id":8,"last_message_id":6,"last_run_id":"0mkfee0yc0003-932323c3f328acafa7e0e528","updated_at":1768478418590,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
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
          text: '{"request":"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]]","remote":{"version":"6b0493ab88abc0ccfba6c960224db7aa194ea044722b6d58d25cebb516fff62a","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"slack:T0TEAM:U0ADA\",\"allowed_in_groups\",null,null,[]] 6b0493ab88abc0ccfba6c960224db7aa194ea044722b6d58d25cebb516fff62a 7fddc006"'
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
          run_id: 0mkfee0yc0003-932323c3f328acafa7e0e528
          reply_id: 6
          error: "null"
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
          body: '{"id":4,"role":"user","parts":[{"type":"text","text":"[ada (U0ADA) writes in Slack]\nhello"}],"actor":"slack:T0TEAM:U0ADA","run_id":"0mkfee0yc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:18.516Z"}'
        - id: 6
          role: assistant
          size: 225
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"You said: [ada (U0ADA) writes in Slack]\nhello"}],"model":"compatible/mock","run_id":"0mkfee0yc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:18.589Z"}'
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
  name: a2fad5f7006fc58cfea5080c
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"eve","draft":false,"id":"a2fad5f7006fc58cfea5080c","archived":false,"first_message":null,"created_at":1768478417799,"auto_title":"7f0db40a"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478418098,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: 662b5b8dc9a4362f01cc204c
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
          text: '{"title":"this fails","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"662b5b8dc9a4362f01cc204c","archived":false,"first_message":"this fails","created_at":1768478408076,"auto_title":"6fdda034"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":4,"last_message_id":3,"last_run_id":"0mkfedswc0002-662b5b8dc9a4362f01cc204c","updated_at":1768478408123,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"queue":[],"turn":null,"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:ada","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLBbsMgDEB/pfKZL+A7dpsmxMBbvAaMDFlXRfn3KoJF3ZJKPXIEy9Z70nudIdqAoMFJMAZ/EksBBR6zE0qFOIKGlwFPdXQqzCMooJimYrIbMFjQM5RrWo/w+xe6dT8JJ5RCmEHPy6JA0HrDcbyC/rBjRgXkMSQuGMv2lXkSt96xPlAEBRnlG6XSbU/TiBvsov46jHaKbjh0qKOeHBrsf4fLwDbQoUMd9eTQYO8cPicrHn3HPTXCJ5raXLrt6pHLvq3Npdu+HrnsG7vQmToObMV7oq5q0W1ahxb7rqpFt1EdWvwW9XYD","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3 65443d22"'
        - name: marks
          part: 0
          text: '[{"after":3,"run_id":"0mkfedswc0002-662b5b8dc9a4362f01cc204c","outcome":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"created_at":"2026-01-15T12:00:08.122Z"}]'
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
          run_id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"this fails"}],"actor":"key:ada","run_id":"0mkfedswc0002-662b5b8dc9a4362f01cc204c","created_at":"2026-01-15T12:00:08.077Z"}'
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
          text: '{"title":"first","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"3920c853ebf174b142223684","archived":false,"first_message":"first","created_at":1768478407732,"auto_title":"4881d841"}'
        - name: state
          part: 0
          text: '{"version":9,"last_id":12,"last_message_id":8,"last_run_id":"0mkfedsoo0006-3920c853ebf174b142223684","updated_at":1768478407877,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true,"side_runs":{},"summaries":[4]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:ada","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLBbsMgDEB/pfKZL+A7dpsmxMBbvAaMDFlXRfn3KoJF3ZJKPXIEy9Z70nudIdqAoMFJMAZ/EksBBR6zE0qFOIKGlwFPdXQqzCMooJimYrIbMFjQM5RrWo/w+xe6dT8JJ5RCmEHPy6JA0HrDcbyC/rBjRgXkMSQuGMv2lXkSt96xPlAEBRnlG6XSbU/TiBvsov46jHaKbjh0qKOeHBrsf4fLwDbQoUMd9eTQYO8cPicrHn3HPTXCJ5raXLrt6pHLvq3Npdu+HrnsG7vQmToObMV7oq5q0W1ahxb7rqpFt1EdWvwW9XYD","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3 65443d22"'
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
          run_id: 0mkfedsmt0002-3920c853ebf174b142223684
          reply_id: 4
          error: "null"
        - ticket: 6
          outcome: completed
          run_id: 0mkfedsoo0006-3920c853ebf174b142223684
          reply_id: 8
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first"}],"actor":"key:ada","run_id":"0mkfedsmt0002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:07.733Z"}'
        - id: 4
          role: assistant
          size: 194
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: first"}],"model":"compatible/mock","run_id":"0mkfedsmt0002-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:07.757Z"}'
        - id: 7
          role: user
          size: 172
          body: '{"id":7,"role":"user","parts":[{"type":"text","text":"second"}],"actor":"key:ada","run_id":"0mkfedsoo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:07.800Z"}'
        - id: 8
          role: assistant
          size: 195
          body: '{"id":8,"role":"assistant","parts":[{"type":"text","text":"You said: second"}],"model":"compatible/mock","run_id":"0mkfedsoo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:07.817Z"}'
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
          text: '{"title":"first in a page","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"48666f66ee3bb5c3b1a8d618","archived":false,"first_message":"first in a page","created_at":1768478410043,"auto_title":"8acb01ca"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":5,"last_message_id":4,"last_run_id":"0mkfeduf00002-48666f66ee3bb5c3b1a8d618","updated_at":1768478410078,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[{"id":"5103bda4fc11fd2abe6d2eb8-mkfedtny","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.070Z"}],"asked_at":1768478410045}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          run_id: 0mkfeduf00002-48666f66ee3bb5c3b1a8d618
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"first in a page"}],"actor":"key:bob","run_id":"0mkfeduf00002-48666f66ee3bb5c3b1a8d618","client_id":"m1","created_at":"2026-01-15T12:00:10.044Z"}'
        - id: 4
          role: assistant
          size: 391
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]\n- 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos\n"}],"model":"compatible/mock","run_id":"0mkfeduf00002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:10.077Z"}'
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
  name: b6aae707d39b31db27c693ec
  alarm: 1768482007998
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
          text: '{"title":"/call ask","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[{"name":"ask","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}],"channels":{},"owner":"ada","draft":false,"id":"b6aae707d39b31db27c693ec","archived":false,"first_message":"/call ask","created_at":1768478407974,"auto_title":"47b2dc2b"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":7,"last_message_id":4,"last_run_id":"0mkfedsti0002-b6aae707d39b31db27c693ec","updated_at":1768478408050,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":7,"text":"queued behind it","actor":"key:ada","created_at":"2026-01-15T12:00:08.050Z"}],"turn":{"ticket":2,"actor":"key:ada","key_hash":"e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"tool_result","expires_at":1768482007998}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfedsti0002-b6aae707d39b31db27c693ec","chat_id":"b6aae707d39b31db27c693ec","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:07.974Z","duration_ms":0,"summary":{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":250,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":66,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":6,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":8,"duration_ms":14,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":11,"finish_reason":"tool_calls"},{"start_ms":24,"duration_ms":0,"status":"in_progress","kind":"wait","name":"tool_result"}]}},"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:ada","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLBbsMgDEB/pfKZL+A7dpsmxMBbvAaMDFlXRfn3KoJF3ZJKPXIEy9Z70nudIdqAoMFJMAZ/EksBBR6zE0qFOIKGlwFPdXQqzCMooJimYrIbMFjQM5RrWo/w+xe6dT8JJ5RCmEHPy6JA0HrDcbyC/rBjRgXkMSQuGMv2lXkSt96xPlAEBRnlG6XSbU/TiBvsov46jHaKbjh0qKOeHBrsf4fLwDbQoUMd9eTQYO8cPicrHn3HPTXCJ5raXLrt6pHLvq3Npdu+HrnsG7vQmToObMV7oq5q0W1ahxb7rqpFt1EdWvwW9XYD","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3 65443d22"'
        - name: queue/7
          part: 0
          text: '{"text":"queued behind it","held":[],"key_hash":"e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8"}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call ask"}],"actor":"key:ada","run_id":"0mkfedsti0002-b6aae707d39b31db27c693ec","created_at":"2026-01-15T12:00:07.974Z"}'
        - id: 4
          role: assistant
          size: 245
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"ask","input":{},"replay":{"call_id":"call_6"}}],"model":"compatible/mock","run_id":"0mkfedsti0002-b6aae707d39b31db27c693ec","created_at":"2026-01-15T12:00:07.996Z"}'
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
          due_at: 1768482007998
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
  name: a22874a96f9acae17ae60529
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
          text: '{"title":"all that I may spend","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"cy","draft":false,"id":"a22874a96f9acae17ae60529","archived":false,"first_message":"all that I may spend","created_at":1768478417630,"auto_title":"f847024f"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":4,"last_run_id":"0mkfee09r0002-a22874a96f9acae17ae60529","updated_at":1768478417696,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:cy\",\"all\",null,null,[]]","remote":{"version":"d1b16b61af85e88aa8dc48a224104ba779838f448975e5258300ba9a656fd570","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:cy","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:cy"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:cy\",\"all\",null,null,[]] d1b16b61af85e88aa8dc48a224104ba779838f448975e5258300ba9a656fd570 69d1d5e4"'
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
          run_id: 0mkfee09r0002-a22874a96f9acae17ae60529
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"all that I may spend"}],"actor":"key:cy","run_id":"0mkfee09r0002-a22874a96f9acae17ae60529","created_at":"2026-01-15T12:00:17.631Z"}'
        - id: 4
          role: assistant
          size: 209
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: all that I may spend"}],"model":"compatible/mock","run_id":"0mkfee09r0002-a22874a96f9acae17ae60529","created_at":"2026-01-15T12:00:17.696Z"}'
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
  name: cded0af329ee0dee49f717cc
  alarm: 1768478421612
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
          text: '{"title":"/call crm__launch","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"cded0af329ee0dee49f717cc","archived":false,"first_message":"/call crm__launch","created_at":1768478418671,"auto_title":"80dd5ddf"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":5,"last_message_id":5,"last_run_id":"0mkfee12n0002-cded0af329ee0dee49f717cc","updated_at":1768478418740,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:00:18.737Z"}],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":5,"calls":[{"id":"c00000500","stage":"started","server":"admin:crm:567480cff671f668","repeatable":false}],"requires_action":false,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfee12n0002-cded0af329ee0dee49f717cc","chat_id":"cded0af329ee0dee49f717cc","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:18.671Z","duration_ms":0,"summary":{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":250,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":97,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":23,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":23,"duration_ms":45,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":45,"finish_reason":"tool_calls"},{"start_ms":69,"duration_ms":0,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]}},"has_no_results":true,"held_events":[{"id":"0mkfee14k001qde17da3983f6","at":1768478418740,"actor":"key:admin","action":"tool.call","target":"crm__launch","detail":{"chat_id":"cded0af329ee0dee49f717cc","run_id":"0mkfee12n0002-cded0af329ee0dee49f717cc","call_id":"c00000500","server":"crm","on_behalf_of":"key:admin"}}]}'
        - name: queue/4
          part: 0
          text: '{"text":"queued behind it","held":[]}'
        - name: session/admin:crm:567480cff671f668/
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call crm__launch"}],"actor":"key:admin","run_id":"0mkfee12n0002-cded0af329ee0dee49f717cc","created_at":"2026-01-15T12:00:18.671Z"}'
        - id: 5
          role: assistant
          size: 254
          body: '{"id":5,"role":"assistant","parts":[{"type":"tool_call","id":"c00000500","name":"crm__launch","input":{},"replay":{"call_id":"call_17"}}],"model":"compatible/mock","run_id":"0mkfee12n0002-cded0af329ee0dee49f717cc","created_at":"2026-01-15T12:00:18.739Z"}'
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
      follows: 1768478411806
  tables: {}
  rest: []
- binding: CHAT
  name: ac360371514ed6aadad08f53
  alarm: 1768564807935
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
          text: '{"title":"/call guarded__whoami","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"ac360371514ed6aadad08f53","archived":false,"first_message":"/call guarded__whoami","created_at":1768478407907,"auto_title":"92b5bc9d"}'
        - name: state
          part: 0
          text: '{"version":5,"last_id":6,"last_message_id":4,"last_run_id":"0mkfedsrn0002-ac360371514ed6aadad08f53","updated_at":1768478407936,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:ada","key_hash":"e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"approval","server":"admin:guarded:9735990b69556874","approvers":null,"expires_at":1768564807935}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:wiki":"connected"},"run":{"id":"0mkfedsrn0002-ac360371514ed6aadad08f53","chat_id":"ac360371514ed6aadad08f53","owner":"ada","actor":"key:ada","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:07.907Z","duration_ms":0,"summary":{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":250,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":66,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":0,"duration_ms":1,"status":"ok","kind":"queue","name":"queue"},{"start_ms":4,"duration_ms":6,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":11,"duration_ms":12,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":12,"finish_reason":"tool_calls"},{"start_ms":28,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]}},"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[]]","remote":{"version":"0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:ada","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLBbsMgDEB/pfKZL+A7dpsmxMBbvAaMDFlXRfn3KoJF3ZJKPXIEy9Z70nudIdqAoMFJMAZ/EksBBR6zE0qFOIKGlwFPdXQqzCMooJimYrIbMFjQM5RrWo/w+xe6dT8JJ5RCmEHPy6JA0HrDcbyC/rBjRgXkMSQuGMv2lXkSt96xPlAEBRnlG6XSbU/TiBvsov46jHaKbjh0qKOeHBrsf4fLwDbQoUMd9eTQYO8cPicrHn3HPTXCJ5raXLrt6pHLvq3Npdu+HrnsG7vQmToObMV7oq5q0W1ahxb7rqpFt1EdWvwW9XYD","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[]] 0bf9e1160dfb079c9750dfddc7a8edcc5ebb1c4547fb4cda42f4d148d4537da3 65443d22"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfedsrn0002-ac360371514ed6aadad08f53","created_at":"2026-01-15T12:00:07.908Z"}'
        - id: 4
          role: assistant
          size: 257
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"guarded__whoami","input":{},"replay":{"call_id":"call_5"}}],"model":"compatible/mock","run_id":"0mkfedsrn0002-ac360371514ed6aadad08f53","created_at":"2026-01-15T12:00:07.935Z"}'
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
          due_at: 1768564807935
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
  name: f31810bf78853ed767df9b21
  alarm: 1768564810344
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
          text: '{"title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"f31810bf78853ed767df9b21","archived":false,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","created_at":1768478410235,"auto_title":"0075df14"}'
        - name: state
          part: 0
          text: '{"version":12,"last_id":9,"last_message_id":7,"last_run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","updated_at":1768478410349,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0","after_message_id":0,"reply_id":7,"calls":[{"id":"c00000700","stage":"approval","approvers":null,"server":"builtin","expires_at":1768564810344,"agent":{"call_id":"c00000600","name":"guarded__whoami","input":{},"always_for":"key:bob","server":"admin:guarded:9735990b69556874","agent_id":"abe8b4e0e9de7d16a7f183ff"}}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:crm":"connected","admin:guarded":"connected","admin:shop":"connected","admin:wiki":"needs_auth"},"run":{"id":"0mkfedukb0002-f31810bf78853ed767df9b21","chat_id":"f31810bf78853ed767df9b21","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","status":"in_progress","started_at":"2026-01-15T12:00:10.235Z","duration_ms":0,"summary":{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":250,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":97,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"agents":[{"chat_id":"abe8b4e0e9de7d16a7f183ff","run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}]},"timeline":[{"start_ms":1,"duration_ms":4,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":5,"duration_ms":16,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":16,"finish_reason":"tool_calls"},{"start_ms":24,"duration_ms":5,"status":"ok","kind":"tool","name":"spawn_agent","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":34,"duration_ms":1,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":19},{"start_ms":35,"duration_ms":70,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":68,"finish_reason":"tool_calls"},{"start_ms":105,"duration_ms":8,"status":"ok","kind":"tool","name":"wait_agent","step":2,"call_id":"c00000700","source":"builtin"},{"start_ms":114,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]},"agents":{"c00000400":"abe8b4e0e9de7d16a7f183ff"}}}'
        - name: agent/abe8b4e0e9de7d16a7f183ff
          part: 0
          text: '{"agent_id":"abe8b4e0e9de7d16a7f183ff","serial":9,"run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","outcome":"requires_action","reply":"","error":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"approvals":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:10.344Z","always_for":"key:bob","approvers":null,"server":"admin:guarded:9735990b69556874"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",null,null,[]]","remote":{"version":"db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:bob","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:bob"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",null,null,[]] db0475c9af198c763fe6cb29881f996a23ae921b33c2d3a574d181dfae98243b 69d1d5e4"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}"}],"actor":"key:bob","run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","created_at":"2026-01-15T12:00:10.235Z"}'
        - id: 4
          role: assistant
          size: 284
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"spawn_agent","input":{"task":"/call guarded__whoami"},"replay":{"call_id":"call_11"}}],"model":"compatible/mock","run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","created_at":"2026-01-15T12:00:10.259Z"}'
        - id: 6
          role: tool
          size: 241
          body: '{"id":6,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Started the sub-agent abe8b4e0e9de7d16a7f183ff.","is_error":false}],"run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","created_at":"2026-01-15T12:00:10.269Z"}'
        - id: 7
          role: assistant
          size: 253
          body: '{"id":7,"role":"assistant","parts":[{"type":"tool_call","id":"c00000700","name":"wait_agent","input":{},"replay":{"call_id":"call_12"}}],"model":"compatible/mock","run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","created_at":"2026-01-15T12:00:10.340Z"}'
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
        - id: 8
          destination: expire_actions
          due_at: 1768564810344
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
  name: 2236425407553b14999def72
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
          text: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"2236425407553b14999def72","archived":false,"first_message":null,"created_at":1768478417162,"auto_title":"36120647"}'
        - name: state
          part: 0
          text: '{"version":4,"last_id":7,"last_message_id":0,"last_run_id":null,"updated_at":1768478417243,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"deleted":true}'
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
  name: directory:81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9
  alarm: 1768564809953
  kv: {}
  tables:
    entries:
      sql: CREATE TABLE entries (name text primary key, value text, expires_at integer) without rowid
      rows:
        - name: history/1e09bd5efd558cdc9cbe034969a825945e414f7bf9c6c532b2c2ab107c58e4ec
          value: '["9b1e0c2299c0ae9a6af12b7a"]'
          expires_at: 1776254410005
        - name: request/0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef
          value: '{"chat_id":"9b1e0c2299c0ae9a6af12b7a","is_new":true,"id":"0e4640c84bea573afaf5111488ae4430f5c8ee2af6a94b6eb6ab50e2852a2aef"}'
          expires_at: 1768651209953
  rest: []
- binding: CHAT
  name: c92d4dca300e5236d7e5e7e6
  alarm: 1768564810597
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
          text: '{"title":"/call shop__buy","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"c92d4dca300e5236d7e5e7e6","archived":false,"first_message":"/call shop__buy","created_at":1768478410424,"auto_title":"1d036800"}'
        - name: state
          part: 0
          text: '{"version":7,"last_id":6,"last_message_id":4,"last_run_id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","updated_at":1768478410598,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:bob","key_hash":"4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0","after_message_id":0,"reply_id":4,"calls":[{"id":"c00000400","stage":"input","server":"admin:shop:c1da3af4c6424a2c","expires_at":1768564810597}],"requires_action":true,"recoveries":0,"outcomes":{"internal:notes":"connected","internal:schedule":"connected","admin:guarded":"connected","admin:shop":"connected"},"run":{"id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","chat_id":"c92d4dca300e5236d7e5e7e6","owner":"bob","actor":"key:bob","kind":"chat_turn","model":"compatible/mock","assistant":"desk","status":"in_progress","started_at":"2026-01-15T12:00:10.424Z","duration_ms":0,"summary":{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":0,"tool_count":3,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"schedule","source":"internal","duration_ms":0,"tool_count":4,"outcome":"connected","waited_ms":0,"cached":true},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":158,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":97,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":16,"duration_ms":13,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":30,"duration_ms":15,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":15,"finish_reason":"tool_calls"},{"start_ms":45,"duration_ms":128,"status":"ok","kind":"tool","name":"shop__buy","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":174,"duration_ms":0,"status":"in_progress","kind":"wait","name":"input","server":"shop"}],"assistant_version":2}},"has_no_results":true}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[{"id":"5103bda4fc11fd2abe6d2eb8-mkfedtny","assistant":"desk","scope":"person","actor":"key:bob","text":"Bob drinks rooibos","chat_id":"12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.070Z"}],"asked_at":1768478410439}'
        - name: call/c00000400
          part: 0
          text: '{"tool":{"name":"shop__buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false,"source":"admin","server":"shop","server_name":"buy"},"server":"admin:shop:c1da3af4c6424a2c","workspace":null,"since":1768478410597,"questions":[{"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]},"key":"amount"}],"count":0,"resume":{"via":"round","state":"cart-7","answers":{}}}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call shop__buy"}],"actor":"key:bob","run_id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","created_at":"2026-01-15T12:00:10.424Z"}'
        - id: 4
          role: assistant
          size: 252
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"shop__buy","input":{},"replay":{"call_id":"call_14"}}],"model":"compatible/mock","run_id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","created_at":"2026-01-15T12:00:10.469Z"}'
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
          due_at: 1768564810597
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
  name: 4569059f30293b8bc615209c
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
          text: '{"title":"opened","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":[],"only_named_servers":true,"approve_writes":true,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}},"owner":"hook:issues","draft":false,"id":"4569059f30293b8bc615209c","archived":false,"first_message":"opened","created_at":1768478418372,"auto_title":"c8f069e0"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":9,"last_message_id":7,"last_run_id":"0mkfee0v20004-4569059f30293b8bc615209c","updated_at":1768478418476,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: channel/hooks/terms
          part: 0
          text: '{"id":"6f5add0e28a62ae0","slug":"issues","paused":false,"turns_per_minute":30,"known_at":1768478418341}'
        - name: channel/hooks/configured_at
          part: 0
          text: "1768478406473"
        - name: channel/hooks/mode
          part: 0
          text: '"normal"'
        - name: channel/hooks/turns
          part: 0
          text: "1"
        - name: tools
          part: 0
          text: '{"request":"[\"hook:issues\",\"allowed_in_groups\",[],null,[]]","remote":{"version":"bb5bb1b3a77487eecdeb0af136abad36d6d9d84ba2480015de68f2e21a70372a","places":[],"tools":"i44FAA==","withheld":[]}}'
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
          run_id: 0mkfee0v20004-4569059f30293b8bc615209c
          reply_id: 7
          error: "null"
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
          body: '{"id":5,"role":"user","parts":[{"type":"text","text":"opened"}],"actor":"hook:issues","run_id":"0mkfee0v20004-4569059f30293b8bc615209c","created_at":"2026-01-15T12:00:18.398Z"}'
        - id: 7
          role: assistant
          size: 195
          body: '{"id":7,"role":"assistant","parts":[{"type":"text","text":"You said: opened"}],"model":"compatible/mock","run_id":"0mkfee0v20004-4569059f30293b8bc615209c","created_at":"2026-01-15T12:00:18.475Z"}'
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
  name: scheduler:desk
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: CHAT
  name: a171b214ccc825328946696c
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
          text: '{"title":"/call notes__remember {\"text\": \"Launch on Friday\"}","labels":{"team":"ops"},"assistant":null,"model":null,"system_prompt":"Be kind.","params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[{"url":"https://crm.example/mcp","target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.FBpjupBCGjlG7B6V.Wc8yjHpPHT+aF1+WTOuzEKxbtUMw9Idc6V68Xad7zb8tpPRg20MtNZhepKkLwJXz22Ci3etEVOylljHR2XEY5/KPYGKz+1kZW5p8DsRqhxbAz9XTmHAAJtWjN+TWz7oaylmcnHhMpA==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false}}],"tools":[],"channels":{},"owner":"ada","draft":false,"id":"a171b214ccc825328946696c","archived":false,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","created_at":1768478407098,"auto_title":"6b7a6054"}'
        - name: state
          part: 0
          text: '{"version":21,"last_id":24,"last_message_id":23,"last_run_id":"0mkfedsi7000f-a171b214ccc825328946696c","updated_at":1768478407673,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: server/notes/notebook
          part: 0
          text: '{"last_id":1,"notes":[{"id":1,"text":"Launch on Friday"}]}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]]","remote":{"version":"03f1b7399853119486471f37e3f6110c53183153c75e5539713c6e93b35c5dfc","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:ada","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:ada"},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"inline","slug":"own","upstream":"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129","sealed":"v1.FBpjupBCGjlG7B6V.Wc8yjHpPHT+aF1+WTOuzEKxbtUMw9Idc6V68Xad7zb8tpPRg20MtNZhepKkLwJXz22Ci3etEVOylljHR2XEY5/KPYGKz+1kZW5p8DsRqhxbAz9XTmHAAJtWjN+TWz7oaylmcnHhMpA==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zdJRaoQwEMbxqyzznBN4jr6VImkyrdOamZDE2kW8e3FjZVtd8HEeNSR8P/g/T8A2IDTgUmhb/I6SChjwmF2iWEgYGnjq8FKPLkWkBwPEcShtdh0GC80E5RqXR+T1A91yPyaJmAphhmaaZwMJrW+F+ys0b7bPaIA8higFuWy/sgzJLe9YH4jBQMb0hamu2z7bdfE6djZ/Db0d2HWHhnqkybCO/W8YO7GBDg31SJNhHXtneB9s8ugV97QuPNHUZlHb1SPLvq3NoravR5Z9YyN9kuLAlnkn6qoKtWkdKvZdVYXaqA4V+6JkZD1BEffEeK+QkU8EdUNo6ekcYt/TDaElp3OI35xefgA=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:ada\",\"all\",null,null,[\"inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129\"]] 03f1b7399853119486471f37e3f6110c53183153c75e5539713c6e93b35c5dfc 31f6f3a0"'
        - name: session/admin:crm:567480cff671f668/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-5","has_no_stream":true}'
        - name: session/admin:wiki:91f064ed8d85c1b8/key:ada/
          part: 0
          text: '{"kind":"legacy","version":"2025-06-18","session_id":"session-6","has_no_stream":true}'
        - name: message/000000000011/file/0
          part: 0
          text: '{"media_type":"image/gif","data":"R0lGODlhIHBpY3R1cmU="}'
        - name: grant/["key:ada","admin:guarded:9735990b69556874","guarded__whoami"]
          part: 0
          text: '{"by":{"actor":"key:ada","role":"member","key_hash":"e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8"},"at":1768478407609}'
        - name: session/admin:guarded:9735990b69556874/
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
          run_id: 0mkfeds5a0002-a171b214ccc825328946696c
          reply_id: 6
          error: "null"
        - ticket: 8
          outcome: completed
          run_id: 0mkfedse40008-a171b214ccc825328946696c
          reply_id: 13
          error: "null"
        - ticket: 15
          outcome: completed
          run_id: 0mkfedsi7000f-a171b214ccc825328946696c
          reply_id: 23
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call notes__remember {\"text\": \"Launch on Friday\"}"}],"actor":"key:ada","run_id":"0mkfeds5a0002-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.102Z"}'
        - id: 4
          role: assistant
          size: 282
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"notes__remember","input":{"text":"Launch on Friday"},"replay":{"call_id":"call_1"}}],"model":"compatible/mock","run_id":"0mkfeds5a0002-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.273Z"}'
        - id: 5
          role: tool
          size: 227
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"Saved as note 1: Launch on Friday","is_error":false}],"run_id":"0mkfeds5a0002-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.301Z"}'
        - id: 6
          role: assistant
          size: 221
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: Saved as note 1: Launch on Friday"}],"model":"compatible/mock","run_id":"0mkfeds5a0002-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.364Z"}'
        - id: 9
          role: user
          size: 203
          body: '{"id":9,"role":"user","parts":[{"type":"text","text":"/call crm__export\n/call wiki__whoami"}],"actor":"key:ada","run_id":"0mkfedse40008-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.420Z"}'
        - id: 10
          role: assistant
          size: 355
          body: '{"id":10,"role":"assistant","parts":[{"type":"tool_call","id":"c00000a00","name":"crm__export","input":{},"replay":{"call_id":"call_2"}},{"type":"tool_call","id":"c00000a01","name":"wiki__whoami","input":{},"replay":{"call_id":"call_3"}}],"model":"compatible/mock","run_id":"0mkfedse40008-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.440Z"}'
        - id: 11
          role: tool
          size: 274
          body: '{"id":11,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000a00","text":"Größe 語 😀","is_error":false},{"type":"file","media_type":"image/gif","size":14,"id":"11-0"}],"run_id":"0mkfedse40008-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.510Z"}'
        - id: 12
          role: tool
          size: 215
          body: '{"id":12,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000a01","text":"pcm/ 1-ssecca reraeB","is_error":false}],"run_id":"0mkfedse40008-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.522Z"}'
        - id: 13
          role: assistant
          size: 228
          body: '{"id":13,"role":"assistant","parts":[{"type":"text","text":"Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"}],"model":"compatible/mock","run_id":"0mkfedse40008-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.533Z"}'
        - id: 16
          role: user
          size: 188
          body: '{"id":16,"role":"user","parts":[{"type":"text","text":"/call guarded__whoami"}],"actor":"key:ada","run_id":"0mkfedsi7000f-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.567Z"}'
        - id: 17
          role: assistant
          size: 258
          body: '{"id":17,"role":"assistant","parts":[{"type":"tool_call","id":"c00000h00","name":"guarded__whoami","input":{},"replay":{"call_id":"call_4"}}],"model":"compatible/mock","run_id":"0mkfedsi7000f-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.585Z"}'
        - id: 22
          role: tool
          size: 223
          body: '{"id":22,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000h00","text":"7=tnanet?pcm/ yek-mrc reraeB","is_error":false}],"run_id":"0mkfedsi7000f-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.655Z"}'
        - id: 23
          role: assistant
          size: 217
          body: '{"id":23,"role":"assistant","parts":[{"type":"text","text":"Results: 7=tnanet?pcm/ yek-mrc reraeB"}],"model":"compatible/mock","run_id":"0mkfedsi7000f-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.672Z"}'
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
  name: 67893f436d2592c752f91a1a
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
          text: '{"title":"held by the pause","labels":{},"assistant":"stopped","assistant_copy":{"slug":"stopped","version":1,"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[],"created_at":"2026-01-15T12:00:11.906Z","updated_at":"2026-01-15T12:00:11.906Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"admin","draft":false,"id":"67893f436d2592c752f91a1a","archived":false,"first_message":"held by the pause","created_at":1768478412000,"auto_title":"79e9940a"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":5,"last_message_id":3,"last_run_id":"0mkfedvxd0002-67893f436d2592c752f91a1a","updated_at":1768478412002,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":{"ticket":2,"actor":"key:admin","after_message_id":0,"reply_id":null,"calls":[],"requires_action":false,"recoveries":0,"outcomes":{},"run":{"id":"0mkfedvxd0002-67893f436d2592c752f91a1a","chat_id":"67893f436d2592c752f91a1a","owner":"admin","actor":"key:admin","kind":"chat_turn","model":"compatible/mock","assistant":"stopped","status":"in_progress","started_at":"2026-01-15T12:00:12.001Z","duration_ms":0,"summary":{"first_message":"held by the pause","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0},"timeline":[{"start_ms":1,"duration_ms":0,"status":"in_progress","kind":"wait","name":"pause"}]},"parked_at":1768478412001},"has_no_results":true,"last_pause":{"pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:00:11.963Z"}}}'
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"held by the pause"}],"actor":"key:admin","run_id":"0mkfedvxd0002-67893f436d2592c752f91a1a","created_at":"2026-01-15T12:00:12.001Z"}'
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
  name: 9025c75e4e6c61a6eabca081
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
          text: '{"title":"/call knowledge__search {\"query\":\"refund\"}","labels":{},"assistant":"desk","assistant_copy":{"slug":"desk","version":2,"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[],"created_at":"2026-01-15T12:00:08.747Z","updated_at":"2026-01-15T12:00:08.774Z","updated_by":"key:admin"},"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{},"owner":"bob","draft":false,"id":"9025c75e4e6c61a6eabca081","archived":false,"first_message":"/call knowledge__search {\"query\":\"refund\"}","created_at":1768478408861,"auto_title":"33d68354"}'
        - name: state
          part: 0
          text: '{"version":8,"last_id":8,"last_message_id":6,"last_run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","updated_at":1768478408928,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null}'
        - name: recalled
          part: 0
          text: '{"scope":{"assistant":"desk","assistant_created_at":"2026-01-15T12:00:08.747Z","person":"key:bob"},"memories":[],"asked_at":1768478408867}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]]","remote":{"version":"dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3","places":[{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zc/BasMwDIDhVyk6+wn8HL2VYlxbqz1iS8j2thDy7sVNyAbJfblKSHz/bYJsE4KGZ7Pi0RuDP0xSQYHH4iRyjZRBwzXgZVldKtEACmLmVk1xAZMFPUEduT+ixye6fs9CjFIjFtDTPCsQtN5QHkbQH3YoqCB6TEwVc91GhZq4/sf6FDMoKChfKL/CbWRW+Qqe1b5lsC27cNiyrM7WsoKPWr4D2RQPW5bV2VpW8J+WEoiNebRxV/EP7I7ZmbttBy4h8mnFb9x8fwE=","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:bob\",\"all\",[\"shop\",\"guarded\"],null,[],[\"shop\",\"guarded\"]] dc2aa5b074e57f0a2148b5c5794735045496f00cd2def847e8d7329b471689b3 72425824"'
        - name: feedback/0mkfedti50002-9025c75e4e6c61a6eabca081
          part: 0
          text: '[{"run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:08.928Z"}]'
        - name: replay/5142dd26c7cacf6c9719fff7
          part: 0
          text: "1768478408956"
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
          run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
          reply_id: 6
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"/call knowledge__search {\"query\":\"refund\"}"}],"actor":"key:bob","run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","created_at":"2026-01-15T12:00:08.861Z"}'
        - id: 4
          role: assistant
          size: 275
          body: '{"id":4,"role":"assistant","parts":[{"type":"tool_call","id":"c00000400","name":"knowledge__search","input":{"query":"refund"},"replay":{"call_id":"call_7"}}],"model":"compatible/mock","run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","created_at":"2026-01-15T12:00:08.887Z"}'
        - id: 5
          role: tool
          size: 643
          body: '{"id":5,"role":"tool","parts":[{"type":"tool_result","call_id":"c00000400","text":"title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos.","is_error":false}],"run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","created_at":"2026-01-15T12:00:08.893Z"}'
        - id: 6
          role: assistant
          size: 637
          body: '{"id":6,"role":"assistant","parts":[{"type":"text","text":"Results: title: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md\ncollection: handbook\ndocument: refunds.md\npassage: 0\nheading: Refunds\n\n# Refunds\n\nA refund takes five days.\n\n-----\n\ntitle: Refunds\nurl: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1\ncollection: handbook\ndocument: refunds.md\npassage: 1\nheading: Refunds > Größe\n\n## Größe\n\nParcels weigh two kilos."}],"model":"compatible/mock","run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","created_at":"2026-01-15T12:00:08.907Z"}'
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
  name: 4055d7eee93aecd5b1f4e8f5
  alarm: 1768480218330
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
          text: '{"title":"call me back","labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{"callback":"v1.M4TsrFIHrUksX0Oo.b1Gwo5fJdGuJYknoEQoGmHfNFJlNR/QQPmn6J199wDYPA3qo+twYlX0iVde49kPmWu+jTs6S219ToYaE7BMxZIh7ZLH3EVAQHk4u"}},"owner":"admin","draft":false,"id":"4055d7eee93aecd5b1f4e8f5","archived":false,"first_message":"call me back","created_at":1768478418295,"auto_title":"760cc408"}'
        - name: state
          part: 0
          text: '{"version":3,"last_id":6,"last_message_id":4,"last_run_id":"0mkfee0s80002-4055d7eee93aecd5b1f4e8f5","updated_at":1768478418312,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"error":null,"queue":[],"turn":null,"has_no_results":true}'
        - name: tools
          part: 0
          text: '{"request":"[\"key:admin\",\"all\",null,null,[]]","remote":{"version":"2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979","places":[{"target":{"source":"admin","slug":"crm","upstream":"admin:crm:567480cff671f668","sealed":"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"guarded","upstream":"admin:guarded:9735990b69556874","sealed":"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"legacy","version":"2025-06-18"},"approval":"always","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"shop","upstream":"admin:shop:c1da3af4c6424a2c","sealed":"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false},"protocol":{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}},"approval":"never","approvers":null,"untrusted":false,"hangs":false},{"target":{"source":"admin","slug":"wiki","upstream":"admin:wiki:91f064ed8d85c1b8/key:admin","sealed":"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI","transport":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"auth":{"type":"oauth","scope":"user"},"holder":"key:admin"},"protocol":null,"approval":"never","approvers":null,"untrusted":false,"hangs":false}],"tools":"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT","withheld":[]}}'
        - name: tools-stamp
          part: 0
          text: '"[\"key:admin\",\"all\",null,null,[]] 2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979 69d1d5e4"'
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
          run_id: 0mkfee0s80002-4055d7eee93aecd5b1f4e8f5
          reply_id: 4
          error: "null"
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
          body: '{"id":3,"role":"user","parts":[{"type":"text","text":"call me back"}],"actor":"key:admin","run_id":"0mkfee0s80002-4055d7eee93aecd5b1f4e8f5","created_at":"2026-01-15T12:00:18.296Z"}'
        - id: 4
          role: assistant
          size: 201
          body: '{"id":4,"role":"assistant","parts":[{"type":"text","text":"You said: call me back"}],"model":"compatible/mock","run_id":"0mkfee0s80002-4055d7eee93aecd5b1f4e8f5","created_at":"2026-01-15T12:00:18.311Z"}'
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
          due_at: 1768480218330
          failures: 1
          body: '{"type":"output","channel":"hooks","output":{"outcome":"completed","run_id":"0mkfee0s80002-4055d7eee93aecd5b1f4e8f5","actor":"key:admin","reply":"You said: call me back","error":null,"pending_actions":[],"unavailable_servers":["wiki"],"needs_auth":["wiki"]},"reply_id":4}'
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
  name: admin:shop:c1da3af4c6424a2c
  alarm: 1768478468731
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:08.731Z
          duration_ms: 97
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
        upstream: admin:shop:c1da3af4c6424a2c
        sealed: v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478408634
      due_at: 1768478468731
      call_health:
        tools: []
      calls:
        - at: 1768478410599
          duration_ms: 127
          failed: false
        - at: 1768478410728
          duration_ms: 30
          failed: false
    tools:
      $utf8: '[{"name":"buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: inline:c655c16f109bed414e9a0f5810c30934945963dc68328e773c585c9f9c192129
  alarm: 1768478467183
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:07.183Z
          duration_ms: 51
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
        sealed: v1.FBpjupBCGjlG7B6V.Wc8yjHpPHT+aF1+WTOuzEKxbtUMw9Idc6V68Xad7zb8tpPRg20MtNZhepKkLwJXz22Ci3etEVOylljHR2XEY5/KPYGKz+1kZW5p8DsRqhxbAz9XTmHAAJtWjN+TWz7oaylmcnHhMpA==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478407132
      due_at: 1768478467183
      call_health:
        tools: []
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:91f064ed8d85c1b8
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:91f064ed8d85c1b8/key:admin
  alarm: null
  kv: {}
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:crm:567480cff671f668
  alarm: 1768478466406
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:06.405Z
          duration_ms: 250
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
        upstream: admin:crm:567480cff671f668
        sealed: v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478406154
      due_at: 1768478466406
      call_health:
        tools: []
      calls:
        - at: 1768478407514
          duration_ms: 69
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:wiki:91f064ed8d85c1b8/key:ada
  alarm: 1768478466751
  kv:
    grant: v1.bbnK/Ul1zTBFfZ+g.vW/Lx2mB92OZeY22V1Btu3I8SoKEOlygiNEDfFrXLoRP5W69CnZJGMQmDS4r+oQXne9fixNoyhycssP3G5snaysyg0oIGMkfNkMgcRmm0jnCHtz/qLJhFRxNHXGBUyWqEeJnEwXfQ8dnwVFsItCgFdHXLwA4lL6MPdit5Q2T7h+5dzUpSTfvDHkGRc3kCxPdOdrmmVooHkir89BWVFeLoPRsWa4APCJPvByiaRzdmRlbL2Y3I2fLAtHQGjKAZuOSjxTxQGTUzLFprFI2D6Lms0zyTeQee9I9XEpehxGZgOnBzJefXDhvQQgFJFz7UbbWzd5f6lZ+Hz+iwI1I+7i5mXifLOd3Nm+UkBTUopubld6asH+a9/KVyi+z6NuXRoHfFRa2BZ7Wcrr/xKr37EVseHk0qYXBIMXeFqbVgANXVKb1PdIFhcrM9xqyQJu3hd/1KgiMvNs0rXdA5MMWREKydyKZrviR1H0A2p1tDLS6kJP0EKg8cD+c7jnhooymU/ue0bT/li3W0uOtl5sHrKyQjBNEtvDWjX6g/R0Cws/qAVc/kwv88jOGlX1i7XvlgYiQy6qYkOHLZ0XWQz2y0xe2NpuUDv58cOC+FhPqYdJfDLaVcDgCdIpZL4PSqWcz6uswzGgsvRSBOx7aHkEHs5IFe+MMWLsrjz67gMX0IK+W9nQIEr+NZfomH/9+1ucL/YCqCrF5qb/Y/3wTFUDnOxMhdlClNt+NwrvkvozoIPIKq3Y4jaCVXeHeHZ9Jgwwk+uLIN7WY0QR4VBtvNSPh2++BefmzgFKQ9dkaajSWNqHhtmpaW401SRWR2Pr67ac5Sc+oMbH+qqSSqIN5bb0sRpvHCd3zEG8QIOkhqNPb0Ij/VigkySfWAjM3LAmBJ8uAVH0HH7572KFSZiN7oirsVVreAxH+dAW3lMlK+vsA2+pN9fpPhoj/OD+Cc+XIrUeN1V++sOCeCudn29D3paVBjO1cg2moinTKd9AFyk7M4ny5yOfXUmlL9FOjb9T4fIh6025hBMTdA5+neUoxo2ortcyi3qASvpHkVVMHfmI//Mfc4kh9Nd1FOic4Gf71iGf9VJh1q8Uif+PYUlHrK4sPUNfFDkLAHv8GOk6gwknmqd62srelrT6vi7yMXVDMz1X05GMBTozFWpqdgpT5K1TdDsDsMEXyUuBuXWRpXzQ0iQ+8PTUCAZhoi8aKgE79cu+bS3OzwbPnY5/GPI6bnuG4nIP1FkWzzMiRSoda0XuPhxw=
    links_spent_through: 1768478406552
    no_refresh_until: 0
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:06.750Z
          duration_ms: 66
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
        upstream: admin:wiki:91f064ed8d85c1b8/key:ada
        sealed: v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        auth:
          type: oauth
          scope: user
        holder: key:ada
      demanded_at: 1768478406601
      due_at: 1768478466751
      call_health:
        tools: []
      calls:
        - at: 1768478407527
          duration_ms: 80
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: UPSTREAM
  name: admin:guarded:9735990b69556874
  alarm: 1768478466416
  kv:
    state:
      listing:
        health:
          checked_at: 2026-01-15T12:00:06.416Z
          duration_ms: 158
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
        upstream: admin:guarded:9735990b69556874
        sealed: v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==
        transport: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
      demanded_at: 1768478406258
      due_at: 1768478466416
      call_health:
        tools: []
      calls:
        - at: 1768478407658
          duration_ms: 39
          failed: false
    tools:
      $utf8: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  tables: {}
  rest: []
- binding: WORKSPACE
  name: 6264b8aab5c2c3211f3bad77
  alarm: null
  kv:
    last_seen_at: 1768478406912
    report/0000000000:
      $utf8: '{"resources":[{"kind":"plugin","source":"plugins/review","status":"ok"}],"starting":[],"servers":[],"skills":[{"name":"review","description":"Reviews a change"}],"hash":"d18a4c1c49cae57903cd27633b78f7398926054bea9961eb0d98b9ae4c5b8daa"}'
  tables: {}
  rest: []
- binding: LIBRARY
  name: memory:5103bda4fc11fd2abe6d2eb8
  alarm: null
  kv:
    scope:
      assistant: desk
      assistant_created_at: 2026-01-15T12:00:08.747Z
      person: key:bob
  tables:
    entries:
      sql: CREATE TABLE entries (id integer primary key, terms text not null, length integer not null)
      rows:
        - id: 1768478409070
          terms: " bob:1 drink:1 rooibo:1 "
          length: 3
    entry_index:
      sql: |-
        CREATE VIRTUAL TABLE entry_index using fts5(
            terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '.+#'"
          )
      rows:
        - rowid: 1768478409070
          terms: bob drink rooibo
    entry_totals:
      sql: CREATE TABLE entry_totals (count integer not null, length integer not null)
      rows:
        - count: 1
          length: 3
    holders:
      sql: CREATE TABLE holders (chat_id text primary key, ids text not null, until integer not null)
      rows:
        - chat_id: c4baad6a7dcc048adc1deac5
          ids: '["5103bda4fc11fd2abe6d2eb8-mkfedtny"]'
          until: 1768482009134
        - chat_id: 9b1e0c2299c0ae9a6af12b7a
          ids: '["5103bda4fc11fd2abe6d2eb8-mkfedtny"]'
          until: 1768482009974
        - chat_id: 48666f66ee3bb5c3b1a8d618
          ids: '["5103bda4fc11fd2abe6d2eb8-mkfedtny"]'
          until: 1768482010052
        - chat_id: c92d4dca300e5236d7e5e7e6
          ids: '["5103bda4fc11fd2abe6d2eb8-mkfedtny"]'
          until: 1768482010442
        - chat_id: c24fd553c8daf3e726774a52
          ids: '["5103bda4fc11fd2abe6d2eb8-mkfedtny"]'
          until: 1768482010635
    memories:
      sql: |-
        CREATE TABLE memories (
            number integer primary key, actor text not null, text text not null, chat_id text not null
          )
      rows:
        - number: 1768478409070
          actor: key:bob
          text: Bob drinks rooibos
          chat_id: 12c5f3fe6c4d404d9c17eb31
  rest:
    - CREATE INDEX holders_by_time on holders (until)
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
          info: '{"path":"hours.pdf","title":"hours.pdf","url":null,"media_type":"application/pdf","size":597,"sha256":"2e5bb0a746f57600510c064109214c73124490a7bfc4400ff35df91f4846f615","passage_count":1,"updated_at":"2026-01-15T12:00:08.465Z"}'
          origin: https://dunlin.example
          first_passage: 3
        - path: refunds.md
          info: '{"path":"refunds.md","title":"Refunds","url":null,"media_type":"application/json","size":74,"sha256":"493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04","passage_count":2,"updated_at":"2026-01-15T12:00:08.258Z"}'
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
  name: memory:2d7a888d66ccc93687a17bb2
  alarm: null
  kv: {}
  tables: {}
  rest: []
