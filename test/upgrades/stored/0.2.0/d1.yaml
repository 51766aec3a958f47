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
        id: e262fcad232b8fce17e950c1
        actor: key:admin
        origin: https://dunlin.example
        kinds: '["delivery_failed"]'
        url: https://pager.example/***
        sealed: v1.PRI3DDqecqsA2LV9.gYLgtUDhjevLG1J8a0RzncYJq83X3Mel06bU+21ftVy3CwVD5MqtE+hFOWkPS9oeVAWhFKHCyaCtRMWx
        slack_channel: null
        thresholds: "{}"
        created_at: 1768478465988
        updated_at: 1768478465988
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
        created_at: 1768478448801
        updated_at: 1768478448801
        updated_by: key:admin
      - slug: desk
        version: 2
        definition: '{"name":"Desk","description":null,"system_prompt":"You are the second desk.","model":null,"fallback_model":null,"params":{"temperature":0.5},"servers":["shop","guarded"],"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":["group:support"],"knowledge":["handbook"],"memory":"person","skills":["triage"],"schedules":[]}'
        sealed: null
        created_at: 1768478448801
        updated_at: 1768478449038
        updated_by: key:admin
      - slug: clerk
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[{"name":"report","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the report"},{"name":"dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","prompt":"Write the dormant"}]}'
        sealed: null
        created_at: 1768478462453
        updated_at: 1768478462453
        updated_by: key:admin
      - slug: stopped
        version: 1
        definition: '{"name":null,"description":null,"system_prompt":null,"model":null,"fallback_model":null,"params":{},"servers":null,"allow":null,"deny":[],"mode":"normal","max_steps":null,"output_schema":null,"actors":null,"knowledge":[],"memory":"off","skills":[],"schedules":[]}'
        sealed: null
        created_at: 1768478463340
        updated_at: 1768478463340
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
      - id: 0mkfeea6n0001dbd43e0bc130
        at: 1768478430479
        actor: key:admin
        action: backup.start
        target: ce5878024ad3c1cc
        detail: "{}"
      - id: 0mkfeeacm0002719f4ef191fc
        at: 1768478430694
        actor: key:admin
        action: backup.finish
        target: ce5878024ad3c1cc
        detail: '{"sha256":"0000000000000000000000000000000000000000000000000000000000000000"}'
      - id: 0mkfeeafy0003a05902de1924
        at: 1768478430814
        actor: key:admin
        action: restore.start
        target: ce5878024ad3c1cc
        detail: "{}"
      - id: 0mkfeeal100040178ba427664
        at: 1768478430997
        actor: key:admin
        action: restore.finish
        target: ce5878024ad3c1cc
        detail: "{}"
      - id: 0mkfeeam100050c6edb4960a1
        at: 1768478431033
        actor: key:admin
        action: server.create
        target: crm
        detail: "{}"
      - id: 0mkfeeb8r00062796cbb82543
        at: 1768478431851
        actor: key:admin
        action: server.create
        target: guarded
        detail: "{}"
      - id: 0mkfeebfl00075cd330b58370
        at: 1768478432097
        actor: key:admin
        action: server.create
        target: wiki
        detail: "{}"
      - id: 0mkfeebkh00084e6d3513d65e
        at: 1768478432273
        actor: key:admin
        action: price.create
        target: compatible/mock
        detail: "{}"
      - id: 0mkfeebnj00097f07d10a1182
        at: 1768478432383
        actor: key:admin
        action: budget.create
        target: ada
        detail: '{"monthly_tokens":1000000}'
      - id: 0mkfeebq9000aa193bf52aec1
        at: 1768478432481
        actor: key:admin
        action: slack_access.update
        target: access
        detail: '{"fields":["users"]}'
      - id: 0mkfeebxz000b0ff2c520347d
        at: 1768478432759
        actor: key:admin
        action: slack_channel.create
        target: C0OPS
        detail: "{}"
      - id: 0mkfeec5a000c63b0bc9adc47
        at: 1768478433022
        actor: key:admin
        action: hook.create
        target: issues
        detail: "{}"
      - id: 0mkfeecba000d283455b2bf32
        at: 1768478433238
        actor: key:admin
        action: key.create
        target: 9e8d98156470f8ea
        detail: '{"owner":"ada","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfeecdp000e51106e0fe4e5
        at: 1768478433325
        actor: key:ada
        action: session.create
        target: key:ada
        detail: '{"via":"key","role":"member","key_id":"9e8d98156470f8ea"}'
      - id: 0mkfeed2d000f38373849a2ac
        at: 1768478434213
        actor: key:ada
        action: connection.create
        target: wiki
        detail: "{}"
      - id: 0mkfeeeh9000gc97f7f4f56b3
        at: 1768478436045
        actor: key:ada
        action: grant.create
        target: An app
        detail: '{"redirect_host":"app.example","may_write":true}'
      - id: 0mkfeefn5000h60ab109c6551
        at: 1768478437553
        actor: key:ada
        action: workspace.create
        target: desk
        detail: '{"owner":"ada"}'
      - id: 0mkfeehnz000i1eebf0f27b30
        at: 1768478440175
        actor: key:ada
        action: tool.call
        target: notes__remember
        detail: '{"chat_id":"b2605127ae299d810293c811","run_id":"0mkfeegon0002-b2605127ae299d810293c811","call_id":"c00000400","server":"notes","on_behalf_of":"key:ada"}'
      - id: 0mkfeei6r000jc234e192500a
        at: 1768478440851
        actor: key:ada
        action: tool.call
        target: crm__export
        detail: '{"chat_id":"b2605127ae299d810293c811","run_id":"0mkfeehyc0009-b2605127ae299d810293c811","call_id":"c00000b00","server":"crm","on_behalf_of":"key:ada"}'
      - id: 0mkfeei7u000k550543fa751e
        at: 1768478440890
        actor: key:ada
        action: tool.call
        target: wiki__whoami
        detail: '{"chat_id":"b2605127ae299d810293c811","run_id":"0mkfeehyc0009-b2605127ae299d810293c811","call_id":"c00000b01","server":"wiki","on_behalf_of":"key:ada"}'
      - id: 0mkfeeizu000l7adcb1bde236
        at: 1768478441898
        actor: key:ada
        action: approval.decide
        target: guarded__whoami
        detail: '{"chat_id":"b2605127ae299d810293c811","run_id":"0mkfeeiui000i-b2605127ae299d810293c811","call_id":"c00000k00","decision":"always","on_behalf_of":"key:ada"}'
      - id: 0mkfeej2l000m35cfe5b42dca
        at: 1768478441997
        actor: key:ada
        action: tool.call
        target: guarded__whoami
        detail: '{"chat_id":"b2605127ae299d810293c811","run_id":"0mkfeeiui000i-b2605127ae299d810293c811","call_id":"c00000k00","server":"guarded","on_behalf_of":"key:ada","approved_by":"key:ada"}'
      - id: 0mkfeelnh000n5eade3e895ca
        at: 1768478445341
        actor: key:ada
        action: tool.call
        target: ask
        detail: '{"chat_id":"c94893c1c7bb71acf17f81dd","run_id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","call_id":"c00000400","on_behalf_of":"key:ada"}'
      - id: 0mkfeem64000o5cd311a304c7
        at: 1768478446012
        actor: key:ada
        action: chat.delete
        target: 60011713c48325d9b11c8f3a
        detail: '{"owner":"ada"}'
      - id: 0mkfeembp000p6489cd3c87e9
        at: 1768478446213
        actor: key:admin
        action: collection.create
        target: handbook
        detail: "{}"
      - id: 0mkfeemhb000r2e4b7f90c80f
        at: 1768478446415
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"refunds.md"}'
      - id: 0mkfeen3g000sc0ce1efa043d
        at: 1768478447212
        actor: key:admin
        action: document.create
        target: handbook
        detail: '{"path":"hours.pdf"}'
      - id: 0mkfeen65000tb3d63393cdf0
        at: 1768478447309
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfeengx000u169bd743d9f4
        at: 1768478447697
        actor: key:admin
        action: skill.update
        target: triage
        detail: "{}"
      - id: 0mkfeennl000v71cc657dd0f1
        at: 1768478447937
        actor: key:admin
        action: server.create
        target: shop
        detail: "{}"
      - id: 0mkfeeo5p000we04dd83a6d7c
        at: 1768478448589
        actor: key:admin
        action: person.create
        target: bob
        detail: '{"identities":["key:bob"],"groups":["support"]}'
      - id: 0mkfeeobl000x75a2e973c2c6
        at: 1768478448801
        actor: key:admin
        action: assistant.create
        target: desk
        detail: '{"version":1}'
      - id: 0mkfeeoi6000y4fa4ee910811
        at: 1768478449038
        actor: key:admin
        action: assistant.update
        target: desk
        detail: '{"fields":["system_prompt"],"version":2}'
      - id: 0mkfeeoka000ze225df65300b
        at: 1768478449114
        actor: key:admin
        action: key.create
        target: 6901759a2f256318
        detail: '{"owner":"bob","label":"Laptop","role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfeer4e001029adbdb829a8
        at: 1768478452430
        actor: key:bob
        action: tool.call
        target: memory__save
        detail: '{"chat_id":"95fc488fe3ab65518e642af1","run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","call_id":"c00000400","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfeet6d001175bcb51b8dfc
        at: 1768478455093
        actor: key:bob
        action: tool.call
        target: write_file
        detail: '{"chat_id":"f1cd4331a36651243eb8ab87","run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","call_id":"c00000800","assistant":"desk","on_behalf_of":"key:bob"}'
      - id: 0mkfeewcv001202e3e20c1733
        at: 1768478459215
        actor: key:bob
        action: tool.call
        target: spawn_agent
        detail: '{"chat_id":"6f6c19f22dca0141f9df5cef","run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","call_id":"c00000400","on_behalf_of":"key:bob"}'
      - id: 0mkfeex110013f89cafc3fc0c
        at: 1768478460085
        actor: key:bob
        action: tool.call
        target: shop__buy
        detail: '{"chat_id":"86acc169055699159dbf2f57","run_id":"0mkfeewwi0002-86acc169055699159dbf2f57","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfeexg5001433176445c28e
        at: 1768478460629
        actor: key:bob
        action: tool.call
        target: shop__ship
        detail: '{"chat_id":"95f25ca82c6fea704ed7059b","run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","call_id":"c00000400","assistant":"desk","server":"shop","on_behalf_of":"key:bob"}'
      - id: 0mkfeeyv30015307b9c858f7c
        at: 1768478462463
        actor: key:admin
        action: assistant.create
        target: clerk
        detail: '{"version":1}'
      - id: 0mkfeez88001677be4a935478
        at: 1768478462936
        actor: key:admin
        action: schedule.pause
        target: assistant.clerk.dormant
        detail: "{}"
      - id: 0mkfeezjg001767efdeb39715
        at: 1768478463340
        actor: key:admin
        action: assistant.create
        target: stopped
        detail: '{"version":1}'
      - id: 0mkfeeztd001886261060f171
        at: 1768478463697
        actor: key:admin
        action: pause.start
        target: stopped
        detail: '{"reason":"A review"}'
      - id: 0mkfef1ot0019d704c1125595
        at: 1768478466125
        actor: key:admin
        action: alert.create
        target: pager
        detail: "{}"
      - id: 0mkfef6js001a06e540e49935
        at: 1768478472424
        actor: key:admin
        action: chat.export
        target: b6c4d90e42cbdddc36efeb5f
        detail: "{}"
      - id: 0mkfef6m6001b31190fe5fe99
        at: 1768478472510
        actor: key:admin
        action: chat.delete
        target: b6c4d90e42cbdddc36efeb5f
        detail: '{"owner":"admin"}'
      - id: 0mkfef6rc001ccacc2bc14dc7
        at: 1768478472696
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"started"}'
      - id: 0mkfef8em001d2d19c4809cf8
        at: 1768478474830
        actor: key:admin
        action: encryption_key.rotate
        target: ENCRYPTION_KEY
        detail: '{"stage":"finished","checked":29,"resealed":0,"unreadable":0}'
      - id: 0mkfefb1f001e00c342d5ea17
        at: 1768478478243
        actor: key:admin
        action: key.create
        target: a726f8493276ab18
        detail: '{"owner":"cy","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfefbee001f441d986ab806
        at: 1768478478710
        actor: key:admin
        action: key.create
        target: 3daf0feaff528cd0
        detail: '{"owner":"dee","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfefbk7001g4a191322c1c4
        at: 1768478478919
        actor: key:admin
        action: key.create
        target: 8f899678540c43ce
        detail: '{"owner":"vi","label":null,"role":"viewer","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfefbo5001h3a6a4beb3c2a
        at: 1768478479061
        actor: key:admin
        action: budget.create
        target: cy
        detail: '{"monthly_tokens":15}'
      - id: 0mkfefdza001iaec00a3ddd5c
        at: 1768478482054
        actor: key:admin
        action: person.suspend
        target: dee
        detail: '{"identities":["key:dee"],"groups":[]}'
      - id: 0mkfeffdm001j08c787f08e8d
        at: 1768478483866
        actor: key:admin
        action: person.create
        target: eve
        detail: '{"identities":["key:eve"],"groups":[]}'
      - id: 0mkfeffi4001k676215b4e402
        at: 1768478484028
        actor: key:admin
        action: key.create
        target: c519a1d552bafc62
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfefg7r001l7c22bab04a1c
        at: 1768478484951
        actor: key:admin
        action: person.suspend
        target: eve
        detail: '{"fields":["suspended"],"identities":["key:eve"],"groups":[]}'
      - id: 0mkfefga5001m0ec0d28e9a57
        at: 1768478485037
        actor: key:admin
        action: key.delete
        target: c519a1d552bafc62
        detail: '{"owner":"eve","label":null,"role":"member","workspace":null,"assistants":null,"expires_at":null}'
      - id: 0mkfefgf5001nc3bfee12c7ad
        at: 1768478485217
        actor: key:admin
        action: person.erase
        target: eve
        detail: "{}"
      - id: 0mkfefgme001oac1808a130f6
        at: 1768478485478
        actor: key:admin
        action: chat.delete
        target: e3053a596f998447fdc708dc
        detail: '{"owner":"eve"}'
      - id: 0mkfefj46001pc26a7a2f6714
        at: 1768478488710
        actor: key:admin
        action: tool.call
        target: schedule__set
        detail: '{"chat_id":"879199835971c56feeb94935","run_id":"0mkfefh1r0002-879199835971c56feeb94935","call_id":"c00000400","server":"schedule","on_behalf_of":"key:admin"}'
      - id: 0mkfefmcc001q8c802cc77611
        at: 1768478492892
        actor: key:admin
        action: tool.call
        target: crm__launch
        detail: '{"chat_id":"d38908c3510bcf61187944f7","run_id":"0mkfefltk0002-d38908c3510bcf61187944f7","call_id":"c00000500","server":"crm","on_behalf_of":"key:admin"}'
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
        first_id: 0mkfef1ot0019d704c1125595
        ids: '["f1ot0019d704c1125595"]'
      - name: action:approval.decide
        period: 0mkfe
        first_id: 0mkfeeizu000l7adcb1bde236
        ids: '["eizu000l7adcb1bde236"]'
      - name: action:assistant.create
        period: 0mkfe
        first_id: 0mkfeeobl000x75a2e973c2c6
        ids: '["eobl000x75a2e973c2c6","eyv30015307b9c858f7c","ezjg001767efdeb39715"]'
      - name: action:assistant.update
        period: 0mkfe
        first_id: 0mkfeeoi6000y4fa4ee910811
        ids: '["eoi6000y4fa4ee910811"]'
      - name: action:backup.finish
        period: 0mkfe
        first_id: 0mkfeeacm0002719f4ef191fc
        ids: '["eacm0002719f4ef191fc"]'
      - name: action:backup.start
        period: 0mkfe
        first_id: 0mkfeea6n0001dbd43e0bc130
        ids: '["ea6n0001dbd43e0bc130"]'
      - name: action:budget.create
        period: 0mkfe
        first_id: 0mkfeebnj00097f07d10a1182
        ids: '["ebnj00097f07d10a1182"]'
      - name: action:chat.delete
        period: 0mkfe
        first_id: 0mkfeem64000o5cd311a304c7
        ids: '["em64000o5cd311a304c7","f6m6001b31190fe5fe99"]'
      - name: action:chat.export
        period: 0mkfe
        first_id: 0mkfef6js001a06e540e49935
        ids: '["f6js001a06e540e49935"]'
      - name: action:collection.create
        period: 0mkfe
        first_id: 0mkfeembp000p6489cd3c87e9
        ids: '["embp000p6489cd3c87e9"]'
      - name: action:connection.create
        period: 0mkfe
        first_id: 0mkfeed2d000f38373849a2ac
        ids: '["ed2d000f38373849a2ac"]'
      - name: action:document.create
        period: 0mkfe
        first_id: 0mkfeemhb000r2e4b7f90c80f
        ids: '["emhb000r2e4b7f90c80f","en3g000sc0ce1efa043d"]'
      - name: action:encryption_key.rotate
        period: 0mkfe
        first_id: 0mkfef6rc001ccacc2bc14dc7
        ids: '["f6rc001ccacc2bc14dc7","f8em001d2d19c4809cf8"]'
      - name: action:grant.create
        period: 0mkfe
        first_id: 0mkfeeeh9000gc97f7f4f56b3
        ids: '["eeh9000gc97f7f4f56b3"]'
      - name: action:hook.create
        period: 0mkfe
        first_id: 0mkfeec5a000c63b0bc9adc47
        ids: '["ec5a000c63b0bc9adc47"]'
      - name: action:key.create
        period: 0mkfe
        first_id: 0mkfeecba000d283455b2bf32
        ids: '["ecba000d283455b2bf32","eoka000ze225df65300b"]'
      - name: action:pause.start
        period: 0mkfe
        first_id: 0mkfeeztd001886261060f171
        ids: '["eztd001886261060f171"]'
      - name: action:person.create
        period: 0mkfe
        first_id: 0mkfeeo5p000we04dd83a6d7c
        ids: '["eo5p000we04dd83a6d7c"]'
      - name: action:price.create
        period: 0mkfe
        first_id: 0mkfeebkh00084e6d3513d65e
        ids: '["ebkh00084e6d3513d65e"]'
      - name: action:restore.finish
        period: 0mkfe
        first_id: 0mkfeeal100040178ba427664
        ids: '["eal100040178ba427664"]'
      - name: action:restore.start
        period: 0mkfe
        first_id: 0mkfeeafy0003a05902de1924
        ids: '["eafy0003a05902de1924"]'
      - name: action:schedule.pause
        period: 0mkfe
        first_id: 0mkfeez88001677be4a935478
        ids: '["ez88001677be4a935478"]'
      - name: action:server.create
        period: 0mkfe
        first_id: 0mkfeeam100050c6edb4960a1
        ids: '["eam100050c6edb4960a1","eb8r00062796cbb82543","ebfl00075cd330b58370","ennl000v71cc657dd0f1"]'
      - name: action:session.create
        period: 0mkfe
        first_id: 0mkfeecdp000e51106e0fe4e5
        ids: '["ecdp000e51106e0fe4e5"]'
      - name: action:skill.update
        period: 0mkfe
        first_id: 0mkfeen65000tb3d63393cdf0
        ids: '["en65000tb3d63393cdf0","engx000u169bd743d9f4"]'
      - name: action:slack_access.update
        period: 0mkfe
        first_id: 0mkfeebq9000aa193bf52aec1
        ids: '["ebq9000aa193bf52aec1"]'
      - name: action:slack_channel.create
        period: 0mkfe
        first_id: 0mkfeebxz000b0ff2c520347d
        ids: '["ebxz000b0ff2c520347d"]'
      - name: action:tool.call
        period: 0mkfe
        first_id: 0mkfeehnz000i1eebf0f27b30
        ids: '["ehnz000i1eebf0f27b30","ei6r000jc234e192500a","ei7u000k550543fa751e","ej2l000m35cfe5b42dca","elnh000n5eade3e895ca","er4e001029adbdb829a8","et6d001175bcb51b8dfc","ewcv001202e3e20c1733","ex110013f89cafc3fc0c","exg5001433176445c28e"]'
      - name: action:workspace.create
        period: 0mkfe
        first_id: 0mkfeefn5000h60ab109c6551
        ids: '["efn5000h60ab109c6551"]'
      - name: actor:key:ada
        period: 0mkfe
        first_id: 0mkfeecdp000e51106e0fe4e5
        ids: '["ecdp000e51106e0fe4e5","ed2d000f38373849a2ac","eeh9000gc97f7f4f56b3","efn5000h60ab109c6551","ehnz000i1eebf0f27b30","ei6r000jc234e192500a","ei7u000k550543fa751e","eizu000l7adcb1bde236","ej2l000m35cfe5b42dca","elnh000n5eade3e895ca","em64000o5cd311a304c7"]'
      - name: actor:key:admin
        period: 0mkfe
        first_id: 0mkfeea6n0001dbd43e0bc130
        ids: '["ea6n0001dbd43e0bc130","eacm0002719f4ef191fc","eafy0003a05902de1924","eal100040178ba427664","eam100050c6edb4960a1","eb8r00062796cbb82543","ebfl00075cd330b58370","ebkh00084e6d3513d65e","ebnj00097f07d10a1182","ebq9000aa193bf52aec1","ebxz000b0ff2c520347d","ec5a000c63b0bc9adc47","ecba000d283455b2bf32","embp000p6489cd3c87e9","emhb000r2e4b7f90c80f","en3g000sc0ce1efa043d","en65000tb3d63393cdf0","engx000u169bd743d9f4","ennl000v71cc657dd0f1","eo5p000we04dd83a6d7c","eobl000x75a2e973c2c6","eoi6000y4fa4ee910811","eoka000ze225df65300b","eyv30015307b9c858f7c","ez88001677be4a935478","ezjg001767efdeb39715","eztd001886261060f171","f1ot0019d704c1125595","f6js001a06e540e49935","f6m6001b31190fe5fe99","f6rc001ccacc2bc14dc7","f8em001d2d19c4809cf8"]'
      - name: actor:key:bob
        period: 0mkfe
        first_id: 0mkfeer4e001029adbdb829a8
        ids: '["er4e001029adbdb829a8","et6d001175bcb51b8dfc","ewcv001202e3e20c1733","ex110013f89cafc3fc0c","exg5001433176445c28e"]'
      - name: kind:alert
        period: 0mkfe
        first_id: 0mkfef1ot0019d704c1125595
        ids: '["f1ot0019d704c1125595"]'
      - name: kind:approval
        period: 0mkfe
        first_id: 0mkfeeizu000l7adcb1bde236
        ids: '["eizu000l7adcb1bde236"]'
      - name: kind:assistant
        period: 0mkfe
        first_id: 0mkfeeobl000x75a2e973c2c6
        ids: '["eobl000x75a2e973c2c6","eoi6000y4fa4ee910811","eyv30015307b9c858f7c","ezjg001767efdeb39715"]'
      - name: kind:backup
        period: 0mkfe
        first_id: 0mkfeea6n0001dbd43e0bc130
        ids: '["ea6n0001dbd43e0bc130","eacm0002719f4ef191fc"]'
      - name: kind:budget
        period: 0mkfe
        first_id: 0mkfeebnj00097f07d10a1182
        ids: '["ebnj00097f07d10a1182"]'
      - name: kind:chat
        period: 0mkfe
        first_id: 0mkfeem64000o5cd311a304c7
        ids: '["em64000o5cd311a304c7","f6js001a06e540e49935","f6m6001b31190fe5fe99"]'
      - name: kind:collection
        period: 0mkfe
        first_id: 0mkfeembp000p6489cd3c87e9
        ids: '["embp000p6489cd3c87e9"]'
      - name: kind:connection
        period: 0mkfe
        first_id: 0mkfeed2d000f38373849a2ac
        ids: '["ed2d000f38373849a2ac"]'
      - name: kind:document
        period: 0mkfe
        first_id: 0mkfeemhb000r2e4b7f90c80f
        ids: '["emhb000r2e4b7f90c80f","en3g000sc0ce1efa043d"]'
      - name: kind:encryption_key
        period: 0mkfe
        first_id: 0mkfef6rc001ccacc2bc14dc7
        ids: '["f6rc001ccacc2bc14dc7","f8em001d2d19c4809cf8"]'
      - name: kind:grant
        period: 0mkfe
        first_id: 0mkfeeeh9000gc97f7f4f56b3
        ids: '["eeh9000gc97f7f4f56b3"]'
      - name: kind:hook
        period: 0mkfe
        first_id: 0mkfeec5a000c63b0bc9adc47
        ids: '["ec5a000c63b0bc9adc47"]'
      - name: kind:key
        period: 0mkfe
        first_id: 0mkfeecba000d283455b2bf32
        ids: '["ecba000d283455b2bf32","eoka000ze225df65300b"]'
      - name: kind:pause
        period: 0mkfe
        first_id: 0mkfeeztd001886261060f171
        ids: '["eztd001886261060f171"]'
      - name: kind:person
        period: 0mkfe
        first_id: 0mkfeeo5p000we04dd83a6d7c
        ids: '["eo5p000we04dd83a6d7c"]'
      - name: kind:price
        period: 0mkfe
        first_id: 0mkfeebkh00084e6d3513d65e
        ids: '["ebkh00084e6d3513d65e"]'
      - name: kind:restore
        period: 0mkfe
        first_id: 0mkfeeafy0003a05902de1924
        ids: '["eafy0003a05902de1924","eal100040178ba427664"]'
      - name: kind:schedule
        period: 0mkfe
        first_id: 0mkfeez88001677be4a935478
        ids: '["ez88001677be4a935478"]'
      - name: kind:server
        period: 0mkfe
        first_id: 0mkfeeam100050c6edb4960a1
        ids: '["eam100050c6edb4960a1","eb8r00062796cbb82543","ebfl00075cd330b58370","ennl000v71cc657dd0f1"]'
      - name: kind:session
        period: 0mkfe
        first_id: 0mkfeecdp000e51106e0fe4e5
        ids: '["ecdp000e51106e0fe4e5"]'
      - name: kind:skill
        period: 0mkfe
        first_id: 0mkfeen65000tb3d63393cdf0
        ids: '["en65000tb3d63393cdf0","engx000u169bd743d9f4"]'
      - name: kind:slack_access
        period: 0mkfe
        first_id: 0mkfeebq9000aa193bf52aec1
        ids: '["ebq9000aa193bf52aec1"]'
      - name: kind:slack_channel
        period: 0mkfe
        first_id: 0mkfeebxz000b0ff2c520347d
        ids: '["ebxz000b0ff2c520347d"]'
      - name: kind:tool
        period: 0mkfe
        first_id: 0mkfeehnz000i1eebf0f27b30
        ids: '["ehnz000i1eebf0f27b30","ei6r000jc234e192500a","ei7u000k550543fa751e","ej2l000m35cfe5b42dca","elnh000n5eade3e895ca","er4e001029adbdb829a8","et6d001175bcb51b8dfc","ewcv001202e3e20c1733","ex110013f89cafc3fc0c","exg5001433176445c28e"]'
      - name: kind:workspace
        period: 0mkfe
        first_id: 0mkfeefn5000h60ab109c6551
        ids: '["efn5000h60ab109c6551"]'
      - name: target:60011713c48325d9b11c8f3a
        period: 0mkfe
        first_id: 0mkfeem64000o5cd311a304c7
        ids: '["em64000o5cd311a304c7"]'
      - name: target:6901759a2f256318
        period: 0mkfe
        first_id: 0mkfeeoka000ze225df65300b
        ids: '["eoka000ze225df65300b"]'
      - name: target:9e8d98156470f8ea
        period: 0mkfe
        first_id: 0mkfeecba000d283455b2bf32
        ids: '["ecba000d283455b2bf32"]'
      - name: target:An app
        period: 0mkfe
        first_id: 0mkfeeeh9000gc97f7f4f56b3
        ids: '["eeh9000gc97f7f4f56b3"]'
      - name: target:C0OPS
        period: 0mkfe
        first_id: 0mkfeebxz000b0ff2c520347d
        ids: '["ebxz000b0ff2c520347d"]'
      - name: target:ENCRYPTION_KEY
        period: 0mkfe
        first_id: 0mkfef6rc001ccacc2bc14dc7
        ids: '["f6rc001ccacc2bc14dc7","f8em001d2d19c4809cf8"]'
      - name: target:access
        period: 0mkfe
        first_id: 0mkfeebq9000aa193bf52aec1
        ids: '["ebq9000aa193bf52aec1"]'
      - name: target:ada
        period: 0mkfe
        first_id: 0mkfeebnj00097f07d10a1182
        ids: '["ebnj00097f07d10a1182"]'
      - name: target:ask
        period: 0mkfe
        first_id: 0mkfeelnh000n5eade3e895ca
        ids: '["elnh000n5eade3e895ca"]'
      - name: target:assistant.clerk.dormant
        period: 0mkfe
        first_id: 0mkfeez88001677be4a935478
        ids: '["ez88001677be4a935478"]'
      - name: target:b6c4d90e42cbdddc36efeb5f
        period: 0mkfe
        first_id: 0mkfef6js001a06e540e49935
        ids: '["f6js001a06e540e49935","f6m6001b31190fe5fe99"]'
      - name: target:bob
        period: 0mkfe
        first_id: 0mkfeeo5p000we04dd83a6d7c
        ids: '["eo5p000we04dd83a6d7c"]'
      - name: target:ce5878024ad3c1cc
        period: 0mkfe
        first_id: 0mkfeea6n0001dbd43e0bc130
        ids: '["ea6n0001dbd43e0bc130","eacm0002719f4ef191fc","eafy0003a05902de1924","eal100040178ba427664"]'
      - name: target:clerk
        period: 0mkfe
        first_id: 0mkfeeyv30015307b9c858f7c
        ids: '["eyv30015307b9c858f7c"]'
      - name: target:compatible/mock
        period: 0mkfe
        first_id: 0mkfeebkh00084e6d3513d65e
        ids: '["ebkh00084e6d3513d65e"]'
      - name: target:crm
        period: 0mkfe
        first_id: 0mkfeeam100050c6edb4960a1
        ids: '["eam100050c6edb4960a1"]'
      - name: target:crm__export
        period: 0mkfe
        first_id: 0mkfeei6r000jc234e192500a
        ids: '["ei6r000jc234e192500a"]'
      - name: target:desk
        period: 0mkfe
        first_id: 0mkfeefn5000h60ab109c6551
        ids: '["efn5000h60ab109c6551","eobl000x75a2e973c2c6","eoi6000y4fa4ee910811"]'
      - name: target:guarded
        period: 0mkfe
        first_id: 0mkfeeb8r00062796cbb82543
        ids: '["eb8r00062796cbb82543"]'
      - name: target:guarded__whoami
        period: 0mkfe
        first_id: 0mkfeeizu000l7adcb1bde236
        ids: '["eizu000l7adcb1bde236","ej2l000m35cfe5b42dca"]'
      - name: target:handbook
        period: 0mkfe
        first_id: 0mkfeembp000p6489cd3c87e9
        ids: '["embp000p6489cd3c87e9","emhb000r2e4b7f90c80f","en3g000sc0ce1efa043d"]'
      - name: target:issues
        period: 0mkfe
        first_id: 0mkfeec5a000c63b0bc9adc47
        ids: '["ec5a000c63b0bc9adc47"]'
      - name: target:key:ada
        period: 0mkfe
        first_id: 0mkfeecdp000e51106e0fe4e5
        ids: '["ecdp000e51106e0fe4e5"]'
      - name: target:memory__save
        period: 0mkfe
        first_id: 0mkfeer4e001029adbdb829a8
        ids: '["er4e001029adbdb829a8"]'
      - name: target:notes__remember
        period: 0mkfe
        first_id: 0mkfeehnz000i1eebf0f27b30
        ids: '["ehnz000i1eebf0f27b30"]'
      - name: target:pager
        period: 0mkfe
        first_id: 0mkfef1ot0019d704c1125595
        ids: '["f1ot0019d704c1125595"]'
      - name: target:shop
        period: 0mkfe
        first_id: 0mkfeennl000v71cc657dd0f1
        ids: '["ennl000v71cc657dd0f1"]'
      - name: target:shop__buy
        period: 0mkfe
        first_id: 0mkfeex110013f89cafc3fc0c
        ids: '["ex110013f89cafc3fc0c"]'
      - name: target:shop__ship
        period: 0mkfe
        first_id: 0mkfeexg5001433176445c28e
        ids: '["exg5001433176445c28e"]'
      - name: target:spawn_agent
        period: 0mkfe
        first_id: 0mkfeewcv001202e3e20c1733
        ids: '["ewcv001202e3e20c1733"]'
      - name: target:stopped
        period: 0mkfe
        first_id: 0mkfeezjg001767efdeb39715
        ids: '["ezjg001767efdeb39715","eztd001886261060f171"]'
      - name: target:triage
        period: 0mkfe
        first_id: 0mkfeen65000tb3d63393cdf0
        ids: '["en65000tb3d63393cdf0","engx000u169bd743d9f4"]'
      - name: target:wiki
        period: 0mkfe
        first_id: 0mkfeebfl00075cd330b58370
        ids: '["ebfl00075cd330b58370","ed2d000f38373849a2ac"]'
      - name: target:wiki__whoami
        period: 0mkfe
        first_id: 0mkfeei7u000k550543fa751e
        ids: '["ei7u000k550543fa751e"]'
      - name: target:write_file
        period: 0mkfe
        first_id: 0mkfeet6d001175bcb51b8dfc
        ids: '["et6d001175bcb51b8dfc"]'
  bookmarks:
    sql: |-
      CREATE TABLE `bookmarks` (
      	`job` text PRIMARY KEY NOT NULL,
      	`id` text NOT NULL
      )
    rows:
      - job: index_events
        id: 0mkfef8em001d2d19c4809cf8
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
        chat_id: b2605127ae299d810293c811
      - term: call
        chat_id: b2605127ae299d810293c811
      - term: friday
        chat_id: b2605127ae299d810293c811
      - term: launch
        chat_id: b2605127ae299d810293c811
      - term: notes
        chat_id: b2605127ae299d810293c811
      - term: on
        chat_id: b2605127ae299d810293c811
      - term: ops
        chat_id: b2605127ae299d810293c811
      - term: remember
        chat_id: b2605127ae299d810293c811
      - term: team
        chat_id: b2605127ae299d810293c811
      - term: text
        chat_id: b2605127ae299d810293c811
      - term: first
        chat_id: 3920c853ebf174b142223684
      - term: call
        chat_id: 7b988bb60e44aefeadbbdba5
      - term: guarded
        chat_id: 7b988bb60e44aefeadbbdba5
      - term: whoami
        chat_id: 7b988bb60e44aefeadbbdba5
      - term: ask
        chat_id: c94893c1c7bb71acf17f81dd
      - term: call
        chat_id: c94893c1c7bb71acf17f81dd
      - term: fails
        chat_id: 429701645c40c13480ec3a54
      - term: this
        chat_id: 429701645c40c13480ec3a54
      - term: call
        chat_id: 98870ca37d9a22aac707baa8
      - term: knowledge
        chat_id: 98870ca37d9a22aac707baa8
      - term: query
        chat_id: 98870ca37d9a22aac707baa8
      - term: refund
        chat_id: 98870ca37d9a22aac707baa8
      - term: search
        chat_id: 98870ca37d9a22aac707baa8
      - term: bob
        chat_id: 95fc488fe3ab65518e642af1
      - term: call
        chat_id: 95fc488fe3ab65518e642af1
      - term: drinks
        chat_id: 95fc488fe3ab65518e642af1
      - term: memory
        chat_id: 95fc488fe3ab65518e642af1
      - term: rooibos
        chat_id: 95fc488fe3ab65518e642af1
      - term: save
        chat_id: 95fc488fe3ab65518e642af1
      - term: text
        chat_id: 95fc488fe3ab65518e642af1
      - term: keep
        chat_id: f1cd4331a36651243eb8ab87
      - term: these
        chat_id: f1cd4331a36651243eb8ab87
      - term: count
        chat_id: 821093c49d45f03188148305
      - term: first
        chat_id: a4e043218b1b8d5fad0f1fe3
      - term: through
        chat_id: a4e043218b1b8d5fad0f1fe3
      - term: v1
        chat_id: a4e043218b1b8d5fad0f1fe3
      - term: a
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: first
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: in
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: page
        chat_id: 48666f66ee3bb5c3b1a8d618
      - term: am
        chat_id: d6d890744307495baf3a66e1
      - term: i
        chat_id: d6d890744307495baf3a66e1
      - term: visitor
        chat_id: d6d890744307495baf3a66e1
      - term: agent
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: call
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: guarded
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: spawn
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: task
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: whoami
        chat_id: 6f6c19f22dca0141f9df5cef
      - term: call
        chat_id: 91f2aba25eee6086d8200ec8
      - term: guarded
        chat_id: 91f2aba25eee6086d8200ec8
      - term: whoami
        chat_id: 91f2aba25eee6086d8200ec8
      - term: buy
        chat_id: 86acc169055699159dbf2f57
      - term: call
        chat_id: 86acc169055699159dbf2f57
      - term: shop
        chat_id: 86acc169055699159dbf2f57
      - term: call
        chat_id: 95f25ca82c6fea704ed7059b
      - term: ship
        chat_id: 95f25ca82c6fea704ed7059b
      - term: shop
        chat_id: 95f25ca82c6fea704ed7059b
      - term: by
        chat_id: 93a877e69adf066baf8b3abd
      - term: held
        chat_id: 93a877e69adf066baf8b3abd
      - term: pause
        chat_id: 93a877e69adf066baf8b3abd
      - term: the
        chat_id: 93a877e69adf066baf8b3abd
      - term: is
        chat_id: 57965a8d8b4942a72ff23908
      - term: refused
        chat_id: 57965a8d8b4942a72ff23908
      - term: this
        chat_id: 57965a8d8b4942a72ff23908
      - term: all
        chat_id: 7390eba877c4b9f7e225a6b4
      - term: i
        chat_id: 7390eba877c4b9f7e225a6b4
      - term: may
        chat_id: 7390eba877c4b9f7e225a6b4
      - term: spend
        chat_id: 7390eba877c4b9f7e225a6b4
      - term: that
        chat_id: 7390eba877c4b9f7e225a6b4
      - term: "30"
        chat_id: 879199835971c56feeb94935
      - term: call
        chat_id: 879199835971c56feeb94935
      - term: in
        chat_id: 879199835971c56feeb94935
      - term: minutes
        chat_id: 879199835971c56feeb94935
      - term: prompt
        chat_id: 879199835971c56feeb94935
      - term: schedule
        chat_id: 879199835971c56feeb94935
      - term: set
        chat_id: 879199835971c56feeb94935
      - term: tick
        chat_id: 879199835971c56feeb94935
      - term: back
        chat_id: 64ca49c0d9f95fe79dfaf06d
      - term: call
        chat_id: 64ca49c0d9f95fe79dfaf06d
      - term: me
        chat_id: 64ca49c0d9f95fe79dfaf06d
      - term: opened
        chat_id: 93f89054a38cf284d8623dd1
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
        chat_id: d38908c3510bcf61187944f7
      - term: crm
        chat_id: d38908c3510bcf61187944f7
      - term: launch
        chat_id: d38908c3510bcf61187944f7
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
      - id: b2605127ae299d810293c811
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478442903
        version: 21
        terms: '["#team=ops;","call","friday","launch","notes","on","ops","remember","team","text"]'
        summary: '{"id":"b2605127ae299d810293c811","title":"/call notes__remember {\"text\": \"Launch on Friday\"}","owner":"ada","status":"waiting","error":null,"labels":{"team":"ops"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":60,"output_tokens":30,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeiui000i-b2605127ae299d810293c811","created_at":"2026-01-15T12:00:38.720Z","updated_at":"2026-01-15T12:00:42.903Z"}'
        visitor: null
      - id: 3920c853ebf174b142223684
        owner: ada
        status: waiting
        archived: 0
        updated_at: 1768478444110
        version: 9
        terms: '["first"]'
        summary: '{"id":"3920c853ebf174b142223684","title":"first","owner":"ada","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeekaa0006-3920c853ebf174b142223684","created_at":"2026-01-15T12:00:43.096Z","updated_at":"2026-01-15T12:00:44.110Z"}'
        visitor: null
      - id: 7b988bb60e44aefeadbbdba5
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478444827
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"7b988bb60e44aefeadbbdba5","title":"/call guarded__whoami","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000400","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:44.826Z","always_for":"key:ada"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeekwq0002-7b988bb60e44aefeadbbdba5","created_at":"2026-01-15T12:00:44.369Z","updated_at":"2026-01-15T12:00:44.827Z"}'
        visitor: null
      - id: c94893c1c7bb71acf17f81dd
        owner: ada
        status: requires_action
        archived: 0
        updated_at: 1768478445345
        version: 6
        terms: '["ask","call"]'
        summary: '{"id":"c94893c1c7bb71acf17f81dd","title":"/call ask","owner":"ada","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call ask","queue":[],"pending_actions":[{"kind":"tool_result","call_id":"c00000400","name":"ask","input":{},"expires_at":"2026-01-15T13:00:45.341Z"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeli30002-c94893c1c7bb71acf17f81dd","created_at":"2026-01-15T12:00:45.135Z","updated_at":"2026-01-15T12:00:45.345Z"}'
        visitor: null
      - id: 429701645c40c13480ec3a54
        owner: ada
        status: error
        archived: 0
        updated_at: 1768478445754
        version: 3
        terms: '["fails","this"]'
        summary: '{"id":"429701645c40c13480ec3a54","title":"this fails","owner":"ada","status":"error","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"},"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this fails","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeelvn0002-429701645c40c13480ec3a54","created_at":"2026-01-15T12:00:45.627Z","updated_at":"2026-01-15T12:00:45.754Z"}'
        visitor: null
      - id: 98870ca37d9a22aac707baa8
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478451188
        version: 7
        terms: '["call","knowledge","query","refund","search"]'
        summary: '{"id":"98870ca37d9a22aac707baa8","title":"/call knowledge__search {\"query\":\"refund\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call knowledge__search {\"query\":\"refund\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","created_at":"2026-01-15T12:00:50.551Z","updated_at":"2026-01-15T12:00:51.188Z"}'
        visitor: null
      - id: 95fc488fe3ab65518e642af1
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478452767
        version: 7
        terms: '["bob","call","drinks","memory","rooibos","save","text"]'
        summary: '{"id":"95fc488fe3ab65518e642af1","title":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeer0y0002-95fc488fe3ab65518e642af1","created_at":"2026-01-15T12:00:52.301Z","updated_at":"2026-01-15T12:00:52.767Z"}'
        visitor: null
      - id: f1cd4331a36651243eb8ab87
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478455904
        version: 10
        terms: '["keep","these"]'
        summary: '{"id":"f1cd4331a36651243eb8ab87","title":"Keep these","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Keep these","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeestr0006-f1cd4331a36651243eb8ab87","created_at":"2026-01-15T12:00:53.435Z","updated_at":"2026-01-15T12:00:55.904Z"}'
        visitor: null
      - id: 821093c49d45f03188148305
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478456719
        version: 3
        terms: '["count"]'
        summary: '{"id":"821093c49d45f03188148305","title":"Count","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"Count","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeu9f0002-821093c49d45f03188148305","created_at":"2026-01-15T12:00:56.498Z","updated_at":"2026-01-15T12:00:56.719Z"}'
        visitor: null
      - id: a4e043218b1b8d5fad0f1fe3
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478457202
        version: 4
        terms: '["first","through","v1"]'
        summary: '{"id":"a4e043218b1b8d5fad0f1fe3","title":"first through /v1","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first through /v1","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3","created_at":"2026-01-15T12:00:57.083Z","updated_at":"2026-01-15T12:00:57.202Z"}'
        visitor: null
      - id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478457593
        version: 4
        terms: '["a","first","in","page"]'
        summary: '{"id":"48666f66ee3bb5c3b1a8d618","title":"first in a page","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"first in a page","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeeuy00002-48666f66ee3bb5c3b1a8d618","created_at":"2026-01-15T12:00:57.384Z","updated_at":"2026-01-15T12:00:57.593Z"}'
        visitor: null
      - id: d6d890744307495baf3a66e1
        owner: bob
        status: waiting
        archived: 0
        updated_at: 1768478458431
        version: 4
        terms: '["am","i","visitor"]'
        summary: '{"id":"d6d890744307495baf3a66e1","title":"I am a visitor","owner":"bob","status":"waiting","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"I am a visitor","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeevi20002-d6d890744307495baf3a66e1","created_at":"2026-01-15T12:00:58.105Z","updated_at":"2026-01-15T12:00:58.431Z","visitor":"guest:7"}'
        visitor: guest:7
      - id: 6f6c19f22dca0141f9df5cef
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478459689
        version: 12
        terms: '["agent","call","guarded","spawn","task","whoami"]'
        summary: '{"id":"6f6c19f22dca0141f9df5cef","title":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","queue":[],"pending_actions":[{"kind":"approval","call_id":"91f2aba25eee6086d8200ec8-c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:59.672Z","agent_id":"91f2aba25eee6086d8200ec8","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":30,"output_tokens":15,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeew2z0002-6f6c19f22dca0141f9df5cef","created_at":"2026-01-15T12:00:58.859Z","updated_at":"2026-01-15T12:00:59.689Z"}'
        visitor: null
      - id: 91f2aba25eee6086d8200ec8
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478459673
        version: 5
        terms: '["call","guarded","whoami"]'
        summary: '{"id":"91f2aba25eee6086d8200ec8","title":"/call guarded__whoami","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":"6f6c19f22dca0141f9df5cef","first_message":"/call guarded__whoami","queue":[],"pending_actions":[{"kind":"approval","call_id":"c00000600","name":"guarded__whoami","input":{},"expires_at":"2026-01-16T12:00:59.672Z","always_for":"key:bob"}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","created_at":"2026-01-15T12:00:59.368Z","updated_at":"2026-01-15T12:00:59.673Z"}'
        visitor: null
      - id: 86acc169055699159dbf2f57
        owner: bob
        status: requires_action
        archived: 0
        updated_at: 1768478460224
        version: 7
        terms: '["buy","call","shop"]'
        summary: '{"id":"86acc169055699159dbf2f57","title":"/call shop__buy","owner":"bob","status":"requires_action","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__buy","queue":[],"pending_actions":[{"kind":"input","call_id":"c00000400","name":"shop__buy","input":{},"expires_at":"2026-01-16T12:01:00.224Z","server":"shop","question":1,"message":"How many?","schema":{"type":"object","properties":{"count":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}},"required":["count"]}}],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeewwi0002-86acc169055699159dbf2f57","created_at":"2026-01-15T12:00:59.921Z","updated_at":"2026-01-15T12:01:00.224Z"}'
        visitor: null
      - id: 95f25ca82c6fea704ed7059b
        owner: bob
        status: running
        archived: 0
        updated_at: 1768478460813
        version: 7
        terms: '["call","ship","shop"]'
        summary: '{"id":"95f25ca82c6fea704ed7059b","title":"/call shop__ship","owner":"bob","status":"running","error":null,"labels":{},"archived":false,"assistant":"desk","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call shop__ship","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeex9n0002-95f25ca82c6fea704ed7059b","created_at":"2026-01-15T12:01:00.395Z","updated_at":"2026-01-15T12:01:00.813Z"}'
        visitor: null
      - id: 93a877e69adf066baf8b3abd
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478464044
        version: 3
        terms: '["by","held","pause","the"]'
        summary: '{"id":"93a877e69adf066baf8b3abd","title":"held by the pause","owner":"admin","status":"running","pause":{"assistant":"stopped","reason":"A review","since":"2026-01-15T12:01:03.697Z"},"error":null,"labels":{},"archived":false,"assistant":"stopped","model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"held by the pause","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfef02z0002-93a877e69adf066baf8b3abd","created_at":"2026-01-15T12:01:04.037Z","updated_at":"2026-01-15T12:01:04.044Z"}'
        visitor: null
      - id: 57965a8d8b4942a72ff23908
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478466696
        version: 3
        terms: '["is","refused","this"]'
        summary: '{"id":"57965a8d8b4942a72ff23908","title":"this is refused","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"this is refused","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfef1wl0002-57965a8d8b4942a72ff23908","created_at":"2026-01-15T12:01:06.404Z","updated_at":"2026-01-15T12:01:06.696Z"}'
        visitor: null
      - id: 7390eba877c4b9f7e225a6b4
        owner: cy
        status: waiting
        archived: 0
        updated_at: 1768478481655
        version: 3
        terms: '["all","i","may","spend","that"]'
        summary: '{"id":"7390eba877c4b9f7e225a6b4","title":"all that I may spend","owner":"cy","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"all that I may spend","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfefccp0002-7390eba877c4b9f7e225a6b4","created_at":"2026-01-15T12:01:19.945Z","updated_at":"2026-01-15T12:01:21.655Z"}'
        visitor: null
      - id: 879199835971c56feeb94935
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478489268
        version: 9
        terms: '["30","call","in","minutes","prompt","schedule","set","tick"]'
        summary: '{"id":"879199835971c56feeb94935","title":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":20,"output_tokens":10,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfefh1r0002-879199835971c56feeb94935","created_at":"2026-01-15T12:01:26.030Z","updated_at":"2026-01-15T12:01:29.268Z"}'
        visitor: null
      - id: 64ca49c0d9f95fe79dfaf06d
        owner: admin
        status: waiting
        archived: 0
        updated_at: 1768478490035
        version: 3
        terms: '["back","call","me"]'
        summary: '{"id":"64ca49c0d9f95fe79dfaf06d","title":"call me back","owner":"admin","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"call me back","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d","created_at":"2026-01-15T12:01:29.670Z","updated_at":"2026-01-15T12:01:30.035Z"}'
        visitor: null
      - id: 93f89054a38cf284d8623dd1
        owner: hook:issues
        status: waiting
        archived: 0
        updated_at: 1768478491588
        version: 8
        terms: '["opened"]'
        summary: '{"id":"93f89054a38cf284d8623dd1","title":"opened","owner":"hook:issues","status":"waiting","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"opened","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfefkt40004-93f89054a38cf284d8623dd1","created_at":"2026-01-15T12:01:30.611Z","updated_at":"2026-01-15T12:01:31.588Z"}'
        visitor: null
      - id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        status: waiting
        archived: 0
        updated_at: 1768478492751
        version: 6
        terms: '["#slack_channel=C0OPS;","#slack_thread=100.000001;","000001","100","c0ops","channel","hello","slack","thread"]'
        summary: '{"id":"932323c3f328acafa7e0e528","title":"hello","owner":"slack:T0TEAM","status":"waiting","error":null,"labels":{"slack_channel":"C0OPS","slack_thread":"100.000001"},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"hello","queue":[],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfeflkc0003-932323c3f328acafa7e0e528","created_at":"2026-01-15T12:01:30.801Z","updated_at":"2026-01-15T12:01:32.751Z"}'
        visitor: null
      - id: d38908c3510bcf61187944f7
        owner: admin
        status: running
        archived: 0
        updated_at: 1768478494373
        version: 6
        terms: '["call","crm","launch"]'
        summary: '{"id":"d38908c3510bcf61187944f7","title":"/call crm__launch","owner":"admin","status":"running","error":null,"labels":{},"archived":false,"assistant":null,"model":"compatible/mock","mode":"normal","parent_id":null,"first_message":"/call crm__launch","queue":[{"id":4,"text":"queued behind it","actor":"key:admin","created_at":"2026-01-15T12:01:32.785Z"}],"pending_actions":[],"task":null,"usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0},"run_id":"0mkfefltk0002-d38908c3510bcf61187944f7","created_at":"2026-01-15T12:01:32.185Z","updated_at":"2026-01-15T12:01:34.373Z"}'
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
        updated_at: 1768478446211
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
        upstream: admin:wiki:d5e49f1798d8918d
        health: '{"checked_at":"2026-01-15T12:01:36.905Z","duration_ms":1653,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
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
      - hook_id: d750b3d7faba96f0
        id: 0mkfefkev000123e75203
        key: 36297d25bc23468a01e050837ac087b0427faf186c285c2c5a37dbcafac433b3
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 93f89054a38cf284d8623dd1
        received_at: 1768478490391
        updated_at: 1768478491259
  hook_slots:
    sql: |-
      CREATE TABLE `hook_slots` (
      	`turn` text PRIMARY KEY NOT NULL,
      	`hook_id` text NOT NULL,
      	`at` integer NOT NULL,
      	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
      )
    rows:
      - turn: 93f89054a38cf284d8623dd1/0
        hook_id: d750b3d7faba96f0
        at: 1768478490649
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
      - id: d750b3d7faba96f0
        slug: issues
        rules: '{"verify":"github","prompt":"{{text}}","chat_key":"{{issue}}","when":null,"paused":false,"approve_writes":true,"turns_per_minute":30,"max_backlog":1000}'
        sealed: v1.5iG7cQylVNuByNfn.QJwn8aDTXp8Y7STvX76uki9dsrDudvrpv4lZusFCIwrQPYwvam/9OtgByffU0rFfDaDjs6DPIT5z/8cYSlpCCC///5N0
        setup: '{"title":null,"labels":{},"assistant":null,"model":null,"system_prompt":null,"params":{},"output_schema":null,"servers":null,"only_named_servers":false,"approve_writes":false,"audience":"owner","workspace":null,"mode":"normal","parent_id":null,"inline_servers":[],"tools":[],"channels":{"hooks":{}}}'
        created_at: 1768478432985
        updated_at: 1768478432985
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
      - id: 9e8d98156470f8ea
        token_hash: 6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080
        owner: ada
        role: member
        workspace: null
        created_at: 1768478433238
        expires_at: null
        label: null
        assistants: null
      - id: 6901759a2f256318
        token_hash: 489c5033ac94d2230c7c00a2a1fdaa4afc3a8a9531f374419e2cd993f7a897a4
        owner: bob
        role: member
        workspace: null
        created_at: 1768478449114
        expires_at: null
        label: Laptop
        assistants: null
      - id: a726f8493276ab18
        token_hash: 62998b2496016659668cc626a05878d6ebc96ba5fd2ed23887b88bd0f7a99971
        owner: cy
        role: member
        workspace: null
        created_at: 1768478478243
        expires_at: null
        label: null
        assistants: null
      - id: 3daf0feaff528cd0
        token_hash: b8a4df10bfa888e3d63ac1f457a804de9e048eba3d15207be37a35e167580919
        owner: dee
        role: member
        workspace: null
        created_at: 1768478478664
        expires_at: null
        label: null
        assistants: null
      - id: 8f899678540c43ce
        token_hash: 2a7e709d2cad9a942cf4eeb5714b2dc9579b1c95274cbd65fc19a464df61eb3c
        owner: vi
        role: viewer
        workspace: null
        created_at: 1768478478919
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
        id: ec7984c7fdf87a8568038dd2
        actor: key:bob
        assistant_created_at: 1768478448801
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
        since: 1768478463697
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
        updated_at: 1768478448589
        erasure: null
      - id: dee
        name: null
        identities: '["key:dee"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478482054
        erasure: null
      - id: eve
        name: null
        identities: '["key:eve"]'
        groups: "[]"
        suspended: 1
        updated_at: 1768478484952
        erasure: '{"status":"running","by":"key:admin","started_at":"2026-01-15T12:01:25.135Z","finished_at":null,"problem":null,"step":"late_chats","after":"","removed":{"chats":1,"runs":0,"memories":0,"accounts":0,"schedules":0,"keys":1,"connectors":0,"workspaces":0},"shared_chats":{"count":0,"ids":[]}}'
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
      - id: ce5878024ad3c1cc
        pages_done: 0
        started_at: 1768478430814
        finished_at: 1768478430997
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
        total: '{"runs":24,"chat_turn":22,"completed":23,"ms_76":1,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_eca":2,"used_fbf":1,"input_tokens":310,"output_tokens":155,"longest":3232,"ms_72":1,"used_677":1,"used_1a1":1,"ms_74":2,"used_f6f":1,"ms_57":1,"ms_47":1,"compaction":1,"error":1,"ms_50":2,"failed":1,"ms_67":1,"server_0a9":16,"replay":1,"ms_63":3,"ms_53":1,"ms_56":1,"ms_61":1,"ms_59":1,"ms_70":1,"ms_78":1,"used_fcc":2,"ms_85":1,"ms_62":1,"ms_68":1,"ms_71":1,"server_927":1}'
        slots: '{"1768478400000":{"runs":24,"chat_turn":22,"completed":23,"ms_76":1,"marked":24,"model_652":24,"server_eca":23,"server_fcc":23,"server_677":14,"server_f6f":22,"server_1a1":13,"server_fbf":3,"used_eca":2,"used_fbf":1,"input_tokens":310,"output_tokens":155,"longest":3232,"ms_72":1,"used_677":1,"used_1a1":1,"ms_74":2,"used_f6f":1,"ms_57":1,"ms_47":1,"compaction":1,"error":1,"ms_50":2,"failed":1,"ms_67":1,"server_0a9":16,"replay":1,"ms_63":3,"ms_53":1,"ms_56":1,"ms_61":1,"ms_59":1,"ms_70":1,"ms_78":1,"used_fcc":2,"ms_85":1,"ms_62":1,"ms_68":1,"ms_71":1,"server_927":1}}'
      - owner: ada
        start: 1768478400000
        total: '{"runs":7,"chat_turn":6,"completed":6,"ms_76":1,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_eca":1,"used_fbf":1,"input_tokens":90,"output_tokens":45,"longest":1467,"ms_72":1,"used_677":1,"used_1a1":1,"ms_74":1,"used_f6f":1,"ms_57":1,"ms_47":1,"compaction":1,"error":1,"ms_50":1,"failed":1}'
        slots: '{"1768478400000":{"runs":7,"chat_turn":6,"completed":6,"ms_76":1,"marked":7,"model_652":7,"server_eca":6,"server_fcc":6,"server_677":6,"server_f6f":6,"server_1a1":6,"server_fbf":3,"used_eca":1,"used_fbf":1,"input_tokens":90,"output_tokens":45,"longest":1467,"ms_72":1,"used_677":1,"used_1a1":1,"ms_74":1,"used_f6f":1,"ms_57":1,"ms_47":1,"compaction":1,"error":1,"ms_50":1,"failed":1}}'
      - owner: bob
        start: 1768478400000
        total: '{"runs":9,"chat_turn":8,"completed":9,"ms_67":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":1180,"replay":1,"ms_63":2,"ms_74":1,"ms_53":1,"server_677":1,"server_1a1":1,"ms_50":1,"ms_56":1,"ms_61":1}'
        slots: '{"1768478400000":{"runs":9,"chat_turn":8,"completed":9,"ms_67":1,"marked":9,"model_652":9,"server_eca":9,"server_fcc":9,"server_f6f":9,"server_0a9":9,"input_tokens":130,"output_tokens":65,"longest":1180,"replay":1,"ms_63":2,"ms_74":1,"ms_53":1,"server_677":1,"server_1a1":1,"ms_50":1,"ms_56":1,"ms_61":1}}'
      - owner: admin
        start: 1768478400000
        total: '{"runs":4,"chat_turn":4,"completed":4,"ms_59":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":3232,"ms_70":1,"ms_85":1,"used_fcc":1,"ms_62":1}'
        slots: '{"1768478400000":{"runs":4,"chat_turn":4,"completed":4,"ms_59":1,"marked":4,"model_652":4,"server_eca":4,"server_fcc":4,"server_677":4,"server_f6f":4,"server_0a9":4,"server_1a1":4,"input_tokens":50,"output_tokens":25,"longest":3232,"ms_70":1,"ms_85":1,"used_fcc":1,"ms_62":1}}'
      - owner: cy
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_78":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"used_eca":1,"used_fcc":1,"input_tokens":10,"output_tokens":5,"longest":1668}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_78":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"used_eca":1,"used_fcc":1,"input_tokens":10,"output_tokens":5,"longest":1668}}'
      - owner: eve
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_63":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":414}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_63":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_677":1,"server_f6f":1,"server_0a9":1,"server_1a1":1,"input_tokens":10,"output_tokens":5,"longest":414}}'
      - owner: hook:issues
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_68":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":684}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_68":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"input_tokens":10,"output_tokens":5,"longest":684}}'
      - owner: slack:T0TEAM
        start: 1768478400000
        total: '{"runs":1,"chat_turn":1,"completed":1,"ms_71":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":866}'
        slots: '{"1768478400000":{"runs":1,"chat_turn":1,"completed":1,"ms_71":1,"marked":1,"model_652":1,"server_eca":1,"server_fcc":1,"server_927":1,"server_677":1,"server_f6f":1,"server_0a9":1,"input_tokens":10,"output_tokens":5,"longest":866}}'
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
      - id: 0mkfeegon0002-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478438903
        duration_ms: 1467
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule crm guarded wiki own +notes +own "
        summary: '{"first_message":"/call notes__remember {\"text\": \"Launch on Friday\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZbrDoIwDIVfae3WMZ6GKCaGkElCYnh9s2EQd8FdVP6P067nfN1v8gec5yfQHvpGBiXmh9CciWn3sy4MIhAq7yIOsvjSvN5P82VdLAW6kvz7T5JdhnEo1GygUHNabsGFlKApEKOadorOjPGAdiDJ+bsSUEW8wLZ+9rqJCqVsSbsWkL+HF4Ba11ZMphFyt2j11I8xYCKPEhN8ZFItMoFRBjQBG3T7V0ngtLjqOvNI1Wf7oglwtGfmE4xFyLKNboWfW1vr1VbhGfzgBE7KUSNRZwRP8a9GMJSKLaYH
      - id: 0mkfeehyc0009-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478440548
        duration_ms: 985
        input_tokens: 0
        output_tokens: 0
        version: 13
        servers: " notes schedule crm guarded wiki own +crm +wiki "
        summary: '{"first_message":"/call crm__export /call wiki__whoami","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZVbDoIwEEW31Me0wGoarEYJqTWNBpdvqh9KSydDRfkn50Lmnvub/km9voDxnS0amLIpFcTYNrjKGnIl2uw/IE18M4+3Puxfs1LB1UrWYadhHCqZDa9k+um8OEcEJghBZ2pEdE36Md1mphNyXkXOgApLbPcxms7bsQws2o/n+lPf6g/0Cv/J7OOh5SQH2uCMOdwvPlyXdWhZfHaMoV6MXU4igUgjdUCKFMtizHTyvRvwTBzN9CzdPFQbfTSXWlN/kQK/yI6ls6SJ+1u6yAz414tUUF67Bw==
      - id: 0mkfeeiui000i-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478441706
        duration_ms: 1168
        input_tokens: 0
        output_tokens: 0
        version: 21
        servers: " notes schedule crm guarded wiki own +guarded "
        summary: '{"first_message":"/call guarded__whoami","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZYBCoMwDEWvlKTWtqcRcTCLOEEYXn/INjZTU2rr5gHy2pj/0t/kzx7Pnz0nf/Z4/iLkbh4zI4iawiZEUvhhXu/tfHmulAxurVUedvGDz2QazGROy213FSUwK6J0JkYkh6wwVadZjtQ2hlQzlqrTRPe1L8epG2SeKD4MzadLzbeePll9zrC7Oy3cXXi+bcuhU7xewXai+H9TwIfEiFOyVfcry02z9FM7+n2Td7B+A0BU6W8tsD5AOFRSY8sbgQiW0bQrG+GA+NcRXk8vbcYH
      - id: 0mkfeejxk0002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478443112
        duration_ms: 227
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+M7QgPQOC9FAjB6LbTUwWxGd3clEumdnQ0NQIMxzw5ESEnemliUUpkGqFDHvNTI3Js7Y8MzuTTDvNDUmyk/hCxwhHHoG1GqCZBMJFTfZmaEYZG1OtADNCK8FMTDBSIS6HoxViSHVhbn5yNm4LcRZqhpilmimlpRrY+bjKDAA=
      - id: 0mkfeekaa0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478443570
        duration_ms: 85
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"second","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+MzIhPQOC9FAjBxoZk54FQXpw2Z1clEtmNjQ0NbLACAc8ORFhZ3ppYlEKpFohw14zU2PyrC3PzM4k005zQ5LsxF3ogMxBMdmUesWOEVq5Y2aCnnaILHmQKrDc/ORs3PbhLIkMMYsiU0qLIkNL3PkcAA==
      - id: 0mkfeekkq000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 1768478443946
        duration_ms: 156
        input_tokens: 0
        output_tokens: 0
        version: 9
        servers: "  "
        summary: '{"first_message":"first","step_count":1,"input_tokens":10,"output_tokens":5,"compacted":{"messages":2,"through_message_id":4}}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: Iyb/4U4hRhZoPjI0MiEu7pCKgNz85GxkP+KIO0PMyDOlNPLAzsUVNAA=
      - id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
        chat_id: 7b988bb60e44aefeadbbdba5
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478444378
        duration_ms: 449
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":449,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZZRCoAgDECv1DandZwwCBEJhOj6BX1UipJmF9iDwXvbP/5huX/Yxj8s9y9D1t5VKgiMfbSEjIUXc15HP50npYIrmeqwm7GmkqmgiJkODshgMrdLDgbNURywiOS77Nyul1u0TQOTGYK4Q/y1Q9SpghIJMWRa9Hx48m/V0ZAd
      - id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
        chat_id: c94893c1c7bb71acf17f81dd
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478445147
        duration_ms: 213
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"/call ask","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":198,"duration_ms":15,"status":"in_progress","kind":"wait","name":"tool_result"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+MyI9/xlRJ/8ZkZ7/8NicXJRLZhY0NDWywAgEPLkQYWd6aWJRCqRKIcNeM1Nj8qwtz8zOJNNOc0OS7CS+wDEzo1qJY2SImiXMLdHssrQgrtBBqrty85OzcduHsxAyxCyFTCkthUCuJ7oYMgSpRkutOriaO1gbVWCji1KLS3NKQIUIAA==
      - id: 0mkfeelvn0002-429701645c40c13480ec3a54
        chat_id: 429701645c40c13480ec3a54
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 1768478445635
        duration_ms: 117
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded wiki "
        summary: '{"first_message":"this fails","error":{"kind":"model_auth","message":"The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"}}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+MyQjAxpSKQei201MFsRnd3JRLpnZ0NDUyAIjHPDkRISd6aWJRSmQaoUMe81MjcmztjwzO5NMO80NSbITd6FjjmawiTnVSh0jtGLH1BQ94AyxVNrYyx6kKiw3Pzkbt5WIWt8jJCRAwcTA0ErBKTFFITu1EpT/AA==
      - id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        chat_id: 98870ca37d9a22aac707baa8
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478450552
        duration_ms: 606
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: '[{"run_id":"0mkfeepo80002-98870ca37d9a22aac707baa8","message_id":6,"actor":"key:bob","rating":"down","comment":"Too slow","updated_at":"2026-01-15T12:00:51.333Z"}]'
        detail: vZZhDsIgDIWvBAW27jTLwsiWTMXMGK9vptOwIgSYyn94La/vg9/kD+r8AC57vpFAqp0SwZj2cO3m/on4gihWSnhXEQmj0/Joz4WaqsGtJhQCQFTkZI4ihwHrS/qe3+1UAm9o4VmnRwkDgogh0l44pGHGea2OVk9hxSB2uM8dtZc7j/KTySMZJ+1jGnymk70dTD+Ytr2YbtbjZxpptizJmDuyry8IKQVpKUKW2w5x25Witkvc57on+FfXRR1G+R0=
      - id: 0mkfeeqlg0004-9fd7009e13d17244ac589233
        chat_id: 9fd7009e13d17244ac589233
        owner: bob
        actor: key:bob
        kind: replay
        status: completed
        model: compatible/mock
        started_at: 1768478451748
        duration_ms: 226
        input_tokens: 0
        output_tokens: 0
        version: 8
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call knowledge__search {\"query\":\"refund\"}","step_count":2,"input_tokens":20,"output_tokens":10,"replay_of":"0mkfeepo80002-98870ca37d9a22aac707baa8"}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: vZZdDoMgEISvxI+L9jTGINHEthhN0+s3xprA4hJFWt54YRZ25lt+kz91Pn8qT/7gfP6AVu5ezdSueE+IoQIZvEMkiM6FezsmasKt8jVFpvBzwqvb9P6add369gN8lMgGEiF9KV4hLUnVjVjijKSH1QOtR7KFh3CBq3BZqj9MFxDo7sUhvAxP+76btjN1PZtm0v0+bzRbFjDmGnP7ZKBCSlRImd5vEe+3KrD/L/Y70PtrvyFC6g8=
      - id: 0mkfeer0y0002-95fc488fe3ab65518e642af1
        chat_id: 95fc488fe3ab65518e642af1
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478452306
        duration_ms: 390
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call memory__save {\"text\":\"Bob drinks rooibos\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: vZYBDoMgDEWvRAud8zTE6KKJMSxb9PxGjQkUIYhuHIDf8vsf/U3+4Hz+4J78wfn8RZTbsfo0G94zYvgg6b1DJIhWw515Z2pS+XQ1MTP8wC5W96UfpTueCplWUaQBwPpHBlP3Yb0gEMAnAl0lwlJ9MhIAFW++TKLCtrVo/a2m1zEharEcJYQ9Svta4FaBQvLZzXcb424jcAwC0TW/PcW/+r2WH+LrDA==
      - id: 0mkfeerwq0002-f1cd4331a36651243eb8ab87
        chat_id: f1cd4331a36651243eb8ab87
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478453450
        duration_ms: 416
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"Keep these","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: o03+MyY9/xlTJ/8Zk57/8NicXppYlAIp3snIhmammOGAJyMieTgjv4BMO00tLVDtNCIz81uiGWxobky17G9kgpo+DS2N0GwzMsJlG1oZgFSV5OYnZ+O2EWeZYIhZKJhSWigYGRrhznIA
      - id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
        chat_id: f1cd4331a36651243eb8ab87
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478454639
        duration_ms: 1180
        input_tokens: 0
        output_tokens: 0
        version: 10
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"/call write_file {\"name\":\"a.csv\",\"content\":\"a,b\"}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: vZZbCgMhDEW3pDHxsZwypQ9KmVLo/svUDmiC4ji2/vmhN3pzj/4mf8ZuD+CyZkQCuXZLBGva59fheYyI74iiJSOuohLG5MiX+dGpScHnmjAIALrQr+sL/m3YOM1bEPhWhMNoAphraWuYGqBrQ0ryMt3n6VZWLCJGS8bQXsYAbKEMkmPHR9sEmljI6RpzJpEzqWV4pdK+XP8ZeQ3kAreg326o201eiwCEfXYLxb/a/Sm/BOw3
      - id: 0mkfeeu9f0002-821093c49d45f03188148305
        chat_id: 821093c49d45f03188148305
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478456499
        duration_ms: 162
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"Count","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZULCoMwDECvkiOYuqi9hHeQDrSIdFhl1x/bxE/FUDN3gPBI6Xv5j394Oy/ge+YKA0N2jIIc2/SdUEMkVezegTFxYdZj1d+/Z0XAzSiVYX3jHkIm6WBVFcl82tbyzM2JFHduub6lg8p8RsB6mDeCwcHQWA+TRUwYMVy+uKyMqLfqkg4/VaLi6rg6sp0z7THwsJa4zyX9msucadEL
      - id: 0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3
        chat_id: a4e043218b1b8d5fad0f1fe3
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478457086
        duration_ms: 116
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first through /v1","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: o03+MzInPQOC9FAjB6LbTUwWxGd3emliUQqkiCcjK5qZGmMEBZ7MiOTljPwCMu00tbRAtdOIzALAEN0zllQrAYyMUZOouRGaXSbGxBUCSHVJbn5yNm77cBYKhpilgimlpQLI9biyHAA=
      - id: 0mkfeeuy00002-48666f66ee3bb5c3b1a8d618
        chat_id: 48666f66ee3bb5c3b1a8d618
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478457384
        duration_ms: 199
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"first in a page","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: o03+MyY9/xlTJ/8Zk57/8NicXppYlAIp3snIhmammOGAJyMieTgjv4BMO00tLVDtNCIz85uhGWxkTrXcb2SMmjyNzdHsMjQzJK4EQKpIcvOTs3FbiLNEMMQsEkwpLRIMTU1xZzgA
      - id: 0mkfeevi20002-d6d890744307495baf3a66e1
        chat_id: d6d890744307495baf3a66e1
        owner: bob
        actor: visitor:bob:guest:7
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478458106
        duration_ms: 325
        input_tokens: 0
        output_tokens: 0
        version: 4
        servers: " notes schedule guarded shop "
        summary: '{"first_message":"I am a visitor","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: rdVhCoAgDAbQM81Q6jQhBhVRhlZ/unxkIZoaaV7Az43tzbN/u4bwnvu6ZnRiqvO++depxp7onK2X/cKF+pDzrFQMp7+ZQQqIlwLySAHxUrwktysVzXWIEsAguHD68EKGUXDH58RMXJV2JkpkCj8bi/JBhcDeJEDkmXaW8UUr4+iNnA3hxKBe4PKF//Klvh/C4QA=
      - id: 0mkfeew2z0002-6f6c19f22dca0141f9df5cef
        chat_id: 6f6c19f22dca0141f9df5cef
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478458859
        duration_ms: 830
        input_tokens: 0
        output_tokens: 0
        version: 12
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"/call spawn_agent {\"task\":\"/call guarded__whoami\"}","step_count":2,"input_tokens":20,"output_tokens":10,"agents":[{"chat_id":"91f2aba25eee6086d8200ec8","run_id":"0mkfeewh50002-91f2aba25eee6086d8200ec8","outcome":"requires_action","usage":{"input_tokens":10,"output_tokens":5,"cache_read_tokens":0,"cache_write_tokens":0}}],"counted":true}'
        timeline: '[{"start_ms":830,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZdbDoIwFES30gX40QfFdhNuwZBqoCFQQjFuX8EHcCtNLSj/zbmXYWbob/zH5PcG7M9s4UDIDrGgj63aKtKGhFPhvAePE0dmfsna06NWIrgpZ3FYW5gmksklWJUGMq+61H7mrCKjc25s34NBmRqOIG3ReyPUGdQV2qKnizzBSKDQidgsGomce5ckEtAoTsPycVKzlVHlMnExL4kbmHxtYA7jB0cm4yn0Nw9KTdtk1/qY5ee6+xygCvdPgvH063v9NYEhJFScxutN/XozyeDCbKXeDvGveg/jB+u9Z7AkCQ6ryd7sQG/q6i1C9BbOEHi3dB3wXzruDXsD
      - id: 0mkfeewh50002-91f2aba25eee6086d8200ec8
        chat_id: 91f2aba25eee6086d8200ec8
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478459369
        duration_ms: 304
        input_tokens: 0
        output_tokens: 0
        version: 5
        servers: " notes crm guarded shop wiki "
        summary: '{"first_message":"/call guarded__whoami","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":304,"duration_ms":0,"status":"in_progress","kind":"wait","name":"approval"}]'
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZYBCoMwDEWvkiMYa3VeYneQDmYRqVjHrq/TobbS0GV6gPIS0v+Sa/KHv+cPwylQfcsMAsr0diiFyMLGfL6q/rGIncHNpeBhbW06JlOWXqtpJPOtG00znSXFNs22/+4GKjU/AW1h7QgGA0OtLXz/MaEmRH/Sn0GfZCcUbnxQlD4tK+IUtdt0rVFNmBhUFh6dJf911lx+tLVEkhHeco8j+gSbfDMC
      - id: 0mkfeewwi0002-86acc169055699159dbf2f57
        chat_id: 86acc169055699159dbf2f57
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478459922
        duration_ms: 302
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop +shop "
        summary: '{"first_message":"/call shop__buy","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":302,"duration_ms":0,"status":"in_progress","kind":"wait","name":"input","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: o03+syA9/1lQJ/+Zk57/zHHbnF6aWJQCKd7JyIZmpsYY4YAnIyJ5OCO/gEw7TS3Rwt6IzMxvZIhmsokF1bK/kTFq+jSzRE8/xsSVAEgVSW5+cjZu+3CWCIaYRYIppUWChREJZYKhmTGa5w2NLYkqF0CpJD4+qbQSewGRbAACJgYGeEsKcFJDdZGxgRGecgq1MYS1yQUOYUxLYmsB
      - id: 0mkfeex9n0002-95f25ca82c6fea704ed7059b
        chat_id: 95f25ca82c6fea704ed7059b
        owner: bob
        actor: key:bob
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478460395
        duration_ms: 418
        input_tokens: 0
        output_tokens: 0
        version: 7
        servers: " notes schedule guarded shop +shop "
        summary: '{"first_message":"/call shop__ship","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: '[{"start_ms":418,"duration_ms":0,"status":"in_progress","kind":"wait","name":"task","server":"shop"}]'
        assistant: desk
        assistant_version: 2
        feedback: null
        detail: tZZNCoAgEIWvpI72c5iQMKiIMLKW3T2sTTYlZuVe3oy+9838kz8qngfQ3vkigWftkAj6tOu5HKsd8RFRTASgp/CE8dByo4dITZFnriaLBECKmvmMAAxci6bs/I0AYRQ4DJNeq+5e8JYKFGNBvMXCVn4wGBhw5GIaBAdrEylN0w7XmFDEHk6Ilxeb2dySOM08tHJXosvFaypNhzWKZQU=
      - id: 0mkfef02z0002-93a877e69adf066baf8b3abd
        chat_id: 93a877e69adf066baf8b3abd
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478464043
        duration_ms: 335
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: "  "
        summary: '{"first_message":"held by the pause","counted":true}'
        timeline: '[{"start_ms":0,"duration_ms":335,"status":"in_progress","kind":"wait","name":"pause"}]'
        assistant: stopped
        assistant_version: null
        feedback: null
        detail: Iyb/EZ9CjI1NdXCVm1hL54LE0uJUkDsA
      - id: 0mkfef1wl0002-57965a8d8b4942a72ff23908
        chat_id: 57965a8d8b4942a72ff23908
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478466405
        duration_ms: 290
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"this is refused","step_count":1,"input_tokens":10,"output_tokens":5,"failed_deliveries":[{"channel":"hooks","error":"callback_url answered HTTP 410, which asks for no retry."}]}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZULCoMwDECvkiskM51ewjtIB7OIdFjF64tu+CstmukBwuuH93KPf/Q8L+A4c4WBmJ5XcJwJsXVTCzVEptR7h4iJC/PdFc3ru1YEXMUPGdaV9iNkcra7Kh1k9qYyceZmRYo7t2zf3EKhpxEwDuYbQWuhLY2Dn0WRMJLa/zTxZW3EbCsvKp+WHAvkas/WVldhYjCY6BeT/y3mdPxQjwY=
      - id: 0mkfefccp0002-7390eba877c4b9f7e225a6b4
        chat_id: 7390eba877c4b9f7e225a6b4
        owner: cy
        actor: key:cy
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478479945
        duration_ms: 1668
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki +notes +schedule "
        summary: '{"first_message":"all that I may spend","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZYBCsMgDEWvkivEmjgvsTsUB6uU4qgdu/6gK2u1KNV1B4jPCO9//+Mfsio3cB46w0FkUW7hPJSim3GoVBFJXHZPkbFxZd6f7Xj7VEsFl6mpw/rOPSqZpKNVxUHmy/Y2zwxqsjrr1ga+OmjNPALWw3cjmBxMnfWwmJQJR5QY3UQinRaQqEODiTiiNVxEWz494alaxDsoqY5l76bCB2f69B7JLMZ9GNOvYawkp6PuDQ==
      - id: 0mkfefh1r0002-879199835971c56feeb94935
        chat_id: 879199835971c56feeb94935
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478486031
        duration_ms: 3232
        input_tokens: 0
        output_tokens: 0
        version: 9
        servers: " notes schedule crm guarded shop wiki +schedule "
        summary: '{"first_message":"/call schedule__set {\"prompt\": \"tick\", \"in_minutes\": 30}","step_count":2,"input_tokens":20,"output_tokens":10}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: vZVbDoMgFES3whLk8lA20S0YQ5tKjKERm26/sQ+sUAiirf/kiM6c+U3/aLm+gNOZPRroslMqGGPLoc+sIWZQed8h0sSZeb42w/E5Kxlczkge1rT6kslkwrkqJDJvqlNx5mIisz03r+9Bo0Y+jiBlkL0RGjUaW2XQq0URMWL3R2O+mxqxWHYXTxla0IARkibIj53ttezCyKAwsW9MttWYwMQKZwKvXG1Ckjbfzqhrcxq/O1QW00OLIuAV61PrH+/dwO0By08CxJMAJSld1wm6LQke8r9J4DS8THc=
      - id: 0mkfefjuv0002-64ca49c0d9f95fe79dfaf06d
        chat_id: 64ca49c0d9f95fe79dfaf06d
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478489671
        duration_ms: 363
        input_tokens: 0
        output_tokens: 0
        version: 3
        servers: " notes schedule crm guarded shop wiki "
        summary: '{"first_message":"call me back","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZULCoMwDECvkiskI7pewjtIB1pEOqyy649O0Vlp0agHCI9+3ss9/vHzuIB+5goDWR1X0M/E2LprhRoi0/YeEiYuzGoou9e4VgTcjB8yrKvtW8hkFRyVdjI/pjFp5mpFiju3bN/CQql/I2AczCeC3kJfGweTRYkwYvjQmF2WRlRrdxHzgEb+V+3p49+aba1u4sRoL3EbTD4bTKI8nqMv
      - id: 0mkfefkt40004-93f89054a38cf284d8623dd1
        chat_id: 93f89054a38cf284d8623dd1
        owner: hook:issues
        actor: hook:issues
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478490904
        duration_ms: 684
        input_tokens: 0
        output_tokens: 0
        version: 8
        servers: " notes schedule "
        summary: '{"first_message":"opened","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+MyQ9/xlSJ/8Zkp7/MGzGnSNMDdGsMzeiWp4wNESNNEMjEzTLTE0ticsYSOVrbn5yNm4bcWYUQ8ycYkppTgE7H1c6BAA=
      - id: 0mkfeflkc0003-932323c3f328acafa7e0e528
        chat_id: 932323c3f328acafa7e0e528
        owner: slack:T0TEAM
        actor: slack:T0TEAM:U0ADA
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 1768478491884
        duration_ms: 866
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule slack crm guarded shop "
        summary: '{"first_message":"hello","step_count":1,"input_tokens":10,"output_tokens":5}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: o03+M7IgPQOC9FAjBxpZkp4FQXpw2p2TmJw9EBYnF+WSmf8NTbFEAJ4iAGFnemliUQqkPiPDXjNTY/KsLc7ILyDTTlNLNK8akVnaGVuimWxiQbXyzsgYNUMaGhijWWZuakRcoYdUd+bmQxImdhtxFoKGmKWgKaWloIkRnjIGAA==
      - id: 0mkfefltk0002-d38908c3510bcf61187944f7
        chat_id: d38908c3510bcf61187944f7
        owner: admin
        actor: key:admin
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 1768478492216
        duration_ms: 2160
        input_tokens: 0
        output_tokens: 0
        version: 6
        servers: " notes schedule crm guarded shop wiki +crm "
        summary: '{"first_message":"/call crm__launch","step_count":1,"input_tokens":10,"output_tokens":5,"counted":true}'
        timeline: "[]"
        assistant: null
        assistant_version: null
        feedback: null
        detail: tZZbDoMgEEW3wgL6IcpQ3US3YMw0KcRaGtB0+xbb1PqAILX8DydMcs/lP/nL8u0BtDN7JHDODomgj426iYwhhXS5B08SR+alq/T5VSsRXA5ZHNYIdY9kQjF7ahrIfMha+pmTioz23Ni+J0UqHEaINOTzItIq0gppyDtFG8RIebabGmkxze5w94TGChrmx6+abRTWbqLTl3QpTPhVmAzSDcrkRz5fNsvZwfU5WxUo6qYsr1V3Q7HuUkzsgSTxStWK4GnMHg==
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
        follows: 1768478462453
        facts: '{"actor":"schedule:clerk","prompt":"Write the report","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":false,"reason":null,"last":null}'
      - id: assistant.clerk.dormant
        owner: schedule:clerk
        assistant: clerk
        chat_id: null
        follows: 1768478462453
        facts: '{"actor":"schedule:clerk","prompt":"Write the dormant","cron":"30 13 * * *","time_zone":"Europe/Berlin","due_at":1768480200000,"paused":true,"reason":null,"last":null}'
      - id: chat.879199835971c56feeb94935.1
        owner: admin
        assistant: null
        chat_id: 879199835971c56feeb94935
        follows: null
        facts: '{"actor":"key:admin","prompt":"tick","cron":null,"time_zone":"UTC","due_at":1768480288711,"paused":false,"reason":null,"last":null}'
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
        upstream: admin:crm:d620f538e1a8b9cf
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":["drop_*"],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478431033
        updated_at: 1768478431033
        health: '{"checked_at":"2026-01-15T12:01:33.431Z","duration_ms":600,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: guarded
        upstream: admin:guarded:8650e32d46011f8d
        url: https://crm.example/mcp
        header_names: '["Authorization"]'
        sealed: v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"always","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478431851
        updated_at: 1768478431851
        health: '{"checked_at":"2026-01-15T12:01:33.456Z","duration_ms":625,"tool_count":3,"outcome":"connected","transport":"streamable-http","protocol_version":"2025-06-18"}'
        protocol: '{"kind":"legacy","version":"2025-06-18"}'
        tools_hash: d8d02dc6c0e9b0e2ef9a62fca7fd366f900a43509e36a25f1598a05df557747b
        tools: '[{"name":"export","description":"The export tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"launch","description":"The launch tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false},{"name":"whoami","description":"The whoami tool","input_schema":{"type":"object","properties":{}},"read_only":false,"idempotent":false}]'
      - slug: wiki
        upstream: admin:wiki:d5e49f1798d8918d
        url: https://wiki.example/mcp
        header_names: "[]"
        sealed: v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":{"type":"oauth","scope":"user"}}'
        created_at: 1768478432096
        updated_at: 1768478432096
        health: null
        protocol: null
        tools_hash: ""
        tools: "[]"
      - slug: shop
        upstream: admin:shop:d714c23a1c452bd9
        url: https://shop.example/mcp
        header_names: "[]"
        sealed: v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5
        options: '{"transport":null,"availability":"default_on","allow":null,"deny":[],"actors":null,"approval":"never","approvers":null,"binding":null,"cache":true,"call_timeout_ms":null,"identity_headers":false,"untrusted":false,"enabled":true,"auth":null}'
        created_at: 1768478447937
        updated_at: 1768478447937
        health: '{"checked_at":"2026-01-15T12:00:48.649Z","duration_ms":598,"tool_count":2,"outcome":"connected","transport":"streamable-http","protocol_version":"2026-07-28"}'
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
      - id: 63a87e81f614fe246235e8d999f8dc798121e2f51b9405587530b8d41b98aa32
        key_hash: 6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080
        expires_at: 1769083233325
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
        updated_at: 1768478447895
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
        at: 1768478490692
        problem: null
        secret: 2f58228d9720e6b7
        sender: null
      - subject: reply/C0OPS
        at: 1768478493306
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
        at: 1768478438375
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
        id: 6ff51c3a2d0a94fdff62e9ad
        owner: ada
        options: '{"actors":[],"approval":"never","approvers":null,"call_timeout_ms":null}'
        created_at: 1768478437553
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
