# What the API said of this data. A later release may add to an answer, and no more.
ada:
  /api/me:
    owner: ada
    actor: key:ada
    role: member
    callback_secret: whsec_oPFNMS9S5RSakX8KRS3Ria/P533KLo8FYfVV5toMZ9Q=
  /api/chats:
    chats:
      - id: 3c951bf3d32a1093fa152f17
        title: this fails
        owner: ada
        status: error
        error:
          kind: model_auth
          message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
        labels: {}
        archived: false
        assistant: null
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
        run_id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
        created_at: 2026-01-15T12:00:15.080Z
        updated_at: 2026-01-15T12:00:15.160Z
      - id: 2426486305b7be5f5aae8844
        title: /call ask
        owner: ada
        status: requires_action
        error: null
        labels: {}
        archived: false
        assistant: null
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
            expires_at: 2026-01-15T13:00:14.946Z
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfedy4j0002-2426486305b7be5f5aae8844
        created_at: 2026-01-15T12:00:14.850Z
        updated_at: 2026-01-15T12:00:14.947Z
      - id: a79b1643609dce6625d62110
        title: /call guarded__whoami
        owner: ada
        status: requires_action
        error: null
        labels: {}
        archived: false
        assistant: null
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
            expires_at: 2026-01-16T12:00:14.756Z
            always_for: key:ada
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfedxyt0002-a79b1643609dce6625d62110
        created_at: 2026-01-15T12:00:14.632Z
        updated_at: 2026-01-15T12:00:14.757Z
      - id: 3920c853ebf174b142223684
        title: first
        owner: ada
        status: waiting
        error: null
        labels: {}
        archived: false
        assistant: null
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
        run_id: 0mkfedxlo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:14.034Z
        updated_at: 2026-01-15T12:00:14.374Z
      - id: 47e51d9a27ebaf34f238025b
        title: '/call notes__remember {"text": "Launch on Friday"}'
        owner: ada
        status: waiting
        error: null
        labels:
          team: ops
        archived: false
        assistant: null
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
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.426Z
        updated_at: 2026-01-15T12:00:13.925Z
    next_cursor: null
  /api/chats?q=remem&label=team:ops:
    chats:
      - id: 47e51d9a27ebaf34f238025b
        title: '/call notes__remember {"text": "Launch on Friday"}'
        owner: ada
        status: waiting
        error: null
        labels:
          team: ops
        archived: false
        assistant: null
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
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.426Z
        updated_at: 2026-01-15T12:00:13.925Z
    next_cursor: null
  /api/runs:
    runs:
      - id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
        chat_id: 3c951bf3d32a1093fa152f17
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 2026-01-15T12:00:15.081Z
        duration_ms: 78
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
              duration_ms: 2
              tool_count: 3
              outcome: connected
              waited_ms: 2
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 2
              tool_count: 4
              outcome: connected
              waited_ms: 2
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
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
          explanation: 40 of 78 ms on requests that `compatible/mock` refused, and 29 ms preparing tools. It failed because the provider refused access.
      - id: 0mkfedy4j0002-2426486305b7be5f5aae8844
        chat_id: 2426486305b7be5f5aae8844
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:14.851Z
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
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          counted: true
      - id: 0mkfedxyt0002-a79b1643609dce6625d62110
        chat_id: a79b1643609dce6625d62110
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:14.645Z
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
              duration_ms: 1
              tool_count: 3
              outcome: connected
              waited_ms: 1
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 1
              tool_count: 4
              outcome: connected
              waited_ms: 1
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          counted: true
      - id: 0mkfedxpy000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:14.326Z
        duration_ms: 48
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
          explanation: 25 of 48 ms waiting for the model `compatible/mock`, and 23 ms in Dunlin itself, between steps.
      - id: 0mkfedxlo0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:14.172Z
        duration_ms: 68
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
              duration_ms: 12
              tool_count: 3
              outcome: connected
              waited_ms: 12
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 8
              tool_count: 4
              outcome: connected
              waited_ms: 8
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          explanation: 37 of 68 ms preparing tools, and 15 ms waiting for the model `compatible/mock`.
      - id: 0mkfedxi60002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:14.046Z
        duration_ms: 88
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
              duration_ms: 1
              tool_count: 3
              outcome: connected
              waited_ms: 1
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 1
              tool_count: 4
              outcome: connected
              waited_ms: 1
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          explanation: 56 of 88 ms waiting for the model `compatible/mock`.
      - id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:13.567Z
        duration_ms: 356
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
              duration_ms: 15
              tool_count: 3
              outcome: connected
              waited_ms: 15
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 12
              tool_count: 4
              outcome: connected
              waited_ms: 12
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 114
              tool_count: 3
              cached: true
              waited_ms: 0
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          explanation: 137 of 356 ms running the tool `guarded__whoami`, and 69 ms in Dunlin itself, between steps.
      - id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:13.042Z
        duration_ms: 457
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
              duration_ms: 12
              tool_count: 3
              outcome: connected
              waited_ms: 12
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 13
              tool_count: 4
              outcome: connected
              waited_ms: 13
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 114
              tool_count: 3
              cached: true
              waited_ms: 1
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          explanation: 272 of 457 ms running the tools `crm__export` and `wiki__whoami`, and 66 ms in Dunlin itself, between steps.
      - id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        chat_id: 47e51d9a27ebaf34f238025b
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:12.432Z
        duration_ms: 443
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
              duration_ms: 37
              tool_count: 3
              outcome: connected
              waited_ms: 37
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 33
              tool_count: 4
              outcome: connected
              waited_ms: 33
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 582
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 412
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 98
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 114
              tool_count: 3
              cached: false
              waited_ms: 176
          mcp_connect_dropped: 0
          withheld_tools: []
          withheld_tools_dropped: 0
          timeline_dropped: 0
          explanation: 154 of 443 ms waiting for `own` to connect, and 144 ms in Dunlin itself, between steps.
    next_cursor: null
  /api/usage:
    month: 2026-01
    period:
      from: 2026-01-01T00:00:00.000Z
      until: 2026-02-01T00:00:00.000Z
    total:
      run_count: 8
      input_tokens: 110
      output_tokens: 55
      cache_read_tokens: 0
      cache_write_tokens: 0
      cost_usd: 0.001155
      models:
        - model: compatible/mock
          input_tokens: 110
          output_tokens: 55
          cache_read_tokens: 0
          cache_write_tokens: 0
          cost_usd: 0.001155
    owners:
      - owner: ada
        monthly_tokens: 1000000
        run_count: 8
        input_tokens: 110
        output_tokens: 55
        cache_read_tokens: 0
        cache_write_tokens: 0
        cost_usd: 0.001155
        models:
          - model: compatible/mock
            input_tokens: 110
            output_tokens: 55
            cache_read_tokens: 0
            cache_write_tokens: 0
            cost_usd: 0.001155
    assistants: []
    next_cursor: null
  /api/connections:
    connections:
      - slug: wiki
        scope: user
        connected: true
        has_tokens: true
        may_connect: true
  /api/grants:
    grants:
      - id: TJ_frcAx1rooYiGH
        owner: ada
        client_name: An app
        redirect_host: app.example
        may_write: true
        created_at: 2026-01-15T12:00:11.000Z
        state: connected
        resource: https://dunlin.example/mcp
        renewed_at: 2026-01-15T12:00:11.000Z
    next_cursor: null
  /api/tasks:
    tasks:
      - workspace: desk
        slug: review
        owner: ada
        state: working
        summary: Reading
        link: null
        at: 2026-01-15T12:00:12.367Z
    next_cursor: null
  /api/workspaces:
    workspaces:
      - name: desk
        owner: ada
        created_at: 2026-01-15T12:00:11.691Z
        updated_at: 2026-01-15T12:00:11.691Z
        actors: []
        approval: never
        approvers: null
        call_timeout_ms: null
        online: false
        last_seen_at: 2026-01-15T12:00:11.734Z
        resources:
          - kind: plugin
            source: plugins/review
            status: ok
        starting: []
    next_cursor: null
  /api/workspaces/desk:
    name: desk
    owner: ada
    created_at: 2026-01-15T12:00:11.691Z
    updated_at: 2026-01-15T12:00:11.691Z
    actors: []
    approval: never
    approvers: null
    call_timeout_ms: null
    online: false
    last_seen_at: 2026-01-15T12:00:11.734Z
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
        at: 2026-01-15T12:00:12.367Z
    next_cursor: null
  /api/chats/47e51d9a27ebaf34f238025b:
    id: 47e51d9a27ebaf34f238025b
    title: '/call notes__remember {"text": "Launch on Friday"}'
    owner: ada
    status: waiting
    error: null
    labels:
      team: ops
    archived: false
    assistant: null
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
    run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
    created_at: 2026-01-15T12:00:12.426Z
    updated_at: 2026-01-15T12:00:13.925Z
    system_prompt: Be kind.
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers:
      - slug: own
        url: https://crm.example/mcp
    tools: []
  /api/chats/47e51d9a27ebaf34f238025b/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: '/call notes__remember {"text": "Launch on Friday"}'
        actor: key:ada
        run_id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.432Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: notes__remember
            input:
              text: Launch on Friday
        model: compatible/mock
        run_id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.783Z
      - id: 6
        role: tool
        parts:
          - type: tool_result
            call_id: c00000400
            text: "Saved as note 1: Launch on Friday"
            is_error: false
        run_id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.810Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "Results: Saved as note 1: Launch on Friday"
        model: compatible/mock
        run_id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:12.862Z
      - id: 10
        role: user
        parts:
          - type: text
            text: |-
              /call crm__export
              /call wiki__whoami
        actor: key:ada
        run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.042Z
      - id: 11
        role: assistant
        parts:
          - type: tool_call
            id: c00000b00
            name: crm__export
            input: {}
          - type: tool_call
            id: c00000b01
            name: wiki__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.139Z
      - id: 14
        role: tool
        parts:
          - type: tool_result
            call_id: c00000b00
            text: Größe 語 😀
            is_error: false
          - type: file
            media_type: image/gif
            size: 14
            id: 14-0
        run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.414Z
      - id: 15
        role: tool
        parts:
          - type: tool_result
            call_id: c00000b01
            text: pcm/ 1-ssecca reraeB
            is_error: false
        run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.429Z
      - id: 16
        role: assistant
        parts:
          - type: text
            text: "Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"
        model: compatible/mock
        run_id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.496Z
      - id: 19
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.567Z
      - id: 20
        role: assistant
        parts:
          - type: tool_call
            id: c00000k00
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.633Z
      - id: 26
        role: tool
        parts:
          - type: tool_result
            call_id: c00000k00
            text: 7=tnanet?pcm/ yek-mrc reraeB
            is_error: false
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.859Z
      - id: 27
        role: assistant
        parts:
          - type: text
            text: "Results: 7=tnanet?pcm/ yek-mrc reraeB"
        model: compatible/mock
        run_id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
        created_at: 2026-01-15T12:00:13.920Z
    next_cursor: null
  /api/chats/3920c853ebf174b142223684:
    id: 3920c853ebf174b142223684
    title: first
    owner: ada
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: null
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
    run_id: 0mkfedxlo0006-3920c853ebf174b142223684
    created_at: 2026-01-15T12:00:14.034Z
    updated_at: 2026-01-15T12:00:14.374Z
    system_prompt: null
    params: {}
    output_schema: null
    summary:
      through: 4
      text: The summary so far.
    servers: null
    workspace: null
    untrusted_sources: []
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
        run_id: 0mkfedxi60002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:14.046Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: first"
        model: compatible/mock
        run_id: 0mkfedxi60002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:14.133Z
      - id: 7
        role: user
        parts:
          - type: text
            text: second
        actor: key:ada
        run_id: 0mkfedxlo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:14.172Z
      - id: 8
        role: assistant
        parts:
          - type: text
            text: "You said: second"
        model: compatible/mock
        run_id: 0mkfedxlo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:14.240Z
    next_cursor: null
  /api/chats/a79b1643609dce6625d62110:
    id: a79b1643609dce6625d62110
    title: /call guarded__whoami
    owner: ada
    status: requires_action
    error: null
    labels: {}
    archived: false
    assistant: null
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
        expires_at: 2026-01-16T12:00:14.756Z
        always_for: key:ada
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfedxyt0002-a79b1643609dce6625d62110
    created_at: 2026-01-15T12:00:14.632Z
    updated_at: 2026-01-15T12:00:14.757Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/a79b1643609dce6625d62110/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfedxyt0002-a79b1643609dce6625d62110
        created_at: 2026-01-15T12:00:14.645Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfedxyt0002-a79b1643609dce6625d62110
        created_at: 2026-01-15T12:00:14.735Z
    next_cursor: null
  /api/chats/2426486305b7be5f5aae8844:
    id: 2426486305b7be5f5aae8844
    title: /call ask
    owner: ada
    status: requires_action
    error: null
    labels: {}
    archived: false
    assistant: null
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: /call ask
    queue:
      - id: 8
        text: queued behind it
        actor: key:ada
        created_at: 2026-01-15T12:00:15.014Z
    pending_actions:
      - kind: tool_result
        call_id: c00000400
        name: ask
        input: {}
        expires_at: 2026-01-15T13:00:14.946Z
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfedy4j0002-2426486305b7be5f5aae8844
    created_at: 2026-01-15T12:00:14.850Z
    updated_at: 2026-01-15T12:00:15.014Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools:
      - name: ask
        description: ""
        input_schema:
          type: object
          properties: {}
  /api/chats/2426486305b7be5f5aae8844/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call ask
        actor: key:ada
        run_id: 0mkfedy4j0002-2426486305b7be5f5aae8844
        created_at: 2026-01-15T12:00:14.851Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: ask
            input: {}
        model: compatible/mock
        run_id: 0mkfedy4j0002-2426486305b7be5f5aae8844
        created_at: 2026-01-15T12:00:14.945Z
    next_cursor: null
  /api/chats/3c951bf3d32a1093fa152f17:
    id: 3c951bf3d32a1093fa152f17
    title: this fails
    owner: ada
    status: error
    error:
      kind: model_auth
      message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
    labels: {}
    archived: false
    assistant: null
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
    run_id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
    created_at: 2026-01-15T12:00:15.080Z
    updated_at: 2026-01-15T12:00:15.160Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/3c951bf3d32a1093fa152f17/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: this fails
        actor: key:ada
        run_id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
        created_at: 2026-01-15T12:00:15.081Z
    next_cursor: null
  /api/runs/0mkfedyax0002-3c951bf3d32a1093fa152f17:
    id: 0mkfedyax0002-3c951bf3d32a1093fa152f17
    chat_id: 3c951bf3d32a1093fa152f17
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: error
    model: compatible/mock
    started_at: 2026-01-15T12:00:15.081Z
    duration_ms: 78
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
          duration_ms: 2
          tool_count: 3
          outcome: connected
          waited_ms: 2
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 2
          tool_count: 4
          outcome: connected
          waited_ms: 2
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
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
      explanation: 40 of 78 ms on requests that `compatible/mock` refused, and 29 ms preparing tools. It failed because the provider refused access.
    timeline:
      - start_ms: 1
        duration_ms: 29
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 31
        duration_ms: 40
        status: error
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        error: "HTTP 401: Bad key"
    causes:
      - kind: model
        phrase: on requests that `compatible/mock` refused
        duration_ms: 40
        failed: true
      - kind: preparation
        phrase: preparing tools
        duration_ms: 29
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 9
        failed: false
  /api/runs/0mkfedxpy000a-3920c853ebf174b142223684:
    id: 0mkfedxpy000a-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: compaction
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:14.326Z
    duration_ms: 48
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
      explanation: 25 of 48 ms waiting for the model `compatible/mock`, and 23 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 23
        duration_ms: 25
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 24
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 25
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 23
        failed: false
  /api/runs/0mkfedxlo0006-3920c853ebf174b142223684:
    id: 0mkfedxlo0006-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:14.172Z
    duration_ms: 68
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
          duration_ms: 12
          tool_count: 3
          outcome: connected
          waited_ms: 12
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 8
          tool_count: 4
          outcome: connected
          waited_ms: 8
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 37 of 68 ms preparing tools, and 15 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 3
        duration_ms: 49
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 52
        duration_ms: 15
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 15
        finish_reason: stop
    causes:
      - kind: preparation
        phrase: preparing tools
        duration_ms: 37
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 15
        failed: false
      - kind: connect
        phrase: waiting for `notes` to connect
        duration_ms: 12
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 4
        failed: false
  /api/runs/0mkfedxi60002-3920c853ebf174b142223684:
    id: 0mkfedxi60002-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:14.046Z
    duration_ms: 88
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
          duration_ms: 1
          tool_count: 3
          outcome: connected
          waited_ms: 1
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 1
          tool_count: 4
          outcome: connected
          waited_ms: 1
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 56 of 88 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 4
        duration_ms: 18
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 23
        duration_ms: 56
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 45
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 56
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 18
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 14
        failed: false
  /api/runs/0mkfedx4v000i-47e51d9a27ebaf34f238025b:
    id: 0mkfedx4v000i-47e51d9a27ebaf34f238025b
    chat_id: 47e51d9a27ebaf34f238025b
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:13.567Z
    duration_ms: 356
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
          duration_ms: 15
          tool_count: 3
          outcome: connected
          waited_ms: 15
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 12
          tool_count: 4
          outcome: connected
          waited_ms: 12
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 114
          tool_count: 3
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 137 of 356 ms running the tool `guarded__whoami`, and 69 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 4
        duration_ms: 35
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 40
        duration_ms: 26
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 26
        finish_reason: tool_calls
      - start_ms: 87
        duration_ms: 44
        status: ok
        kind: wait
        name: approval
      - start_ms: 134
        duration_ms: 18
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 154
        duration_ms: 137
        status: ok
        kind: tool
        name: guarded__whoami
        step: 1
        call_id: c00000k00
        source: admin
        server: guarded
      - start_ms: 292
        duration_ms: 4
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 330
        duration_ms: 23
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 20
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tool `guarded__whoami`
        duration_ms: 137
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 69
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 49
        failed: false
      - kind: wait
        phrase: waiting for a person to approve
        duration_ms: 44
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 42
        failed: false
      - kind: connect
        phrase: waiting for `notes` to connect
        duration_ms: 15
        failed: false
  /api/runs/0mkfedwqa0009-47e51d9a27ebaf34f238025b:
    id: 0mkfedwqa0009-47e51d9a27ebaf34f238025b
    chat_id: 47e51d9a27ebaf34f238025b
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:13.042Z
    duration_ms: 457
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
          duration_ms: 12
          tool_count: 3
          outcome: connected
          waited_ms: 12
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 13
          tool_count: 4
          outcome: connected
          waited_ms: 13
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 114
          tool_count: 3
          cached: true
          waited_ms: 1
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 272 of 457 ms running the tools `crm__export` and `wiki__whoami`, and 66 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 8
        duration_ms: 34
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 49
        duration_ms: 47
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 47
        finish_reason: tool_calls
      - start_ms: 115
        duration_ms: 256
        status: ok
        kind: tool
        name: crm__export
        step: 1
        call_id: c00000b00
        source: admin
        server: crm
      - start_ms: 130
        duration_ms: 257
        status: ok
        kind: tool
        name: wiki__whoami
        step: 1
        call_id: c00000b01
        source: admin
        server: wiki
      - start_ms: 387
        duration_ms: 19
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 435
        duration_ms: 19
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 18
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tools `crm__export` and `wiki__whoami`
        duration_ms: 272
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 66
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 66
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 40
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 13
        failed: false
  /api/runs/0mkfedw9c0002-47e51d9a27ebaf34f238025b:
    id: 0mkfedw9c0002-47e51d9a27ebaf34f238025b
    chat_id: 47e51d9a27ebaf34f238025b
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:12.432Z
    duration_ms: 443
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
          duration_ms: 37
          tool_count: 3
          outcome: connected
          waited_ms: 37
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 33
          tool_count: 4
          outcome: connected
          waited_ms: 33
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 582
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 98
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 114
          tool_count: 3
          cached: false
          waited_ms: 176
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 154 of 443 ms waiting for `own` to connect, and 144 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 11
        duration_ms: 228
        status: ok
        kind: preparation
        name: tools
        step: 1
        waits:
          - server: own
            start_ms: 85
        tool_count: 23
      - start_ms: 313
        duration_ms: 35
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 32
        finish_reason: tool_calls
      - start_ms: 362
        duration_ms: 16
        status: ok
        kind: tool
        name: notes__remember
        step: 1
        call_id: c00000400
        source: internal
        server: notes
      - start_ms: 389
        duration_ms: 3
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 413
        duration_ms: 17
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 17
        finish_reason: stop
    causes:
      - kind: connect
        phrase: waiting for `own` to connect
        duration_ms: 154
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 144
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 52
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 40
        failed: false
      - kind: connect
        phrase: waiting for `notes` to connect
        duration_ms: 37
        failed: false
      - kind: tool
        phrase: running the tool `notes__remember`
        duration_ms: 16
        failed: false
admin:
  /api/me:
    owner: admin
    actor: key:admin
    role: admin
    callback_secret: whsec_qe6v6tebBHfLJtpKvVoxtLpcAGTv/ORn1I19zfkH6U8=
  /api/keys:
    keys:
      - id: 477414f6d40d0be2
        owner: vi
        label: null
        role: viewer
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:27.898Z
        expires_at: null
      - id: dc211aa0ad4e8fdd
        owner: dee
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:27.854Z
        expires_at: null
      - id: bda9519549b25d04
        owner: cy
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:27.789Z
        expires_at: null
      - id: 6b284ba0d00db838
        owner: bob
        label: Laptop
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:17.662Z
        expires_at: null
      - id: 97426efcdbc226cb
        owner: ada
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:10.853Z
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
        untrusted: false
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
        created_at: 2026-01-15T12:00:10.066Z
        updated_at: 2026-01-15T12:00:10.066Z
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
        untrusted: false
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
        created_at: 2026-01-15T12:00:10.260Z
        updated_at: 2026-01-15T12:00:10.260Z
      - slug: shop
        url: https://shop.example/mcp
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
        untrusted: false
        enabled: true
        auth: null
        tools:
          - name: buy
            description: ""
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
          - name: ship
            description: ""
            input_schema:
              type: object
              properties: {}
            read_only: false
            idempotent: false
            allowed: true
        created_at: 2026-01-15T12:00:17.104Z
        updated_at: 2026-01-15T12:00:17.104Z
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
        untrusted: false
        enabled: true
        auth:
          type: oauth
          scope: user
        tools: []
        created_at: 2026-01-15T12:00:10.447Z
        updated_at: 2026-01-15T12:00:10.447Z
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
        used_tokens: 165
      - owner: cy
        monthly_tokens: 15
        used_tokens: 15
    next_cursor: null
  /api/slack/access:
    users:
      - U0ADA
    admins: null
    allow_guests: false
    allow_external: false
    allow_bots: false
    assistant: null
  /api/slack/channels:
    channels:
      - id: C0OPS
        assistant: null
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
          last_reason: null
        last_delivery:
          at: 2026-01-15T12:00:29.483Z
          outcome: started
        created_at: 2026-01-15T12:00:10.819Z
        updated_at: 2026-01-15T12:00:10.819Z
    next_cursor: null
  /api/hooks/issues/deliveries:
    deliveries:
      - id: 0mkfee9ez0001489a2e58
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 6e37c2896b6ba62f90593fbd
        received_at: 2026-01-15T12:00:29.483Z
    next_cursor: null
  /api/chats/6e37c2896b6ba62f90593fbd/messages:
    messages:
      - id: 5
        role: user
        parts:
          - type: text
            text: opened
        actor: hook:issues
        run_id: 0mkfee9wg0004-6e37c2896b6ba62f90593fbd
        created_at: 2026-01-15T12:00:30.112Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "You said: opened"
        model: compatible/mock
        run_id: 0mkfee9wg0004-6e37c2896b6ba62f90593fbd
        created_at: 2026-01-15T12:00:31.064Z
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
        run_id: 0mkfeeayk0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:31.484Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: |-
              You said: [ada (U0ADA) writes in Slack]
              hello
        model: compatible/mock
        run_id: 0mkfeeayk0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:33.155Z
    next_cursor: null
  /api/assistants:
    assistants:
      - slug: clerk
        version: 1
        name: null
        description: null
        system_prompt: null
        model: null
        fallback_model: null
        params: {}
        servers: null
        allow: null
        deny: []
        mode: normal
        max_steps: null
        output_schema: null
        actors: null
        knowledge: []
        memory: off
        skills: []
        schedules:
          - name: report
            cron: 30 13 * * *
            time_zone: Europe/Berlin
            prompt: Write the report
          - name: dormant
            cron: 30 13 * * *
            time_zone: Europe/Berlin
            prompt: Write the dormant
        created_at: 2026-01-15T12:00:21.328Z
        updated_at: 2026-01-15T12:00:21.328Z
        updated_by: key:admin
      - slug: desk
        version: 2
        name: Desk
        description: null
        system_prompt: You are the second desk.
        model: null
        fallback_model: null
        params:
          temperature: 0.5
        servers:
          - shop
          - guarded
        allow: null
        deny: []
        mode: normal
        max_steps: null
        output_schema: null
        actors:
          - group:support
        knowledge:
          - handbook
        memory: person
        skills:
          - triage
        schedules: []
        created_at: 2026-01-15T12:00:17.514Z
        updated_at: 2026-01-15T12:00:17.611Z
        updated_by: key:admin
      - slug: stopped
        version: 1
        name: null
        description: null
        system_prompt: null
        model: null
        fallback_model: null
        params: {}
        servers: null
        allow: null
        deny: []
        mode: normal
        max_steps: null
        output_schema: null
        actors: null
        knowledge: []
        memory: off
        skills: []
        schedules: []
        created_at: 2026-01-15T12:00:21.563Z
        updated_at: 2026-01-15T12:00:21.563Z
        updated_by: key:admin
    next_cursor: null
  /api/assistants/desk/versions:
    versions:
      - slug: desk
        version: 2
        name: Desk
        description: null
        system_prompt: You are the second desk.
        model: null
        fallback_model: null
        params:
          temperature: 0.5
        servers:
          - shop
          - guarded
        allow: null
        deny: []
        mode: normal
        max_steps: null
        output_schema: null
        actors:
          - group:support
        knowledge:
          - handbook
        memory: person
        skills:
          - triage
        schedules: []
        created_at: 2026-01-15T12:00:17.514Z
        updated_at: 2026-01-15T12:00:17.611Z
        updated_by: key:admin
      - slug: desk
        version: 1
        name: Desk
        description: null
        system_prompt: You were the first desk.
        model: null
        fallback_model: null
        params:
          temperature: 0.5
        servers:
          - shop
          - guarded
        allow: null
        deny: []
        mode: normal
        max_steps: null
        output_schema: null
        actors:
          - group:support
        knowledge:
          - handbook
        memory: person
        skills:
          - triage
        schedules: []
        created_at: 2026-01-15T12:00:17.514Z
        updated_at: 2026-01-15T12:00:17.514Z
        updated_by: key:admin
    next_cursor: null
  /api/assistants/desk/feedback:
    versions:
      - version: 2
        up: 0
        down: 1
  /api/knowledge:
    collections:
      - name: handbook
        description: How we work
        untrusted: false
        updated_at: 2026-01-15T12:00:15.747Z
        document_count: 2
    next_cursor: null
  /api/knowledge/handbook/documents:
    documents:
      - path: hours.pdf
        title: hours.pdf
        url: null
        media_type: application/pdf
        size: 597
        sha256: 2e5bb0a746f57600510c064109214c73124490a7bfc4400ff35df91f4846f615
        passage_count: 1
        updated_at: 2026-01-15T12:00:16.588Z
      - path: refunds.md
        title: Refunds
        url: null
        media_type: application/json
        size: 74
        sha256: 493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04
        passage_count: 2
        updated_at: 2026-01-15T12:00:15.916Z
    next_cursor: null
  /api/knowledge/handbook/search?q=parcel:
    results:
      - document: refunds.md
        title: Refunds
        heading: Refunds > Größe
        passage: 1
        text: |-
          ## Größe

          Parcels weigh two kilos.
        url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1
        score: 0.4664723032069971
  /api/skills/triage: |-
    ---
    name: triage
    description: Sorts tickets
    ---
    Ask for the order number.
  /api/memories:
    memories:
      - id: a2d888fbd2bfefc78ed6f5d8-mkfee0u3
        assistant: desk
        scope: person
        actor: key:bob
        text: Bob drinks rooibos
        chat_id: 156c2a258cead92c75e580fa
        created_at: 2026-01-15T12:00:18.363Z
    next_cursor: null
  /api/chats/ae46a52f625e21322db643bb/feedback:
    feedback: []
  /api/runs/0mkfee0d00002-ae46a52f625e21322db643bb:
    id: 0mkfee0d00002-ae46a52f625e21322db643bb
    chat_id: ae46a52f625e21322db643bb
    owner: bob
    actor: key:bob
    assistant: desk
    assistant_version: 2
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:17.748Z
    duration_ms: 233
    summary:
      first_message: /call knowledge__search {"query":"refund"}
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 17
          tool_count: 3
          outcome: connected
          waited_ms: 17
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 17
          tool_count: 4
          outcome: connected
          waited_ms: 17
          cached: false
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 412
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: shop
          source: admin
          outcome: connected
          duration_ms: 288
          tool_count: 2
          cached: true
          waited_ms: 0
      mcp_connect_dropped: 0
      withheld_tools: []
      withheld_tools_dropped: 0
      timeline_dropped: 0
      explanation: 96 of 233 ms in Dunlin itself, between steps, and 62 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 0
        duration_ms: 5
        status: ok
        kind: queue
        name: queue
      - start_ms: 81
        duration_ms: 41
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 123
        duration_ms: 50
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 50
        finish_reason: tool_calls
      - start_ms: 174
        duration_ms: 19
        status: ok
        kind: tool
        name: knowledge__search
        step: 1
        call_id: c00000400
        source: builtin
      - start_ms: 193
        duration_ms: 10
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 218
        duration_ms: 12
        status: ok
        kind: model
        name: compatible/mock
        step: 2
        tool_count: 23
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 12
        finish_reason: stop
    feedback:
      - run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
        message_id: 6
        actor: key:bob
        rating: down
        comment: Too slow
        updated_at: 2026-01-15T12:00:18.051Z
    causes:
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 96
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 62
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 34
        failed: false
      - kind: tool
        phrase: running the tool `knowledge__search`
        duration_ms: 19
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 17
        failed: false
      - kind: queue
        phrase: waiting in the queue
        duration_ms: 5
        failed: false
  /api/runs/0mkfee0nj0004-229d542fcc73bec0ae33d57d/replay:
    run_id: 0mkfee0nj0004-229d542fcc73bec0ae33d57d
    replay_of: 0mkfee0d00002-ae46a52f625e21322db643bb
    outcome: completed
    error: null
    reply: |-
      Results: title: Refunds
      url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md
      collection: handbook
      document: refunds.md
      passage: 0
      heading: Refunds

      # Refunds

      A refund takes five days.

      -----

      title: Refunds
      url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1
      collection: handbook
      document: refunds.md
      passage: 1
      heading: Refunds > Größe

      ## Größe

      Parcels weigh two kilos.
    differences: []
    original:
      reply: |-
        Results: title: Refunds
        url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md
        collection: handbook
        document: refunds.md
        passage: 0
        heading: Refunds

        # Refunds

        A refund takes five days.

        -----

        title: Refunds
        url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1
        collection: handbook
        document: refunds.md
        passage: 1
        heading: Refunds > Größe

        ## Größe

        Parcels weigh two kilos.
  /api/chats/ae46a52f625e21322db643bb:
    id: ae46a52f625e21322db643bb
    title: /call knowledge__search {"query":"refund"}
    owner: bob
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: desk
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: /call knowledge__search {"query":"refund"}
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
    created_at: 2026-01-15T12:00:17.748Z
    updated_at: 2026-01-15T12:00:18.051Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/ae46a52f625e21322db643bb/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call knowledge__search {"query":"refund"}
        actor: key:bob
        run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
        created_at: 2026-01-15T12:00:17.753Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: knowledge__search
            input:
              query: refund
        model: compatible/mock
        run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
        created_at: 2026-01-15T12:00:17.921Z
      - id: 5
        role: tool
        parts:
          - type: tool_result
            call_id: c00000400
            text: |-
              title: Refunds
              url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md
              collection: handbook
              document: refunds.md
              passage: 0
              heading: Refunds

              # Refunds

              A refund takes five days.

              -----

              title: Refunds
              url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1
              collection: handbook
              document: refunds.md
              passage: 1
              heading: Refunds > Größe

              ## Größe

              Parcels weigh two kilos.
            is_error: false
        run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
        created_at: 2026-01-15T12:00:17.941Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: |-
              Results: title: Refunds
              url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md
              collection: handbook
              document: refunds.md
              passage: 0
              heading: Refunds

              # Refunds

              A refund takes five days.

              -----

              title: Refunds
              url: https://dunlin.example/settings/knowledge/handbook/documents/refunds.md?passage=1
              collection: handbook
              document: refunds.md
              passage: 1
              heading: Refunds > Größe

              ## Größe

              Parcels weigh two kilos.
        model: compatible/mock
        run_id: 0mkfee0d00002-ae46a52f625e21322db643bb
        created_at: 2026-01-15T12:00:17.980Z
    next_cursor: null
  /api/chats/92883a48e3de5a3857a494b7:
    id: 92883a48e3de5a3857a494b7
    title: Keep these
    owner: bob
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: desk
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: Keep these
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 30
      output_tokens: 15
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
    created_at: 2026-01-15T12:00:18.514Z
    updated_at: 2026-01-15T12:00:18.690Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/92883a48e3de5a3857a494b7/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: Keep these
          - type: file
            media_type: text/plain
            name: notes.txt
            size: 16
            id: 3-0
          - type: file
            media_type: application/pdf
            name: plan.pdf
            size: 581
            pages: 1
            id: 3-1
          - type: file
            media_type: image/png
            name: dot.png
            size: 70
            id: 3-2
        actor: key:bob
        run_id: 0mkfee0yh0002-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.522Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfee0yh0002-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.581Z
      - id: 7
        role: user
        parts:
          - type: text
            text: /call write_file {"name":"a.csv","content":"a,b"}
        actor: key:bob
        run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.623Z
      - id: 8
        role: assistant
        parts:
          - type: tool_call
            id: c00000800
            name: write_file
            input:
              name: a.csv
              content: a,b
        model: compatible/mock
        run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.653Z
      - id: 10
        role: tool
        parts:
          - type: tool_result
            call_id: c00000800
            text: Wrote "a.csv", 3 bytes. The person gets it with the reply.
            is_error: false
          - type: file
            media_type: text/csv
            name: a.csv
            size: 3
            id: 10-0
            written: true
        run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.654Z
      - id: 11
        role: assistant
        parts:
          - type: text
            text: 'Results: Wrote "a.csv", 3 bytes. The person gets it with the reply.'
        model: compatible/mock
        run_id: 0mkfee11b0006-92883a48e3de5a3857a494b7
        created_at: 2026-01-15T12:00:18.689Z
    next_cursor: null
  /api/chats/d4ddd5bb21ef83c34830db64:
    id: d4ddd5bb21ef83c34830db64
    title: Count
    owner: bob
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: null
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: Count
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee15q0002-d4ddd5bb21ef83c34830db64
    created_at: 2026-01-15T12:00:18.781Z
    updated_at: 2026-01-15T12:00:18.867Z
    system_prompt: null
    params: {}
    output_schema:
      required:
        - total
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/d4ddd5bb21ef83c34830db64/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: Count
        actor: key:bob
        run_id: 0mkfee15q0002-d4ddd5bb21ef83c34830db64
        created_at: 2026-01-15T12:00:18.782Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: '{"total": 1}'
        model: compatible/mock
        run_id: 0mkfee15q0002-d4ddd5bb21ef83c34830db64
        output:
          total: 1
        created_at: 2026-01-15T12:00:18.867Z
    next_cursor: null
  /api/chats/4d54a1efaa7c3af147989e92:
    id: 4d54a1efaa7c3af147989e92
    title: first through /v1
    owner: bob
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: desk
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: first through /v1
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee1cp0002-4d54a1efaa7c3af147989e92
    created_at: 2026-01-15T12:00:19.028Z
    updated_at: 2026-01-15T12:00:19.108Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/4d54a1efaa7c3af147989e92/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: first through /v1
        actor: key:bob
        run_id: 0mkfee1cp0002-4d54a1efaa7c3af147989e92
        created_at: 2026-01-15T12:00:19.033Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - a2d888fbd2bfefc78ed6f5d8-mkfee0u3 (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfee1cp0002-4d54a1efaa7c3af147989e92
        created_at: 2026-01-15T12:00:19.107Z
    next_cursor: null
  /api/chats/187c443f4c9c4113484ae0df:
    id: 187c443f4c9c4113484ae0df
    title: I am a visitor
    owner: bob
    status: waiting
    error: null
    labels: {}
    archived: false
    assistant: desk
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: I am a visitor
    queue: []
    pending_actions: []
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee1oa0002-187c443f4c9c4113484ae0df
    created_at: 2026-01-15T12:00:19.449Z
    updated_at: 2026-01-15T12:00:19.558Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
    visitor: guest:7
  /api/chats/187c443f4c9c4113484ae0df/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: I am a visitor
        actor: visitor:bob:guest:7
        run_id: 0mkfee1oa0002-187c443f4c9c4113484ae0df
        created_at: 2026-01-15T12:00:19.450Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: I am a visitor"
        model: compatible/mock
        run_id: 0mkfee1oa0002-187c443f4c9c4113484ae0df
        created_at: 2026-01-15T12:00:19.557Z
    next_cursor: null
  /api/chats/a022e3bca4e02afa2ad956de:
    id: a022e3bca4e02afa2ad956de
    title: /call shop__buy
    owner: bob
    status: requires_action
    error: null
    labels: {}
    archived: false
    assistant: desk
    model: compatible/mock
    mode: normal
    parent_id: null
    first_message: /call shop__buy
    queue: []
    pending_actions:
      - kind: input
        call_id: c00000400
        name: shop__buy
        input: {}
        expires_at: 2026-01-16T12:00:19.950Z
        server: shop
        question: 1
        message: How many?
        schema:
          type: object
          properties:
            count:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - count
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfee1zn0002-a022e3bca4e02afa2ad956de
    created_at: 2026-01-15T12:00:19.859Z
    updated_at: 2026-01-15T12:00:19.951Z
    system_prompt: null
    params: {}
    output_schema: null
    summary: null
    servers: null
    workspace: null
    untrusted_sources: []
    channels: []
    inline_servers: []
    tools: []
  /api/chats/a022e3bca4e02afa2ad956de/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call shop__buy
        actor: key:bob
        run_id: 0mkfee1zn0002-a022e3bca4e02afa2ad956de
        created_at: 2026-01-15T12:00:19.859Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: shop__buy
            input: {}
        model: compatible/mock
        run_id: 0mkfee1zn0002-a022e3bca4e02afa2ad956de
        created_at: 2026-01-15T12:00:19.894Z
    next_cursor: null
  /api/pause:
    paused: false
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:00:21.721Z
    waiting_chats: 1
  /api/alerts:
    alerts:
      - slug: pager
        on:
          - delivery_failed
        url: https://pager.example/***
        slack_channel: null
        thresholds: {}
        callback_secret: whsec_qe6v6tebBHfLJtpKvVoxtLpcAGTv/ORn1I19zfkH6U8=
        last_attempts:
          - to: url
            at: 2026-01-15T12:00:27.091Z
            error: null
            waiting: 0
        created_at: 2026-01-15T12:00:21.919Z
        updated_at: 2026-01-15T12:00:21.919Z
    next_cursor: null
  /api/failed-deliveries:
    runs:
      - run_id: 0mkfee3qu0002-6c2b5284b02f3b96e4e1e3d4
        chat_id: 6c2b5284b02f3b96e4e1e3d4
        owner: admin
        started_at: 2026-01-15T12:00:22.134Z
        failed_deliveries:
          - channel: hooks
            error: callback_url answered HTTP 410, which asks for no retry.
    next_cursor: null
  /api/people/bob:
    id: bob
    name: null
    identities:
      - key:bob
    groups:
      - support
    suspended: false
    updated_at: 2026-01-15T12:00:17.417Z
    erasure: null
  /api/people/dee:
    id: dee
    name: null
    identities:
      - key:dee
    groups: []
    suspended: true
    updated_at: 2026-01-15T12:00:28.207Z
    erasure: null
  /api/audit?action=assistant:
    events:
      - id: 0mkfee3az0017d631de22bc2f
        at: 2026-01-15T12:00:21.563Z
        actor: key:admin
        action: assistant.create
        target: stopped
        detail:
          version: 1
      - id: 0mkfee34g0015418887100f21
        at: 2026-01-15T12:00:21.328Z
        actor: key:admin
        action: assistant.create
        target: clerk
        detail:
          version: 1
      - id: 0mkfee097000y2035ca7d4ed6
        at: 2026-01-15T12:00:17.611Z
        actor: key:admin
        action: assistant.update
        target: desk
        detail:
          fields:
            - system_prompt
          version: 2
      - id: 0mkfee06i000x77a31a6dd34d
        at: 2026-01-15T12:00:17.514Z
        actor: key:admin
        action: assistant.create
        target: desk
        detail:
          version: 1
    next_cursor: null
  /api/audit?action=key.create:
    events:
      - id: 0mkfee8h6001k12f6926b7a27
        at: 2026-01-15T12:00:28.266Z
        actor: key:admin
        action: key.create
        target: e77fbe8abeca9e88
        detail:
          owner: eve
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee86y001g2777ca8bb093
        at: 2026-01-15T12:00:27.898Z
        actor: key:admin
        action: key.create
        target: 477414f6d40d0be2
        detail:
          owner: vi
          label: null
          role: viewer
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee85q001f83caef312ce0
        at: 2026-01-15T12:00:27.854Z
        actor: key:admin
        action: key.create
        target: dc211aa0ad4e8fdd
        detail:
          owner: dee
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee83x001eb5e23c69132b
        at: 2026-01-15T12:00:27.789Z
        actor: key:admin
        action: key.create
        target: bda9519549b25d04
        detail:
          owner: cy
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee0am000z96de6567e3bf
        at: 2026-01-15T12:00:17.662Z
        actor: key:admin
        action: key.create
        target: 6b284ba0d00db838
        detail:
          owner: bob
          label: Laptop
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfedv1h000d522cf6df11a8
        at: 2026-01-15T12:00:10.853Z
        actor: key:admin
        action: key.create
        target: 97426efcdbc226cb
        detail:
          owner: ada
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
    next_cursor: null
  /api/backups:
    retention_days:
      chats: null
      runs: 30
      audit: 365
    last_backup:
      id: a2ebc8fe34eab97c
      at: 2026-01-15T12:00:09.892Z
      actor: key:admin
    restore:
      id: a2ebc8fe34eab97c
      pages_done: 0
      started_at: 2026-01-15T12:00:09.959Z
      finished_at: 2026-01-15T12:00:10.020Z
  /api/rotate-key:
    previous_key: false
    unreadable: []
    rotation:
      remaining: 0
      checked: 29
      resealed: 0
      unreadable: []
      unreadable_count: 0
      failed: []
  /api/schedules/assistant.clerk.dormant:
    id: assistant.clerk.dormant
    kind: assistant
    name: dormant
    assistant: clerk
    chat_id: null
    chat_title: null
    owner: schedule:clerk
    actor: schedule:clerk
    prompt: Write the dormant
    cron: 30 13 * * *
    time_zone: Europe/Berlin
    paused: true
    state: paused
    reason: null
    next_at: null
    warning: null
    last_run: null
    callback_secret: whsec_81Ruh4Wl7Awu7ABsvSpHabnOvMKNFyiiTanpE89/A/8=
