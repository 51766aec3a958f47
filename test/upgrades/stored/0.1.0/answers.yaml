# What the API said of this data. A later release may add to an answer, and no more.
ada:
  /api/me:
    owner: ada
    role: member
    actor: key:ada
    callback_secret: whsec_oPFNMS9S5RSakX8KRS3Ria/P533KLo8FYfVV5toMZ9Q=
  /api/chats:
    chats:
      - id: 3a0a7f70394012cb22d4f7a0
        title: this fails
        owner: ada
        status: error
        error:
          kind: model_auth
          message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
        labels: {}
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: this fails
        queue: []
        pending_actions: []
        task: null
        usage:
          input_tokens: 0
          output_tokens: 0
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
        created_at: 2026-01-15T12:00:32.961Z
        updated_at: 2026-01-15T12:00:33.123Z
      - id: e388755dba010aa9c581cfa5
        title: /call ask
        owner: ada
        status: requires_action
        error: null
        labels: {}
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: /call ask
        queue: []
        pending_actions:
          - kind: tool_result
            call_id: c00000400
            name: ask
            input: {}
            expires_at: 2026-01-15T13:00:32.182Z
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeebb40002-e388755dba010aa9c581cfa5
        created_at: 2026-01-15T12:00:31.934Z
        updated_at: 2026-01-15T12:00:32.183Z
      - id: 2f4e66da43819496005e3ba4
        title: /call guarded__whoami
        owner: ada
        status: requires_action
        error: null
        labels: {}
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: /call guarded__whoami
        queue: []
        pending_actions:
          - kind: approval
            call_id: c00000400
            name: guarded__whoami
            input: {}
            expires_at: 2026-01-16T12:00:31.681Z
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeeax40002-2f4e66da43819496005e3ba4
        created_at: 2026-01-15T12:00:31.423Z
        updated_at: 2026-01-15T12:00:31.682Z
      - id: 3920c853ebf174b142223684
        title: first
        owner: ada
        status: waiting
        error: null
        labels: {}
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: first
        queue: []
        pending_actions: []
        task: null
        usage:
          input_tokens: 30
          output_tokens: 15
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeea8p0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:30.137Z
        updated_at: 2026-01-15T12:00:31.215Z
      - id: 4fada575ea0a9d6b9f805a9c
        title: '/call notes__remember {"text": "Launch on Friday"}'
        owner: ada
        status: waiting
        error: null
        labels:
          team: ops
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: '/call notes__remember {"text": "Launch on Friday"}'
        queue: []
        pending_actions: []
        task: null
        usage:
          input_tokens: 60
          output_tokens: 30
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:26.918Z
        updated_at: 2026-01-15T12:00:29.894Z
    next_cursor: null
  /api/chats?q=remem&label=team:ops:
    chats:
      - id: 4fada575ea0a9d6b9f805a9c
        title: '/call notes__remember {"text": "Launch on Friday"}'
        owner: ada
        status: waiting
        error: null
        labels:
          team: ops
        archived: false
        model: compatible/mock
        mode: normal
        parent_id: null
        first_message: '/call notes__remember {"text": "Launch on Friday"}'
        queue: []
        pending_actions: []
        task: null
        usage:
          input_tokens: 60
          output_tokens: 30
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:26.918Z
        updated_at: 2026-01-15T12:00:29.894Z
    next_cursor: null
  /api/runs:
    runs:
      - id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
        chat_id: 3a0a7f70394012cb22d4f7a0
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 2026-01-15T12:00:32.964Z
        duration_ms: 148
        summary:
          first_message: this fails
          step_count: 0
          input_tokens: 0
          output_tokens: 0
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 16
              tool_count: 3
              outcome: connected
              waited_ms: 16
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 15
              tool_count: 4
              outcome: connected
              waited_ms: 15
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          error:
            kind: model_auth
            message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
      - id: 0mkfeebb40002-e388755dba010aa9c581cfa5
        chat_id: e388755dba010aa9c581cfa5
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:31.936Z
        summary:
          first_message: /call ask
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 41
              tool_count: 3
              outcome: connected
              waited_ms: 41
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 41
              tool_count: 4
              outcome: connected
              waited_ms: 41
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfeeax40002-2f4e66da43819496005e3ba4
        chat_id: 2f4e66da43819496005e3ba4
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:31.432Z
        summary:
          first_message: /call guarded__whoami
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 34
              tool_count: 3
              outcome: connected
              waited_ms: 34
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 34
              tool_count: 4
              outcome: connected
              waited_ms: 34
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfeean2000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:31.070Z
        duration_ms: 145
        summary:
          first_message: first
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect: []
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          compacted:
            messages: 2
            through_message_id: 4
      - id: 0mkfeea8p0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:30.553Z
        duration_ms: 266
        summary:
          first_message: second
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 41
              tool_count: 3
              outcome: connected
              waited_ms: 41
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 22
              tool_count: 4
              outcome: connected
              waited_ms: 22
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfee9x70002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:30.139Z
        duration_ms: 233
        summary:
          first_message: first
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 6
              tool_count: 3
              outcome: connected
              waited_ms: 6
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 6
              tool_count: 4
              outcome: connected
              waited_ms: 6
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:29.063Z
        duration_ms: 808
        summary:
          first_message: /call guarded__whoami
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 23
              tool_count: 3
              outcome: connected
              waited_ms: 23
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 22
              tool_count: 4
              outcome: connected
              waited_ms: 22
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 276
              tool_count: 3
              cached: true
              waited_ms: 5
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:28.273Z
        duration_ms: 606
        summary:
          first_message: /call crm__export /call wiki__whoami
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 11
              tool_count: 3
              outcome: connected
              waited_ms: 11
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 11
              tool_count: 4
              outcome: connected
              waited_ms: 11
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 276
              tool_count: 3
              cached: true
              waited_ms: 1
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
      - id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        chat_id: 4fada575ea0a9d6b9f805a9c
        owner: ada
        actor: key:ada
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:26.957Z
        duration_ms: 1157
        summary:
          first_message: '/call notes__remember {"text": "Launch on Friday"}'
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 129
              tool_count: 3
              outcome: connected
              waited_ms: 129
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 108
              tool_count: 4
              outcome: connected
              waited_ms: 108
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1850
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 1197
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 244
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 276
              tool_count: 3
              cached: false
              waited_ms: 339
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
    next_cursor: null
  /api/usage:
    month: 2026-01
    owners:
      - owner: ada
        run_count: 6
        monthly_tokens: 1000000
        input_tokens: 90
        output_tokens: 45
        cache_read_tokens: 0
        cache_write_tokens: 0
        cost_usd: 0.000945
        models:
          - model: compatible/mock
            input_tokens: 90
            output_tokens: 45
            cache_read_tokens: 0
            cache_write_tokens: 0
            cost_usd: 0.000945
    next_cursor: null
  /api/connections:
    connections:
      - slug: wiki
        scope: user
        connected: true
  /api/grants:
    grants:
      - id: XxXa6a1UfIrAptKl
        owner: ada
        client_name: An app
        redirect_host: app.example
        may_write: true
        created_at: 2026-01-15T12:00:26.000Z
    next_cursor: null
  /api/tasks:
    tasks:
      - workspace: desk
        slug: review
        owner: ada
        state: working
        summary: Reading
        link: null
        at: 2026-01-15T12:00:26.774Z
    next_cursor: null
  /api/workspaces:
    workspaces:
      - name: desk
        owner: ada
        created_at: 2026-01-15T12:00:26.326Z
        actors: []
        approval: never
        approvers: null
        call_timeout_ms: null
        online: false
        last_seen_at: 2026-01-15T12:00:26.374Z
        resources:
          - kind: plugin
            source: plugins/review
            status: ok
        starting: []
    next_cursor: null
  /api/workspaces/desk:
    name: desk
    owner: ada
    created_at: 2026-01-15T12:00:26.326Z
    actors: []
    approval: never
    approvers: null
    call_timeout_ms: null
    online: false
    last_seen_at: 2026-01-15T12:00:26.374Z
    resources:
      - kind: plugin
        source: plugins/review
        status: ok
    starting: []
  /api/workspaces/desk/tasks/review:
    statuses:
      - state: working
        summary: Reading
        link: null
        at: 2026-01-15T12:00:26.774Z
    next_cursor: null
  /api/chats/4fada575ea0a9d6b9f805a9c:
    id: 4fada575ea0a9d6b9f805a9c
    title: '/call notes__remember {"text": "Launch on Friday"}'
    owner: ada
    status: waiting
    error: null
    labels:
      team: ops
    archived: false
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: '/call notes__remember {"text": "Launch on Friday"}'
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 60
      output_tokens: 30
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
    created_at: 2026-01-15T12:00:26.918Z
    updated_at: 2026-01-15T12:00:29.894Z
    system_prompt: Be kind.
    summary: null
    servers: null
    workspace: null
    channels: []
    inline_servers:
      - slug: own
        url: https://crm.example/mcp
    tools: []
  /api/chats/4fada575ea0a9d6b9f805a9c/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: '/call notes__remember {"text": "Launch on Friday"}'
        actor: key:ada
        run_id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:26.958Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: notes__remember
            input:
              text: Launch on Friday
        model: compatible/mock
        run_id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:27.875Z
      - id: 5
        role: tool
        parts:
          - type: tool_result
            call_id: c00000400
            text: "Saved as note 1: Launch on Friday"
            is_error: false
        run_id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:27.937Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: "Results: Saved as note 1: Launch on Friday"
        model: compatible/mock
        run_id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.061Z
      - id: 9
        role: user
        parts:
          - type: text
            text: |-
              /call crm__export
              /call wiki__whoami
        actor: key:ada
        run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.273Z
      - id: 10
        role: assistant
        parts:
          - type: tool_call
            id: c00000a00
            name: crm__export
            input: {}
          - type: tool_call
            id: c00000a01
            name: wiki__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.363Z
      - id: 11
        role: tool
        parts:
          - type: tool_result
            call_id: c00000a00
            text: Größe 語 😀
            is_error: false
          - type: file
            id: 11-0
            media_type: image/png
            size: 9
        run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.648Z
      - id: 12
        role: tool
        parts:
          - type: tool_result
            call_id: c00000a01
            text: pcm/ 1-ssecca reraeB
            is_error: false
        run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.737Z
      - id: 13
        role: assistant
        parts:
          - type: text
            text: "Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"
        model: compatible/mock
        run_id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:28.878Z
      - id: 16
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:29.063Z
      - id: 17
        role: assistant
        parts:
          - type: tool_call
            id: c00000h00
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:29.227Z
      - id: 21
        role: tool
        parts:
          - type: tool_result
            call_id: c00000h00
            text: 7=tnanet?pcm/ yek-mrc reraeB
            is_error: false
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:29.710Z
      - id: 22
        role: assistant
        parts:
          - type: text
            text: "Results: 7=tnanet?pcm/ yek-mrc reraeB"
        model: compatible/mock
        run_id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
        created_at: 2026-01-15T12:00:29.870Z
    next_cursor: null
  /api/chats/3920c853ebf174b142223684:
    id: 3920c853ebf174b142223684
    title: first
    owner: ada
    status: waiting
    error: null
    labels: {}
    archived: false
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: first
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 30
      output_tokens: 15
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeea8p0006-3920c853ebf174b142223684
    created_at: 2026-01-15T12:00:30.137Z
    updated_at: 2026-01-15T12:00:31.215Z
    system_prompt: null
    summary:
      through: 4
      text: The summary so far.
    servers: null
    workspace: null
    channels: []
    inline_servers: []
    tools: []
  /api/chats/3920c853ebf174b142223684/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: first
        actor: key:ada
        run_id: 0mkfee9x70002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:30.139Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: first"
        model: compatible/mock
        run_id: 0mkfee9x70002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:30.339Z
      - id: 7
        role: user
        parts:
          - type: text
            text: second
        actor: key:ada
        run_id: 0mkfeea8p0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:30.554Z
      - id: 8
        role: assistant
        parts:
          - type: text
            text: "You said: second"
        model: compatible/mock
        run_id: 0mkfeea8p0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:30.818Z
    next_cursor: null
  /api/chats/2f4e66da43819496005e3ba4:
    id: 2f4e66da43819496005e3ba4
    title: /call guarded__whoami
    owner: ada
    status: requires_action
    error: null
    labels: {}
    archived: false
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: /call guarded__whoami
    queue: []
    pending_actions:
      - kind: approval
        call_id: c00000400
        name: guarded__whoami
        input: {}
        expires_at: 2026-01-16T12:00:31.681Z
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeeax40002-2f4e66da43819496005e3ba4
    created_at: 2026-01-15T12:00:31.423Z
    updated_at: 2026-01-15T12:00:31.682Z
    system_prompt: null
    summary: null
    servers: null
    workspace: null
    channels: []
    inline_servers: []
    tools: []
  /api/chats/2f4e66da43819496005e3ba4/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfeeax40002-2f4e66da43819496005e3ba4
        created_at: 2026-01-15T12:00:31.433Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfeeax40002-2f4e66da43819496005e3ba4
        created_at: 2026-01-15T12:00:31.658Z
    next_cursor: null
  /api/chats/e388755dba010aa9c581cfa5:
    id: e388755dba010aa9c581cfa5
    title: /call ask
    owner: ada
    status: requires_action
    error: null
    labels: {}
    archived: false
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: /call ask
    queue:
      - id: 7
        text: queued behind it
        actor: key:ada
        created_at: 2026-01-15T12:00:32.564Z
    pending_actions:
      - kind: tool_result
        call_id: c00000400
        name: ask
        input: {}
        expires_at: 2026-01-15T13:00:32.182Z
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeebb40002-e388755dba010aa9c581cfa5
    created_at: 2026-01-15T12:00:31.934Z
    updated_at: 2026-01-15T12:00:32.577Z
    system_prompt: null
    summary: null
    servers: null
    workspace: null
    channels: []
    inline_servers: []
    tools:
      - name: ask
        description: ""
        input_schema:
          type: object
          properties: {}
  /api/chats/e388755dba010aa9c581cfa5/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call ask
        actor: key:ada
        run_id: 0mkfeebb40002-e388755dba010aa9c581cfa5
        created_at: 2026-01-15T12:00:31.936Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: ask
            input: {}
        model: compatible/mock
        run_id: 0mkfeebb40002-e388755dba010aa9c581cfa5
        created_at: 2026-01-15T12:00:32.182Z
    next_cursor: null
  /api/chats/3a0a7f70394012cb22d4f7a0:
    id: 3a0a7f70394012cb22d4f7a0
    title: this fails
    owner: ada
    status: error
    error:
      kind: model_auth
      message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
    labels: {}
    archived: false
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: this fails
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 0
      output_tokens: 0
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
    created_at: 2026-01-15T12:00:32.961Z
    updated_at: 2026-01-15T12:00:33.123Z
    system_prompt: null
    summary: null
    servers: null
    workspace: null
    channels: []
    inline_servers: []
    tools: []
  /api/chats/3a0a7f70394012cb22d4f7a0/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: this fails
        actor: key:ada
        run_id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
        created_at: 2026-01-15T12:00:32.965Z
    next_cursor: null
  /api/runs/0mkfeec3o0002-3a0a7f70394012cb22d4f7a0:
    id: 0mkfeec3o0002-3a0a7f70394012cb22d4f7a0
    chat_id: 3a0a7f70394012cb22d4f7a0
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: error
    model: compatible/mock
    started_at: 2026-01-15T12:00:32.964Z
    duration_ms: 148
    summary:
      first_message: this fails
      step_count: 0
      input_tokens: 0
      output_tokens: 0
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 16
          tool_count: 3
          outcome: connected
          waited_ms: 16
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 15
          tool_count: 4
          outcome: connected
          waited_ms: 15
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      error:
        kind: model_auth
        message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
    timeline:
      - start_ms: 0
        duration_ms: 1
        status: ok
        kind: queue
        name: queue
      - start_ms: 1
        duration_ms: 35
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 37
        duration_ms: 110
        status: error
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        error: "HTTP 401: Bad key"
  /api/runs/0mkfeean2000a-3920c853ebf174b142223684:
    id: 0mkfeean2000a-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    kind: compaction
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:31.070Z
    duration_ms: 145
    summary:
      first_message: first
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect: []
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      compacted:
        messages: 2
        through_message_id: 4
    timeline:
      - start_ms: 57
        duration_ms: 83
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        first_token_ms: 80
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
  /api/runs/0mkfeea8p0006-3920c853ebf174b142223684:
    id: 0mkfeea8p0006-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:30.553Z
    duration_ms: 266
    summary:
      first_message: second
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 41
          tool_count: 3
          outcome: connected
          waited_ms: 41
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 22
          tool_count: 4
          outcome: connected
          waited_ms: 22
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
    timeline:
      - start_ms: 0
        duration_ms: 1
        status: ok
        kind: queue
        name: queue
      - start_ms: 1
        duration_ms: 114
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 131
        duration_ms: 134
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        first_token_ms: 134
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
  /api/runs/0mkfee9x70002-3920c853ebf174b142223684:
    id: 0mkfee9x70002-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:30.139Z
    duration_ms: 233
    summary:
      first_message: first
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 6
          tool_count: 3
          outcome: connected
          waited_ms: 6
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 6
          tool_count: 4
          outcome: connected
          waited_ms: 6
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
    timeline:
      - start_ms: 20
        duration_ms: 43
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 90
        duration_ms: 110
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        first_token_ms: 109
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
  /api/runs/0mkfee93b000f-4fada575ea0a9d6b9f805a9c:
    id: 0mkfee93b000f-4fada575ea0a9d6b9f805a9c
    chat_id: 4fada575ea0a9d6b9f805a9c
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:29.063Z
    duration_ms: 808
    summary:
      first_message: /call guarded__whoami
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 23
          tool_count: 3
          outcome: connected
          waited_ms: 23
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 22
          tool_count: 4
          outcome: connected
          waited_ms: 22
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 276
          tool_count: 3
          cached: true
          waited_ms: 5
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
    timeline:
      - start_ms: 1
        duration_ms: 70
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 98
        duration_ms: 66
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        first_token_ms: 53
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: tool_calls
      - start_ms: 190
        duration_ms: 131
        status: ok
        kind: wait
        name: approval
      - start_ms: 334
        duration_ms: 81
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 416
        duration_ms: 231
        status: ok
        kind: tool
        name: guarded__whoami
        step: 1
        call_id: c00000h00
        source: admin
        server: guarded
      - start_ms: 648
        duration_ms: 42
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 708
        duration_ms: 99
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        first_token_ms: 84
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
  /api/runs/0mkfee8hd0008-4fada575ea0a9d6b9f805a9c:
    id: 0mkfee8hd0008-4fada575ea0a9d6b9f805a9c
    chat_id: 4fada575ea0a9d6b9f805a9c
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:28.273Z
    duration_ms: 606
    summary:
      first_message: /call crm__export /call wiki__whoami
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 11
          tool_count: 3
          outcome: connected
          waited_ms: 11
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 11
          tool_count: 4
          outcome: connected
          waited_ms: 11
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 276
          tool_count: 3
          cached: true
          waited_ms: 1
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
    timeline:
      - start_ms: 1
        duration_ms: 22
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 31
        duration_ms: 53
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        first_token_ms: 47
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: tool_calls
      - start_ms: 106
        duration_ms: 268
        status: ok
        kind: tool
        name: crm__export
        step: 1
        call_id: c00000a00
        source: admin
        server: crm
      - start_ms: 143
        duration_ms: 321
        status: ok
        kind: tool
        name: wiki__whoami
        step: 1
        call_id: c00000a01
        source: admin
        server: wiki
      - start_ms: 465
        duration_ms: 21
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 493
        duration_ms: 111
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        first_token_ms: 72
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
  /api/runs/0mkfee7gt0002-4fada575ea0a9d6b9f805a9c:
    id: 0mkfee7gt0002-4fada575ea0a9d6b9f805a9c
    chat_id: 4fada575ea0a9d6b9f805a9c
    owner: ada
    actor: key:ada
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:26.957Z
    duration_ms: 1157
    summary:
      first_message: '/call notes__remember {"text": "Launch on Friday"}'
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 129
          tool_count: 3
          outcome: connected
          waited_ms: 129
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 108
          tool_count: 4
          outcome: connected
          waited_ms: 108
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1850
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 1197
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 244
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 276
          tool_count: 3
          cached: false
          waited_ms: 339
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
    timeline:
      - start_ms: 17
        duration_ms: 554
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 694
        duration_ms: 215
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        first_token_ms: 203
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: tool_calls
      - start_ms: 919
        duration_ms: 61
        status: ok
        kind: tool
        name: notes__remember
        step: 1
        call_id: c00000400
        source: internal
        server: notes
      - start_ms: 980
        duration_ms: 32
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 1022
        duration_ms: 82
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        first_token_ms: 73
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        finish_reason: stop
admin:
  /api/me:
    owner: admin
    role: admin
    actor: key:admin
    callback_secret: whsec_qe6v6tebBHfLJtpKvVoxtLpcAGTv/ORn1I19zfkH6U8=
  /api/keys:
    keys:
      - id: 47d4ec7b7c096b48
        owner: ada
        role: member
        workspace: null
        created_at: 2026-01-15T12:00:24.556Z
        expires_at: null
    next_cursor: null
  /api/servers:
    servers:
      - slug: crm
        url: https://crm.example/mcp
        header_names:
          - Authorization
        transport: null
        availability: default_on
        allow: null
        deny:
          - drop_*
        actors: null
        approval: never
        approvers: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        enabled: true
        auth: null
        tools:
          - name: export
            description: The export tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
          - name: launch
            description: The launch tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
          - name: whoami
            description: The whoami tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
        created_at: 2026-01-15T12:00:21.711Z
        updated_at: 2026-01-15T12:00:21.711Z
      - slug: guarded
        url: https://crm.example/mcp
        header_names:
          - Authorization
        transport: null
        availability: default_on
        allow: null
        deny: []
        actors: null
        approval: always
        approvers: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        enabled: true
        auth: null
        tools:
          - name: export
            description: The export tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
          - name: launch
            description: The launch tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
          - name: whoami
            description: The whoami tool
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
        created_at: 2026-01-15T12:00:22.534Z
        updated_at: 2026-01-15T12:00:22.534Z
      - slug: wiki
        url: https://wiki.example/mcp
        header_names: []
        transport: null
        availability: default_on
        allow: null
        deny: []
        actors: null
        approval: never
        approvers: null
        binding: null
        cache: true
        call_timeout_ms: null
        identity_headers: false
        enabled: true
        auth:
          type: oauth
          scope: user
        tools: []
        created_at: 2026-01-15T12:00:22.999Z
        updated_at: 2026-01-15T12:00:22.999Z
    next_cursor: null
  /api/prices:
    prices:
      - model: compatible/mock
        input: 3
        output: 15
        cache_read: null
        cache_write: null
    next_cursor: null
  /api/budgets:
    budgets:
      - owner: ada
        monthly_tokens: 1000000
        used_tokens: 135
    next_cursor: null
  /api/slack/access:
    users:
      - U0ADA
    admins: null
    allow_guests: false
    allow_external: false
    allow_bots: false
  /api/slack/channels:
    channels:
      - id: C0OPS
        model: null
        system_prompt: Be brief.
        servers: null
        mode: normal
        users: null
        deliverers: []
    next_cursor: null
  /api/hooks:
    hooks:
      - slug: issues
        url: https://dunlin.example/hooks/issues
        verify: github
        prompt: "{{text}}"
        chat_key: "{{issue}}"
        when: null
        paused: false
        approve_writes: true
        turns_per_minute: 30
        max_backlog: 1000
        callback_secret: whsec_SLcZIaaheL2s0h/7tn9kj5TKybS/0KY6g9hnbGa55Nk=
        backlog: 0
        rejected:
          forged: 0
          stale: 0
          oversized: 0
          last_at: null
        created_at: 2026-01-15T12:00:24.374Z
        updated_at: 2026-01-15T12:00:24.374Z
    next_cursor: null
  /api/hooks/issues/deliveries:
    deliveries:
      - id: 0mkfeedkc0001383d5781
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 7d0f40c8044b254c6b7bfaf5
        received_at: 2026-01-15T12:00:34.860Z
    next_cursor: null
  /api/chats/7d0f40c8044b254c6b7bfaf5/messages:
    messages:
      - id: 5
        role: user
        parts:
          - type: text
            text: opened
        actor: hook:issues
        run_id: 0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5
        created_at: 2026-01-15T12:00:35.041Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "You said: opened"
        model: compatible/mock
        run_id: 0mkfeedpd0004-7d0f40c8044b254c6b7bfaf5
        created_at: 2026-01-15T12:00:35.489Z
    next_cursor: null
  /api/chats/932323c3f328acafa7e0e528/messages:
    messages:
      - id: 4
        role: user
        parts:
          - type: text
            text: |-
              [ada (U0ADA) writes in Slack]
              hello
        actor: slack:T0TEAM:U0ADA
        run_id: 0mkfeee8m0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:35.735Z
      - id: 5
        role: assistant
        parts:
          - type: text
            text: |-
              You said: [ada (U0ADA) writes in Slack]
              hello
        model: compatible/mock
        run_id: 0mkfeee8m0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:36.126Z
    next_cursor: null
