# What made this data, and the ids and tokens that its users were given.
stopped_at: 2026-01-15T12:01:46.014Z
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
key: dunlin_5f8e7640cbc969e36d92899ad78f08728b7f1c9e3715d4f3
cookie: __Host-dunlin_session=b2c0d94f4f1d8e974a6b86bdaac498ef75a46ce78f71e5baf6e8e4d148579862
oauth:
  client_id: FAV6s9a8o_mrtGUt
  access_token: ada:GPlqR0uyNQVLuGSA:buuM8poJMA5hIIxMJec0u_6wIDGQl9-n
  refresh_token: ada:GPlqR0uyNQVLuGSA:LAbaK0zbvjCZy5HDyEZ6SLdbglACjoq6
assistants:
  key: dunlin_de2b845c28bd5e11a3bd8452c0afff51bf0578651f8ed769
  visitor_token: dunlin-visitor.v1.Ta3uLBoz4s-y5GQZ.m_hlJr6XqjIT7557cnzdgu63KZ2yRI9YHq2rf3oIBN124ve0n3K9TtUz7fQnFk4wJ1cZupvt5MYXJTzk3E7y8HuIKxEvnOy1zThXhjWEbd2rdrK1P0hTswhxkvQb8uHe86vazARzC93KUt0PqmXvPoBkUVjAn3pOBntrM79sdf12L9QFSeBS_1K3oPig-MKRzsmCykFYQ11kQ_wY3ZAZ0b-UKSpUEYmb
  completion: |
    You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
    - ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos
  written: /api/chats/f1cd4331a36651243eb8ab87/files/10-0
  chats:
    cited: 98870ca37d9a22aac707baa8
    filed: f1cd4331a36651243eb8ab87
    typed: 821093c49d45f03188148305
    completion: a4e043218b1b8d5fad0f1fe3
    visit: d6d890744307495baf3a66e1
    question: 86acc169055699159dbf2f57
    task: 95f25ca82c6fea704ed7059b
    parent: 6f6c19f22dca0141f9df5cef
    child: 91f2aba25eee6086d8200ec8
  cited_run: 0mkfeepo80002-98870ca37d9a22aac707baa8
operations:
  keys:
    spent: dunlin_355f71101700708b51bf336daf3ae1b37dcb4738dfd50325
    suspended: dunlin_11f637c566a2edcde70cfa0b4101db548f6ac0c0349349fa
    viewer: dunlin_a196c0e17d2ae7f3f5c7184aeb6555e3bf0fa73410de45af
  chats:
    paused: 93a877e69adf066baf8b3abd
    erased: e3053a596f998447fdc708dc
    exported: b6c4d90e42cbdddc36efeb5f
  undelivered_run: 0mkfef1wl0002-57965a8d8b4942a72ff23908
  condition_id: c94d9e5b53c05f0c6faa36ec
  export: '{"format":"dunlin-chat","format_version":1,"id":"b6c4d90e42cbdddc36efeb5f","key_check":"424cd842a01f1768","rows":[{"table":"documents","row":{"name":"config","part":0,"text":"{\"title\":\"kept in a file\",\"labels\":{},\"assistant\":null,\"model\":null,\"system_prompt\":null,\"params\":{},\"output_schema\":null,\"servers\":null,\"only_named_servers\":false,\"approve_writes\":false,\"audience\":\"owner\",\"workspace\":null,\"mode\":\"normal\",\"parent_id\":null,\"inline_servers\":[],\"tools\":[],\"channels\":{},\"owner\":\"admin\",\"draft\":false,\"id\":\"b6c4d90e42cbdddc36efeb5f\",\"archived\":false,\"first_message\":\"kept in a file\",\"created_at\":1768478471554,\"auto_title\":\"36120647\"}"}},{"table":"documents","row":{"name":"state","part":0,"text":"{\"version\":3,\"last_id\":5,\"last_message_id\":4,\"last_run_id\":\"0mkfef5w40002-b6c4d90e42cbdddc36efeb5f\",\"updated_at\":1768478472329,\"usage\":{\"input_tokens\":10,\"output_tokens\":5,\"cache_read_tokens\":0,\"cache_write_tokens\":0},\"error\":null,\"queue\":[],\"turn\":null}"}},{"table":"documents","row":{"name":"tools","part":0,"text":"{\"request\":\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]]\",\"remote\":{\"version\":\"ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96\",\"places\":[{\"target\":{\"source\":\"admin\",\"slug\":\"crm\",\"upstream\":\"admin:crm:d620f538e1a8b9cf\",\"sealed\":\"v1.q2FLnrOt2aQ20LR0.AvrVACWGuW2fL1EF6ZXxi1p7xothxd6tp05WLev+VN1A1riAvTQNz18QSpr0gGhtVEyK8XkQcYM+0c4IiiKh+6MNnacEm0A1akSKq7ekpFRDf3CAj697havAPaAc+6kXrvPwnds+cg==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"guarded\",\"upstream\":\"admin:guarded:8650e32d46011f8d\",\"sealed\":\"v1.D0dX/t0OuFeTvVqS.LwY8iJFOL7got9lu2E50ZIjmnwX/GAh3GQceJAEIOzqOuSvoasxWj969A+Y5uPFUzJP6xW64mI7Y6zvLPwBi3CQ8k2kthjMMUCieqyR3D1UL59uCh8C9byTdJ/KG5e0DnRnFnGXQJQ==\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"legacy\",\"version\":\"2025-06-18\"},\"approval\":\"always\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"shop\",\"upstream\":\"admin:shop:d714c23a1c452bd9\",\"sealed\":\"v1.ZjA4FLJAxbBXx507.x4RwSE5NnHRtqbC/VvlTDs+1qWtC6iZuL/5jGGpNQeP6j8kHWG++kW/Ht0zCdbJCt2sPd7tlCKx9yxHyNuI5\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false},\"protocol\":{\"kind\":\"modern\",\"version\":\"2026-07-28\",\"discover\":{\"supportedVersions\":[\"2026-07-28\"],\"capabilities\":{\"tools\":{}}}},\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false},{\"target\":{\"source\":\"admin\",\"slug\":\"wiki\",\"upstream\":\"admin:wiki:d5e49f1798d8918d/key:admin\",\"sealed\":\"v1.DNG91TPb7a73qLf8.y7x23fHRZcDQXPY5qLHh/Tlzlu3bwU33g3L70fSevO0vSlGJenbm8ren/Pirg9pv1uKBKm5H9XJxEa+kQn1b\",\"transport\":null,\"binding\":null,\"cache\":true,\"call_timeout_ms\":null,\"identity_headers\":false,\"auth\":{\"type\":\"oauth\",\"scope\":\"user\"},\"holder\":\"key:admin\"},\"protocol\":null,\"approval\":\"never\",\"approvers\":null,\"untrusted\":false,\"hangs\":false}],\"tools\":[{\"name\":\"crm__export\",\"description\":\"The export tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"export\"},{\"name\":\"crm__launch\",\"description\":\"The launch tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"launch\"},{\"name\":\"crm__whoami\",\"description\":\"The whoami tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"crm\",\"server_name\":\"whoami\"},{\"name\":\"guarded__export\",\"description\":\"The export tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"export\"},{\"name\":\"guarded__launch\",\"description\":\"The launch tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"launch\"},{\"name\":\"guarded__whoami\",\"description\":\"The whoami tool\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"guarded\",\"server_name\":\"whoami\"},{\"name\":\"shop__buy\",\"description\":\"\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"shop\",\"server_name\":\"buy\"},{\"name\":\"shop__ship\",\"description\":\"\",\"input_schema\":{\"type\":\"object\",\"properties\":{}},\"read_only\":false,\"idempotent\":false,\"source\":\"admin\",\"server\":\"shop\",\"server_name\":\"ship\"}],\"withheld\":[]}}"}},{"table":"documents","row":{"name":"tools-stamp","part":0,"text":"\"[\\\"key:admin\\\",\\\"all\\\",null,null,[]] ba4cd9ae01080ab8ea536ce7893680a803c73688ac8500c3aa54c6d3a0ec4b96 1799eee2\""}},{"table":"endings","row":{"ticket":2,"outcome":"completed","run_id":"0mkfef5w40002-b6c4d90e42cbdddc36efeb5f","reply_id":4,"error":null}},{"table":"messages","row":{"id":3,"role":"user","size":182,"body":"{\"id\":3,\"role\":\"user\",\"parts\":[{\"type\":\"text\",\"text\":\"kept in a file\"}],\"actor\":\"key:admin\",\"run_id\":\"0mkfef5w40002-b6c4d90e42cbdddc36efeb5f\",\"created_at\":\"2026-01-15T12:01:11.572Z\"}"}},{"table":"messages","row":{"id":4,"role":"assistant","size":203,"body":"{\"id\":4,\"role\":\"assistant\",\"parts\":[{\"type\":\"text\",\"text\":\"You said: kept in a file\"}],\"model\":\"compatible/mock\",\"run_id\":\"0mkfef5w40002-b6c4d90e42cbdddc36efeb5f\",\"created_at\":\"2026-01-15T12:01:12.328Z\"}"}},{"table":"runs","row":{"rows":[{"table":"runs","row":{"id":"0mkfef5w40002-b6c4d90e42cbdddc36efeb5f","chat_id":"b6c4d90e42cbdddc36efeb5f","owner":"admin","actor":"key:admin","kind":"chat_turn","status":"completed","model":"compatible/mock","started_at":1768478471572,"duration_ms":757,"input_tokens":0,"output_tokens":0,"version":3,"servers":" notes schedule crm guarded shop wiki ","summary":"{\"first_message\":\"kept in a file\",\"step_count\":1,\"input_tokens\":10,\"output_tokens\":5}","timeline":"[]","assistant":null,"assistant_version":null,"feedback":null,"detail":"tZUBCoQgEAC/sl/Qa73zE/0hDEokPLLo+8dV1JkotlcP0GEXZvYe/57ivIDfN1cYeGTnKJhiq74jasiQv4I9JEzcmc1Y9fVyVghcgQ8a1rX2TWSiPIzKM5mTNjrN9E4kuXP79S0tVGp+AtrBNhEMFoZWO1gtOhFGJvllaWTSd3f+21+1KPL6+HNmO6tMnBjtJQuDif8GEwuM5+gD"}}]}}],"sha256":"607210f946444de04d0172bd5ed4cb822a3c2bab3e2b31eddd91386910523acd","signature":"566e1e9e0505a269acc64459bd4bf8c7264465a2b6f2b12afe886046fe6cce1a"}'
chats:
  finished: b2605127ae299d810293c811
  compacted: 3920c853ebf174b142223684
  approval: 7b988bb60e44aefeadbbdba5
  caller: c94893c1c7bb71acf17f81dd
  failed: 429701645c40c13480ec3a54
  scheduled: 879199835971c56feeb94935
  undelivered: 64ca49c0d9f95fe79dfaf06d
  running: d38908c3510bcf61187944f7
  hook: 93f89054a38cf284d8623dd1
  slack: 932323c3f328acafa7e0e528
file: 14-0
callback_id: 64ca49c0d9f95fe79dfaf06d-6
turns: 22
