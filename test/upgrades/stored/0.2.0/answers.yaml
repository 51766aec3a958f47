# What the API said of this data. A later release may add to an answer, and no more.
ada:
  /api/me:
    owner: ada
    actor: key:ada
    role: member
    callback_secret: whsec_oPFNMS9S5RSakX8KRS3Ria/P533KLo8FYfVV5toMZ9Q=
  /api/chats:
    chats:
      - id: 662b5b8dc9a4362f01cc204c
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
        run_id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
        created_at: 2026-01-15T12:00:08.076Z
        updated_at: 2026-01-15T12:00:08.123Z
      - id: b6aae707d39b31db27c693ec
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
            expires_at: 2026-01-15T13:00:07.998Z
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfedsti0002-b6aae707d39b31db27c693ec
        created_at: 2026-01-15T12:00:07.974Z
        updated_at: 2026-01-15T12:00:07.998Z
      - id: ac360371514ed6aadad08f53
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
            expires_at: 2026-01-16T12:00:07.935Z
            always_for: key:ada
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfedsrn0002-ac360371514ed6aadad08f53
        created_at: 2026-01-15T12:00:07.907Z
        updated_at: 2026-01-15T12:00:07.936Z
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
        run_id: 0mkfedsoo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:07.732Z
        updated_at: 2026-01-15T12:00:07.877Z
      - id: a171b214ccc825328946696c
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
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.098Z
        updated_at: 2026-01-15T12:00:07.673Z
    next_cursor: null
  /api/chats?q=remem&label=team:ops:
    chats:
      - id: a171b214ccc825328946696c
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
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.098Z
        updated_at: 2026-01-15T12:00:07.673Z
    next_cursor: null
  /api/runs:
    runs:
      - id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
        chat_id: 662b5b8dc9a4362f01cc204c
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 2026-01-15T12:00:08.076Z
        duration_ms: 46
        summary:
          first_message: this fails
          step_count: 0
          input_tokens: 0
          output_tokens: 0
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
          error:
            kind: model_auth
            message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
          explanation: 20 of 46 ms on requests that `compatible/mock` refused, and 19 ms in Dunlin itself, between steps. It failed because the provider refused access.
      - id: 0mkfedsti0002-b6aae707d39b31db27c693ec
        chat_id: b6aae707d39b31db27c693ec
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.974Z
        summary:
          first_message: /call ask
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
          counted: true
      - id: 0mkfedsrn0002-ac360371514ed6aadad08f53
        chat_id: ac360371514ed6aadad08f53
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.907Z
        summary:
          first_message: /call guarded__whoami
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
          counted: true
      - id: 0mkfedspw000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.844Z
        duration_ms: 32
        summary:
          first_message: first
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect: []
          compacted:
            messages: 2
            through_message_id: 4
          explanation: 19 of 32 ms waiting for the model `compatible/mock`, and 13 ms in Dunlin itself, between steps.
      - id: 0mkfedsoo0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.800Z
        duration_ms: 17
        summary:
          first_message: second
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 9 of 17 ms waiting for the model `compatible/mock`, and 4 ms in Dunlin itself, between steps.
      - id: 0mkfedsmt0002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.733Z
        duration_ms: 31
        summary:
          first_message: first
          step_count: 1
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 15 of 31 ms waiting for the model `compatible/mock`, and 8 ms in Dunlin itself, between steps.
      - id: 0mkfedsi7000f-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.567Z
        duration_ms: 106
        summary:
          first_message: /call guarded__whoami
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 0
              tool_count: 3
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 51
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 39 of 106 ms running the tool `guarded__whoami`, and 27 ms waiting for the model `compatible/mock`.
      - id: 0mkfedse40008-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.420Z
        duration_ms: 113
        summary:
          first_message: /call crm__export /call wiki__whoami
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 1
              tool_count: 3
              outcome: connected
              waited_ms: 1
              cached: true
            - slug: schedule
              source: internal
              duration_ms: 0
              tool_count: 4
              outcome: connected
              waited_ms: 0
              cached: true
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 51
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 81 of 113 ms running the tool `wiki__whoami`.
      - id: 0mkfeds5a0002-a171b214ccc825328946696c
        chat_id: a171b214ccc825328946696c
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:07.102Z
        duration_ms: 274
        summary:
          first_message: '/call notes__remember {"text": "Launch on Friday"}'
          step_count: 2
          input_tokens: 20
          output_tokens: 10
          cache_read_tokens: 0
          cache_write_tokens: 0
          mcp_connect_dropped: 0
          withheld_tools_dropped: 0
          timeline_dropped: 0
          withheld_tools: []
          mcp_connect:
            - slug: notes
              source: internal
              duration_ms: 9
              tool_count: 3
              outcome: connected
              waited_ms: 9
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 7
              tool_count: 4
              outcome: connected
              waited_ms: 7
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 250
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 158
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 66
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 51
              tool_count: 3
              cached: false
              waited_ms: 74
          explanation: 94 of 274 ms in Dunlin itself, between steps, and 74 ms waiting for `own` to connect.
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
      - id: ciS1SsQ7Z5euoy1S
        owner: ada
        client_name: An app
        redirect_host: app.example
        may_write: true
        created_at: 2026-01-15T12:00:06.000Z
        state: connected
        resource: https://dunlin.example/mcp
        renewed_at: 2026-01-15T12:00:06.000Z
    next_cursor: null
  /api/tasks:
    tasks:
      - workspace: desk
        slug: review
        owner: ada
        state: working
        summary: Reading
        link: null
        at: 2026-01-15T12:00:07.053Z
    next_cursor: null
  /api/workspaces:
    workspaces:
      - name: desk
        owner: ada
        created_at: 2026-01-15T12:00:06.902Z
        updated_at: 2026-01-15T12:00:06.902Z
        actors: []
        approval: never
        approvers: null
        call_timeout_ms: null
        online: false
        last_seen_at: 2026-01-15T12:00:06.912Z
        resources:
          - kind: plugin
            source: plugins/review
            status: ok
        starting: []
    next_cursor: null
  /api/workspaces/desk:
    name: desk
    owner: ada
    created_at: 2026-01-15T12:00:06.902Z
    updated_at: 2026-01-15T12:00:06.902Z
    actors: []
    approval: never
    approvers: null
    call_timeout_ms: null
    online: false
    last_seen_at: 2026-01-15T12:00:06.912Z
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
        at: 2026-01-15T12:00:07.053Z
    next_cursor: null
  /api/chats/a171b214ccc825328946696c:
    id: a171b214ccc825328946696c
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
    run_id: 0mkfedsi7000f-a171b214ccc825328946696c
    created_at: 2026-01-15T12:00:07.098Z
    updated_at: 2026-01-15T12:00:07.673Z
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
  /api/chats/a171b214ccc825328946696c/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: '/call notes__remember {"text": "Launch on Friday"}'
        actor: key:ada
        run_id: 0mkfeds5a0002-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.102Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: notes__remember
            input:
              text: Launch on Friday
        model: compatible/mock
        run_id: 0mkfeds5a0002-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.273Z
      - id: 5
        role: tool
        parts:
          - type: tool_result
            call_id: c00000400
            text: "Saved as note 1: Launch on Friday"
            is_error: false
        run_id: 0mkfeds5a0002-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.301Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: "Results: Saved as note 1: Launch on Friday"
        model: compatible/mock
        run_id: 0mkfeds5a0002-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.364Z
      - id: 9
        role: user
        parts:
          - type: text
            text: |-
              /call crm__export
              /call wiki__whoami
        actor: key:ada
        run_id: 0mkfedse40008-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.420Z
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
        run_id: 0mkfedse40008-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.440Z
      - id: 11
        role: tool
        parts:
          - type: tool_result
            call_id: c00000a00
            text: Größe 語 😀
            is_error: false
          - type: file
            media_type: image/gif
            size: 14
            id: 11-0
        run_id: 0mkfedse40008-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.510Z
      - id: 12
        role: tool
        parts:
          - type: tool_result
            call_id: c00000a01
            text: pcm/ 1-ssecca reraeB
            is_error: false
        run_id: 0mkfedse40008-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.522Z
      - id: 13
        role: assistant
        parts:
          - type: text
            text: "Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"
        model: compatible/mock
        run_id: 0mkfedse40008-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.533Z
      - id: 16
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.567Z
      - id: 17
        role: assistant
        parts:
          - type: tool_call
            id: c00000h00
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.585Z
      - id: 22
        role: tool
        parts:
          - type: tool_result
            call_id: c00000h00
            text: 7=tnanet?pcm/ yek-mrc reraeB
            is_error: false
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.655Z
      - id: 23
        role: assistant
        parts:
          - type: text
            text: "Results: 7=tnanet?pcm/ yek-mrc reraeB"
        model: compatible/mock
        run_id: 0mkfedsi7000f-a171b214ccc825328946696c
        created_at: 2026-01-15T12:00:07.672Z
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
    run_id: 0mkfedsoo0006-3920c853ebf174b142223684
    created_at: 2026-01-15T12:00:07.732Z
    updated_at: 2026-01-15T12:00:07.877Z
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
        run_id: 0mkfedsmt0002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:07.733Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: first"
        model: compatible/mock
        run_id: 0mkfedsmt0002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:07.757Z
      - id: 7
        role: user
        parts:
          - type: text
            text: second
        actor: key:ada
        run_id: 0mkfedsoo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:07.800Z
      - id: 8
        role: assistant
        parts:
          - type: text
            text: "You said: second"
        model: compatible/mock
        run_id: 0mkfedsoo0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:07.817Z
    next_cursor: null
  /api/chats/ac360371514ed6aadad08f53:
    id: ac360371514ed6aadad08f53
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
        expires_at: 2026-01-16T12:00:07.935Z
        always_for: key:ada
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfedsrn0002-ac360371514ed6aadad08f53
    created_at: 2026-01-15T12:00:07.907Z
    updated_at: 2026-01-15T12:00:07.936Z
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
  /api/chats/ac360371514ed6aadad08f53/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfedsrn0002-ac360371514ed6aadad08f53
        created_at: 2026-01-15T12:00:07.908Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfedsrn0002-ac360371514ed6aadad08f53
        created_at: 2026-01-15T12:00:07.935Z
    next_cursor: null
  /api/chats/b6aae707d39b31db27c693ec:
    id: b6aae707d39b31db27c693ec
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
      - id: 7
        text: queued behind it
        actor: key:ada
        created_at: 2026-01-15T12:00:08.050Z
    pending_actions:
      - kind: tool_result
        call_id: c00000400
        name: ask
        input: {}
        expires_at: 2026-01-15T13:00:07.998Z
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfedsti0002-b6aae707d39b31db27c693ec
    created_at: 2026-01-15T12:00:07.974Z
    updated_at: 2026-01-15T12:00:08.050Z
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
  /api/chats/b6aae707d39b31db27c693ec/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call ask
        actor: key:ada
        run_id: 0mkfedsti0002-b6aae707d39b31db27c693ec
        created_at: 2026-01-15T12:00:07.974Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: ask
            input: {}
        model: compatible/mock
        run_id: 0mkfedsti0002-b6aae707d39b31db27c693ec
        created_at: 2026-01-15T12:00:07.996Z
    next_cursor: null
  /api/chats/662b5b8dc9a4362f01cc204c:
    id: 662b5b8dc9a4362f01cc204c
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
    run_id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
    created_at: 2026-01-15T12:00:08.076Z
    updated_at: 2026-01-15T12:00:08.123Z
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
  /api/chats/662b5b8dc9a4362f01cc204c/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: this fails
        actor: key:ada
        run_id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
        created_at: 2026-01-15T12:00:08.077Z
    next_cursor: null
  /api/runs/0mkfedswc0002-662b5b8dc9a4362f01cc204c:
    id: 0mkfedswc0002-662b5b8dc9a4362f01cc204c
    chat_id: 662b5b8dc9a4362f01cc204c
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: error
    model: compatible/mock
    started_at: 2026-01-15T12:00:08.076Z
    duration_ms: 46
    summary:
      first_message: this fails
      step_count: 0
      input_tokens: 0
      output_tokens: 0
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 0
          tool_count: 3
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
      error:
        kind: model_auth
        message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
      explanation: 20 of 46 ms on requests that `compatible/mock` refused, and 19 ms in Dunlin itself, between steps. It failed because the provider refused access.
    timeline:
      - start_ms: 0
        duration_ms: 1
        status: ok
        kind: queue
        name: queue
      - start_ms: 7
        duration_ms: 6
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 14
        duration_ms: 20
        status: error
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        error: "HTTP 401: Bad key"
    causes:
      - kind: model
        phrase: on requests that `compatible/mock` refused
        duration_ms: 20
        failed: true
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 19
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 6
        failed: false
      - kind: queue
        phrase: waiting in the queue
        duration_ms: 1
        failed: false
  /api/runs/0mkfedspw000a-3920c853ebf174b142223684:
    id: 0mkfedspw000a-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: compaction
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.844Z
    duration_ms: 32
    summary:
      first_message: first
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect: []
      compacted:
        messages: 2
        through_message_id: 4
      explanation: 19 of 32 ms waiting for the model `compatible/mock`, and 13 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 13
        duration_ms: 19
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 9
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 19
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 13
        failed: false
  /api/runs/0mkfedsoo0006-3920c853ebf174b142223684:
    id: 0mkfedsoo0006-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.800Z
    duration_ms: 17
    summary:
      first_message: second
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 0
          tool_count: 3
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 9 of 17 ms waiting for the model `compatible/mock`, and 4 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 1
        duration_ms: 4
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 7
        duration_ms: 9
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
        first_token_ms: 9
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 9
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 4
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 4
        failed: false
  /api/runs/0mkfedsmt0002-3920c853ebf174b142223684:
    id: 0mkfedsmt0002-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.733Z
    duration_ms: 31
    summary:
      first_message: first
      step_count: 1
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 0
          tool_count: 3
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 15 of 31 ms waiting for the model `compatible/mock`, and 8 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 1
        duration_ms: 8
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 9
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
        first_token_ms: 9
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 15
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 8
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 8
        failed: false
  /api/runs/0mkfedsi7000f-a171b214ccc825328946696c:
    id: 0mkfedsi7000f-a171b214ccc825328946696c
    chat_id: a171b214ccc825328946696c
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.567Z
    duration_ms: 106
    summary:
      first_message: /call guarded__whoami
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 0
          tool_count: 3
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 51
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 39 of 106 ms running the tool `guarded__whoami`, and 27 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 1
        duration_ms: 1
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 3
        duration_ms: 15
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
        first_token_ms: 12
        finish_reason: tool_calls
      - start_ms: 19
        duration_ms: 23
        status: ok
        kind: wait
        name: approval
      - start_ms: 46
        duration_ms: 2
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 49
        duration_ms: 39
        status: ok
        kind: tool
        name: guarded__whoami
        step: 1
        call_id: c00000h00
        source: admin
        server: guarded
      - start_ms: 88
        duration_ms: 0
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 92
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
        first_token_ms: 8
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tool `guarded__whoami`
        duration_ms: 39
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 27
        failed: false
      - kind: wait
        phrase: waiting for a person to approve
        duration_ms: 23
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 14
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 3
        failed: false
  /api/runs/0mkfedse40008-a171b214ccc825328946696c:
    id: 0mkfedse40008-a171b214ccc825328946696c
    chat_id: a171b214ccc825328946696c
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.420Z
    duration_ms: 113
    summary:
      first_message: /call crm__export /call wiki__whoami
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 1
          tool_count: 3
          outcome: connected
          waited_ms: 1
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 51
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 81 of 113 ms running the tool `wiki__whoami`.
    timeline:
      - start_ms: 0
        duration_ms: 3
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 3
        duration_ms: 17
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
        first_token_ms: 16
        finish_reason: tool_calls
      - start_ms: 21
        duration_ms: 69
        status: ok
        kind: tool
        name: crm__export
        step: 1
        call_id: c00000a00
        source: admin
        server: crm
      - start_ms: 21
        duration_ms: 81
        status: ok
        kind: tool
        name: wiki__whoami
        step: 1
        call_id: c00000a01
        source: admin
        server: wiki
      - start_ms: 103
        duration_ms: 0
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 108
        duration_ms: 4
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
        first_token_ms: 4
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tool `wiki__whoami`
        duration_ms: 81
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 21
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 8
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 3
        failed: false
  /api/runs/0mkfeds5a0002-a171b214ccc825328946696c:
    id: 0mkfeds5a0002-a171b214ccc825328946696c
    chat_id: a171b214ccc825328946696c
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:07.102Z
    duration_ms: 274
    summary:
      first_message: '/call notes__remember {"text": "Launch on Friday"}'
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 9
          tool_count: 3
          outcome: connected
          waited_ms: 9
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 7
          tool_count: 4
          outcome: connected
          waited_ms: 7
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 250
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 66
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 51
          tool_count: 3
          cached: false
          waited_ms: 74
      explanation: 94 of 274 ms in Dunlin itself, between steps, and 74 ms waiting for `own` to connect.
    timeline:
      - start_ms: 8
        duration_ms: 99
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 129
        duration_ms: 41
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
        first_token_ms: 31
        finish_reason: tool_calls
      - start_ms: 186
        duration_ms: 13
        status: ok
        kind: tool
        name: notes__remember
        step: 1
        call_id: c00000400
        source: internal
        server: notes
      - start_ms: 199
        duration_ms: 14
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 249
        duration_ms: 13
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
    causes:
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 94
        failed: false
      - kind: connect
        phrase: waiting for `own` to connect
        duration_ms: 74
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 54
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 39
        failed: false
      - kind: tool
        phrase: running the tool `notes__remember`
        duration_ms: 13
        failed: false
admin:
  /api/me:
    owner: admin
    actor: key:admin
    role: admin
    callback_secret: whsec_qe6v6tebBHfLJtpKvVoxtLpcAGTv/ORn1I19zfkH6U8=
  /api/keys:
    keys:
      - id: 7f3d31b4a70b424d
        owner: vi
        label: null
        role: viewer
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:17.581Z
        expires_at: null
      - id: 4c0ea476799a22e7
        owner: dee
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:17.553Z
        expires_at: null
      - id: 77608ff3d9ae3f40
        owner: cy
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:17.513Z
        expires_at: null
      - id: b491e0b90a8cceec
        owner: bob
        label: Laptop
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:08.812Z
        expires_at: null
      - id: f978461f579f38c2
        owner: ada
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:06.490Z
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
        created_at: 2026-01-15T12:00:06.139Z
        updated_at: 2026-01-15T12:00:06.139Z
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
        created_at: 2026-01-15T12:00:06.239Z
        updated_at: 2026-01-15T12:00:06.239Z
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
        created_at: 2026-01-15T12:00:08.587Z
        updated_at: 2026-01-15T12:00:08.587Z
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
        created_at: 2026-01-15T12:00:06.310Z
        updated_at: 2026-01-15T12:00:06.310Z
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
          at: 2026-01-15T12:00:18.341Z
          outcome: started
        created_at: 2026-01-15T12:00:06.473Z
        updated_at: 2026-01-15T12:00:06.473Z
    next_cursor: null
  /api/hooks/issues/deliveries:
    deliveries:
      - id: 0mkfee0th0001a2b8ad07
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 4569059f30293b8bc615209c
        received_at: 2026-01-15T12:00:18.341Z
    next_cursor: null
  /api/chats/4569059f30293b8bc615209c/messages:
    messages:
      - id: 5
        role: user
        parts:
          - type: text
            text: opened
        actor: hook:issues
        run_id: 0mkfee0v20004-4569059f30293b8bc615209c
        created_at: 2026-01-15T12:00:18.398Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "You said: opened"
        model: compatible/mock
        run_id: 0mkfee0v20004-4569059f30293b8bc615209c
        created_at: 2026-01-15T12:00:18.475Z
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
        run_id: 0mkfee0yc0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:18.516Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: |-
              You said: [ada (U0ADA) writes in Slack]
              hello
        model: compatible/mock
        run_id: 0mkfee0yc0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:00:18.589Z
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
        created_at: 2026-01-15T12:00:11.806Z
        updated_at: 2026-01-15T12:00:11.806Z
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
        created_at: 2026-01-15T12:00:08.747Z
        updated_at: 2026-01-15T12:00:08.774Z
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
        created_at: 2026-01-15T12:00:11.906Z
        updated_at: 2026-01-15T12:00:11.906Z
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
        created_at: 2026-01-15T12:00:08.747Z
        updated_at: 2026-01-15T12:00:08.774Z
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
        created_at: 2026-01-15T12:00:08.747Z
        updated_at: 2026-01-15T12:00:08.747Z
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
        updated_at: 2026-01-15T12:00:08.210Z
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
        updated_at: 2026-01-15T12:00:08.465Z
      - path: refunds.md
        title: Refunds
        url: null
        media_type: application/json
        size: 74
        sha256: 493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04
        passage_count: 2
        updated_at: 2026-01-15T12:00:08.258Z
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
      - id: 5103bda4fc11fd2abe6d2eb8-mkfedtny
        assistant: desk
        scope: person
        actor: key:bob
        text: Bob drinks rooibos
        chat_id: 12c5f3fe6c4d404d9c17eb31
        created_at: 2026-01-15T12:00:09.070Z
    next_cursor: null
  /api/chats/9025c75e4e6c61a6eabca081/feedback:
    feedback: []
  /api/runs/0mkfedti50002-9025c75e4e6c61a6eabca081:
    id: 0mkfedti50002-9025c75e4e6c61a6eabca081
    chat_id: 9025c75e4e6c61a6eabca081
    owner: bob
    actor: key:bob
    assistant: desk
    assistant_version: 2
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:08.861Z
    duration_ms: 46
    summary:
      first_message: /call knowledge__search {"query":"refund"}
      step_count: 2
      input_tokens: 20
      output_tokens: 10
      cache_read_tokens: 0
      cache_write_tokens: 0
      mcp_connect_dropped: 0
      withheld_tools_dropped: 0
      timeline_dropped: 0
      withheld_tools: []
      mcp_connect:
        - slug: notes
          source: internal
          duration_ms: 0
          tool_count: 3
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: schedule
          source: internal
          duration_ms: 0
          tool_count: 4
          outcome: connected
          waited_ms: 0
          cached: true
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 158
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: shop
          source: admin
          outcome: connected
          duration_ms: 97
          tool_count: 2
          cached: true
          waited_ms: 0
      explanation: 20 of 46 ms waiting for the model `compatible/mock`, and 18 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 15
        duration_ms: 3
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 19
        duration_ms: 7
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
        first_token_ms: 7
        finish_reason: tool_calls
      - start_ms: 27
        duration_ms: 5
        status: ok
        kind: tool
        name: knowledge__search
        step: 1
        call_id: c00000400
        source: builtin
      - start_ms: 33
        duration_ms: 0
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 33
        duration_ms: 13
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
        first_token_ms: 11
        finish_reason: stop
    feedback:
      - run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        message_id: 6
        actor: key:bob
        rating: down
        comment: Too slow
        updated_at: 2026-01-15T12:00:08.928Z
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 20
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 18
        failed: false
      - kind: tool
        phrase: running the tool `knowledge__search`
        duration_ms: 5
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 3
        failed: false
  /api/runs/0mkfedtl40004-5142dd26c7cacf6c9719fff7/replay:
    run_id: 0mkfedtl40004-5142dd26c7cacf6c9719fff7
    replay_of: 0mkfedti50002-9025c75e4e6c61a6eabca081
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
  /api/chats/9025c75e4e6c61a6eabca081:
    id: 9025c75e4e6c61a6eabca081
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
    run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
    created_at: 2026-01-15T12:00:08.861Z
    updated_at: 2026-01-15T12:00:08.928Z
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
  /api/chats/9025c75e4e6c61a6eabca081/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call knowledge__search {"query":"refund"}
        actor: key:bob
        run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        created_at: 2026-01-15T12:00:08.861Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: knowledge__search
            input:
              query: refund
        model: compatible/mock
        run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        created_at: 2026-01-15T12:00:08.887Z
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
        run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        created_at: 2026-01-15T12:00:08.893Z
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
        run_id: 0mkfedti50002-9025c75e4e6c61a6eabca081
        created_at: 2026-01-15T12:00:08.907Z
    next_cursor: null
  /api/chats/c4baad6a7dcc048adc1deac5:
    id: c4baad6a7dcc048adc1deac5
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
    run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
    created_at: 2026-01-15T12:00:09.126Z
    updated_at: 2026-01-15T12:00:09.263Z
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
  /api/chats/c4baad6a7dcc048adc1deac5/messages:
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
        run_id: 0mkfedtpj0002-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.127Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfedtpj0002-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.169Z
      - id: 7
        role: user
        parts:
          - type: text
            text: /call write_file {"name":"a.csv","content":"a,b"}
        actor: key:bob
        run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.199Z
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
        run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.230Z
      - id: 9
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
            id: 9-0
            written: true
        run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.236Z
      - id: 10
        role: assistant
        parts:
          - type: text
            text: 'Results: Wrote "a.csv", 3 bytes. The person gets it with the reply.'
        model: compatible/mock
        run_id: 0mkfedtrj0006-c4baad6a7dcc048adc1deac5
        created_at: 2026-01-15T12:00:09.263Z
    next_cursor: null
  /api/chats/681ef7e78ffe4f58eea94f8d:
    id: 681ef7e78ffe4f58eea94f8d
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
    run_id: 0mkfedtuq0002-681ef7e78ffe4f58eea94f8d
    created_at: 2026-01-15T12:00:09.313Z
    updated_at: 2026-01-15T12:00:09.895Z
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
  /api/chats/681ef7e78ffe4f58eea94f8d/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: Count
        actor: key:bob
        run_id: 0mkfedtuq0002-681ef7e78ffe4f58eea94f8d
        created_at: 2026-01-15T12:00:09.314Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: '{"total": 1}'
        model: compatible/mock
        run_id: 0mkfedtuq0002-681ef7e78ffe4f58eea94f8d
        output:
          total: 1
        created_at: 2026-01-15T12:00:09.894Z
    next_cursor: null
  /api/chats/9b1e0c2299c0ae9a6af12b7a:
    id: 9b1e0c2299c0ae9a6af12b7a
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
    run_id: 0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a
    created_at: 2026-01-15T12:00:09.963Z
    updated_at: 2026-01-15T12:00:10.003Z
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
  /api/chats/9b1e0c2299c0ae9a6af12b7a/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: first through /v1
        actor: key:bob
        run_id: 0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a
        created_at: 2026-01-15T12:00:09.967Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - 5103bda4fc11fd2abe6d2eb8-mkfedtny (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfeducs0002-9b1e0c2299c0ae9a6af12b7a
        created_at: 2026-01-15T12:00:10.002Z
    next_cursor: null
  /api/chats/e0a07eb388a52ad9fe1ce397:
    id: e0a07eb388a52ad9fe1ce397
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
    run_id: 0mkfeduiv0002-e0a07eb388a52ad9fe1ce397
    created_at: 2026-01-15T12:00:10.183Z
    updated_at: 2026-01-15T12:00:10.209Z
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
  /api/chats/e0a07eb388a52ad9fe1ce397/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: I am a visitor
        actor: visitor:bob:guest:7
        run_id: 0mkfeduiv0002-e0a07eb388a52ad9fe1ce397
        created_at: 2026-01-15T12:00:10.183Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: I am a visitor"
        model: compatible/mock
        run_id: 0mkfeduiv0002-e0a07eb388a52ad9fe1ce397
        created_at: 2026-01-15T12:00:10.209Z
    next_cursor: null
  /api/chats/c92d4dca300e5236d7e5e7e6:
    id: c92d4dca300e5236d7e5e7e6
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
        expires_at: 2026-01-16T12:00:10.597Z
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
    run_id: 0mkfedupk0002-c92d4dca300e5236d7e5e7e6
    created_at: 2026-01-15T12:00:10.424Z
    updated_at: 2026-01-15T12:00:10.598Z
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
  /api/chats/c92d4dca300e5236d7e5e7e6/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call shop__buy
        actor: key:bob
        run_id: 0mkfedupk0002-c92d4dca300e5236d7e5e7e6
        created_at: 2026-01-15T12:00:10.424Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: shop__buy
            input: {}
        model: compatible/mock
        run_id: 0mkfedupk0002-c92d4dca300e5236d7e5e7e6
        created_at: 2026-01-15T12:00:10.469Z
    next_cursor: null
  /api/pause:
    paused: false
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:00:11.963Z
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
            at: 2026-01-15T12:00:17.110Z
            error: null
            waiting: 0
        created_at: 2026-01-15T12:00:12.066Z
        updated_at: 2026-01-15T12:00:12.066Z
    next_cursor: null
  /api/failed-deliveries:
    runs:
      - run_id: 0mkfedw0s0002-a32af6a91e7d3bf005d78ab4
        chat_id: a32af6a91e7d3bf005d78ab4
        owner: admin
        started_at: 2026-01-15T12:00:12.124Z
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
    updated_at: 2026-01-15T12:00:08.725Z
    erasure: null
  /api/people/dee:
    id: dee
    name: null
    identities:
      - key:dee
    groups: []
    suspended: true
    updated_at: 2026-01-15T12:00:17.722Z
    erasure: null
  /api/audit?action=assistant:
    events:
      - id: 0mkfedvuq00177f066dcb2876
        at: 2026-01-15T12:00:11.906Z
        actor: key:admin
        action: assistant.create
        target: stopped
        detail:
          version: 1
      - id: 0mkfedvs9001591ab2cc71ace
        at: 2026-01-15T12:00:11.817Z
        actor: key:admin
        action: assistant.create
        target: clerk
        detail:
          version: 1
      - id: 0mkfedtfq000y3bf7f8a030da
        at: 2026-01-15T12:00:08.774Z
        actor: key:admin
        action: assistant.update
        target: desk
        detail:
          fields:
            - system_prompt
          version: 2
      - id: 0mkfedtf0000xa1124c1675c8
        at: 2026-01-15T12:00:08.748Z
        actor: key:admin
        action: assistant.create
        target: desk
        detail:
          version: 1
    next_cursor: null
  /api/audit?action=key.create:
    events:
      - id: 0mkfee0dm001kef2083d880a0
        at: 2026-01-15T12:00:17.770Z
        actor: key:admin
        action: key.create
        target: 00cfc244d40ff061
        detail:
          owner: eve
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee08d001g453bea769518
        at: 2026-01-15T12:00:17.581Z
        actor: key:admin
        action: key.create
        target: 7f3d31b4a70b424d
        detail:
          owner: vi
          label: null
          role: viewer
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee07m001f6da22b6a9219
        at: 2026-01-15T12:00:17.554Z
        actor: key:admin
        action: key.create
        target: 4c0ea476799a22e7
        detail:
          owner: dee
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfee06h001ea84c67c84053
        at: 2026-01-15T12:00:17.513Z
        actor: key:admin
        action: key.create
        target: 77608ff3d9ae3f40
        detail:
          owner: cy
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfedtgs000z5168eee41e29
        at: 2026-01-15T12:00:08.812Z
        actor: key:admin
        action: key.create
        target: b491e0b90a8cceec
        detail:
          owner: bob
          label: Laptop
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfedroa000d727404381c1b
        at: 2026-01-15T12:00:06.490Z
        actor: key:admin
        action: key.create
        target: f978461f579f38c2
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
      id: 2a1e96bd562d2854
      at: 2026-01-15T12:00:06.042Z
      actor: key:admin
    restore:
      id: 2a1e96bd562d2854
      pages_done: 0
      started_at: 2026-01-15T12:00:06.062Z
      finished_at: 2026-01-15T12:00:06.104Z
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
