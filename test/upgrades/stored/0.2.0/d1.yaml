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
        id: 3bcc5a7d6fd0a9dad2d26d90
        actor: key:admin
        origin: https://dunlin.example
        kinds: '["delivery_failed"]'
        url: https://pager.example/***
        sealed: v1.lNBH16otVWWMk+FL.urHQhUFobSHz1g4r1XkmJwtKnGmz95h8Wl6a9Ibre5tCRWtc/LYYmGULwPYhXQrUUX/VJG8jmzwBd3Fm
        slack_channel: null
        thresholds: "{}"
        created_at: 1768478412066
        updated_at: 1768478412066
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
        created_at: 1768478408747
        updated_at: 1768478408747
        updated_by: key:admin
      - slug: desk
        version: 2
        definition: '{"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[]}'
        sealed: null
        created_at: 1768478408747
        updated_at: 1768478408774
        updated_by: key:admin
      - slug: clerk
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[{"name":"report","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the report"},{"name":"dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the dormant"}]}'
        sealed: null
        created_at: 1768478411806
        updated_at: 1768478411806
        updated_by: key:admin
      - slug: stopped
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[]}'
        sealed: null
        created_at: 1768478411906
        updated_at: 1768478411906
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
      - id: 0mkfedrb100018c0316345f00
        at: 1768478406013
        actor: key:admin
        action: backup.start
        target: 2a1e96bd562d2854
        detail: "{}"
      - id: 0mkfedrbu0002df979eec6005
        at: 1768478406042
        actor: key:admin
        action: backup.finish
        target: 2a1e96bd562d2854
        detail: '{"sha256":"0000000000000000000000000000000000000000000000000000000000000000"}'
      - id: 0mkfedrcf0003107565e16773
        at: 1768478406063
        actor: key:admin
        action: restore.start
        target: 2a1e96bd562d2854
        detail: "{}"
      - id: 0mkfedrdk000426d340524025
        at: 1768478406104
        actor: key:admin
        action: restore.finish
        target: 2a1e96bd562d2854
        detail: "{}"
      - id: 0mkfedrek0005b406a962ea8f
        at: 1768478406140
        actor: key:admin
        action: server.create
        target: crm
        detail: "{}"
      - id: 0mkfedrhb0006f5ee07458ff4
        at: 1768478406239
        actor: key:admin
        action: server.create
        target: guarded
        detail: "{}"
      - id: 0mkfedrjj0007d3d8b460eb68
        at: 1768478406319
        actor: key:admin
        action: server.create
        target: wiki
        detail: "{}"
      - id: 0mkfedrkm00084d3bcf08815c
        at: 1768478406358
        actor: key:admin
        action: price.create
        target: compatible/mock
        detail: "{}"
      - id: 0mkfedrlo0009f1d69a8c55c0
        at: 1768478406396
        actor: key:admin
        action: budget.create
        target: ada
        detail: '{"monthly_tokens":1000000}'
      - id: 0mkfedrm6000ad0ca41514767
        at: 1768478406414
        actor: key:admin
        action: slack_access.update
        target: access
        detail: '{"fields":["users"]}'
      - id: 0mkfedrmu000b882b3f9ea096
        at: 1768478406438
        actor: key:admin
        action: slack_channel.create
        target: C0OPS
        detail: "{}"
      - id: 0mkfedrnt000c9726bc800bf9
        at: 1768478406473
        actor: key:admin
        action: hook.create
        target: issues
        detail: "{}"
      - id: 0mkfedroa000d727404381c1b
        at: 1768478406490
        actor: key:admin
        action: key.create
        target: f978461f579f38c2
        detail: '{"owner":"ada","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfedrox000ee8e503059db2
        at: 1768478406513
        actor: key:ada
        action: session.create
        target: key:ada
        detail: '{"via":"key","role":"member","key_id":"f978461f579f38c2"}'
      - id: 0mkfedrta000f071ce117dcfc
        at: 1768478406670
        actor: key:ada
        action: connection.create
        target: wiki
        detail: "{}"
      - id: 0mkfedrxj000g3a8a75b88412
        at: 1768478406823
        actor: key:ada
        action: grant.create
        target: An app
        detail: '{"redirect_host":"app.example","may_write":true}'
      - id: 0mkfedrzq000h21d0e77008e1
        at: 1768478406902
        actor: key:ada
        action: workspace.create
        target: desk
        detail: '{"owner":"ada"}'
      - id: 0mkfedsag000i2d9b9874a86b
        at: 1768478407288
        actor: key:ada
        action: tool.call
        target: notes__remember
        detail: '{"chat_id":"a171b214ccc825328946696c","run_id":"0mkfeds5a0002-a171b214ccc825328946696c","call_id":"c00000400","server":"notes","on_behalf_of":"key:ada"}'
      - id: 0mkfedsep000j5f0e815c5170
        at: 1768478407441
        actor: key:ada
        action: tool.call
        target: crm__export
        detail: '{"chat_id":"a171b214ccc825328946696c","run_id":"0mkfedse40008-a171b214ccc825328946696c","call_id":"c00000a00","server":"crm","on_behalf_of":"key:ada"}'
      - id: 0mkfedsep000k0cf8498bec32
        at: 1768478407441
        actor: key:ada
        action: tool.call
        target: wiki__whoami
        detail: '{"chat_id":"a171b214ccc825328946696c","run_id":"0mkfedse40008-a171b214ccc825328946696c","call_id":"c00000a01","server":"wiki","on_behalf_of":"key:ada"}'
      - id: 0mkfedsjd000l7bf2509a7c23
        at: 1768478407609
        actor: key:ada
        action: approval.decide
        target: guarded__whoami
        detail: '{"chat_id":"a171b214ccc825328946696c","run_id":"0mkfedsi7000f-a171b214ccc825328946696c","call_id":"c00000h00","decision":"always","on_behalf_of":"key:ada"}'
      - id: 0mkfedsjk000m6cf67e5f4dac
        at: 1768478407616
        actor: key:ada
        action: tool.call
        target: guarded__whoami
        detail: '{"chat_id":"a171b214ccc825328946696c","run_id":"0mkfedsi7000f-a171b214ccc825328946696c","call_id":"c00000h00","server":"guarded","on_behalf_of":"key:ada","approved_by":"key:ada"}'
      - id: 0mkfedsu6000n89576826022e
        at: 1768478407998
        actor: key:ada
        action: tool.call
        target: ask
        detail: '{"chat_id":"b6aae707d39b31db27c693ec","run_id":"0mkfedsti0002-b6aae707d39b31db27c693ec","call_id":"c00000400","on_behalf_of":"key:ada"}'
      - id: 0mkfedsze000o21d10c9a01ff
        at: 1768478408186
        actor: key:ada
        action: chat.delete
        target: 60011713c48325d9b11c8f3a
        detail: '{"owner":"ada"}'
      - id: 0mkfedt02000p8cd7076cac08
        at: 1768478408210
        actor: key:admin
        action: collection.create
        target: handbook
        detail: "{}"
      - id: 0mkfedt1g000r85f0a93a9985
        at: 1768478408260
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"refunds.md"}'
      - id: 0mkfedt75000s20dac1cc5033
        at: 1768478408465
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"hours.pdf"}'
      - id: 0mkfedt7w000tc6bd6e0e91d9
        at: 1768478408492
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfedt9s000ud1adebdea417
        at: 1768478408560
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfedtaj000v77c8cd2ec08d
        at: 1768478408587
        actor: key:admin
        action: server.create
        target: shop
        detail: "{}"
      - id: 0mkfedtee000w0c9a798841a1
        at: 1768478408726
        actor: key:admin
        action: person.create
        target: bob
        detail: '{"identities":["key:bob"],"groups":["support"]}'
      - id: 0mkfedtf0000xa1124c1675c8
        at: 1768478408748
        actor: key:admin
        action: assistant.create
        target: desk
        detail: '{"version":1}'
      - id: 0mkfedtfq000y3bf7f8a030da
        at: 1768478408774
        actor: key:admin
        action: assistant.update
        target: desk
        detail: '{"fields":["system_prompt"],"version":2}'
      - id: 0mkfedtgs000z5168eee41e29
        at: 1768478408812
        actor: key:admin
        action: key.create
        target: b491e0b90a8cceec
        detail: '{"owner":"bob","label":"Laptop","role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfedtnu00107b5ca09316d5
        at: 1768478409066
        actor: key:bob
        action: tool.call
        target: memory__save
        detail: '{"chat_id":"12c5f3fe6c4d404d9c17eb31","run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","call_id":"c00000400","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfedtse00113d38b71eb666
        at: 1768478409230
        actor: key:bob
        action: tool.call
        target: write_file
        detail: '{"chat_id":"c4baad6a7dcc048adc1deac5","run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","call_id":"c00000800","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfedukz00127846c8ac55d4
        at: 1768478410259
        actor: key:bob
        action: tool.call
        target: spawn_agent
        detail: '{"chat_id":"f31810bf78853ed767df9b21","run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","call_id":"c00000400","on_behalf_of":"key:bob"}'
      - id: 0mkfeduqt0013b7fc3fb37e04
        at: 1768478410469
        actor: key:bob
        action: tool.call
        target: shop__buy
        detail: '{"chat_id":"c92d4dca300e5236d7e5e7e6","run_id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfedux20014c7c8f44241c8
        at: 1768478410694
        actor: key:bob
        action: tool.call
        target: shop__ship
        detail: '{"chat_id":"c24fd553c8daf3e726774a52","run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfedvs9001591ab2cc71ace
        at: 1768478411817
        actor: key:admin
        action: assistant.create
        target: clerk
        detail: '{"version":1}'
      - id: 0mkfedvtj0016de0ef46db194
        at: 1768478411863
        actor: key:admin
        action: schedule.pause
        target: assistant.clerk.dormant
        detail: "{}"
      - id: 0mkfedvuq00177f066dcb2876
        at: 1768478411906
        actor: key:admin
        action: assistant.create
        target: stopped
        detail: '{"version":1}'
      - id: 0mkfedvwb001861b0424b3230
        at: 1768478411963
        actor: key:admin
        action: pause.start
        target: stopped
        detail: '{"reason":"A review"}'
      - id: 0mkfedvzm001980a3247fc7da
        at: 1768478412082
        actor: key:admin
        action: alert.create
        target: pager
        detail: "{}"
      - id: 0mkfedzy9001ac765df6fd97a
        at: 1768478417217
        actor: key:admin
        action: chat.export
        target: 2236425407553b14999def72
        detail: "{}"
      - id: 0mkfedzyy001b42b711f648dd
        at: 1768478417242
        actor: key:admin
        action: chat.delete
        target: 2236425407553b14999def72
        detail: '{"owner":"admin"}'
      - id: 0mkfee006001cf79536624442
        at: 1768478417286
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"started"}'
      - id: 0mkfee02v001d2deaaa805bd3
        at: 1768478417383
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"finished","checked":29,"resealed":0,"unreadable":0}'
      - id: 0mkfee06h001ea84c67c84053
        at: 1768478417513
        actor: key:admin
        action: key.create
        target: 77608ff3d9ae3f40
        detail: '{"owner":"cy","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee07m001f6da22b6a9219
        at: 1768478417554
        actor: key:admin
        action: key.create
        target: 4c0ea476799a22e7
        detail: '{"owner":"dee","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee08d001g453bea769518
        at: 1768478417581
        actor: key:admin
        action: key.create
        target: 7f3d31b4a70b424d
        detail: '{"owner":"vi","label":null,"role":"viewer","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee08y001h2eddc7e376c6
        at: 1768478417602
        actor: key:admin
        action: budget.create
        target: cy
        detail: '{"monthly_tokens":15}'
      - id: 0mkfee0cf001i6db56b9dcd25
        at: 1768478417727
        actor: key:admin
        action: person.suspend
        target: dee
        detail: '{"identities":["key:dee"],"groups":[]}'
      - id: 0mkfee0d0001jc24a7f4f0506
        at: 1768478417748
        actor: key:admin
        action: person.create
        target: eve
        detail: '{"identities":["key:eve"],"groups":[]}'
      - id: 0mkfee0dm001kef2083d880a0
        at: 1768478417770
        actor: key:admin
        action: key.create
        target: 00cfc244d40ff061
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee0i8001l70bcab1d17b9
        at: 1768478417936
        actor: key:admin
        action: person.suspend
        target: eve
        detail: '{"fields":["suspended"],"identities":["key:eve"],"groups":[]}'
      - id: 0mkfee0ib001m5a2f0839a133
        at: 1768478417939
        actor: key:admin
        action: key.delete
        target: 00cfc244d40ff061
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfee0iu001nd41fcd33c8d3
        at: 1768478417958
        actor: key:admin
        action: person.erase
        target: eve
        detail: "{}"
      - id: 0mkfee0mp001o1a790cf223ed
        at: 1768478418097
        actor: key:admin
        action: chat.delete
        target: a2fad5f7006fc58cfea5080c
        detail: '{"owner":"eve"}'
      - id: 0mkfee0pt001p487f9445626c
        at: 1768478418209
        actor: key:admin
        action: tool.call
        target: schedule__set
        detail: '{"chat_id":"3951384722544447237bfdd3","run_id":"0mkfee0pe0002-3951384722544447237bfdd3","call_id":"c00000400","server":"schedule","on_behalf_of":"key:admin"}'
  audit_index:
    sql: |-
      CREATE TABLE `audit_index` (
      	`name` text NOT NULL,
      	`period` text NOT NULL,
      	`first_id` text NOT NULL,
      	`ids` text NOT NULL,
      	PRIMARY KEY(`name`, `period`, `first_id`)
      ) WITHOUT ROWID
    rows:
      - name: action:alert.create
        period: 0mkfe
        first_id: 0mkfedvzm001980a3247fc7da
        ids: '["dvzm001980a3247fc7da"]'
      - name: action:approval.decide
        period: 0mkfe
        first_id: 0mkfedsjd000l7bf2509a7c23
        ids: '["dsjd000l7bf2509a7c23"]'
      - name: action:assistant.create
        period: 0mkfe
        first_id: 0mkfedtf0000xa1124c1675c8
        ids: '["dtf0000xa1124c1675c8","dvs9001591ab2cc71ace","dvuq00177f066dcb2876"]'
      - name: action:assistant.update
        period: 0mkfe
        first_id: 0mkfedtfq000y3bf7f8a030da
        ids: '["dtfq000y3bf7f8a030da"]'
      - name: action:backup.finish
        period: 0mkfe
        first_id: 0mkfedrbu0002df979eec6005
        ids: '["drbu0002df979eec6005"]'
      - name: action:backup.start
        period: 0mkfe
        first_id: 0mkfedrb100018c0316345f00
        ids: '["drb100018c0316345f00"]'
      - name: action:budget.create
        period: 0mkfe
        first_id: 0mkfedrlo0009f1d69a8c55c0
        ids: '["drlo0009f1d69a8c55c0"]'
      - name: action:chat.delete
        period: 0mkfe
        first_id: 0mkfedsze000o21d10c9a01ff
        ids: '["dsze000o21d10c9a01ff","dzyy001b42b711f648dd"]'
      - name: action:chat.export
        period: 0mkfe
        first_id: 0mkfedzy9001ac765df6fd97a
        ids: '["dzy9001ac765df6fd97a"]'
      - name: action:collection.create
        period: 0mkfe
        first_id: 0mkfedt02000p8cd7076cac08
        ids: '["dt02000p8cd7076cac08"]'
      - name: action:connection.create
        period: 0mkfe
        first_id: 0mkfedrta000f071ce117dcfc
        ids: '["drta000f071ce117dcfc"]'
      - name: action:document.create
        period: 0mkfe
        first_id: 0mkfedt1g000r85f0a93a9985
        ids: '["dt1g000r85f0a93a9985","dt75000s20dac1cc5033"]'
      - name: action:encryption_key.rotate
        period: 0mkfe
        first_id: 0mkfee006001cf79536624442
        ids: '["e006001cf79536624442","e02v001d2deaaa805bd3"]'
      - name: action:grant.create
        period: 0mkfe
        first_id: 0mkfedrxj000g3a8a75b88412
        ids: '["drxj000g3a8a75b88412"]'
      - name: action:hook.create
        period: 0mkfe
        first_id: 0mkfedrnt000c9726bc800bf9
        ids: '["drnt000c9726bc800bf9"]'
      - name: action:key.create
        period: 0mkfe
        first_id: 0mkfedroa000d727404381c1b
        ids: '["droa000d727404381c1b","dtgs000z5168eee41e29"]'
      - name: action:pause.start
        period: 0mkfe
        first_id: 0mkfedvwb001861b0424b3230
        ids: '["dvwb001861b0424b3230"]'
      - name: action:person.create
        period: 0mkfe
        first_id: 0mkfedtee000w0c9a798841a1
        ids: '["dtee000w0c9a798841a1"]'
      - name: action:price.create
        period: 0mkfe
        first_id: 0mkfedrkm00084d3bcf08815c
        ids: '["drkm00084d3bcf08815c"]'
      - name: action:restore.finish
        period: 0mkfe
        first_id: 0mkfedrdk000426d340524025
        ids: '["drdk000426d340524025"]'
      - name: action:restore.start
        period: 0mkfe
        first_id: 0mkfedrcf0003107565e16773
        ids: '["drcf0003107565e16773"]'
      - name: action:schedule.pause
        period: 0mkfe
        first_id: 0mkfedvtj0016de0ef46db194
        ids: '["dvtj0016de0ef46db194"]'
      - name: action:server.create
        period: 0mkfe
        first_id: 0mkfedrek0005b406a962ea8f
        ids: '["drek0005b406a962ea8f","drhb0006f5ee07458ff4","drjj0007d3d8b460eb68","dtaj000v77c8cd2ec08d"]'
      - name: action:session.create
        period: 0mkfe
        first_id: 0mkfedrox000ee8e503059db2
        ids: '["drox000ee8e503059db2"]'
      - name: action:skill.update
        period: 0mkfe
        first_id: 0mkfedt7w000tc6bd6e0e91d9
        ids: '["dt7w000tc6bd6e0e91d9","dt9s000ud1adebdea417"]'
      - name: action:slack_access.update
        period: 0mkfe
        first_id: 0mkfedrm6000ad0ca41514767
        ids: '["drm6000ad0ca41514767"]'
      - name: action:slack_channel.create
        period: 0mkfe
        first_id: 0mkfedrmu000b882b3f9ea096
        ids: '["drmu000b882b3f9ea096"]'
      - name: action:tool.call
        period: 0mkfe
        first_id: 0mkfedsag000i2d9b9874a86b
        ids: '["dsag000i2d9b9874a86b","dsep000j5f0e815c5170","dsep000k0cf8498bec32","dsjk000m6cf67e5f4dac","dsu6000n89576826022e","dtnu00107b5ca09316d5","dtse00113d38b71eb666","dukz00127846c8ac55d4","duqt0013b7fc3fb37e04","dux20014c7c8f44241c8"]'
      - name: action:workspace.create
        period: 0mkfe
        first_id: 0mkfedrzq000h21d0e77008e1
        ids: '["drzq000h21d0e77008e1"]'
      - name: actor:key:ada
        period: 0mkfe
        first_id: 0mkfedrox000ee8e503059db2
        ids: '["drox000ee8e503059db2","drta000f071ce117dcfc","drxj000g3a8a75b88412","drzq000h21d0e77008e1","dsag000i2d9b9874a86b","dsep000j5f0e815c5170","dsep000k0cf8498bec32","dsjd000l7bf2509a7c23","dsjk000m6cf67e5f4dac","dsu6000n89576826022e","dsze000o21d10c9a01ff"]'
      - name: actor:key:admin
        period: 0mkfe
        first_id: 0mkfedrb100018c0316345f00
        ids: '["drb100018c0316345f00","drbu0002df979eec6005","drcf0003107565e16773","drdk000426d340524025","drek0005b406a962ea8f","drhb0006f5ee07458ff4","drjj0007d3d8b460eb68","drkm00084d3bcf08815c","drlo0009f1d69a8c55c0","drm6000ad0ca41514767","drmu000b882b3f9ea096","drnt000c9726bc800bf9","droa000d727404381c1b","dt02000p8cd7076cac08","dt1g000r85f0a93a9985","dt75000s20dac1cc5033","dt7w000tc6bd6e0e91d9","dt9s000ud1adebdea417","dtaj000v77c8cd2ec08d","dtee000w0c9a798841a1","dtf0000xa1124c1675c8","dtfq000y3bf7f8a030da","dtgs000z5168eee41e29","dvs9001591ab2cc71ace","dvtj0016de0ef46db194","dvuq00177f066dcb2876","dvwb001861b0424b3230","dvzm001980a3247fc7da","dzy9001ac765df6fd97a","dzyy001b42b711f648dd","e006001cf79536624442","e02v001d2deaaa805bd3"]'
      - name: actor:key:bob
        period: 0mkfe
        first_id: 0mkfedtnu00107b5ca09316d5
        ids: '["dtnu00107b5ca09316d5","dtse00113d38b71eb666","dukz00127846c8ac55d4","duqt0013b7fc3fb37e04","dux20014c7c8f44241c8"]'
      - name: kind:alert
        period: 0mkfe
        first_id: 0mkfedvzm001980a3247fc7da
        ids: '["dvzm001980a3247fc7da"]'
      - name: kind:approval
        period: 0mkfe
        first_id: 0mkfedsjd000l7bf2509a7c23
        ids: '["dsjd000l7bf2509a7c23"]'
      - name: kind:assistant
        period: 0mkfe
        first_id: 0mkfedtf0000xa1124c1675c8
        ids: '["dtf0000xa1124c1675c8","dtfq000y3bf7f8a030da","dvs9001591ab2cc71ace","dvuq00177f066dcb2876"]'
      - name: kind:backup
        period: 0mkfe
        first_id: 0mkfedrb100018c0316345f00
        ids: '["drb100018c0316345f00","drbu0002df979eec6005"]'
      - name: kind:budget
        period: 0mkfe
        first_id: 0mkfedrlo0009f1d69a8c55c0
        ids: '["drlo0009f1d69a8c55c0"]'
      - name: kind:chat
        period: 0mkfe
        first_id: 0mkfedsze000o21d10c9a01ff
        ids: '["dsze000o21d10c9a01ff","dzy9001ac765df6fd97a","dzyy001b42b711f648dd"]'
      - name: kind:collection
        period: 0mkfe
        first_id: 0mkfedt02000p8cd7076cac08
        ids: '["dt02000p8cd7076cac08"]'
      - name: kind:connection
        period: 0mkfe
        first_id: 0mkfedrta000f071ce117dcfc
        ids: '["drta000f071ce117dcfc"]'
      - name: kind:document
        period: 0mkfe
        first_id: 0mkfedt1g000r85f0a93a9985
        ids: '["dt1g000r85f0a93a9985","dt75000s20dac1cc5033"]'
      - name: kind:encryption_key
        period: 0mkfe
        first_id: 0mkfee006001cf79536624442
        ids: '["e006001cf79536624442","e02v001d2deaaa805bd3"]'
      - name: kind:grant
        period: 0mkfe
        first_id: 0mkfedrxj000g3a8a75b88412
        ids: '["drxj000g3a8a75b88412"]'
      - name: kind:hook
        period: 0mkfe
        first_id: 0mkfedrnt000c9726bc800bf9
        ids: '["drnt000c9726bc800bf9"]'
      - name: kind:key
        period: 0mkfe
        first_id: 0mkfedroa000d727404381c1b
        ids: '["droa000d727404381c1b","dtgs000z5168eee41e29"]'
      - name: kind:pause
        period: 0mkfe
        first_id: 0mkfedvwb001861b0424b3230
        ids: '["dvwb001861b0424b3230"]'
      - name: kind:person
        period: 0mkfe
        first_id: 0mkfedtee000w0c9a798841a1
        ids: '["dtee000w0c9a798841a1"]'
      - name: kind:price
        period: 0mkfe
        first_id: 0mkfedrkm00084d3bcf08815c
        ids: '["drkm00084d3bcf08815c"]'
      - name: kind:restore
        period: 0mkfe
        first_id: 0mkfedrcf0003107565e16773
        ids: '["drcf0003107565e16773","drdk000426d340524025"]'
      - name: kind:schedule
        period: 0mkfe
        first_id: 0mkfedvtj0016de0ef46db194
        ids: '["dvtj0016de0ef46db194"]'
      - name: kind:server
        period: 0mkfe
        first_id: 0mkfedrek0005b406a962ea8f
        ids: '["drek0005b406a962ea8f","drhb0006f5ee07458ff4","drjj0007d3d8b460eb68","dtaj000v77c8cd2ec08d"]'
      - name: kind:session
        period: 0mkfe
        first_id: 0mkfedrox000ee8e503059db2
        ids: '["drox000ee8e503059db2"]'
      - name: kind:skill
        period: 0mkfe
        first_id: 0mkfedt7w000tc6bd6e0e91d9
        ids: '["dt7w000tc6bd6e0e91d9","dt9s000ud1adebdea417"]'
      - name: kind:slack_access
        period: 0mkfe
        first_id: 0mkfedrm6000ad0ca41514767
        ids: '["drm6000ad0ca41514767"]'
      - name: kind:slack_channel
        period: 0mkfe
        first_id: 0mkfedrmu000b882b3f9ea096
        ids: '["drmu000b882b3f9ea096"]'
      - name: kind:tool
        period: 0mkfe
        first_id: 0mkfedsag000i2d9b9874a86b
        ids: '["dsag000i2d9b9874a86b","dsep000j5f0e815c5170","dsep000k0cf8498bec32","dsjk000m6cf67e5f4dac","dsu6000n89576826022e","dtnu00107b5ca09316d5","dtse00113d38b71eb666","dukz00127846c8ac55d4","duqt0013b7fc3fb37e04","dux20014c7c8f44241c8"]'
      - name: kind:workspace
        period: 0mkfe
        first_id: 0mkfedrzq000h21d0e77008e1
        ids: '["drzq000h21d0e77008e1"]'
      - name: target:2236425407553b14999def72
        period: 0mkfe
        first_id: 0mkfedzy9001ac765df6fd97a
        ids: '["dzy9001ac765df6fd97a","dzyy001b42b711f648dd"]'
      - name: target:2a1e96bd562d2854
        period: 0mkfe
        first_id: 0mkfedrb100018c0316345f00
        ids: '["drb100018c0316345f00","drbu0002df979eec6005","drcf0003107565e16773","drdk000426d340524025"]'
      - name: target:60011713c48325d9b11c8f3a
        period: 0mkfe
        first_id: 0mkfedsze000o21d10c9a01ff
        ids: '["dsze000o21d10c9a01ff"]'
      - name: target:An app
        period: 0mkfe
        first_id: 0mkfedrxj000g3a8a75b88412
        ids: '["drxj000g3a8a75b88412"]'
      - name: target:C0OPS
        period: 0mkfe
        first_id: 0mkfedrmu000b882b3f9ea096
        ids: '["drmu000b882b3f9ea096"]'
      - name: target:ENCRYPTION_KEY
        period: 0mkfe
        first_id: 0mkfee006001cf79536624442
        ids: '["e006001cf79536624442","e02v001d2deaaa805bd3"]'
      - name: target:access
        period: 0mkfe
        first_id: 0mkfedrm6000ad0ca41514767
        ids: '["drm6000ad0ca41514767"]'
      - name: target:ada
        period: 0mkfe
        first_id: 0mkfedrlo0009f1d69a8c55c0
        ids: '["drlo0009f1d69a8c55c0"]'
      - name: target:ask
        period: 0mkfe
        first_id: 0mkfedsu6000n89576826022e
        ids: '["dsu6000n89576826022e"]'
      - name: target:assistant.clerk.dormant
        period: 0mkfe
        first_id: 0mkfedvtj0016de0ef46db194
        ids: '["dvtj0016de0ef46db194"]'
      - name: target:b491e0b90a8cceec
        period: 0mkfe
        first_id: 0mkfedtgs000z5168eee41e29
        ids: '["dtgs000z5168eee41e29"]'
      - name: target:bob
        period: 0mkfe
        first_id: 0mkfedtee000w0c9a798841a1
        ids: '["dtee000w0c9a798841a1"]'
      - name: target:clerk
        period: 0mkfe
        first_id: 0mkfedvs9001591ab2cc71ace
        ids: '["dvs9001591ab2cc71ace"]'
      - name: target:compatible/mock
        period: 0mkfe
        first_id: 0mkfedrkm00084d3bcf08815c
        ids: '["drkm00084d3bcf08815c"]'
      - name: target:crm
        period: 0mkfe
        first_id: 0mkfedrek0005b406a962ea8f
        ids: '["drek0005b406a962ea8f"]'
      - name: target:crm__export
        period: 0mkfe
        first_id: 0mkfedsep000j5f0e815c5170
        ids: '["dsep000j5f0e815c5170"]'
      - name: target:desk
        period: 0mkfe
        first_id: 0mkfedrzq000h21d0e77008e1
        ids: '["drzq000h21d0e77008e1","dtf0000xa1124c1675c8","dtfq000y3bf7f8a030da"]'
      - name: target:f978461f579f38c2
        period: 0mkfe
        first_id: 0mkfedroa000d727404381c1b
        ids: '["droa000d727404381c1b"]'
      - name: target:guarded
        period: 0mkfe
        first_id: 0mkfedrhb0006f5ee07458ff4
        ids: '["drhb0006f5ee07458ff4"]'
      - name: target:guarded__whoami
        period: 0mkfe
        first_id: 0mkfedsjd000l7bf2509a7c23
        ids: '["dsjd000l7bf2509a7c23","dsjk000m6cf67e5f4dac"]'
      - name: target:handbook
        period: 0mkfe
        first_id: 0mkfedt02000p8cd7076cac08
        ids: '["dt02000p8cd7076cac08","dt1g000r85f0a93a9985","dt75000s20dac1cc5033"]'
      - name: target:issues
        period: 0mkfe
        first_id: 0mkfedrnt000c9726bc800bf9
        ids: '["drnt000c9726bc800bf9"]'
      - name: target:key:ada
        period: 0mkfe
        first_id: 0mkfedrox000ee8e503059db2
        ids: '["drox000ee8e503059db2"]'
      - name: target:memory__save
        period: 0mkfe
        first_id: 0mkfedtnu00107b5ca09316d5
        ids: '["dtnu00107b5ca09316d5"]'
      - name: target:notes__remember
        period: 0mkfe
        first_id: 0mkfedsag000i2d9b9874a86b
        ids: '["dsag000i2d9b9874a86b"]'
      - name: target:pager
        period: 0mkfe
        first_id: 0mkfedvzm001980a3247fc7da
        ids: '["dvzm001980a3247fc7da"]'
      - name: target:shop
        period: 0mkfe
        first_id: 0mkfedtaj000v77c8cd2ec08d
        ids: '["dtaj000v77c8cd2ec08d"]'
      - name: target:shop__buy
        period: 0mkfe
        first_id: 0mkfeduqt0013b7fc3fb37e04
        ids: '["duqt0013b7fc3fb37e04"]'
      - name: target:shop__ship
        period: 0mkfe
        first_id: 0mkfedux20014c7c8f44241c8
        ids: '["dux20014c7c8f44241c8"]'
      - name: target:spawn_agent
        period: 0mkfe
        first_id: 0mkfedukz00127846c8ac55d4
        ids: '["dukz00127846c8ac55d4"]'
      - name: target:stopped
        period: 0mkfe
        first_id: 0mkfedvuq00177f066dcb2876
        ids: '["dvuq00177f066dcb2876","dvwb001861b0424b3230"]'
      - name: target:triage
        period: 0mkfe
        first_id: 0mkfedt7w000tc6bd6e0e91d9
        ids: '["dt7w000tc6bd6e0e91d9","dt9s000ud1adebdea417"]'
      - name: target:wiki
        period: 0mkfe
        first_id: 0mkfedrjj0007d3d8b460eb68
        ids: '["drjj0007d3d8b460eb68","drta000f071ce117dcfc"]'
      - name: target:wiki__whoami
        period: 0mkfe
        first_id: 0mkfedsep000k0cf8498bec32
        ids: '["dsep000k0cf8498bec32"]'
      - name: target:write_file
        period: 0mkfe
        first_id: 0mkfedtse00113d38b71eb666
        ids: '["dtse00113d38b71eb666"]'
  bookmarks:
    sql: |-
      CREATE TABLE `bookmarks` (
      	`job` text PRIMARY KEY NOT NULL,
      	`id` text NOT NULL
      )
    rows:
      - job: index_events
        id: 0mkfee02v001d2deaaa805bd3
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
        chat_id: a171b214ccc825328946696c
      - term: call
        chat_id: a171b214ccc825328946696c
      - term: friday
        chat_id: a171b214ccc825328946696c
      - term: launch
        chat_id: a171b214ccc825328946696c
      - term: notes
        chat_id: a171b214ccc825328946696c
      - term: on
        chat_id: a171b214ccc825328946696c
      - term: ops
        chat_id: a171b214ccc825328946696c
      - term: remember
        chat_id: a171b214ccc825328946696c
      - term: team
        chat_id: a171b214ccc825328946696c
      - term: text
        chat_id: a171b214ccc825328946696c
      - term: first
        chat_id: 3920c853ebf174b142223684
      - term: call
        chat_id: ac360371514ed6aadad08f53
      - term: guarded
        chat_id: ac360371514ed6aadad08f53
      - term: whoami
        chat_id: ac360371514ed6aadad08f53
      - term: ask
        chat_id: b6aae707d39b31db27c693ec
      - term: call
        chat_id: b6aae707d39b31db27c693ec
      - term: fails
        chat_id: 662b5b8dc9a4362f01cc204c
      - term: this
        chat_id: 662b5b8dc9a4362f01cc204c
      - term: call
        chat_id: 9025c75e4e6c61a6eabca081
      - term: knowledge
        chat_id: 9025c75e4e6c61a6eabca081
      - term: query
        chat_id: 9025c75e4e6c61a6eabca081
      - term: refund
        chat_id: 9025c75e4e6c61a6eabca081
      - term: search
        chat_id: 9025c75e4e6c61a6eabca081
      - term: bob
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: call
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: drinks
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: memory
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: rooibos
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: save
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: text
        chat_id: 12c5f3fe6c4d404d9c17eb31
      - term: keep
        chat_id: c4baad6a7dcc048adc1deac5
      - term: these
        chat_id: c4baad6a7dcc048adc1deac5
      - term: count
        chat_id: 681ef7e78ffe4f58eea94f8d
      - term: first
        chat_id: 9b1e0c2299c0ae9a6af12b7a
      - term: through
        chat_id: 9b1e0c2299c0ae9a6af12b7a
      - term: v1
        chat_id: 9b1e0c2299c0ae9a6af12b7a
      - term: a
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: first
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: in
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: page
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: am
        chat_id: e0a07eb388a52ad9fe1ce397
      - term: i
        chat_id: e0a07eb388a52ad9fe1ce397
      - term: visitor
        chat_id: e0a07eb388a52ad9fe1ce397
      - term: agent
        chat_id: f31810bf78853ed767df9b21
      - term: call
        chat_id: f31810bf78853ed767df9b21
      - term: guarded
        chat_id: f31810bf78853ed767df9b21
      - term: spawn
        chat_id: f31810bf78853ed767df9b21
      - term: task
        chat_id: f31810bf78853ed767df9b21
      - term: whoami
        chat_id: f31810bf78853ed767df9b21
      - term: call
        chat_id: abe8b4e0e9de7d16a7f183ff
      - term: guarded
        chat_id: abe8b4e0e9de7d16a7f183ff
      - term: whoami
        chat_id: abe8b4e0e9de7d16a7f183ff
      - term: buy
        chat_id: c92d4dca300e5236d7e5e7e6
      - term: call
        chat_id: c92d4dca300e5236d7e5e7e6
      - term: shop
        chat_id: c92d4dca300e5236d7e5e7e6
      - term: call
        chat_id: c24fd553c8daf3e726774a52
      - term: ship
        chat_id: c24fd553c8daf3e726774a52
      - term: shop
        chat_id: c24fd553c8daf3e726774a52
      - term: by
        chat_id: 67893f436d2592c752f91a1a
      - term: held
        chat_id: 67893f436d2592c752f91a1a
      - term: pause
        chat_id: 67893f436d2592c752f91a1a
      - term: the
        chat_id: 67893f436d2592c752f91a1a
      - term: is
        chat_id: a32af6a91e7d3bf005d78ab4
      - term: refused
        chat_id: a32af6a91e7d3bf005d78ab4
      - term: this
        chat_id: a32af6a91e7d3bf005d78ab4
      - term: all
        chat_id: a22874a96f9acae17ae60529
      - term: i
        chat_id: a22874a96f9acae17ae60529
      - term: may
        chat_id: a22874a96f9acae17ae60529
      - term: spend
        chat_id: a22874a96f9acae17ae60529
      - term: that
        chat_id: a22874a96f9acae17ae60529
      - term: "30"
        chat_id: 3951384722544447237bfdd3
      - term: call
        chat_id: 3951384722544447237bfdd3
      - term: in
        chat_id: 3951384722544447237bfdd3
      - term: minutes
        chat_id: 3951384722544447237bfdd3
      - term: prompt
        chat_id: 3951384722544447237bfdd3
      - term: schedule
        chat_id: 3951384722544447237bfdd3
      - term: set
        chat_id: 3951384722544447237bfdd3
      - term: tick
        chat_id: 3951384722544447237bfdd3
      - term: back
        chat_id: 4055d7eee93aecd5b1f4e8f5
      - term: call
        chat_id: 4055d7eee93aecd5b1f4e8f5
      - term: me
        chat_id: 4055d7eee93aecd5b1f4e8f5
      - term: opened
        chat_id: 4569059f30293b8bc615209c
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
        chat_id: cded0af329ee0dee49f717cc
      - term: crm
        chat_id: cded0af329ee0dee49f717cc
      - term: launch
        chat_id: cded0af329ee0dee49f717cc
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
      - id: a171b214ccc825328946696c
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478407673
        version: 21
        terms: '["#team=ops;","call","friday","launch","notes","on","ops","remember","team","text"]'
        summary: '{"id":"a171b214ccc825328946696c","title":"/call notes__remember {\"text\": \"Launch on Friday\"}","owner":"ada","status":"waiting","error":null,"labels":{"team":"ops"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedsi7000f-a171b214ccc825328946696c","created_at":"2026-01-15T12:00:07.098Z","updated_at":"2026-01-15T12:00:07.673Z"}'
        visitor: null
      - id: 3920c853ebf174b142223684
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478407877
        version: 9
        terms: '["first"]'
        summary: '{"id":"3920c853ebf174b142223684","title":"first","owner":"ada","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedsoo0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:07.732Z","updated_at":"2026-01-15T12:00:07.877Z"}'
        visitor: null
      - id: ac360371514ed6aadad08f53
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478407936
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"ac360371514ed6aadad08f53","title":"/call guarded__whoami","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000400","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:07.935Z","always_for":"key:ada"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedsrn0002-ac360371514ed6aadad08f53","created_at":"2026-01-15T12:00:07.907Z","updated_at":"2026-01-15T12:00:07.936Z"}'
        visitor: null
      - id: b6aae707d39b31db27c693ec
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478407998
        version: 6
        terms: '["ask","call"]'
        summary: '{"id":"b6aae707d39b31db27c693ec","title":"/call ask","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call ask","queue":[],"pending_actions":[{"kind":"tool_result","call_id":"c00000400","name":"ask","input":{},"expires_at":"2026-01-15T13:00:07.998Z"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedsti0002-b6aae707d39b31db27c693ec","created_at":"2026-01-15T12:00:07.974Z","updated_at":"2026-01-15T12:00:07.998Z"}'
        visitor: null
      - id: 662b5b8dc9a4362f01cc204c
        owner: ada
        status: error
        archived: 0
        updated_at: 1768478408123
        version: 3
        terms: '["fails","this"]'
        summary: '{"id":"662b5b8dc9a4362f01cc204c","title":"this fails","owner":"ada","status":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this fails","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedswc0002-662b5b8dc9a4362f01cc204c","created_at":"2026-01-15T12:00:08.076Z","updated_at":"2026-01-15T12:00:08.123Z"}'
        visitor: null
      - id: 9025c75e4e6c61a6eabca081
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478408908
        version: 7
        terms: '["call","knowledge","query","refund","search"]'
        summary: '{"id":"9025c75e4e6c61a6eabca081","title":"/call knowledge__search {\"query\":\"refund\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call knowledge__search {\"query\":\"refund\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","created_at":"2026-01-15T12:00:08.861Z","updated_at":"2026-01-15T12:00:08.908Z"}'
        visitor: null
      - id: 12c5f3fe6c4d404d9c17eb31
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478409097
        version: 7
        terms: '["bob","call","drinks","memory","rooibos","save","text"]'
        summary: '{"id":"12c5f3fe6c4d404d9c17eb31","title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedtn10002-12c5f3fe6c4d404d9c17eb31","created_at":"2026-01-15T12:00:09.037Z","updated_at":"2026-01-15T12:00:09.097Z"}'
        visitor: null
      - id: c4baad6a7dcc048adc1deac5
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478409263
        version: 10
        terms: '["keep","these"]'
        summary: '{"id":"c4baad6a7dcc048adc1deac5","title":"Keep these","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Keep these","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedtrj0006-c4baad6a7dcc048adc1deac5","created_at":"2026-01-15T12:00:09.126Z","updated_at":"2026-01-15T12:00:09.263Z"}'
        visitor: null
      - id: 681ef7e78ffe4f58eea94f8d
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478409895
        version: 3
        terms: '["count"]'
        summary: '{"id":"681ef7e78ffe4f58eea94f8d","title":"Count","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Count","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedtuq0002-681ef7e78ffe4f58eea94f8d","created_at":"2026-01-15T12:00:09.313Z","updated_at":"2026-01-15T12:00:09.895Z"}'
        visitor: null
      - id: 9b1e0c2299c0ae9a6af12b7a
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478410003
        version: 4
        terms: '["first","through","v1"]'
        summary: '{"id":"9b1e0c2299c0ae9a6af12b7a","title":"first through /v1","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first through /v1","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a","created_at":"2026-01-15T12:00:09.963Z","updated_at":"2026-01-15T12:00:10.003Z"}'
        visitor: null
      - id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478410078
        version: 4
        terms: '["a","first","in","page"]'
        summary: '{"id":"48666f66ee3bb5c3b1a8d618","title":"first in a page","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first in a page","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeduf00002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:10.043Z","updated_at":"2026-01-15T12:00:10.078Z"}'
        visitor: null
      - id: e0a07eb388a52ad9fe1ce397
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478410209
        version: 4
        terms: '["am","i","visitor"]'
        summary: '{"id":"e0a07eb388a52ad9fe1ce397","title":"I am a visitor","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"I am a visitor","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeduiv0002-e0a07eb388a52ad9fe1ce397","created_at":"2026-01-15T12:00:10.183Z","updated_at":"2026-01-15T12:00:10.209Z","visitor":"guest:7"}'
        visitor: guest:7
      - id: f31810bf78853ed767df9b21
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478410349
        version: 12
        terms: '["agent","call","guarded","spawn","task","whoami"]'
        summary: '{"id":"f31810bf78853ed767df9b21","title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","queue":[],"pending_actions":[{"kind":"approval","call_id":"abe8b4e0e9de7d16a7f183ff-c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:10.344Z","agent_id":"abe8b4e0e9de7d16a7f183ff","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedukb0002-f31810bf78853ed767df9b21","created_at":"2026-01-15T12:00:10.235Z","updated_at":"2026-01-15T12:00:10.349Z"}'
        visitor: null
      - id: abe8b4e0e9de7d16a7f183ff
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478410344
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"abe8b4e0e9de7d16a7f183ff","title":"/call guarded__whoami","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":"f31810bf78853ed767df9b21","first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:10.344Z","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","created_at":"2026-01-15T12:00:10.292Z","updated_at":"2026-01-15T12:00:10.344Z"}'
        visitor: null
      - id: c92d4dca300e5236d7e5e7e6
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478410598
        version: 7
        terms: '["buy","call","shop"]'
        summary: '{"id":"c92d4dca300e5236d7e5e7e6","title":"/call shop__buy","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__buy","queue":[],"pending_actions":[{"kind":"input","call_id":"c00000400","name":"shop__buy","input":{},"expires_at":"2026-01-16T12:00:10.597Z","server":"shop","question":1,"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]}}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedupk0002-c92d4dca300e5236d7e5e7e6","created_at":"2026-01-15T12:00:10.424Z","updated_at":"2026-01-15T12:00:10.598Z"}'
        visitor: null
      - id: c24fd553c8daf3e726774a52
        owner: bob
        status: running
        archived: 0
        updated_at: 1768478410724
        version: 7
        terms: '["call","ship","shop"]'
        summary: '{"id":"c24fd553c8daf3e726774a52","title":"/call shop__ship","owner":"bob","status":"running","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__ship","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeduva0002-c24fd553c8daf3e726774a52","created_at":"2026-01-15T12:00:10.629Z","updated_at":"2026-01-15T12:00:10.724Z"}'
        visitor: null
      - id: 67893f436d2592c752f91a1a
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478412002
        version: 3
        terms: '["by","held","pause","the"]'
        summary: '{"id":"67893f436d2592c752f91a1a","title":"held by the pause","owner":"admin","status":"running","pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:00:11.963Z"},"error":null,"labels":{},"archived":false,"assistant":"stopped","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"held by the pause","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedvxd0002-67893f436d2592c752f91a1a","created_at":"2026-01-15T12:00:12.000Z","updated_at":"2026-01-15T12:00:12.002Z"}'
        visitor: null
      - id: a32af6a91e7d3bf005d78ab4
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478412144
        version: 3
        terms: '["is","refused","this"]'
        summary: '{"id":"a32af6a91e7d3bf005d78ab4","title":"this is refused","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this is refused","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfedw0s0002-a32af6a91e7d3bf005d78ab4","created_at":"2026-01-15T12:00:12.123Z","updated_at":"2026-01-15T12:00:12.144Z"}'
        visitor: null
      - id: a22874a96f9acae17ae60529
        owner: cy
        status: waiting
        archived: 0
        updated_at: 1768478417696
        version: 3
        terms: '["all","i","may","spend","that"]'
        summary: '{"id":"a22874a96f9acae17ae60529","title":"all that I may spend","owner":"cy","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"all that I may spend","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee09r0002-a22874a96f9acae17ae60529","created_at":"2026-01-15T12:00:17.630Z","updated_at":"2026-01-15T12:00:17.696Z"}'
        visitor: null
      - id: 3951384722544447237bfdd3
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478418272
        version: 8
        terms: '["30","call","in","minutes","prompt","schedule","set","tick"]'
        summary: '{"id":"3951384722544447237bfdd3","title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0pe0002-3951384722544447237bfdd3","created_at":"2026-01-15T12:00:18.194Z","updated_at":"2026-01-15T12:00:18.272Z"}'
        visitor: null
      - id: 4055d7eee93aecd5b1f4e8f5
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478418312
        version: 3
        terms: '["back","call","me"]'
        summary: '{"id":"4055d7eee93aecd5b1f4e8f5","title":"call me back","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"call me back","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0s80002-4055d7eee93aecd5b1f4e8f5","created_at":"2026-01-15T12:00:18.295Z","updated_at":"2026-01-15T12:00:18.312Z"}'
        visitor: null
      - id: 4569059f30293b8bc615209c
        owner: hook:issues
        status: waiting
        archived: 0
        updated_at: 1768478418476
        version: 8
        terms: '["opened"]'
        summary: '{"id":"4569059f30293b8bc615209c","title":"opened","owner":"hook:issues","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"opened","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0v20004-4569059f30293b8bc615209c","created_at":"2026-01-15T12:00:18.372Z","updated_at":"2026-01-15T12:00:18.476Z"}'
        visitor: null
      - id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        status: waiting
        archived: 0
        updated_at: 1768478418590
        version: 6
        terms: '["#slack_channel=C0OPS;","#slack_thread=100.000001;","000001","100","c0ops","channel","hello","slack","thread"]'
        summary: '{"id":"932323c3f328acafa7e0e528","title":"hello","owner":"slack:T0TEAM","status":"waiting","error":null,"labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"hello","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee0yc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:00:18.448Z","updated_at":"2026-01-15T12:00:18.590Z"}'
        visitor: null
      - id: cded0af329ee0dee49f717cc
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478418671
        version: 2
        terms: '["call","crm","launch"]'
        summary: '{"id":"cded0af329ee0dee49f717cc","title":"/call crm__launch","owner":"admin","status":"running","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call crm__launch","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfee12n0002-cded0af329ee0dee49f717cc","created_at":"2026-01-15T12:00:18.671Z","updated_at":"2026-01-15T12:00:18.671Z"}'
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
        updated_at: 1768478408210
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
        upstream: admin:wiki:91f064ed8d85c1b8
        health: '{"checked_at":"2026-01-15T12:00:06.750Z","duration_ms":66,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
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
      - hook_id: 6f5add0e28a62ae0
        id: 0mkfee0th0001a2b8ad07
        key: 36297d25bc23468a01e050837ac087b0427faf186c285c2c5a37dbcafac433b3
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 4569059f30293b8bc615209c
        received_at: 1768478418341
        updated_at: 1768478418432
  hook_slots:
    sql: |-
      CREATE TABLE `hook_slots` (
      	`turn` text PRIMARY KEY NOT NULL,
      	`hook_id` text NOT NULL,
      	`at` integer NOT NULL,
      	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - turn: 4569059f30293b8bc615209c/0
        hook_id: 6f5add0e28a62ae0
        at: 1768478418379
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
      - id: 6f5add0e28a62ae0
        slug: issues
        rules: '{"verify":"github","prompt":"{{text}}","chat_key":"{{issue}}","when":null,"paused":false,"approve_writes":true,"turns_per_minute":30,"max_backlog":1000}'
        sealed: v1.39uR/wOwm0jEnKBJ.bl3QfobfUl3SHx0ZspuRoCB8yEgYjgW5HbjL03JiWBg/HNaInvp4bkw1Qpv+KDIIeI0GKqgZjktaHdCIbyqRivBQ9Yf3
        setup: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}}}'
        created_at: 1768478406473
        updated_at: 1768478406473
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
      - id: f978461f579f38c2
        token_hash: e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8
        owner: ada
        role: member
        workspace: null
        created_at: 1768478406490
        expires_at: null
        label: null
        assistants: null
      - id: b491e0b90a8cceec
        token_hash: 4aeeb663a17b0a093d5195936bb6ffb47e4f7af2e7b3861efa9bce292cd4bed0
        owner: bob
        role: member
        workspace: null
        created_at: 1768478408812
        expires_at: null
        label: Laptop
        assistants: null
      - id: 77608ff3d9ae3f40
        token_hash: 22bb969aeaf9c7f0da1761fea6c72fcc2ef1df7765507056e01d86bbe20756ae
        owner: cy
        role: member
        workspace: null
        created_at: 1768478417513
        expires_at: null
        label: null
        assistants: null
      - id: 4c0ea476799a22e7
        token_hash: 27bb1972ba9d93603de3aaa416b2771446efd7691a4c7804fe7e686c6548cefb
        owner: dee
        role: member
        workspace: null
        created_at: 1768478417553
        expires_at: null
        label: null
        assistants: null
      - id: 7f3d31b4a70b424d
        token_hash: 9f4a1c56d6f7d7ee2ca9e89fbbb850c049ccb8e79a9b0bcc15fc7afd20e4e32a
        owner: vi
        role: viewer
        workspace: null
        created_at: 1768478417581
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
        id: 5103bda4fc11fd2abe6d2eb8
        actor: key:bob
        assistant_created_at: 1768478408747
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
        since: 1768478411963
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
        updated_at: 1768478408725
        erasure: null
      - id: dee
        name: null
        identities: '["key:dee"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478417722
        erasure: null
      - id: eve
        name: null
        identities: '["key:eve"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478417937
        erasure: '{"status":"running","by":"key:admin","started_at":"2026-01-15T12:00:17.952Z","finished_at":null,"problem":null,"step":"late_chats","after":"","removed":{"chats":1,"runs":0,"memories":0,"accounts":0,"schedules":0,"keys":1,"connectors":0,"workspaces":0},"shared_chats":{"count":0,"ids":[]}}'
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
      - id: 2a1e96bd562d2854
        pages_done: 0
        started_at: 1768478406062
        finished_at: 1768478406104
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
        total: '{"runs":24,"chat_turn":22,"completed":23,"ms_59":1,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":310,"output_tokens":155,"longest":581,"ms_50":1,"used_677":1,"used_1a1":1,"ms_49":1,"used_f6f":1,"ms_36":1,"ms_30":1,"compaction":1,"error":1,"ms_40":2,"failed":1,"server_0a9":16,"replay":1,"ms_43":1,"ms_39":1,"ms_44":2,"ms_67":1,"ms_38":1,"ms_37":1,"ms_34":1,"ms_31":1,"ms_33":1,"ms_46":3,"used_fcc":1,"ms_29":1,"ms_45":1,"server_927":1}'
        slots: '{"1768478400000":{"runs":24,"chat_turn":22,"completed":23,"ms_59":1,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":310,"output_tokens":155,"longest":581,"ms_50":1,"used_677":1,"used_1a1":1,"ms_49":1,"used_f6f":1,"ms_36":1,"ms_30":1,"compaction":1,"error":1,"ms_40":2,"failed":1,"server_0a9":16,"replay":1,"ms_43":1,"ms_39":1,"ms_44":2,"ms_67":1,"ms_38":1,"ms_37":1,"ms_34":1,"ms_31":1,"ms_33":1,"ms_46":3,"used_fcc":1,"ms_29":1,"ms_45":1,"server_927":1}}'
      - owner: ada
        start: 1768478400000
        total: '{"runs":7,"chat_turn":6,"completed":6,"ms_59":1,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":90,"output_tokens":45,"longest":274,"ms_50":1,"used_677":1,"used_1a1":1,"ms_49":1,"used_f6f":1,"ms_36":1,"ms_30":1,"compaction":1,"error":1,"ms_40":1,"failed":1}'
        slots: '{"1768478400000":{"runs":7,"chat_turn":6,"completed":6,"ms_59":1,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_fbf":1,"used_eca":1,"input_tokens":90,"output_tokens":45,"longest":274,"ms_50":1,"used_677":1,"used_1a1":1,"ms_49":1,"used_f6f":1,"ms_36":1,"ms_30":1,"compaction":1,"error":1,"ms_40":1,"failed":1}}'
      - owner: bob
        start: 1768478400000
        total: '{"runs":9,"chat_turn":8,"completed":9,"ms_40":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":581,"replay":1,"ms_43":1,"ms_39":1,"ms_44":1,"ms_67":1,"server_677":1,"server_1a1":1,"ms_38":1,"ms_37":1,"ms_34":1}'
        slots: '{"1768478400000":{"runs":9,"chat_turn":8,"completed":9,"ms_40":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":581,"replay":1,"ms_43":1,"ms_39":1,"ms_44":1,"ms_67":1,"server_677":1,"server_1a1":1,"ms_38":1,"ms_37":1,"ms_34":1}}'
      - owner: admin
        start: 1768478400000
        total: '{"runs":4,"chat_turn":4,"completed":4,"ms_31":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":78,"ms_33":1,"ms_46":1,"used_fcc":1,"ms_29":1}'
        slots: '{"1768478400000":{"runs":4,"chat_turn":4,"completed":4,"ms_31":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":78,"ms_33":1,"ms_46":1,"used_fcc":1,"ms_29":1}}'
      - owner: cy
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_44":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":65}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_44":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":65}}'
      - owner: eve
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_46":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":77}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_46":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":77}}'
      - owner: hook:issues
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_46":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":78}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_46":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":78}}'
      - owner: slack:T0TEAM
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_45":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":74}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_45":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":74}}'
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
      , `assistant` text, `assistant_version` integer, `feedback` text, `detail` text)
    rows:
      - id: 0mkfeds5a0002-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478407102
        duration_ms: 274
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule crm guarded wiki own +own +notes "
        summary: '{"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZYNCsMgDEav1MSf6mnK5qCU4gqF0euPWthWbUSzbl7gifm+F3/TP1vfP3tO/9r6/rU02c2eWUFUqYMyJXwj+8dlvm0bhYEFZXjYZRgHJlNrHnJa7oeLqACpgESGEe7nKzOOM3Fy7WmSQ7FvIaCNYBLKRPexL/3kRhpIig9S86lvzSegQn1gdBxVUWS/4JyuW3+a/hq+JQcydM16ZNMQiniJcTNYdDUbzwUkPwSYDwHKBEa9Q2EIEuBfQwBI75Yn
      - id: 0mkfedse40008-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478407420
        duration_ms: 113
        input_tokens: 0
        output_tokens: 0
        version: 13
        servers: " notes schedule crm guarded wiki own +crm +wiki "
        summary: '{"first_message":"/call crm__export /call wiki__whoami","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: xZVRDsIgEESvxEKpeBpC0ChpEEM0eHyDfihQkEJVLvA2YebNd/oHy/sHYUj/Ur8ILK1uLCCmqYEKFXwhD1dhd889acACZW1YpybVyBzHNqRxp9kZqkDSNF6r+I2s5jdMwgKS+KM2dYZ7G0pt5JTHZY0HqfJor/JgXOA8DHFgtlXWk1Zzvr+djb3MC1Ai/wRCRRP6Dn84iEHVQb4jnLujEVqVL4LiRY+uhScBigPSMbW4HEVALGINfVlMeD/N4pCftjs=
      - id: 0mkfedsi7000f-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478407567
        duration_ms: 106
        input_tokens: 0
        output_tokens: 0
        version: 21
        servers: " notes schedule crm guarded wiki own +guarded "
        summary: '{"first_message":"/call guarded__whoami","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: zZYNCsMgDEav5E8VPU0pDlYpTigMrz/KNjZjY21WtvUAPk3yvfQf87cM6U/iB8BuDsQAClVWoBLBF/J8HebTfZ8QsFwZGjb5yROZWtOQMV1W11ADUvE9SNxvHJbvML8JmQdQFo1qM9zbogzRTTgONR4vlac+VR4XO5zHLcyGRN6O/Lflx3UaHkdvmqg3rYM3l7bJ148M930a4xD8ur4dW76RsarHnzrIL2bMcYt5owZWwMnF6t04uQXvq5Nr8EV4Aw==
      - id: 0mkfedsmt0002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478407733
        duration_ms: 31
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc/MziTTTjMzUqzEXdgYoplrQbXCxgittLHECDXiihukWis3Pzkbt3U4ix9DzPLHlNLyxxJ33gYA
      - id: 0mkfedsoo0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478407800
        duration_ms: 17
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"second","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc/MziTTTjMzUqzEXdgYoplrQrXCxgittDFHs8mSuNIGqdLKzU/Oxm0bztLHELP4MaW0+LHEnbUB
      - id: 0mkfedspw000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 1768478407844
        duration_ms: 32
        input_tokens: 0
        output_tokens: 0
        version: 9
        servers: "  "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"compacted":{"messages":2,"through_message_id":4}}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: Iyb/4U4hhsZoPjK0JC7qkEqA3PzkbGQv4og6Q8y4M6U07ixxhwsA
      - id: 0mkfedsrn0002-ac360371514ed6aadad08f53
        chat_id: ac360371514ed6aadad08f53
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478407907
        duration_ms: 31
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":28,"duration_ms":3,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc/MziTTTjMzUqwkvrAxxJE3YK0FaOaAcFGTuwm6E6lWbhmhFVyGhuiuNiKu6EKqAXPzk7Nx24ezKDPELMtMKS3LQK4nujAzskDzu7EOriYT/oYZsBQCAA==
      - id: 0mkfedsti0002-b6aae707d39b31db27c693ec
        chat_id: b6aae707d39b31db27c693ec
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478407974
        duration_ms: 45
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":24,"duration_ms":21,"status":"in_progress","kind":"wait","name":"tool_result"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc/MziTTTjMzUqzEXdgYoptLtcLGyBA1N1igh5oJccUNUq2Vm5+cjds6nMWPIWb5Y0pp+WNoSEIBZGSCnlANdXC1c7C2psAmF6UWl+aUgEoPAA==
      - id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
        chat_id: 662b5b8dc9a4362f01cc204c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 1768478408076
        duration_ms: 46
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"this fails","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"}}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc/MziTTTjMzUqwkvrAxxJE3YK0FaOaAcFGTuzm6E6lWbhmhFVyGJugRb4Cl2sdeeiFVgrn5ydm4rUS0GzxCQgIUTAwMrRScElMUslMrQTkYAA==
      - id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        chat_id: 9025c75e4e6c61a6eabca081
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478408861
        duration_ms: 46
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: '[{"run_id":"0mkfedti50002-9025c75e4e6c61a6eabca081","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:08.928Z"}]'
        detail: zZYLCoAgEESv5GpinSbCJKGPUUTXj4jAT4ZZVB7AcZ2Zp3/s3xrST+pnCVdTMZQb3CNKCDR1buGkhtq8UvWRmhkzJXFk84FaG5PHqo+JmU3ILCkWVn7tDWkVr/1yXhiASwN6lwbsAg0wsyanQTioOzU3oqxEno+iGLg85gNH60oQ0qO0fwrMgxDyHOjxuduOFPiSFWi3o/eq3QB+si4=
      - id: 0mkfedtl40004-5142dd26c7cacf6c9719fff7
        chat_id: 5142dd26c7cacf6c9719fff7
        owner: bob
        actor: key:bob
        kind: replay
        status: completed
        model: compatible/mock
        started_at: 1768478408968
        duration_ms: 52
        input_tokens: 0
        output_tokens: 0
        version: 8
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10,"replay_of":"0mkfedti50002-9025c75e4e6c61a6eabca081"}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: zZYJCoAgFESv5JKkp4kwSWgxiuj6IRG4ZJhF5QGcv8w8/WP+tEk/iZ8jXM/lWG1wTwghJNSbwkkMjX6lGhI1WW5LosTkQ+de/FjyEbatmblTY3HZN56QTvEmLBdkAfRhQO7CANILNNC1Wb1nUThoerW0oqpFUUyiHLk85gMH+hAATCvtnwKnEPoc6NH5uj0pFLJW5L49vVf3reVCZF0B
      - id: 0mkfedtn10002-12c5f3fe6c4d404d9c17eb31
        chat_id: 12c5f3fe6c4d404d9c17eb31
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478409037
        duration_ms: 59
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNCIz5xuhmWtGtZxvZIyaNC3QbDIiMu8jVSG5+cnZuK3DWRYYYhYGppQWBkaklAZGluixR1RxAGmuxMcXJ5alYi8akg1AwMTAADkVwdoDqG4wRg9/Q/Jj2gh/TBuje5fSqMawb8CjGlaoAgA=
      - id: 0mkfedtpj0002-c4baad6a7dcc048adc1deac5
        chat_id: c4baad6a7dcc048adc1deac5
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478409127
        duration_ms: 43
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"Keep these","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNCIz5xui+8WYalnfyAQ1bRqaoNllZEFc7keqRHLzk7Nx24ezNDDELA5MKS0ODM1w5zUA
      - id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
        chat_id: c4baad6a7dcc048adc1deac5
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478409199
        duration_ms: 64
        input_tokens: 0
        output_tokens: 0
        version: 10
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: zZYNCoAgDIWv5NSVHSeMfogogu4fIoFOjNKoPIBv29v39I/8mSX9BD8i3G312thwT4AQUAVTOMHQ6befl0TNqvQleSL5gtyLj5HPpb+awOnY1DX4nTdkmvUY14uGAYRpgLlpAHgjDgSQ3otLeWCraAdLRJgMmpmjGHOX6PgOkApKOv10o/m50RKpVJVndKD3rtEqnqk7
      - id: 0mkfedtuq0002-681ef7e78ffe4f58eea94f8d
        chat_id: 681ef7e78ffe4f58eea94f8d
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478409314
        duration_ms: 581
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"Count","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp78BSIJmjuMDUzp1qRaGiJmmdNzY3QbLMgrlREqlxz85OzcduHs5Q0xCwmTSktJi1wF0EA
      - id: 0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a
        chat_id: 9b1e0c2299c0ae9a6af12b7a
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478409964
        duration_ms: 39
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first through /v1","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNKJSzjfGkVBhVTc0pUK4qGnPFM0oU6oVIkbGqDYZmqFZZWREXDmCVB3l5idn47YPZ7liiFmwmFJasIBcjyvXAgA=
      - id: 0mkfeduf00002-48666f66ee3bb5c3b1a8d618
        chat_id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478410044
        duration_ms: 34
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first in a page","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNCIz5xui+8WQalnfyBg1bRoaodllhMsutNyPVInk5idn47YPZ2lgiFkcmFJaHIBcjyuvAQA=
      - id: 0mkfeduiv0002-e0a07eb388a52ad9fe1ce397
        chat_id: e0a07eb388a52ad9fe1ce397
        owner: bob
        actor: visitor:bob:guest:7
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478410183
        duration_ms: 26
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"I am a visitor","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: w5L/quEFITTdx8cnJ+Ylg0MeW/qH24qUT+D2lGUWZ5bkF4EdhGFsMbgYJt/MAS8pQNlpQAoKNIvTSxOLUiDVEBnFhaGpBUYo4CkwkPybkV9App2W5qhWGpFZRlmimWtCtTLKyBA1ExmaoAebEXHFFFJtl5ufnI3bPpzFliFmuWVKabkFcj2uQgEA
      - id: 0mkfedukb0002-f31810bf78853ed767df9b21
        chat_id: f31810bf78853ed767df9b21
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478410235
        duration_ms: 122
        input_tokens: 0
        output_tokens: 0
        version: 12
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"agents":[{"chat_id":"abe8b4e0e9de7d16a7f183ff","run_id":"0mkfedulx0002-abe8b4e0e9de7d16a7f183ff","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}],"counted":true}'
        timeline: '[{"start_ms":114,"duration_ms":8,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: zZdrDoIwEISv0gP4o1solEt4BdNUA4TwCMVwfcUXsLVNrUblP5ldvs5M+Uf/TYf0J/ZDwqqvAw3IuPkFHBacJfOj7PfXPgmQBS7CZHXRdoGaWbqWZJ6SY1mVbslVNQbn29y625ZIdXmFlJo8FiJDS4ai1OTmHkcgApoj/lggQrZ2LMdkE79IXDRr3arKLmeNSDAzkr+bkdP03iHJYrQ790pJ3cmx2cn80AzPA1PR6YkpXZ66+y1pPUKER4Bw0MwNOsKkU8/ys5E29L5KOhEvkAaKlxdeqCd7I9LMJJ36kAbAqMXGdvF3/16cu/QE
      - id: 0mkfedulx0002-abe8b4e0e9de7d16a7f183ff
        chat_id: abe8b4e0e9de7d16a7f183ff
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478410293
        duration_ms: 54
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes crm guarded shop wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":51,"duration_ms":3,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIkTJBclEumfnAyBTTIXhyAsLK9NLEohRIsU6GtYamFuRZW5yRX0CmnZbmqFYaEWlleWZ2Jn4rUWoososZROXnl6+QmAzWopBZrAD3kEJJvkJJRmaxAjQR4ymXDNHcYUq1csnQGDXjmKPZZGJMXMmEVMHl5idn47YOZ0lliFlUmVJaVBlbklBWmaKHsrEOrhYR/nYXsJABAA==
      - id: 0mkfedupk0002-c92d4dca300e5236d7e5e7e6
        chat_id: c92d4dca300e5236d7e5e7e6
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478410424
        duration_ms: 184
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop +shop "
        summary: '{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":174,"duration_ms":10,"status":"in_progress","kind":"wait","name":"input","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNCIz5xuaoXvGmGp538gYNXEao+cKQ1Pisj9SLZKbn5yN2z6cxYEhZnlgSml5AHI90QWCiSm6340siCoTQGkkPj6ptBJ74ZBsAAImBgZ4SwlwQkN1kKG5CbqLDHRwtYSwtrfAIYxpS2wtAA==
      - id: 0mkfeduva0002-c24fd553c8daf3e726774a52
        chat_id: c24fd553c8daf3e726774a52
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478410630
        duration_ms: 98
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop +shop "
        summary: '{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":94,"duration_ms":4,"status":"in_progress","kind":"wait","name":"task","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: G4z5D5RIByT7oVmcXppYlAIp3MnIhIamFhihgCcbIvk3I7+ATDstzVGtNCIz5xui+8WcalnfyBg1bRpaotllYkJc7keqRHLzk7Nx24ezNDDELA5MKS0OjE1IKA/MTND8bkxciQBKIfHxxRmZBdjLhmQDEDAxMMBbSIDTGaqDLNEdZKKDqxmEtbFVklicjWlFbC0A
      - id: 0mkfedvxd0002-67893f436d2592c752f91a1a
        chat_id: 67893f436d2592c752f91a1a
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478412001
        duration_ms: 30
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: "  "
        summary: '{"first_message":"held by the pause","counted":true}'
        timeline: '[{"start_ms":1,"duration_ms":29,"status":"in_progress","kind":"wait","name":"pause"}]'
        assistant: stopped
        assistant_version: null
        feedback: null
        detail: Iyb/4U4hhmgeMrLUwVVsYi2cCxJLi1NBzgAA
      - id: 0mkfedw0s0002-a32af6a91e7d3bf005d78ab4
        chat_id: a32af6a91e7d3bf005d78ab4
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478412124
        duration_ms: 20
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"this is refused","step_count":1,"input_tokens":10,"output_tokens":5,"failed_deliveries":[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry."}]}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp7SCgQLahWIBpaouZYC/SYNSSuSESqWXPzk7NxW4eziDTELCNNKS0jQa7HVQABAA==
      - id: 0mkfee09r0002-a22874a96f9acae17ae60529
        chat_id: a22874a96f9acae17ae60529
        owner: cy
        actor: key:cy
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478417631
        duration_ms: 65
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"all that I may spend","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp7SCgQDalXIhpaomZZI1M0u4wtiSsUkerW3PzkbNz24SwkDTFLSVNKS0mQ63EVQQA=
      - id: 0mkfee0pe0002-3951384722544447237bfdd3
        chat_id: 3951384722544447237bfdd3
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418194
        duration_ms: 78
        input_tokens: 0
        output_tokens: 0
        version: 8
        servers: " notes schedule crm guarded shop wiki +schedule "
        summary: '{"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: zZVhCsIgGIav8h1BnVZeoiuMYdFkDGMaXT+2yqWmmBuVPwfyqPve5/3H/I1D+pP4eWAx9IUBJCx8gUQEZ+Tp0gyHe58UYDHblWF1q86FTL51kSQTeZWdTCOdaiz229y6ewWNmLaA1GAvBEaBaaWGR3oSQsTeOarVhIi5m1jmv3KeEV+KtVeii9OihsShItlSRfIPFIn9m48fMiT5lERd66N5b0yBxkURiojE2tMKxz1atWIfkvTvD1B0s2wAAt5XB4CyeAHdAA==
      - id: 0mkfee0s80002-4055d7eee93aecd5b1f4e8f5
        chat_id: 4055d7eee93aecd5b1f4e8f5
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418296
        duration_ms: 16
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"call me back","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp7SCgQjalWIBpaouZYE/SYNSSuSESqWXPzk7NxW4eziDTELCNNKS0jQa7HVQABAA==
      - id: 0mkfee0v20004-4569059f30293b8bc615209c
        chat_id: 4569059f30293b8bc615209c
        owner: hook:issues
        actor: hook:issues
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418398
        duration_ms: 78
        input_tokens: 0
        output_tokens: 0
        version: 8
        servers: " notes schedule "
        summary: '{"first_message":"opened","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7gS3GnR+M0SwzoVp+MDREjTBzNJvMicwRSAVrbn5yNi7rTHFmEEPMHGJKaQ4xM8Kd/AA=
      - id: 0mkfee0yc0003-932323c3f328acafa7e0e528
        chat_id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        actor: slack:T0TEAM:U0ADA
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478418516
        duration_ms: 74
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule slack crm guarded shop "
        summary: '{"first_message":"hello","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIycx+hqRnP0PcFuckJmfT3lb0TJ9clEtmvjcyxQx4PDkfYWV6aWJRCqQaI8NaQ1ML8qwtzsgvINNOS3NUK43ILOMM0cw1oVoZZ2SMmglN0WwysyCulEOqLHPzIekRu3U4Sz1DzGLPlNJiz8QMd5kCAA==
      - id: 0mkfee12n0002-cded0af329ee0dee49f717cc
        chat_id: cded0af329ee0dee49f717cc
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478418671
        duration_ms: 30
        input_tokens: 0
        output_tokens: 0
        version: 2
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call crm__launch","counted":true}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp7SCgQjYypViIaWqJmWZDRKHaZ6+BqkGAvHJHq2Nz85Gzc9uIsLA0NLC0oLy/RmoHAIgcA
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
        follows: 1768478411806
        facts: '{"actor":"schedule:clerk","prompt":"Write the report","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":false,"reason":null,"last":null}'
      - id: assistant.clerk.dormant
        owner: schedule:clerk
        assistant: clerk
        chat_id: null
        follows: 1768478411806
        facts: '{"actor":"schedule:clerk","prompt":"Write the dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":true,"reason":null,"last":null}'
      - id: chat.3951384722544447237bfdd3.1
        owner: admin
        assistant: null
        chat_id: 3951384722544447237bfdd3
        follows: null
        facts: '{"actor":"key:admin","prompt":"tick","cron":null,"time_zone":"UTC","due_at":1768480218212,"paused":false,"reason":null,"last":null}'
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
        upstream: admin:crm:567480cff671f668
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":["drop_*"],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478406139
        updated_at: 1768478406139
        health: '{"checked_at":"2026-01-15T12:00:06.405Z","duration_ms":250,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: guarded
        upstream: admin:guarded:9735990b69556874
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"always","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478406239
        updated_at: 1768478406239
        health: '{"checked_at":"2026-01-15T12:00:06.416Z","duration_ms":158,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: wiki
        upstream: admin:wiki:91f064ed8d85c1b8
        url: https://wiki.example/mcp
        header_names: "[]"
        sealed: v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":{"type":"oauth","scope":"user"}}'
        created_at: 1768478406310
        updated_at: 1768478406310
        health: null
        protocol: null
        tools_hash: ""
        tools: "[]"
      - slug: shop
        upstream: admin:shop:c1da3af4c6424a2c
        url: https://shop.example/mcp
        header_names: "[]"
        sealed: v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478408587
        updated_at: 1768478408587
        health: '{"checked_at":"2026-01-15T12:00:08.731Z","duration_ms":97,"tool_count":2,"outcome":"connected","transport":"streamable-http","protocol_version":"2026-07-28"}'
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
      - id: 043460b0f8518f4234211a44d77e506356d83b36e0d54ec7e3ec7de808e9cdb0
        key_hash: e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8
        expires_at: 1769083206513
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
        updated_at: 1768478408573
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
        at: 1768478418434
        problem: null
        secret: 2f58228d9720e6b7
        sender: null
      - subject: reply/C0OPS
        at: 1768478418753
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
        at: 1768478407053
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
        id: 6264b8aab5c2c3211f3bad77
        owner: ada
        options: '{"actors":[],"approval":"never","approvers":null,"call_timeout_ms":null}'
        created_at: 1768478406902
        updated_at: null
rest:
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
