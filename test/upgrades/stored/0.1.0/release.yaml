# What made this data, and the ids and tokens that its users were given.
stopped_at: 2026-01-15T12:00:44.825Z
migrations:
  d1:
    - name: 0000_init.sql
      when: 1798183240130
      sha256: bec9e086050c37ba78a7af3f6e4637c7ccb9a90e3a69d2dcd53b790efc1ea680
  chat:
    - name: 0000_init.sql
      when: 1798178542823
      sha256: 4c99e54bd1397f0de4847758b9083383d85905beb08835fcb2ccb471b6fd900b
key: dunlin_70b913cb2bac190ad7169535527e8c84effd9f3334be2913
cookie: __Host-dunlin_session=d04273483bd9043a89879e7d4e6500b94f79738ad7700574a565347860a57bdb
oauth:
  client_id: D_e2FujnRtOD1N3A
  access_token: ada:XxXa6a1UfIrAptKl:mOTWzyTEUjBgcK6TuwFSRB4NqPWgQcm9
  refresh_token: ada:XxXa6a1UfIrAptKl:JvfGUr19jLXKW54ExXYamueV77682-VU
chats:
  finished: 4fada575ea0a9d6b9f805a9c
  compacted: 3920c853ebf174b142223684
  approval: 2f4e66da43819496005e3ba4
  caller: e388755dba010aa9c581cfa5
  failed: 3a0a7f70394012cb22d4f7a0
  scheduled: 1110c9438e0d9f5a394115e5
  undelivered: ead24f90f7b7ba868f79ebaa
  running: 21502f658bd7de6eae6a3cf5
  hook: 7d0f40c8044b254c6b7bfaf5
  slack: 932323c3f328acafa7e0e528
file: 11-0
callback_id: ead24f90f7b7ba868f79ebaa-6
turns: 10
