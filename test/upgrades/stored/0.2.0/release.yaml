# What made this data, and the ids and tokens that its users were given.
stopped_at: 2026-01-15T12:00:21.017Z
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
    - name: 0003_room.sql
      when: 1798695803214
      sha256: 4913f92681369355217bd22a606ed5f5d306c141d5386e3bb4c06d64c17f5ff9
  chat:
    - name: 0000_init.sql
      when: 1798178542823
      sha256: 4c99e54bd1397f0de4847758b9083383d85905beb08835fcb2ccb471b6fd900b
key: dunlin_bdb343e749912213e55fabea008eaffe254ffe43b62189b0
cookie: __Host-dunlin_session=9cf4306623a56e6842f4f4facc111269c8d19134cf4cce6947b7428ada522776
oauth:
  client_id: 06bKTTk_RbEzQ0ym
  access_token: ada:ciS1SsQ7Z5euoy1S:CWpyWIg-hj2pIpABU-X4dFcSMGZqsDBV
  refresh_token: ada:ciS1SsQ7Z5euoy1S:S2obh42Yb32Ok5jEgGbWl3uK-fQA9U10
assistants:
  key: dunlin_126538df400284906aec65b1f73f6d3a1659e86aeb66392f
  visitor_token: dunlin-visitor.v1.jSTF1qZNKzN1aE3o.JjCnHH2czg2f8KRsMqAIyIcBPOZxYUykIGpBlagQWzx7M8d3MP1ZfZeSmOvSm1NcqRNx0azvUjj-Zd0yuxe93UWM5PGA3q5gsod2Mf0UG16ILXgCfp7QDarPUi-PZwkMkjZwnGmVrg2zDCHGvEFufBb4-qStCCSiYvK1EIb2_xbkPSJCW6kjQ7hOYNW63qxShLM3rd7wApRzUf5SwBInhfaTKJTRsKsg
  completion: |
    You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
    - 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos
  written: /api/chats/c4baad6a7dcc048adc1deac5/files/9-0
  chats:
    cited: 9025c75e4e6c61a6eabca081
    filed: c4baad6a7dcc048adc1deac5
    typed: 681ef7e78ffe4f58eea94f8d
    completion: 9b1e0c2299c0ae9a6af12b7a
    visit: e0a07eb388a52ad9fe1ce397
    question: c92d4dca300e5236d7e5e7e6
    task: c24fd553c8daf3e726774a52
    parent: f31810bf78853ed767df9b21
    child: abe8b4e0e9de7d16a7f183ff
  cited_run: 0mkfedti50002-9025c75e4e6c61a6eabca081
operations:
  keys:
    spent: dunlin_3e95ce56446c29cc6abc7acbde324e0e617f65aa2519318b
    suspended: dunlin_cb2dfad545af270631f018d648b1571a1e079a012cca1ab4
    viewer: dunlin_7f2d940e688013c52eb2b75bac54c7d416e01eb9f58c66c5
  chats:
    paused: 67893f436d2592c752f91a1a
    erased: a2fad5f7006fc58cfea5080c
    exported: 2236425407553b14999def72
  undelivered_run: 0mkfedw0s0002-a32af6a91e7d3bf005d78ab4
  condition_id: b4523aaebccda521e2504b47
  export: '{"format":"dunlin-chat","format_version":1,"id":"2236425407553b14999def72","key_check":"424cd842a01f1768","rows":[{"table":"documents","row":{"name":"config","part":0,"text":"{\"title\":\"kept in a file\",\"labels\":{},\"assistant\":null,\"model\":null,\"system_prompt\":null,\"params\":{},\"output_schema\":null,\"servers\":null,\"only_named_servers\":false,\"approve_writes\":false,\"audience\":\"owner\",\"workspace\":null,\"mode\":\"normal\",\"parent_id\":null,\"inline_servers\":[],\"tools\":[],\"channels\":{},\"owner\":\"admin\",\"draft\":false,\"id\":\"2236425407553b14999def72\",\"archived\":false,\"first_message\":\"kept in a file\",\"created_at\":1768478417162,\"auto_title\":\"36120647\"}"}},{"table":"documents","row":{"name":"state","part":0,"text":"{\"version\":3,\"last_id\":5,\"last_message_id\":4,\"last_run_id\":\"0mkfedzwr0002-2236425407553b14999def72\",\"updated_at\":1768478417191,\"usage\":{\"input_tokens\":10,\"output_tokens\":5,\"cache_read_tokens\":0,\"cache_write_tokens\":0},\"error\":null,\"queue\":[],\"turn\":null,\"has_no_results\":true}"}},{"table":"documents","row":{"name":"tools","part":0,"text":"{\"request\":\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]]\",\"remote\":{\"version\":\"2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979\",\"places\":[{\"target\":{\"source\":\"admin\",\"slug\":\"crm\",\"upstream\":\"admin:crm:567480cff671f668\",\"sealed\":\"v1.4GJdlTOcRjGcvQ/Z.TVxN5kit12fPnGpywHxj+7LvftMwBdjLOTnRj6XoGiKt8pXpNLeBTRw3Wlm2TZvCLxOwuOyj921pW7m/jiv2qw+W0shEsbYnA/Pw4ArhrojnzpHl6KZ2h5qg9EbpVmmYfv0+OXA91g==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"guarded\",\"upstream\":\"admin:guarded:9735990b69556874\",\"sealed\":\"v1.fR26geUMZIitvcw8.EoblEKMvkj+l2pcsTU8Zu2RPo5vEQhKzEEeWCHmFAMmqeCfMokFmxDSySZK7W9leDdwNTkMJthvjr6xMJ/d0awEA9Jpp9qqR01O1Pfj0Xv3ifByVF+eFsUbyiehijKDsb9X8AZ7jyw==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"always\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"shop\",\"upstream\":\"admin:shop:c1da3af4c6424a2c\",\"sealed\":\"v1.doMv7rZAWvr9zcHx.rPWgVTVgL8BGEhsDfZEmvnUJT+ZiTIfFrVd/ppVsHIL4IopxtFwDzFy+V35shqhtZyuZN2TbkRuqQXMPTplG\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"modern\",\"version\":\"2026-07-28\",\"discover\":{\"supportedVersions\":[\"2026-07-28\"],\"capabilities\":{\"tools\":{}}}},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"wiki\",\"upstream\":\"admin:wiki:91f064ed8d85c1b8/key:admin\",\"sealed\":\"v1.sSoufqB6wL1Dmg5i.vLA4Y+2UOxoWqwGuRY3SwPiVmuWGz0PifrSjGSUORaqpPNxiUq5aO63qol4w7td6OZMsnOvIJg6YXJGEe3CI\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false,\"auth\":{\"type\":\"oauth\",\"scope\":\"user\"},\"holder\":\"key:admin\"},\"protocol\":null,\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false}],\"tools\":\"zZLRSgUhEEB/5TLPfoHf0VuEeHVKY3Vk1GpZ9t/DVpbKe6G3fNRhhnPgPG4QdUCQYDgohR+JuIAAi9mwT8VTBAkPDi/H6FKIFhDgY6pFZeMwaJAblDW1I3R9RdP2E1NCLh4zyG3fBTBqqyguK8hnvWQU4C2GRAVjOb8yVTbtjrbBRxCQkd+QD7rzqTpxh93FT4dF12jcTYdjNJNDh/3t8O5IB3/T4RjN5NBhvzm8VM0W7cQ9dcI/NHW6TNvVPZexrdNl2r7uuYyNZUdJqWtdB4t/wG4wA3NjG4Cz82la4i+4/ekT\",\"withheld\":[]}}"}},{"table":"documents","row":{"name":"tools-stamp","part":0,"text":"\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]] 2206d3f0c005d782d3f844c7c3d9b909b18bc32133485761556663546219d979 69d1d5e4\""}},{"table":"endings","row":{"ticket":2,"outcome":"completed","run_id":"0mkfedzwr0002-2236425407553b14999def72","reply_id":4,"error":"null"}},{"table":"messages","row":{"id":3,"role":"user","size":182,"body":"{\"id\":3,\"role\":\"user\",\"parts\":[{\"type\":\"text\",\"text\":\"kept in a file\"}],\"actor\":\"key:admin\",\"run_id\":\"0mkfedzwr0002-2236425407553b14999def72\",\"created_at\":\"2026-01-15T12:00:17.163Z\"}"}},{"table":"messages","row":{"id":4,"role":"assistant","size":203,"body":"{\"id\":4,\"role\":\"assistant\",\"parts\":[{\"type\":\"text\",\"text\":\"You said: kept in a file\"}],\"model\":\"compatible/mock\",\"run_id\":\"0mkfedzwr0002-2236425407553b14999def72\",\"created_at\":\"2026-01-15T12:00:17.187Z\"}"}},{"table":"runs","row":{"rows":[{"table":"runs","row":{"id":"0mkfedzwr0002-2236425407553b14999def72","chat_id":"2236425407553b14999def72","owner":"admin","actor":"key:admin","kind":"chat_turn","status":"completed","model":"compatible/mock","started_at":1768478417163,"duration_ms":24,"input_tokens":0,"output_tokens":0,"version":3,"servers":" notes schedule crm guarded shop wiki ","summary":"{\"first_message\":\"kept in a file\",\"step_count\":1,\"input_tokens\":10,\"output_tokens\":5}","timeline":"[]","assistant":null,"assistant_version":null,"feedback":null,"detail":"G4z5D5RIByT7oVmcXJRLZgY0MsUMATxZEGFlemliUQqkPiHDWkNTC/KsLc7ILyDTTktzVCuNiLSyPDM7E7+VKFUj2eUbotb1y1dITAZrUcgsVoB7SKEkX6EkI7NYAZp7SCgQDY2oViIaWqJmWZDRxNmFVigi1a25+cnZuO3DWUgaYpaSppSWkiDX4yqCAA=="}}]}}],"sha256":"6bf71d23191ad34b1b6d26dedc4224248ed3dc0ac84ba4b53000b6e9363074e8","signature":"d42c09aef3fd94917ab96f192af5b9303cc172bdb8321395fb39ed87a51b972c"}'
chats:
  finished: a171b214ccc825328946696c
  compacted: 3920c853ebf174b142223684
  approval: ac360371514ed6aadad08f53
  caller: b6aae707d39b31db27c693ec
  failed: 662b5b8dc9a4362f01cc204c
  scheduled: 3951384722544447237bfdd3
  undelivered: 4055d7eee93aecd5b1f4e8f5
  running: cded0af329ee0dee49f717cc
  hook: 4569059f30293b8bc615209c
  slack: 932323c3f328acafa7e0e528
file: 11-0
callback_id: 4055d7eee93aecd5b1f4e8f5-6
turns: 22
