# What made this data, and the ids and tokens that its users were given.
stopped_at: 2026-01-15T12:00:39.025Z
migrations:
  d1:
    - name: 0000_init.sql
      when: 1798183240130
      sha256: bec9e086050c37ba78a7af3f6e4637c7ccb9a90e3a69d2dcd53b790efc1ea680
    - name: 0001_statuses.sql
      when: 1798374072380
      sha256: 591188df4a892f9366734ac4a4ba1e23fd09fa50894184e87b09f32647ed9930
    - name: 0002_assistants.sql
      when: 1798689582300
      sha256: cd1d95dccfb864c926dcf68b47961b24a373dca3cfa5937f12bfd42d8056e1b5
  chat:
    - name: 0000_init.sql
      when: 1798178542823
      sha256: 4c99e54bd1397f0de4847758b9083383d85905beb08835fcb2ccb471b6fd900b
key: dunlin_e78d7a8226dc20b1d77fc887494ffb8d7f3caa0ed46e931a
cookie: __Host-dunlin_session=2189b29b0360875d59e128af08d21befb790bacd585450f494bb4f84f3f2fbb6
oauth:
  client_id: S5NwRxWW5w8ACzfc
  access_token: ada:TJ_frcAx1rooYiGH:b8IfrP1ocWiJOuDr8T3TlvB6mrU10sLQ
  refresh_token: ada:TJ_frcAx1rooYiGH:2xbyGxPsWf2trrm7BjS4raVv3unV82VM
assistants:
  key: dunlin_12edae53c6569ac3233cb3bd222320b81a17a6a569b4f99a
  visitor_token: dunlin-visitor.v1.XO_wJhxMMD2rZGYY.GSVqvb3yAbE96WDKUtGTO8DGCzTjV_9hy9enh8aAcGh_z8oMsoc-EffTmKa43JUTQUASODQoEEiFNvLOHvsR8wBMa3TJk19xHYPITOWooWyrjka6_VnbnEEpcb7Y3erSI8QfDnfyrFzqnPyx2EmENbr7WSMwyz5ilYWOy1IqEEKw2S2eR-TLV2wZpn7PpLXNTcj4tiEWCUXj38yt0SLGoD0WLpMt0_k2
  completion: |
    You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
    - a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos
  written: /api/chats/92883a48e3de5a3857a494b7/files/10-0
  chats:
    cited: ae46a52f625e21322db643bb
    filed: 92883a48e3de5a3857a494b7
    typed: d4ddd5bb21ef83c34830db64
    completion: 4d54a1efaa7c3af147989e92
    visit: 187c443f4c9c4113484ae0df
    question: a022e3bca4e02afa2ad956de
    task: f4252c452218db5920374a2b
    parent: bd96c37d316654987d5e093d
    child: 93e9f4a4d9c2d7a7d192e8a7
  cited_run: 0mkfee0d00002-ae46a52f625e21322db643bb
operations:
  keys:
    spent: dunlin_93682a348375d1b0a9de52b959a012775bcb624f547cc864
    suspended: dunlin_59cdb393d2a1c81c0d06c49bf7fc67b30cc6fcec87ead293
    viewer: dunlin_4798734fafcdcf2fa7c0194b1927feb3a88e2ba7c1f58f0a
  chats:
    paused: 90318a3292f649c01cbb9aac
    erased: a5f80e2d441be13c916395ef
    exported: 9a02dd6b149150e9da6878bb
  undelivered_run: 0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4
  condition_id: 069bb9ecbf7d8f2e992d5d5f
  export: '{"format":"dunlin-chat","format_version":1,"id":"9a02dd6b149150e9da6878bb","key_check":"424cd842a01f1768","rows":[{"table":"documents","row":{"name":"config","part":0,"text":"{\"title\":\"kept in a file\",\"labels\":{},\"assistant\":null,\"model\":null,\"system_prompt\":null,\"params\":{},\"output_schema\":null,\"servers\":null,\"only_named_servers\":false,\"approve_writes\":false,\"audience\":\"owner\",\"workspace\":null,\"mode\":\"normal\",\"parent_id\":null,\"inline_servers\":[],\"tools\":[],\"channels\":{},\"owner\":\"admin\",\"draft\":false,\"id\":\"9a02dd6b149150e9da6878bb\",\"archived\":false,\"first_message\":\"kept in a file\",\"created_at\":1768478427163,\"auto_title\":\"36120647\"}"}},{"table":"documents","row":{"name":"state","part":0,"text":"{\"version\":3,\"last_id\":5,\"last_message_id\":4,\"last_run_id\":\"0mkfee7mj0002-9a02dd6b149150e9da6878bb\",\"updated_at\":1768478427222,\"usage\":{\"input_tokens\":10,\"output_tokens\":5,\"cache_read_tokens\":0,\"cache_write_tokens\":0},\"error\":null,\"queue\":[],\"turn\":null}"}},{"table":"documents","row":{"name":"tools","part":0,"text":"{\"request\":\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]]\",\"remote\":{\"version\":\"7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc\",\"places\":[{\"target\":{\"source\":\"admin\",\"slug\":\"crm\",\"upstream\":\"admin:crm:4b48ba4b184c6f8b\",\"sealed\":\"v1.+lbcZW/XBjeBAGFb.pIo0E+q0PIfDz2giAb8/ZMnHPX5NFJ20Qe/VimCZqPvMkUP8nx+tMeFzYVBfMNjfeH6aahRj92VUyHx3/fyfJEKiLNJKVi7F86y2k3uAqgc38ery7Cjvw6Lsf6HLZX9CNdIG8JpzgQ==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"guarded\",\"upstream\":\"admin:guarded:0ec0338ffea16d91\",\"sealed\":\"v1.vJNzktAhnLZroh45.Xtg+EThFWDiqx3MZ6OpwtCyZdC17RzKWt/jPem1Smta2Qu1sjze9wmYQzLJLR0PRujRBrDhql2bhMqHS3B0JZHlBCqNk8fh9exiNVS4YsC7o11r9Zt+Ffrkxr0quy1UmtBKQm+0vCg==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"always\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"shop\",\"upstream\":\"admin:shop:91a0b4bb088ce9bf\",\"sealed\":\"v1.ZYpUHdpu8bCjXL5J.rMez1WvShzUsZH3efGqgIwvAhUdVDUYzub1h04f5aBHsQ1vXxKI00QYBkcZHzR2eu6Hp0lcVjjB22fQIgEar\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"modern\",\"version\":\"2026-07-28\",\"discover\":{\"supportedVersions\":[\"2026-07-28\"],\"capabilities\":{\"tools\":{}}}},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"wiki\",\"upstream\":\"admin:wiki:58270e212fce6b31/key:admin\",\"sealed\":\"v1.MYyTfu4G7cvp+cTi.+A8gdNzR6hvc+eKt3yBHBEKI6QP/hjI9iFng1RuHh1cOPzJ3TjJww6N9ucmDixiy+67VEFIRq+aUzzg2m6QE\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false,\"auth\":{\"type\":\"oauth\",\"scope\":\"user\"},\"holder\":\"key:admin\"},\"protocol\":null,\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false}],\"tools\":[{\"name\":\"crm__export\",\"description\":\"The export tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"export\"},{\"name\":\"crm__launch\",\"description\":\"The launch tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"launch\"},{\"name\":\"crm__whoami\",\"description\":\"The whoami tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"whoami\"},{\"name\":\"guarded__export\",\"description\":\"The export tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"export\"},{\"name\":\"guarded__launch\",\"description\":\"The launch tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"launch\"},{\"name\":\"guarded__whoami\",\"description\":\"The whoami tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"whoami\"},{\"name\":\"shop__buy\",\"description\":\"\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"shop\",\"server_name\":\"buy\"},{\"name\":\"shop__ship\",\"description\":\"\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"shop\",\"server_name\":\"ship\"}],\"withheld\":[]}}"}},{"table":"documents","row":{"name":"tools-stamp","part":0,"text":"\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]] 7591210d7dc50c8046f1e18faace789705729a02d6f3135cdb625e77d8d405dc cd706b79\""}},{"table":"endings","row":{"ticket":2,"outcome":"completed","run_id":"0mkfee7mj0002-9a02dd6b149150e9da6878bb","reply_id":4,"error":null}},{"table":"messages","row":{"id":3,"role":"user","size":182,"body":"{\"id\":3,\"role\":\"user\",\"parts\":[{\"type\":\"text\",\"text\":\"kept in a file\"}],\"actor\":\"key:admin\",\"run_id\":\"0mkfee7mj0002-9a02dd6b149150e9da6878bb\",\"created_at\":\"2026-01-15T12:00:27.163Z\"}"}},{"table":"messages","row":{"id":4,"role":"assistant","size":203,"body":"{\"id\":4,\"role\":\"assistant\",\"parts\":[{\"type\":\"text\",\"text\":\"You said: kept in a file\"}],\"model\":\"compatible/mock\",\"run_id\":\"0mkfee7mj0002-9a02dd6b149150e9da6878bb\",\"created_at\":\"2026-01-15T12:00:27.221Z\"}"}},{"table":"runs","row":{"rows":[{"table":"runs","row":{"id":"0mkfee7mj0002-9a02dd6b149150e9da6878bb","chat_id":"9a02dd6b149150e9da6878bb","owner":"admin","actor":"key:admin","kind":"chat_turn","status":"completed","model":"compatible/mock","started_at":1768478427163,"duration_ms":58,"input_tokens":10,"output_tokens":5,"version":3,"servers":" notes schedule crm guarded shop wiki ","summary":"{\"first_message\":\"kept in a file\",\"step_count\":1,\"input_tokens\":10,\"output_tokens\":5,\"cache_read_tokens\":0,\"cache_write_tokens\":0,\"mcp_connect\":[{\"slug\":\"notes\",\"source\":\"internal\",\"duration_ms\":15,\"tool_count\":3,\"outcome\":\"connected\",\"waited_ms\":15,\"cached\":false},{\"slug\":\"schedule\",\"source\":\"internal\",\"duration_ms\":15,\"tool_count\":4,\"outcome\":\"connected\",\"waited_ms\":15,\"cached\":false},{\"slug\":\"crm\",\"source\":\"admin\",\"outcome\":\"connected\",\"duration_ms\":582,\"tool_count\":3,\"cached\":true,\"waited_ms\":0},{\"slug\":\"guarded\",\"source\":\"admin\",\"outcome\":\"connected\",\"duration_ms\":412,\"tool_count\":3,\"cached\":true,\"waited_ms\":0},{\"slug\":\"shop\",\"source\":\"admin\",\"outcome\":\"connected\",\"duration_ms\":288,\"tool_count\":2,\"cached\":true,\"waited_ms\":0},{\"slug\":\"wiki\",\"source\":\"admin\",\"outcome\":\"needs_auth\",\"duration_ms\":0,\"tool_count\":0,\"cached\":true,\"waited_ms\":0,\"error\":\"No account is connected to this server\"}],\"mcp_connect_dropped\":0,\"withheld_tools\":[],\"withheld_tools_dropped\":0,\"timeline_dropped\":0}","timeline":"[{\"start_ms\":1,\"duration_ms\":27,\"status\":\"ok\",\"kind\":\"preparation\",\"name\":\"tools\",\"step\":1,\"tool_count\":19},{\"start_ms\":28,\"duration_ms\":30,\"status\":\"ok\",\"kind\":\"model\",\"name\":\"compatible/mock\",\"step\":1,\"tool_count\":19,\"usage\":{\"input_tokens\":10,\"output_tokens\":5,\"cache_read_tokens\":0,\"cache_write_tokens\":0},\"first_token_ms\":30,\"finish_reason\":\"stop\"}]","assistant":null,"assistant_version":null,"feedback":null}}]}}],"sha256":"05fb880741813b704b4f4faffd422e4a213ea68e0741cb2e1b6e5e867c253af5","signature":"35d3648174b99a7f87bcb06175ca09525df4bd4dfa507cfea2151bcb26642a41"}'
chats:
  finished: 47e51d9a27ebaf34f238025b
  compacted: 3920c853ebf174b142223684
  approval: a79b1643609dce6625d62110
  caller: 2426486305b7be5f5aae8844
  failed: 3c951bf3d32a1093fa152f17
  scheduled: 5ce405d833e256467bd33dc7
  undelivered: 20eae0c6b47720042f9ada99
  running: 23b5b1f2a29853fdbcdcecae
  hook: 6e37c2896b6ba62f90593fbd
  slack: 932323c3f328acafa7e0e528
file: 14-0
callback_id: 20eae0c6b47720042f9ada99-6
turns: 22
