# The D1 database.
tables:
  alerts:
    sql: |-
      CREATE TABLE `alerts` (
      	`slug` text PRIMARY KEY NOT NULL,
      	`id` text NOT NULL,
      	`actor` text NOT NULL,
      	`origin` text NOT NULL,
      	`kinds` text NOT NULL,
      	`url` text,
      	`sealed` text,
      	`slack_channel` text,
      	`thresholds` text NOT NULL,
      	`created_at` integer NOT NULL,
      	`updated_at` integer NOT NULL
      )
    rows:
      - slug: pager
        id: 51a6ee839933b13be6446cf3
        actor: key:admin
        origin: https://dunlin.example
        kinds: '["delivery_failed"]'
        url: https://pager.example/***
        sealed: v1.8d9BVHtChDifbHsd.ttIgH06/CbFGq9xfWW8V3wjfGJvS7EFon30218iShIpSb7AmePMFqxIzqTKOGesFAHKPI25DlYxf6YVw
        slack_channel: null
        thresholds: "{}"
        created_at: 1768478421919
        updated_at: 1768478421919
  assistant_usage:
    sql: |-
      CREATE TABLE `assistant_usage` (
      	`month` text NOT NULL,
      	`owner` text NOT NULL,
      	`model` text NOT NULL,
      	`run_count` integer NOT NULL,
      	`input_tokens` integer NOT NULL,
      	`output_tokens` integer NOT NULL,
      	`cache_read_tokens` integer NOT NULL,
      	`cache_write_tokens` integer NOT NULL,
      	`assistant` text NOT NULL,
      	PRIMARY KEY(`month`, `assistant`, `owner`, `model`)
      )
    rows:
      - month: 2026-01
        owner: bob
        model: compatible/mock
        run_count: 8
        input_tokens: 120
        output_tokens: 60
        cache_read_tokens: 0
        cache_write_tokens: 0
        assistant: desk
  assistant_versions:
    sql: |-
      CREATE TABLE `assistant_versions` (
      	`slug` text NOT NULL,
      	`version` integer NOT NULL,
      	`definition` text NOT NULL,
      	`sealed` text,
      	`created_at` integer DEFAULT 0 NOT NULL,
      	`updated_at` integer NOT NULL,
      	`updated_by` text NOT NULL,
      	PRIMARY KEY(`slug`, `version`)
      )
    rows:
      - slug: desk
        version: 1
        definition: '{"name":"Desk","description":null,"system_prompt":"You were the first desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[]}'
        sealed: null
        created_at: 1768478417514
        updated_at: 1768478417514
        updated_by: key:admin
      - slug: desk
        version: 2
        definition: '{"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[]}'
        sealed: null
        created_at: 1768478417514
        updated_at: 1768478417611
        updated_by: key:admin
      - slug: clerk
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[{"name":"report","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the report"},{"name":"dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the dormant"}]}'
        sealed: null
        created_at: 1768478421328
        updated_at: 1768478421328
        updated_by: key:admin
      - slug: stopped
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[]}'
        sealed: null
        created_at: 1768478421563
        updated_at: 1768478421563
        updated_by: key:admin
  audit_events:
    sql: |-
      CREATE TABLE `audit_events` (
      	`id` text PRIMARY KEY NOT NULL,
      	`at` integer NOT NULL,
      	`actor` text NOT NULL,
      	`action` text NOT NULL,
      	`target` text NOT NULL,
      	`detail` text NOT NULL
      )
    rows:
      - id: 0mkfedu830001bbd8cb5976f6
        at: 1768478409795
        actor: key:admin
        action: backup.start
        target: a2ebc8fe34eab97c
        detail: "{}"
      - id: 0mkfeduas00026998e4382a3d
        at: 1768478409892
        actor: key:admin
        action: backup.finish
        target: a2ebc8fe34eab97c
        detail: '{"sha256":"0000000000000000000000000000000000000000000000000000000000000000"}'
      - id: 0mkfeduco00038f81bdf33b42
        at: 1768478409960
        actor: key:admin
        action: restore.start
        target: a2ebc8fe34eab97c
        detail: "{}"
      - id: 0mkfeduec0004dd94f44bc5ff
        at: 1768478410020
        actor: key:admin
        action: restore.finish
        target: a2ebc8fe34eab97c
        detail: "{}"
      - id: 0mkfedufm000536b1657fbded
        at: 1768478410066
        actor: key:admin
        action: server.create
        target: crm
        detail: "{}"
      - id: 0mkfedulc0006a08c78ac086c
        at: 1768478410272
        actor: key:admin
        action: server.create
        target: guarded
        detail: "{}"
      - id: 0mkfeduq70007f26bc9ca2fcc
        at: 1768478410447
        actor: key:admin
        action: server.create
        target: wiki
        detail: "{}"
      - id: 0mkfedut20008124d0bcfc7ed
        at: 1768478410550
        actor: key:admin
        action: price.create
        target: compatible/mock
        detail: "{}"
      - id: 0mkfeduvr0009b060d75258f7
        at: 1768478410647
        actor: key:admin
        action: budget.create
        target: ada
        detail: '{"monthly_tokens":1000000}'
      - id: 0mkfedux0000a21e78fda39fa
        at: 1768478410692
        actor: key:admin
        action: slack_access.update
        target: access
        detail: '{"fields":["users"]}'
      - id: 0mkfeduzr000be4837d2d387d
        at: 1768478410791
        actor: key:admin
        action: slack_channel.create
        target: C0OPS
        detail: "{}"
      - id: 0mkfedv0j000cbb15749bafc9
        at: 1768478410819
        actor: key:admin
        action: hook.create
        target: issues
        detail: "{}"
      - id: 0mkfedv1h000d522cf6df11a8
        at: 1768478410853
        actor: key:admin
        action: key.create
        target: 97426efcdbc226cb
        detail: '{"owner":"ada","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfedv23000e73c938bd9e60
        at: 1768478410875
        actor: key:ada
        action: session.create
        target: key:ada
        detail: '{"via":"key","role":"member","key_id":"97426efcdbc226cb"}'
      - id: 0mkfedv8c000f9be9ff72d4c6
        at: 1768478411100
        actor: key:ada
        action: connection.create
        target: wiki
        detail: "{}"
      - id: 0mkfedvin000ga7cf42391ebe
        at: 1768478411471
        actor: key:ada
        action: grant.create
        target: An app
        detail: '{"redirect_host":"app.example","may_write":true}'
      - id: 0mkfedvor000h06f1ef8ee693
        at: 1768478411691
        actor: key:ada
        action: workspace.create
        target: desk
        detail: '{"owner":"ada"}'
      - id: 0mkfedwje000i3f50b9838c94
        at: 1768478412794
        actor: key:ada
        action: tool.call
        target: notes__remember
        detail: '{"chat_id":"47e51d9a27ebaf34f238025b","run_id":"0mkfedw9c0002-47e51d9a27ebaf34f238025b","call_id":"c00000400","server":"notes","on_behalf_of":"key:ada"}'
      - id: 0mkfedwth000j78c6edb2efe4
        at: 1768478413157
        actor: key:ada
        action: tool.call
        target: crm__export
        detail: '{"chat_id":"47e51d9a27ebaf34f238025b","run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","call_id":"c00000b00","server":"crm","on_behalf_of":"key:ada"}'
      - id: 0mkfedwtw000ke46bea680a00
        at: 1768478413172
        actor: key:ada
        action: tool.call
        target: wiki__whoami
        detail: '{"chat_id":"47e51d9a27ebaf34f238025b","run_id":"0mkfedwqa0009-47e51d9a27ebaf34f238025b","call_id":"c00000b01","server":"wiki","on_behalf_of":"key:ada"}'
      - id: 0mkfedx8h000l24cf37e86be3
        at: 1768478413697
        actor: key:ada
        action: approval.decide
        target: guarded__whoami
        detail: '{"chat_id":"47e51d9a27ebaf34f238025b","run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","call_id":"c00000k00","decision":"always","on_behalf_of":"key:ada"}'
      - id: 0mkfedx94000m8948f317853c
        at: 1768478413720
        actor: key:ada
        action: tool.call
        target: guarded__whoami
        detail: '{"chat_id":"47e51d9a27ebaf34f238025b","run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","call_id":"c00000k00","server":"guarded","on_behalf_of":"key:ada","approved_by":"key:ada"}'
      - id: 0mkfedy76000n58e7437896e0
        at: 1768478414946
        actor: key:ada
        action: tool.call
        target: ask
        detail: '{"chat_id":"2426486305b7be5f5aae8844","run_id":"0mkfedy4j0002-2426486305b7be5f5aae8844","call_id":"c00000400","on_behalf_of":"key:ada"}'
      - id: 0mkfedygk000o750fc328fbc1
        at: 1768478415284
        actor: key:ada
        action: chat.delete
        target: 60011713c48325d9b11c8f3a
        detail: '{"owner":"ada"}'
      - id: 0mkfedytf000pb240ac129894
        at: 1768478415747
        actor: key:admin
        action: collection.create
        target: handbook
        detail: "{}"
      - id: 0mkfedz0t000r0d28807a794f
        at: 1768478416013
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"refunds.md"}'
      - id: 0mkfedzh5000s1bfc4b41a980
        at: 1768478416601
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"hours.pdf"}'
      - id: 0mkfedzin000tba8ec3a8a1a3
        at: 1768478416655
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfedzrt000ue7fa06e2c6ea
        at: 1768478416985
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfedzv4000vef905e384b73
        at: 1768478417104
        actor: key:admin
        action: server.create
        target: shop
        detail: "{}"
      - id: 0mkfee03u000w4185cf3c22dc
        at: 1768478417418
        actor: key:admin
        action: person.create
        target: bob
        detail: '{"identities":["key:bob"],"groups":["support"]}'
      - id: 0mkfee06i000x77a31a6dd34d
        at: 1768478417514
        actor: key:admin
        action: assistant.create
        target: desk
        detail: '{"version":1}'
      - id: 0mkfee097000y2035ca7d4ed6
        at: 1768478417611
        actor: key:admin
        action: assistant.update
        target: desk
        detail: '{"fields":["system_prompt"],"version":2}'
      - id: 0mkfee0am000z96de6567e3bf
        at: 1768478417662
        actor: key:admin
        action: key.create
        target: 6b284ba0d00db838
        detail: '{"owner":"bob","label":"Laptop","role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee0to0010a298cd72d72a
        at: 1768478418348
        actor: key:bob
        action: tool.call
        target: memory__save
        detail: '{"chat_id":"156c2a258cead92c75e580fa","run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","call_id":"c00000400","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfee125001121c1a5040cdb
        at: 1768478418653
        actor: key:bob
        action: tool.call
        target: write_file
        detail: '{"chat_id":"92883a48e3de5a3857a494b7","run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","call_id":"c00000800","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfee1vo0012907e42bece28
        at: 1768478419716
        actor: key:bob
        action: tool.call
        target: spawn_agent
        detail: '{"chat_id":"bd96c37d316654987d5e093d","run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","call_id":"c00000400","on_behalf_of":"key:bob"}'
      - id: 0mkfee20p0013dde97f326a73
        at: 1768478419897
        actor: key:bob
        action: tool.call
        target: shop__buy
        detail: '{"chat_id":"a022e3bca4e02afa2ad956de","run_id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfee27q00140d60efcd21f0
        at: 1768478420150
        actor: key:bob
        action: tool.call
        target: shop__ship
        detail: '{"chat_id":"f4252c452218db5920374a2b","run_id":"0mkfee25i0002-f4252c452218db5920374a2b","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfee34g0015418887100f21
        at: 1768478421328
        actor: key:admin
        action: assistant.create
        target: clerk
        detail: '{"version":1}'
      - id: 0mkfee38k00164e058aa8a237
        at: 1768478421476
        actor: key:admin
        action: schedule.pause
        target: assistant.clerk.dormant
        detail: "{}"
      - id: 0mkfee3az0017d631de22bc2f
        at: 1768478421563
        actor: key:admin
        action: assistant.create
        target: stopped
        detail: '{"version":1}'
      - id: 0mkfee3fe001836e658b749bd
        at: 1768478421722
        actor: key:admin
        action: pause.start
        target: stopped
        detail: '{"reason":"A review"}'
      - id: 0mkfee3nr00194641672b02da
        at: 1768478422023
        actor: key:admin
        action: alert.create
        target: pager
        detail: "{}"
      - id: 0mkfee7p2001a67c0e2d9a595
        at: 1768478427254
        actor: key:admin
        action: chat.export
        target: 9a02dd6b149150e9da6878bb
        detail: "{}"
      - id: 0mkfee7q6001b505e5224fbc2
        at: 1768478427294
        actor: key:admin
        action: chat.delete
        target: 9a02dd6b149150e9da6878bb
        detail: '{"owner":"admin"}'
      - id: 0mkfee7t6001c20633cf09907
        at: 1768478427402
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"started"}'
      - id: 0mkfee81g001d9c68ab0badc4
        at: 1768478427700
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"finished","checked":29,"resealed":0,"unreadable":0}'
      - id: 0mkfee83x001eb5e23c69132b
        at: 1768478427789
        actor: key:admin
        action: key.create
        target: bda9519549b25d04
        detail: '{"owner":"cy","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee85q001f83caef312ce0
        at: 1768478427854
        actor: key:admin
        action: key.create
        target: dc211aa0ad4e8fdd
        detail: '{"owner":"dee","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee86y001g2777ca8bb093
        at: 1768478427898
        actor: key:admin
        action: key.create
        target: 477414f6d40d0be2
        detail: '{"owner":"vi","label":null,"role":"viewer","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee87n001h43be00e3148e
        at: 1768478427923
        actor: key:admin
        action: budget.create
        target: cy
        detail: '{"monthly_tokens":15}'
      - id: 0mkfee8fj001i35132e23dc2a
        at: 1768478428207
        actor: key:admin
        action: person.suspend
        target: dee
        detail: '{"identities":["key:dee"],"groups":[]}'
      - id: 0mkfee8gd001jb6b0b2961fca
        at: 1768478428237
        actor: key:admin
        action: person.create
        target: eve
        detail: '{"identities":["key:eve"],"groups":[]}'
      - id: 0mkfee8h6001k12f6926b7a27
        at: 1768478428266
        actor: key:admin
        action: key.create
        target: e77fbe8abeca9e88
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee8ol001l419f7762662e
        at: 1768478428533
        actor: key:admin
        action: person.suspend
        target: eve
        detail: '{"fields":["suspended"],"identities":["key:eve"],"groups":[]}'
      - id: 0mkfee8qp001mf9a07358e0a1
        at: 1768478428609
        actor: key:admin
        action: key.delete
        target: e77fbe8abeca9e88
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee8vl001nff2f5db0d559
        at: 1768478428785
        actor: key:admin
        action: person.erase
        target: eve
        detail: "{}"
      - id: 0mkfee8zk001oa70e59aa2556
        at: 1768478428928
        actor: key:admin
        action: chat.delete
        target: a5f80e2d441be13c916395ef
        detail: '{"owner":"eve"}'
      - id: 0mkfee95y001p6a9b4313a7fc
        at: 1768478429158
        actor: key:admin
        action: tool.call
        target: schedule__set
        detail: '{"chat_id":"5ce405d833e256467bd33dc7","run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","call_id":"c00000400","server":"schedule","on_behalf_of":"key:admin"}'
      - id: 0mkfeecd3001qffd0228ee70c
        at: 1768478433303
        actor: key:admin
        action: tool.call
        target: crm__launch
        detail: '{"chat_id":"23b5b1f2a29853fdbcdcecae","run_id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","call_id":"c00000500","server":"crm","on_behalf_of":"key:admin"}'
  budgets:
    sql: |-
      CREATE TABLE `budgets` (
      	`owner` text PRIMARY KEY NOT NULL,
      	`monthly_tokens` integer NOT NULL
      )
    rows:
      - owner: ada
        monthly_tokens: 1000000
      - owner: cy
        monthly_tokens: 15
  chat_terms:
    sql: |-
      CREATE TABLE `chat_terms` (
      	`term` text NOT NULL,
      	`chat_id` text NOT NULL,
      	PRIMARY KEY(`term`, `chat_id`)
      )
    rows:
      - term: "#team=ops;"
        chat_id: 47e51d9a27ebaf34f238025b
      - term: call
        chat_id: 47e51d9a27ebaf34f238025b
      - term: friday
        chat_id: 47e51d9a27ebaf34f238025b
      - term: launch
        chat_id: 47e51d9a27ebaf34f238025b
      - term: notes
        chat_id: 47e51d9a27ebaf34f238025b
      - term: on
        chat_id: 47e51d9a27ebaf34f238025b
      - term: ops
        chat_id: 47e51d9a27ebaf34f238025b
      - term: remember
        chat_id: 47e51d9a27ebaf34f238025b
      - term: team
        chat_id: 47e51d9a27ebaf34f238025b
      - term: text
        chat_id: 47e51d9a27ebaf34f238025b
      - term: first
        chat_id: 3920c853ebf174b142223684
      - term: call
        chat_id: a79b1643609dce6625d62110
      - term: guarded
        chat_id: a79b1643609dce6625d62110
      - term: whoami
        chat_id: a79b1643609dce6625d62110
      - term: ask
        chat_id: 2426486305b7be5f5aae8844
      - term: call
        chat_id: 2426486305b7be5f5aae8844
      - term: fails
        chat_id: 3c951bf3d32a1093fa152f17
      - term: this
        chat_id: 3c951bf3d32a1093fa152f17
      - term: call
        chat_id: ae46a52f625e21322db643bb
      - term: knowledge
        chat_id: ae46a52f625e21322db643bb
      - term: query
        chat_id: ae46a52f625e21322db643bb
      - term: refund
        chat_id: ae46a52f625e21322db643bb
      - term: search
        chat_id: ae46a52f625e21322db643bb
      - term: bob
        chat_id: 156c2a258cead92c75e580fa
      - term: call
        chat_id: 156c2a258cead92c75e580fa
      - term: drinks
        chat_id: 156c2a258cead92c75e580fa
      - term: memory
        chat_id: 156c2a258cead92c75e580fa
      - term: rooibos
        chat_id: 156c2a258cead92c75e580fa
      - term: save
        chat_id: 156c2a258cead92c75e580fa
      - term: text
        chat_id: 156c2a258cead92c75e580fa
      - term: keep
        chat_id: 92883a48e3de5a3857a494b7
      - term: these
        chat_id: 92883a48e3de5a3857a494b7
      - term: count
        chat_id: d4ddd5bb21ef83c34830db64
      - term: first
        chat_id: 4d54a1efaa7c3af147989e92
      - term: through
        chat_id: 4d54a1efaa7c3af147989e92
      - term: v1
        chat_id: 4d54a1efaa7c3af147989e92
      - term: a
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: first
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: in
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: page
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: am
        chat_id: 187c443f4c9c4113484ae0df
      - term: i
        chat_id: 187c443f4c9c4113484ae0df
      - term: visitor
        chat_id: 187c443f4c9c4113484ae0df
      - term: agent
        chat_id: bd96c37d316654987d5e093d
      - term: call
        chat_id: bd96c37d316654987d5e093d
      - term: guarded
        chat_id: bd96c37d316654987d5e093d
      - term: spawn
        chat_id: bd96c37d316654987d5e093d
      - term: task
        chat_id: bd96c37d316654987d5e093d
      - term: whoami
        chat_id: bd96c37d316654987d5e093d
      - term: call
        chat_id: 93e9f4a4d9c2d7a7d192e8a7
      - term: guarded
        chat_id: 93e9f4a4d9c2d7a7d192e8a7
      - term: whoami
        chat_id: 93e9f4a4d9c2d7a7d192e8a7
      - term: buy
        chat_id: a022e3bca4e02afa2ad956de
      - term: call
        chat_id: a022e3bca4e02afa2ad956de
      - term: shop
        chat_id: a022e3bca4e02afa2ad956de
      - term: call
        chat_id: f4252c452218db5920374a2b
      - term: ship
        chat_id: f4252c452218db5920374a2b
      - term: shop
        chat_id: f4252c452218db5920374a2b
      - term: by
        chat_id: 90318a3292f649c01cbb9aac
      - term: held
        chat_id: 90318a3292f649c01cbb9aac
      - term: pause
        chat_id: 90318a3292f649c01cbb9aac
      - term: the
        chat_id: 90318a3292f649c01cbb9aac
      - term: is
        chat_id: 6c2b5284b02f3b96e4e1e3d4
      - term: refused
        chat_id: 6c2b5284b02f3b96e4e1e3d4
      - term: this
        chat_id: 6c2b5284b02f3b96e4e1e3d4
      - term: all
        chat_id: d4a846ec73199f11c4e70a09
      - term: i
        chat_id: d4a846ec73199f11c4e70a09
      - term: may
        chat_id: d4a846ec73199f11c4e70a09
      - term: spend
        chat_id: d4a846ec73199f11c4e70a09
      - term: that
        chat_id: d4a846ec73199f11c4e70a09
      - term: "30"
        chat_id: 5ce405d833e256467bd33dc7
      - term: call
        chat_id: 5ce405d833e256467bd33dc7
      - term: in
        chat_id: 5ce405d833e256467bd33dc7
      - term: minutes
        chat_id: 5ce405d833e256467bd33dc7
      - term: prompt
        chat_id: 5ce405d833e256467bd33dc7
      - term: schedule
        chat_id: 5ce405d833e256467bd33dc7
      - term: set
        chat_id: 5ce405d833e256467bd33dc7
      - term: tick
        chat_id: 5ce405d833e256467bd33dc7
      - term: back
        chat_id: 20eae0c6b47720042f9ada99
      - term: call
        chat_id: 20eae0c6b47720042f9ada99
      - term: me
        chat_id: 20eae0c6b47720042f9ada99
      - term: opened
        chat_id: 6e37c2896b6ba62f90593fbd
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
        chat_id: 23b5b1f2a29853fdbcdcecae
      - term: crm
        chat_id: 23b5b1f2a29853fdbcdcecae
      - term: launch
        chat_id: 23b5b1f2a29853fdbcdcecae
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
      , `visitor` text)
    rows:
      - id: 47e51d9a27ebaf34f238025b
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478413925
        version: 21
        terms: '["#team=ops;","call","friday","launch","notes","on","ops","remember","team","text"]'
        summary: '{"id":"47e51d9a27ebaf34f238025b","title":"/call notes__remember {\"text\": \"Launch on Friday\"}","owner":"ada","status":"waiting","error":null,"labels":{"team":"ops"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedx4v000i-47e51d9a27ebaf34f238025b","created_at":"2026-01-15T12:00:12.426Z","updated_at":"2026-01-15T12:00:13.925Z"}'
        visitor: null
      - id: 3920c853ebf174b142223684
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478414374
        version: 9
        terms: '["first"]'
        summary: '{"id":"3920c853ebf174b142223684","title":"first","owner":"ada","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedxlo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:14.034Z","updated_at":"2026-01-15T12:00:14.374Z"}'
        visitor: null
      - id: a79b1643609dce6625d62110
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478414757
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"a79b1643609dce6625d62110","title":"/call guarded__whoami","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000400","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:14.756Z","always_for":"key:ada"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedxyt0002-a79b1643609dce6625d62110","created_at":"2026-01-15T12:00:14.632Z","updated_at":"2026-01-15T12:00:14.757Z"}'
        visitor: null
      - id: 2426486305b7be5f5aae8844
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478414947
        version: 6
        terms: '["ask","call"]'
        summary: '{"id":"2426486305b7be5f5aae8844","title":"/call ask","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call ask","queue":[],"pending_actions":[{"kind":"tool_result","call_id":"c00000400","name":"ask","input":{},"expires_at":"2026-01-15T13:00:14.946Z"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedy4j0002-2426486305b7be5f5aae8844","created_at":"2026-01-15T12:00:14.850Z","updated_at":"2026-01-15T12:00:14.947Z"}'
        visitor: null
      - id: 3c951bf3d32a1093fa152f17
        owner: ada
        status: error
        archived: 0
        updated_at: 1768478415160
        version: 3
        terms: '["fails","this"]'
        summary: '{"id":"3c951bf3d32a1093fa152f17","title":"this fails","owner":"ada","status":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this fails","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedyax0002-3c951bf3d32a1093fa152f17","created_at":"2026-01-15T12:00:15.080Z","updated_at":"2026-01-15T12:00:15.160Z"}'
        visitor: null
      - id: ae46a52f625e21322db643bb
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478417984
        version: 7
        terms: '["call","knowledge","query","refund","search"]'
        summary: '{"id":"ae46a52f625e21322db643bb","title":"/call knowledge__search {\"query\":\"refund\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call knowledge__search {\"query\":\"refund\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","created_at":"2026-01-15T12:00:17.748Z","updated_at":"2026-01-15T12:00:17.984Z"}'
        visitor: null
      - id: 156c2a258cead92c75e580fa
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478418412
        version: 7
        terms: '["bob","call","drinks","memory","rooibos","save","text"]'
        summary: '{"id":"156c2a258cead92c75e580fa","title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0rg0002-156c2a258cead92c75e580fa","created_at":"2026-01-15T12:00:18.267Z","updated_at":"2026-01-15T12:00:18.412Z"}'
        visitor: null
      - id: 92883a48e3de5a3857a494b7
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478418690
        version: 10
        terms: '["keep","these"]'
        summary: '{"id":"92883a48e3de5a3857a494b7","title":"Keep these","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Keep these","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee11b0006-92883a48e3de5a3857a494b7","created_at":"2026-01-15T12:00:18.514Z","updated_at":"2026-01-15T12:00:18.690Z"}'
        visitor: null
      - id: d4ddd5bb21ef83c34830db64
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478418867
        version: 3
        terms: '["count"]'
        summary: '{"id":"d4ddd5bb21ef83c34830db64","title":"Count","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Count","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee15q0002-d4ddd5bb21ef83c34830db64","created_at":"2026-01-15T12:00:18.781Z","updated_at":"2026-01-15T12:00:18.867Z"}'
        visitor: null
      - id: 4d54a1efaa7c3af147989e92
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478419108
        version: 4
        terms: '["first","through","v1"]'
        summary: '{"id":"4d54a1efaa7c3af147989e92","title":"first through /v1","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first through /v1","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1cp0002-4d54a1efaa7c3af147989e92","created_at":"2026-01-15T12:00:19.028Z","updated_at":"2026-01-15T12:00:19.108Z"}'
        visitor: null
      - id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478419316
        version: 4
        terms: '["a","first","in","page"]'
        summary: '{"id":"48666f66ee3bb5c3b1a8d618","title":"first in a page","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first in a page","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1hs0002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:19.215Z","updated_at":"2026-01-15T12:00:19.316Z"}'
        visitor: null
      - id: 187c443f4c9c4113484ae0df
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478419558
        version: 4
        terms: '["am","i","visitor"]'
        summary: '{"id":"187c443f4c9c4113484ae0df","title":"I am a visitor","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"I am a visitor","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1oa0002-187c443f4c9c4113484ae0df","created_at":"2026-01-15T12:00:19.449Z","updated_at":"2026-01-15T12:00:19.558Z","visitor":"guest:7"}'
        visitor: guest:7
      - id: bd96c37d316654987d5e093d
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478419800
        version: 12
        terms: '["agent","call","guarded","spawn","task","whoami"]'
        summary: '{"id":"bd96c37d316654987d5e093d","title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","queue":[],"pending_actions":[{"kind":"approval","call_id":"93e9f4a4d9c2d7a7d192e8a7-c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:19.797Z","agent_id":"93e9f4a4d9c2d7a7d192e8a7","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1u20002-bd96c37d316654987d5e093d","created_at":"2026-01-15T12:00:19.657Z","updated_at":"2026-01-15T12:00:19.800Z"}'
        visitor: null
      - id: 93e9f4a4d9c2d7a7d192e8a7
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478419798
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"93e9f4a4d9c2d7a7d192e8a7","title":"/call guarded__whoami","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":"bd96c37d316654987d5e093d","first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:19.797Z","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","created_at":"2026-01-15T12:00:19.749Z","updated_at":"2026-01-15T12:00:19.798Z"}'
        visitor: null
      - id: a022e3bca4e02afa2ad956de
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478419951
        version: 7
        terms: '["buy","call","shop"]'
        summary: '{"id":"a022e3bca4e02afa2ad956de","title":"/call shop__buy","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__buy","queue":[],"pending_actions":[{"kind":"input","call_id":"c00000400","name":"shop__buy","input":{},"expires_at":"2026-01-16T12:00:19.950Z","server":"shop","question":1,"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]}}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee1zn0002-a022e3bca4e02afa2ad956de","created_at":"2026-01-15T12:00:19.859Z","updated_at":"2026-01-15T12:00:19.951Z"}'
        visitor: null
      - id: f4252c452218db5920374a2b
        owner: bob
        status: running
        archived: 0
        updated_at: 1768478420181
        version: 7
        terms: '["call","ship","shop"]'
        summary: '{"id":"f4252c452218db5920374a2b","title":"/call shop__ship","owner":"bob","status":"running","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__ship","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee25i0002-f4252c452218db5920374a2b","created_at":"2026-01-15T12:00:20.070Z","updated_at":"2026-01-15T12:00:20.181Z"}'
        visitor: null
      - id: 90318a3292f649c01cbb9aac
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478421834
        version: 3
        terms: '["by","held","pause","the"]'
        summary: '{"id":"90318a3292f649c01cbb9aac","title":"held by the pause","owner":"admin","status":"running","pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:00:21.721Z"},"error":null,"labels":{},"archived":false,"assistant":"stopped","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"held by the pause","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee3ic0002-90318a3292f649c01cbb9aac","created_at":"2026-01-15T12:00:21.828Z","updated_at":"2026-01-15T12:00:21.834Z"}'
        visitor: null
      - id: 6c2b5284b02f3b96e4e1e3d4
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478422199
        version: 3
        terms: '["is","refused","this"]'
        summary: '{"id":"6c2b5284b02f3b96e4e1e3d4","title":"this is refused","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this is refused","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4","created_at":"2026-01-15T12:00:22.134Z","updated_at":"2026-01-15T12:00:22.199Z"}'
        visitor: null
      - id: d4a846ec73199f11c4e70a09
        owner: cy
        status: waiting
        archived: 0
        updated_at: 1768478428162
        version: 3
        terms: '["all","i","may","spend","that"]'
        summary: '{"id":"d4a846ec73199f11c4e70a09","title":"all that I may spend","owner":"cy","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"all that I may spend","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee8bd0002-d4a846ec73199f11c4e70a09","created_at":"2026-01-15T12:00:28.053Z","updated_at":"2026-01-15T12:00:28.162Z"}'
        visitor: null
      - id: 5ce405d833e256467bd33dc7
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478429245
        version: 8
        terms: '["30","call","in","minutes","prompt","schedule","set","tick"]'
        summary: '{"id":"5ce405d833e256467bd33dc7","title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee94g0002-5ce405d833e256467bd33dc7","created_at":"2026-01-15T12:00:29.103Z","updated_at":"2026-01-15T12:00:29.245Z"}'
        visitor: null
      - id: 20eae0c6b47720042f9ada99
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478429456
        version: 3
        terms: '["back","call","me"]'
        summary: '{"id":"20eae0c6b47720042f9ada99","title":"call me back","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"call me back","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee9an0002-20eae0c6b47720042f9ada99","created_at":"2026-01-15T12:00:29.326Z","updated_at":"2026-01-15T12:00:29.456Z"}'
        visitor: null
      - id: 6e37c2896b6ba62f90593fbd
        owner: hook:issues
        status: waiting
        archived: 0
        updated_at: 1768478431075
        version: 8
        terms: '["opened"]'
        summary: '{"id":"6e37c2896b6ba62f90593fbd","title":"opened","owner":"hook:issues","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"opened","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee9wg0004-6e37c2896b6ba62f90593fbd","created_at":"2026-01-15T12:00:29.558Z","updated_at":"2026-01-15T12:00:31.075Z"}'
        visitor: null
      - id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        status: waiting
        archived: 0
        updated_at: 1768478433169
        version: 6
        terms: '["#slack_channel=C0OPS;","#slack_thread=100.000001;","000001","100","c0ops","channel","hello","slack","thread"]'
        summary: '{"id":"932323c3f328acafa7e0e528","title":"hello","owner":"slack:T0TEAM","status":"waiting","error":null,"labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"hello","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeayk0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:30.932Z","updated_at":"2026-01-15T12:00:33.169Z"}'
        visitor: null
      - id: 23b5b1f2a29853fdbcdcecae
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478434927
        version: 6
        terms: '["call","crm","launch"]'
        summary: '{"id":"23b5b1f2a29853fdbcdcecae","title":"/call crm__launch","owner":"admin","status":"running","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call crm__launch","queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:00:33.196Z"}],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeec1y0002-23b5b1f2a29853fdbcdcecae","created_at":"2026-01-15T12:00:32.901Z","updated_at":"2026-01-15T12:00:34.927Z"}'
        visitor: null
  collections:
    sql: |-
      CREATE TABLE `collections` (
      	`name` text PRIMARY KEY NOT NULL,
      	`description` text,
      	`untrusted` integer NOT NULL,
      	`updated_at` integer NOT NULL
      )
    rows:
      - name: handbook
        description: How we work
        untrusted: 0
        updated_at: 1768478415747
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
        upstream: admin:wiki:58270e212fce6b31
        health: '{"checked_at":"2026-01-15T12:00:11.220Z","duration_ms":98,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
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
      - hook_id: c8e28402cd59256e
        id: 0mkfee9ez0001489a2e58
        key: 36297d25bc23468a01e050837ac087b0427faf186c285c2c5a37dbcafac433b3
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 6e37c2896b6ba62f90593fbd
        received_at: 1768478429483
        updated_at: 1768478430501
  hook_slots:
    sql: |-
      CREATE TABLE `hook_slots` (
      	`turn` text PRIMARY KEY NOT NULL,
      	`hook_id` text NOT NULL,
      	`at` integer NOT NULL,
      	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - turn: 6e37c2896b6ba62f90593fbd/0
        hook_id: c8e28402cd59256e
        at: 1768478429903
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
      , `rejected_for` text)
    rows:
      - id: c8e28402cd59256e
        slug: issues
        rules: '{"verify":"github","prompt":"{{text}}","chat_key":"{{issue}}","when":null,"paused":false,"approve_writes":true,"turns_per_minute":30,"max_backlog":1000}'
        sealed: v1.wlqNijQ5X7F/bnKh./SPNpM7rxPpHuZ18KSZ60OFysZuYN3fwVwrggf3ejxwiEC4B6ycSU4+E96nkvtEso8ea9XZABwI1lz+lnl+ZmePbC24S
        setup: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}}}'
        created_at: 1768478410819
        updated_at: 1768478410819
        forged: 0
        stale: 0
        oversized: 0
        rejected_at: null
        rejected_for: null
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
      , `label` text, `assistants` text)
    rows:
      - id: 97426efcdbc226cb
        token_hash: 39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e
        owner: ada
        role: member
        workspace: null
        created_at: 1768478410853
        expires_at: null
        label: null
        assistants: null
      - id: 6b284ba0d00db838
        token_hash: a41ced2bc387209b41361ba959361fe3cf96a226b65926ea11bde71fdf4fe565
        owner: bob
        role: member
        workspace: null
        created_at: 1768478417662
        expires_at: null
        label: Laptop
        assistants: null
      - id: bda9519549b25d04
        token_hash: 5a99a430a24aa35c713052d84d12b207895a23c76a55697be31654477f668fa4
        owner: cy
        role: member
        workspace: null
        created_at: 1768478427789
        expires_at: null
        label: null
        assistants: null
      - id: dc211aa0ad4e8fdd
        token_hash: feed95457bb0a6184dec9d83b10e00f64acc152f2bea2f81d1bbab9a4297d9c9
        owner: dee
        role: member
        workspace: null
        created_at: 1768478427854
        expires_at: null
        label: null
        assistants: null
      - id: 477414f6d40d0be2
        token_hash: bbd36831c480c324ebcbbcf643e12171429e61fb03d6f1ad3fde48995b7d8057
        owner: vi
        role: viewer
        workspace: null
        created_at: 1768478427898
        expires_at: null
        label: null
        assistants: null
  memory_scopes:
    sql: |-
      CREATE TABLE `memory_scopes` (
      	`assistant` text NOT NULL,
      	`id` text NOT NULL,
      	`actor` text NOT NULL,
      	`assistant_created_at` integer NOT NULL,
      	`person` text,
      	PRIMARY KEY(`assistant`, `id`, `actor`)
      )
    rows:
      - assistant: desk
        id: a2d888fbd2bfefc78ed6f5d8
        actor: key:bob
        assistant_created_at: 1768478417514
        person: key:bob
  pauses:
    sql: |-
      CREATE TABLE `pauses` (
      	`scope` text PRIMARY KEY NOT NULL,
      	`reason` text,
      	`since` integer NOT NULL
      )
    rows:
      - scope: stopped
        reason: A review
        since: 1768478421721
  people:
    sql: |-
      CREATE TABLE `people` (
      	`id` text PRIMARY KEY NOT NULL,
      	`name` text,
      	`identities` text NOT NULL,
      	`groups` text NOT NULL,
      	`suspended` integer NOT NULL,
      	`updated_at` integer NOT NULL,
      	`erasure` text
      )
    rows:
      - id: bob
        name: null
        identities: '["key:bob"]'
        groups: '["support"]'
        suspended: 0
        updated_at: 1768478417417
        erasure: null
      - id: dee
        name: null
        identities: '["key:dee"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478428207
        erasure: null
      - id: eve
        name: null
        identities: '["key:eve"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478428534
        erasure: '{"status":"running","by":"key:admin","started_at":"2026-01-15T12:00:28.688Z","finished_at":null,"problem":null,"step":"late_chats","after":"","removed":{"chats":1,"runs":0,"memories":0,"accounts":0,"schedules":0,"keys":1,"connectors":0,"workspaces":0},"shared_chats":{"count":0,"ids":[]}}'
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
  restores:
    sql: |-
      CREATE TABLE `restores` (
      	`id` text PRIMARY KEY NOT NULL,
      	`pages_done` integer NOT NULL,
      	`started_at` integer NOT NULL,
      	`finished_at` integer
      )
    rows:
      - id: a2ebc8fe34eab97c
        pages_done: 0
        started_at: 1768478409959
        finished_at: 1768478410020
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
        total: '{"runs":24,"chat_turn":22,"completed":23,"ms_64":2,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":310,"output_tokens":155,"longest":1672,"used_677":1,"used_1a1":1,"ms_62":1,"used_f6f":1,"ms_47":2,"ms_44":3,"compaction":1,"error":1,"ms_46":1,"failed":1,"ms_57":1,"server_0a9":16,"replay":1,"ms_52":2,"ms_43":2,"ms_45":1,"ms_48":1,"ms_49":3,"used_fcc":1,"ms_51":1,"ms_72":1,"ms_78":1,"server_927":1}'
        slots: '{"1768478400000":{"runs":24,"chat_turn":22,"completed":23,"ms_64":2,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":310,"output_tokens":155,"longest":1672,"used_677":1,"used_1a1":1,"ms_62":1,"used_f6f":1,"ms_47":2,"ms_44":3,"compaction":1,"error":1,"ms_46":1,"failed":1,"ms_57":1,"server_0a9":16,"replay":1,"ms_52":2,"ms_43":2,"ms_45":1,"ms_48":1,"ms_49":3,"used_fcc":1,"ms_51":1,"ms_72":1,"ms_78":1,"server_927":1}}'
      - owner: ada
        start: 1768478400000
        total: '{"runs":7,"chat_turn":6,"completed":6,"ms_64":2,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":90,"output_tokens":45,"longest":457,"used_677":1,"used_1a1":1,"ms_62":1,"used_f6f":1,"ms_47":1,"ms_44":1,"compaction":1,"error":1,"ms_46":1,"failed":1}'
        slots: '{"1768478400000":{"runs":7,"chat_turn":6,"completed":6,"ms_64":2,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":90,"output_tokens":45,"longest":457,"used_677":1,"used_1a1":1,"ms_62":1,"used_f6f":1,"ms_47":1,"ms_44":1,"compaction":1,"error":1,"ms_46":1,"failed":1}}'
      - owner: bob
        start: 1768478400000
        total: '{"runs":9,"chat_turn":8,"completed":9,"ms_57":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":233,"replay":1,"ms_52":1,"ms_43":1,"ms_44":1,"ms_47":1,"server_677":1,"server_1a1":1,"ms_45":1,"ms_48":1,"ms_49":1}'
        slots: '{"1768478400000":{"runs":9,"chat_turn":8,"completed":9,"ms_57":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":233,"replay":1,"ms_52":1,"ms_43":1,"ms_44":1,"ms_47":1,"server_677":1,"server_1a1":1,"ms_45":1,"ms_48":1,"ms_49":1}}'
      - owner: admin
        start: 1768478400000
        total: '{"runs":4,"chat_turn":4,"completed":4,"ms_44":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":141,"ms_43":1,"ms_52":1,"used_fcc":1,"ms_51":1}'
        slots: '{"1768478400000":{"runs":4,"chat_turn":4,"completed":4,"ms_44":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":141,"ms_43":1,"ms_52":1,"used_fcc":1,"ms_51":1}}'
      - owner: cy
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_49":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":105}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_49":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":105}}'
      - owner: eve
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_49":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":105}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_49":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":105}}'
      - owner: hook:issues
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_72":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":952}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_72":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":952}}'
      - owner: slack:T0TEAM
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_78":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":1672}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_78":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":1672}}'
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
      , `assistant` text, `assistant_version` integer, `feedback` text)
    rows:
      - id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478412432
        duration_ms: 443
        input_tokens: 20
        output_tokens: 10
        version: 6
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":37,"tool_count":3,"outcome":"connected","waited_ms":37,"cached":false},{"slug":"schedule","source":"internal","duration_ms":33,"tool_count":4,"outcome":"connected","waited_ms":33,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":114,"tool_count":3,"cached":false,"waited_ms":176}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":11,"duration_ms":228,"status":"ok","kind":"preparation","name":"tools","step":1,"waits":[{"server":"own","start_ms":85}],"tool_count":23},{"start_ms":313,"duration_ms":35,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":32,"finish_reason":"tool_calls"},{"start_ms":362,"duration_ms":16,"status":"ok","kind":"tool","name":"notes__remember","step":1,"call_id":"c00000400","source":"internal","server":"notes"},{"start_ms":389,"duration_ms":3,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":413,"duration_ms":17,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":17,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478413042
        duration_ms: 457
        input_tokens: 20
        output_tokens: 10
        version: 13
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call crm__export /call wiki__whoami","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":12,"tool_count":3,"outcome":"connected","waited_ms":12,"cached":false},{"slug":"schedule","source":"internal","duration_ms":13,"tool_count":4,"outcome":"connected","waited_ms":13,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":114,"tool_count":3,"cached":true,"waited_ms":1}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":8,"duration_ms":34,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":49,"duration_ms":47,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":47,"finish_reason":"tool_calls"},{"start_ms":115,"duration_ms":256,"status":"ok","kind":"tool","name":"crm__export","step":1,"call_id":"c00000b00","source":"admin","server":"crm"},{"start_ms":130,"duration_ms":257,"status":"ok","kind":"tool","name":"wiki__whoami","step":1,"call_id":"c00000b01","source":"admin","server":"wiki"},{"start_ms":387,"duration_ms":19,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":435,"duration_ms":19,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":18,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478413567
        duration_ms: 356
        input_tokens: 20
        output_tokens: 10
        version: 21
        servers: " notes schedule crm guarded wiki own "
        summary: '{"first_message":"/call guarded__whoami","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":15,"tool_count":3,"outcome":"connected","waited_ms":15,"cached":false},{"slug":"schedule","source":"internal","duration_ms":12,"tool_count":4,"outcome":"connected","waited_ms":12,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"own","source":"inline","outcome":"connected","duration_ms":114,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":4,"duration_ms":35,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":40,"duration_ms":26,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":26,"finish_reason":"tool_calls"},{"start_ms":87,"duration_ms":44,"status":"ok","kind":"wait","name":"approval"},{"start_ms":134,"duration_ms":18,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":154,"duration_ms":137,"status":"ok","kind":"tool","name":"guarded__whoami","step":1,"call_id":"c00000k00","source":"admin","server":"guarded"},{"start_ms":292,"duration_ms":4,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":330,"duration_ms":23,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":20,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedxi60002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478414046
        duration_ms: 88
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":4,"duration_ms":18,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":23,"duration_ms":56,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":45,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedxlo0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478414172
        duration_ms: 68
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"second","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":12,"tool_count":3,"outcome":"connected","waited_ms":12,"cached":false},{"slug":"schedule","source":"internal","duration_ms":8,"tool_count":4,"outcome":"connected","waited_ms":8,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":3,"duration_ms":49,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":52,"duration_ms":15,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":15,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedxpy000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 1768478414326
        duration_ms: 48
        input_tokens: 10
        output_tokens: 5
        version: 9
        servers: "  "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"compacted":{"messages":2,"through_message_id":4}}'
        timeline: '[{"start_ms":23,"duration_ms":25,"status":"ok","kind":"model","name":"compatible/mock","step":1,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":24,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedxyt0002-a79b1643609dce6625d62110
        chat_id: a79b1643609dce6625d62110
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478414645
        duration_ms: 125
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":0,"duration_ms":28,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":29,"duration_ms":60,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":60,"finish_reason":"tool_calls"},{"start_ms":111,"duration_ms":14,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedy4j0002-2426486305b7be5f5aae8844
        chat_id: 2426486305b7be5f5aae8844
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478414851
        duration_ms: 112
        input_tokens: 10
        output_tokens: 5
        version: 6
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":6,"tool_count":3,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"schedule","source":"internal","duration_ms":6,"tool_count":4,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":0,"duration_ms":25,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":26,"duration_ms":67,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":67,"finish_reason":"tool_calls"},{"start_ms":96,"duration_ms":16,"status":"in_progress","kind":"wait","name":"tool_result"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
        chat_id: 3c951bf3d32a1093fa152f17
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 1768478415081
        duration_ms: 78
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"this fails","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"connected","duration_ms":98,"tool_count":3,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"}}'
        timeline: '[{"start_ms":1,"duration_ms":29,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":20},{"start_ms":31,"duration_ms":40,"status":"error","kind":"model","name":"compatible/mock","step":1,"tool_count":20,"error":"HTTP 401: Bad key"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee0d00002-ae46a52f625e21322db643bb
        chat_id: ae46a52f625e21322db643bb
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478417748
        duration_ms: 233
        input_tokens: 20
        output_tokens: 10
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":17,"tool_count":3,"outcome":"connected","waited_ms":17,"cached":false},{"slug":"schedule","source":"internal","duration_ms":17,"tool_count":4,"outcome":"connected","waited_ms":17,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":0,"duration_ms":5,"status":"ok","kind":"queue","name":"queue"},{"start_ms":81,"duration_ms":41,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":123,"duration_ms":50,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":50,"finish_reason":"tool_calls"},{"start_ms":174,"duration_ms":19,"status":"ok","kind":"tool","name":"knowledge__search","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":193,"duration_ms":10,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":218,"duration_ms":12,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":12,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: '[{"run_id":"0mkfee0d00002-ae46a52f625e21322db643bb","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:18.051Z"}]'
      - id: 0mkfee0nj0004-229d542fcc73bec0ae33d57d
        chat_id: 229d542fcc73bec0ae33d57d
        owner: bob
        actor: key:bob
        kind: replay
        status: completed
        model: compatible/mock
        started_at: 1768478418127
        duration_ms: 52
        input_tokens: 20
        output_tokens: 10
        version: 8
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"replay_of":"0mkfee0d00002-ae46a52f625e21322db643bb"}'
        timeline: '[{"start_ms":6,"duration_ms":9,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":15,"duration_ms":11,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":11,"finish_reason":"tool_calls"},{"start_ms":27,"duration_ms":5,"status":"ok","kind":"tool","name":"knowledge__search","step":1,"call_id":"c00000500","source":"builtin"},{"start_ms":33,"duration_ms":5,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":39,"duration_ms":12,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":12,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee0rg0002-156c2a258cead92c75e580fa
        chat_id: 156c2a258cead92c75e580fa
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418268
        duration_ms: 140
        input_tokens: 20
        output_tokens: 10
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":5,"tool_count":3,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"schedule","source":"internal","duration_ms":5,"tool_count":4,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":6,"duration_ms":36,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":43,"duration_ms":34,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":34,"finish_reason":"tool_calls"},{"start_ms":81,"duration_ms":18,"status":"ok","kind":"tool","name":"memory__save","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":99,"duration_ms":8,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":23},{"start_ms":107,"duration_ms":32,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":22,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee0yh0002-92883a48e3de5a3857a494b7
        chat_id: 92883a48e3de5a3857a494b7
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418521
        duration_ms: 61
        input_tokens: 10
        output_tokens: 5
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"Keep these","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":7,"tool_count":3,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"schedule","source":"internal","duration_ms":7,"tool_count":4,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":2,"duration_ms":22,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":24},{"start_ms":25,"duration_ms":34,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":24,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":34,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee11b0006-92883a48e3de5a3857a494b7
        chat_id: 92883a48e3de5a3857a494b7
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418623
        duration_ms: 67
        input_tokens: 20
        output_tokens: 10
        version: 10
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":6,"tool_count":3,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"schedule","source":"internal","duration_ms":6,"tool_count":4,"outcome":"connected","waited_ms":6,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":14,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":24},{"start_ms":18,"duration_ms":12,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":24,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":10,"finish_reason":"tool_calls"},{"start_ms":30,"duration_ms":1,"status":"ok","kind":"tool","name":"write_file","step":1,"call_id":"c00000800","source":"builtin"},{"start_ms":31,"duration_ms":9,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":24},{"start_ms":42,"duration_ms":24,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":24,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":24,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee15q0002-d4ddd5bb21ef83c34830db64
        chat_id: d4ddd5bb21ef83c34830db64
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418782
        duration_ms: 85
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"Count","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":11,"duration_ms":64,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":76,"duration_ms":8,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":8,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee1cp0002-4d54a1efaa7c3af147989e92
        chat_id: 4d54a1efaa7c3af147989e92
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478419033
        duration_ms: 75
        input_tokens: 10
        output_tokens: 5
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first through /v1","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":4,"duration_ms":23,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":34,"duration_ms":40,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":40,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee1hs0002-48666f66ee3bb5c3b1a8d618
        chat_id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478419216
        duration_ms: 100
        input_tokens: 10
        output_tokens: 5
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first in a page","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":5,"tool_count":3,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"schedule","source":"internal","duration_ms":5,"tool_count":4,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":6,"duration_ms":36,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":52,"duration_ms":48,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":47,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee1oa0002-187c443f4c9c4113484ae0df
        chat_id: 187c443f4c9c4113484ae0df
        owner: bob
        actor: visitor:bob:guest:7
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478419450
        duration_ms: 108
        input_tokens: 10
        output_tokens: 5
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"I am a visitor","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":8,"tool_count":3,"outcome":"connected","waited_ms":8,"cached":false},{"slug":"schedule","source":"internal","duration_ms":8,"tool_count":4,"outcome":"connected","waited_ms":8,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[{"name":"schedule__cancel","source":"internal","server":"schedule","reason":"visitor"},{"name":"schedule__set","source":"internal","server":"schedule","reason":"visitor"}],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":28,"duration_ms":36,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":21},{"start_ms":71,"duration_ms":36,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":21,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":36,"finish_reason":"stop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee1u20002-bd96c37d316654987d5e093d
        chat_id: bd96c37d316654987d5e093d
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478419658
        duration_ms: 156
        input_tokens: 20
        output_tokens: 10
        version: 12
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"agents":[{"chat_id":"93e9f4a4d9c2d7a7d192e8a7","run_id":"0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}],"counted":true}'
        timeline: '[{"start_ms":0,"duration_ms":31,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":31,"duration_ms":27,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":17,"finish_reason":"tool_calls"},{"start_ms":58,"duration_ms":1,"status":"ok","kind":"tool","name":"spawn_agent","step":1,"call_id":"c00000400","source":"builtin"},{"start_ms":61,"duration_ms":6,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":19},{"start_ms":67,"duration_ms":64,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":64,"finish_reason":"tool_calls"},{"start_ms":132,"duration_ms":10,"status":"ok","kind":"tool","name":"wait_agent","step":2,"call_id":"c00000800","source":"builtin"},{"start_ms":142,"duration_ms":14,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee1wm0002-93e9f4a4d9c2d7a7d192e8a7
        chat_id: 93e9f4a4d9c2d7a7d192e8a7
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478419750
        duration_ms: 48
        input_tokens: 10
        output_tokens: 5
        version: 5
        servers: " notes crm guarded shop wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":1,"duration_ms":13,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":13},{"start_ms":16,"duration_ms":30,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":13,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":23,"finish_reason":"tool_calls"},{"start_ms":47,"duration_ms":1,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee1zn0002-a022e3bca4e02afa2ad956de
        chat_id: a022e3bca4e02afa2ad956de
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478419859
        duration_ms: 118
        input_tokens: 10
        output_tokens: 5
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":2,"tool_count":3,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"schedule","source":"internal","duration_ms":2,"tool_count":4,"outcome":"connected","waited_ms":2,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":2,"duration_ms":10,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":12,"duration_ms":22,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":22,"finish_reason":"tool_calls"},{"start_ms":38,"duration_ms":53,"status":"ok","kind":"tool","name":"shop__buy","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":92,"duration_ms":26,"status":"in_progress","kind":"wait","name":"input","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee25i0002-f4252c452218db5920374a2b
        chat_id: f4252c452218db5920374a2b
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478420070
        duration_ms: 122
        input_tokens: 10
        output_tokens: 5
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":3,"duration_ms":38,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":42,"duration_ms":34,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":34,"finish_reason":"tool_calls"},{"start_ms":83,"duration_ms":28,"status":"ok","kind":"tool","name":"shop__ship","step":1,"call_id":"c00000400","source":"admin","server":"shop"},{"start_ms":111,"duration_ms":11,"status":"in_progress","kind":"wait","name":"task","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
      - id: 0mkfee3ic0002-90318a3292f649c01cbb9aac
        chat_id: 90318a3292f649c01cbb9aac
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478421828
        duration_ms: 44
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: "  "
        summary: '{"first_message":"held by the pause","step_count":0,"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":6,"duration_ms":38,"status":"in_progress","kind":"wait","name":"pause"}]'
        assistant: stopped
        assistant_version: null
        feedback: null
      - id: 0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4
        chat_id: 6c2b5284b02f3b96e4e1e3d4
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478422134
        duration_ms: 65
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"this is refused","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":7,"tool_count":3,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"schedule","source":"internal","duration_ms":4,"tool_count":4,"outcome":"connected","waited_ms":4,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"failed_deliveries":[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry."}]}'
        timeline: '[{"start_ms":2,"duration_ms":15,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":17,"duration_ms":47,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":47,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee8bd0002-d4a846ec73199f11c4e70a09
        chat_id: d4a846ec73199f11c4e70a09
        owner: cy
        actor: key:cy
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478428057
        duration_ms: 105
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"all that I may spend","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":8,"tool_count":3,"outcome":"connected","waited_ms":8,"cached":false},{"slug":"schedule","source":"internal","duration_ms":5,"tool_count":4,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":27,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":76,"duration_ms":28,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":28,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee94g0002-5ce405d833e256467bd33dc7
        chat_id: 5ce405d833e256467bd33dc7
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478429104
        duration_ms: 141
        input_tokens: 20
        output_tokens: 10
        version: 8
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","step_count":2,"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":5,"tool_count":3,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"schedule","source":"internal","duration_ms":5,"tool_count":4,"outcome":"connected","waited_ms":5,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":1,"duration_ms":18,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":25,"duration_ms":28,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":28,"finish_reason":"tool_calls"},{"start_ms":54,"duration_ms":4,"status":"ok","kind":"tool","name":"schedule__set","step":1,"call_id":"c00000400","source":"internal","server":"schedule"},{"start_ms":61,"duration_ms":18,"status":"ok","kind":"preparation","name":"tools","step":2,"tool_count":19},{"start_ms":79,"duration_ms":62,"status":"ok","kind":"model","name":"compatible/mock","step":2,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":61,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee9an0002-20eae0c6b47720042f9ada99
        chat_id: 20eae0c6b47720042f9ada99
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478429327
        duration_ms: 128
        input_tokens: 10
        output_tokens: 5
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"call me back","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":4,"duration_ms":19,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":23,"duration_ms":105,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":105,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfee9wg0004-6e37c2896b6ba62f90593fbd
        chat_id: 6e37c2896b6ba62f90593fbd
        owner: hook:issues
        actor: hook:issues
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478430112
        duration_ms: 952
        input_tokens: 10
        output_tokens: 5
        version: 8
        servers: " notes schedule "
        summary: '{"first_message":"opened","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":1,"tool_count":3,"outcome":"connected","waited_ms":1,"cached":false},{"slug":"schedule","source":"internal","duration_ms":1,"tool_count":4,"outcome":"connected","waited_ms":1,"cached":false}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":71,"duration_ms":119,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":11},{"start_ms":191,"duration_ms":760,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":11,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":714,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfeeayk0003-932323c3f328acafa7e0e528
        chat_id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        actor: slack:T0TEAM:U0ADA
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478431484
        duration_ms: 1672
        input_tokens: 10
        output_tokens: 5
        version: 6
        servers: " notes schedule slack crm guarded shop "
        summary: '{"first_message":"hello","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":82,"tool_count":3,"outcome":"connected","waited_ms":82,"cached":false},{"slug":"schedule","source":"internal","duration_ms":82,"tool_count":4,"outcome":"connected","waited_ms":82,"cached":false},{"slug":"slack","source":"internal","duration_ms":82,"tool_count":4,"outcome":"connected","waited_ms":82,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0}'
        timeline: '[{"start_ms":29,"duration_ms":132,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":23},{"start_ms":170,"duration_ms":1501,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":23,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":1355,"finish_reason":"stop"}]'
        assistant: null
        assistant_version: null
        feedback: null
      - id: 0mkfeec1y0002-23b5b1f2a29853fdbcdcecae
        chat_id: 23b5b1f2a29853fdbcdcecae
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478432902
        duration_ms: 2049
        input_tokens: 10
        output_tokens: 5
        version: 6
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0,"mcp_connect":[{"slug":"notes","source":"internal","duration_ms":7,"tool_count":3,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"schedule","source":"internal","duration_ms":7,"tool_count":4,"outcome":"connected","waited_ms":7,"cached":false},{"slug":"crm","source":"admin","outcome":"connected","duration_ms":582,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"guarded","source":"admin","outcome":"connected","duration_ms":412,"tool_count":3,"cached":true,"waited_ms":0},{"slug":"shop","source":"admin","outcome":"connected","duration_ms":288,"tool_count":2,"cached":true,"waited_ms":0},{"slug":"wiki","source":"admin","outcome":"needs_auth","duration_ms":0,"tool_count":0,"cached":true,"waited_ms":0,"error":"No account is connected to this server"}],"mcp_connect_dropped":0,"withheld_tools":[],"withheld_tools_dropped":0,"timeline_dropped":0,"counted":true}'
        timeline: '[{"start_ms":1,"duration_ms":37,"status":"ok","kind":"preparation","name":"tools","step":1,"tool_count":19},{"start_ms":71,"duration_ms":301,"status":"ok","kind":"model","name":"compatible/mock","step":1,"tool_count":19,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"first_token_ms":300,"finish_reason":"tool_calls"},{"start_ms":403,"duration_ms":1646,"status":"in_progress","kind":"tool","name":"crm__launch","step":1,"call_id":"c00000500","source":"admin","server":"crm"}]'
        assistant: null
        assistant_version: null
        feedback: null
  schedules:
    sql: |-
      CREATE TABLE `schedules` (
      	`id` text PRIMARY KEY NOT NULL,
      	`owner` text NOT NULL,
      	`assistant` text,
      	`chat_id` text,
      	`follows` integer,
      	`facts` text NOT NULL,
      	FOREIGN KEY (`chat_id`) REFERENCES `chats`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - id: assistant.clerk.report
        owner: schedule:clerk
        assistant: clerk
        chat_id: null
        follows: 1768478421328
        facts: '{"actor":"schedule:clerk","prompt":"Write the report","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":false,"reason":null,"last":null}'
      - id: assistant.clerk.dormant
        owner: schedule:clerk
        assistant: clerk
        chat_id: null
        follows: 1768478421328
        facts: '{"actor":"schedule:clerk","prompt":"Write the dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":true,"reason":null,"last":null}'
      - id: chat.5ce405d833e256467bd33dc7.1
        owner: admin
        assistant: null
        chat_id: 5ce405d833e256467bd33dc7
        follows: null
        facts: '{"actor":"key:admin","prompt":"tick","cron":null,"time_zone":"UTC","due_at":1768480229158,"paused":false,"reason":null,"last":null}'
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
        upstream: admin:crm:4b48ba4b184c6f8b
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":["drop_*"],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478410066
        updated_at: 1768478410066
        health: '{"checked_at":"2026-01-15T12:00:10.720Z","duration_ms":582,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: guarded
        upstream: admin:guarded:0ec0338ffea16d91
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"always","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478410260
        updated_at: 1768478410260
        health: '{"checked_at":"2026-01-15T12:00:10.771Z","duration_ms":412,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: wiki
        upstream: admin:wiki:58270e212fce6b31
        url: https://wiki.example/mcp
        header_names: "[]"
        sealed: v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":{"type":"oauth","scope":"user"}}'
        created_at: 1768478410447
        updated_at: 1768478410447
        health: null
        protocol: null
        tools_hash: ""
        tools: "[]"
      - slug: shop
        upstream: admin:shop:91a0b4bb088ce9bf
        url: https://shop.example/mcp
        header_names: "[]"
        sealed: v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478417104
        updated_at: 1768478417104
        health: '{"checked_at":"2026-01-15T12:00:17.441Z","duration_ms":288,"tool_count":2,"outcome":"connected","transport":"streamable-http","protocol_version":"2026-07-28"}'
        protocol: '{"kind":"modern","version":"2026-07-28","discover":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}}'
        tools_hash: f898e5231710c3e6b6dd0b9c420b30cdfc46b1bd7c55bab8576a3d9acf80bbfd
        tools: '[{"name":"buy","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"ship","description":"","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
  sessions:
    sql: |-
      CREATE TABLE `sessions` (
      	`id` text PRIMARY KEY NOT NULL,
      	`key_hash` text,
      	`expires_at` integer NOT NULL
      )
    rows:
      - id: e174d3bd2e427c69a4e413a0caeb33a4b08c2184d40ff46ebad04fd2b6f13968
        key_hash: 39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e
        expires_at: 1769083210874
  skills:
    sql: |-
      CREATE TABLE `skills` (
      	`name` text PRIMARY KEY NOT NULL,
      	`description` text NOT NULL,
      	`file_count` integer NOT NULL,
      	`size` integer NOT NULL,
      	`updated_at` integer NOT NULL
      )
    rows:
      - name: triage
        description: Sorts tickets
        file_count: 2
        size: 93
        updated_at: 1768478417071
  slack_access:
    sql: |-
      CREATE TABLE `slack_access` (
      	`id` integer PRIMARY KEY NOT NULL,
      	`access` text NOT NULL
      )
    rows:
      - id: 1
        access: '{"users":["U0ADA"],"admins":null,"allow_guests":false,"allow_external":false,"allow_bots":false,"assistant":null}'
  slack_activity:
    sql: |-
      CREATE TABLE `slack_activity` (
      	`subject` text PRIMARY KEY NOT NULL,
      	`at` integer NOT NULL,
      	`problem` text,
      	`secret` text NOT NULL,
      	`sender` text
      )
    rows:
      - subject: event
        at: 1768478430791
        problem: null
        secret: 2f58228d9720e6b7
        sender: null
      - subject: reply/C0OPS
        at: 1768478433633
        problem: null
        secret: 1a89f465611e0ca1
        sender: null
  slack_channels:
    sql: |-
      CREATE TABLE `slack_channels` (
      	`id` text PRIMARY KEY NOT NULL,
      	`settings` text NOT NULL
      )
    rows:
      - id: C0OPS
        settings: '{"assistant":null,"model":null,"system_prompt":"Be brief.","servers":null,"mode":"normal","users":null,"deliverers":[]}'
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
        at: 1768478412367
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
        owner: bob
        model: compatible/mock
        run_count: 9
        input_tokens: 130
        output_tokens: 65
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: admin
        model: compatible/mock
        run_count: 4
        input_tokens: 50
        output_tokens: 25
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: cy
        model: compatible/mock
        run_count: 1
        input_tokens: 10
        output_tokens: 5
        cache_read_tokens: 0
        cache_write_tokens: 0
      - month: 2026-01
        owner: eve
        model: compatible/mock
        run_count: 1
        input_tokens: 10
        output_tokens: 5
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
      , `updated_at` integer)
    rows:
      - name: desk
        id: 126fa9f87ab3e74b58a70ea6
        owner: ada
        options: '{"actors":[],"approval":"never","approvers":null,"call_timeout_ms":null}'
        created_at: 1768478411691
        updated_at: null
rest:
  - CREATE INDEX `audit_by_action` ON `audit_events` (`action`,`id`)
  - CREATE INDEX `audit_by_actor` ON `audit_events` (`actor`,`id`)
  - CREATE INDEX `audit_by_target` ON `audit_events` (`target`,`id`)
  - CREATE INDEX `chats_by_owner` ON `chats` (`owner`,`archived`,`status`,`updated_at`,`id`)
  - CREATE INDEX `chats_by_time` ON `chats` (`archived`,`status`,`updated_at`,`id`)
  - CREATE INDEX `chats_by_visitor` ON `chats` (`visitor`,`owner`,`archived`,`status`,`updated_at`,`id`) WHERE visitor is not null
  - CREATE INDEX `hook_deliveries_by_outcome` ON `hook_deliveries` (`hook_id`,`outcome`,`chat_id`)
  - CREATE INDEX `hook_slots_by_time` ON `hook_slots` (`hook_id`,`at`)
  - CREATE UNIQUE INDEX `hooks_slug_unique` ON `hooks` (`slug`)
  - CREATE UNIQUE INDEX `keys_token_hash_unique` ON `keys` (`token_hash`)
  - CREATE INDEX `memory_scopes_by_actor` ON `memory_scopes` (`actor`,`assistant`,`id`)
  - CREATE INDEX `runs_by_assistant` ON `runs` (`assistant`,`id`) WHERE assistant is not null
  - CREATE INDEX `runs_by_chat` ON `runs` (`chat_id`,`id`)
  - CREATE INDEX `runs_by_owner` ON `runs` (`owner`,`id`)
  - CREATE INDEX `runs_open` ON `runs` (`id`) WHERE status = 'in_progress'
  - CREATE INDEX `runs_rated` ON `runs` (`id`,`assistant`) WHERE feedback is not null
  - CREATE INDEX `runs_undelivered` ON `runs` (`id`) WHERE instr(summary, '"failed_deliveries":[{') > 0
  - CREATE INDEX `schedules_by_chat` ON `schedules` (`chat_id`,`id`)
  - CREATE INDEX `schedules_by_owner` ON `schedules` (`owner`,`id`)
  - CREATE INDEX `sessions_by_expiry` ON `sessions` (`expires_at`)
  - CREATE INDEX `task_statuses_by_task` ON `task_statuses` (`workspace`,`slug`,`id`)
  - CREATE INDEX `tasks_by_activity` ON `tasks` (`status_id`)
