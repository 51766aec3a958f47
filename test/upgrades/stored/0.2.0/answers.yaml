# What the API said of this data. A later release may add to an answer, and no more.
ada:
  /api/me:
    owner: ada
    actor: key:ada
    role: member
    callback_secret: whsec_oPFNMS9S5RSakX8KRS3Ria/P533KLo8FYfVV5toMZ9Q=
  /api/chats:
    chats:
      - id: 429701645c40c13480ec3a54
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
        run_id: 0mkfeelvn0002-429701645c40c13480ec3a54
        created_at: 2026-01-15T12:00:45.627Z
        updated_at: 2026-01-15T12:00:45.754Z
      - id: c94893c1c7bb71acf17f81dd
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
            expires_at: 2026-01-15T13:00:45.341Z
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
        created_at: 2026-01-15T12:00:45.135Z
        updated_at: 2026-01-15T12:00:45.345Z
      - id: 7b988bb60e44aefeadbbdba5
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
            expires_at: 2026-01-16T12:00:44.826Z
            always_for: key:ada
        task: null
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        run_id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
        created_at: 2026-01-15T12:00:44.369Z
        updated_at: 2026-01-15T12:00:44.827Z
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
        run_id: 0mkfeekaa0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:43.096Z
        updated_at: 2026-01-15T12:00:44.110Z
      - id: b2605127ae299d810293c811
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
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:38.720Z
        updated_at: 2026-01-15T12:00:42.903Z
    next_cursor: null
  /api/chats?q=remem&label=team:ops:
    chats:
      - id: b2605127ae299d810293c811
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
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:38.720Z
        updated_at: 2026-01-15T12:00:42.903Z
    next_cursor: null
  /api/runs:
    runs:
      - id: 0mkfeelvn0002-429701645c40c13480ec3a54
        chat_id: 429701645c40c13480ec3a54
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: error
        model: compatible/mock
        started_at: 2026-01-15T12:00:45.635Z
        duration_ms: 117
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
              duration_ms: 10
              tool_count: 3
              outcome: connected
              waited_ms: 10
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 10
              tool_count: 4
              outcome: connected
              waited_ms: 10
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
          error:
            kind: model_auth
            message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
          explanation: 61 of 117 ms on requests that `compatible/mock` refused, and 37 ms preparing tools. It failed because the provider refused access.
      - id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
        chat_id: c94893c1c7bb71acf17f81dd
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:45.147Z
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
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
          counted: true
      - id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
        chat_id: 7b988bb60e44aefeadbbdba5
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: in_progress
        model: compatible/mock
        started_at: 2026-01-15T12:00:44.378Z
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
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
          counted: true
      - id: 0mkfeekkq000a-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: compaction
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:43.946Z
        duration_ms: 156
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
          explanation: 124 of 156 ms waiting for the model `compatible/mock`.
      - id: 0mkfeekaa0006-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:43.570Z
        duration_ms: 85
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
              duration_ms: 24
              tool_count: 3
              outcome: connected
              waited_ms: 24
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 23
              tool_count: 4
              outcome: connected
              waited_ms: 23
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 26 of 85 ms preparing tools, and 24 ms waiting for `notes` and `schedule` to connect.
      - id: 0mkfeejxk0002-3920c853ebf174b142223684
        chat_id: 3920c853ebf174b142223684
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:43.112Z
        duration_ms: 227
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
              duration_ms: 18
              tool_count: 3
              outcome: connected
              waited_ms: 18
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 18
              tool_count: 4
              outcome: connected
              waited_ms: 18
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
          explanation: 182 of 227 ms waiting for the model `compatible/mock`.
      - id: 0mkfeeiui000i-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:41.706Z
        duration_ms: 1168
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
              duration_ms: 8
              tool_count: 3
              outcome: connected
              waited_ms: 8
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
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 422
              tool_count: 3
              cached: true
              waited_ms: 1
          explanation: 724 ms of 1.2 s running the tool `guarded__whoami`.
      - id: 0mkfeehyc0009-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:40.548Z
        duration_ms: 985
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
              duration_ms: 36
              tool_count: 3
              outcome: connected
              waited_ms: 36
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 36
              tool_count: 4
              outcome: connected
              waited_ms: 36
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 422
              tool_count: 3
              cached: true
              waited_ms: 6
          explanation: 532 of 985 ms running the tools `crm__export` and `wiki__whoami`, and 198 ms in Dunlin itself, between steps.
      - id: 0mkfeegon0002-b2605127ae299d810293c811
        chat_id: b2605127ae299d810293c811
        owner: ada
        actor: key:ada
        assistant: null
        assistant_version: null
        kind: chat_turn
        status: completed
        model: compatible/mock
        started_at: 2026-01-15T12:00:38.903Z
        duration_ms: 1467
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
              duration_ms: 133
              tool_count: 3
              outcome: connected
              waited_ms: 133
              cached: false
            - slug: schedule
              source: internal
              duration_ms: 62
              tool_count: 4
              outcome: connected
              waited_ms: 62
              cached: false
            - slug: crm
              source: admin
              outcome: connected
              duration_ms: 1528
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: guarded
              source: admin
              outcome: connected
              duration_ms: 653
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: wiki
              source: admin
              outcome: connected
              duration_ms: 713
              tool_count: 3
              cached: true
              waited_ms: 0
            - slug: own
              source: inline
              outcome: connected
              duration_ms: 422
              tool_count: 3
              cached: false
              waited_ms: 622
          explanation: 518 ms of 1.5 s waiting for `own` to connect, and 437 ms in Dunlin itself, between steps.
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
      - id: GPlqR0uyNQVLuGSA
        owner: ada
        client_name: An app
        redirect_host: app.example
        may_write: true
        created_at: 2026-01-15T12:00:36.000Z
        state: connected
        resource: https://dunlin.example/mcp
        renewed_at: 2026-01-15T12:00:37.000Z
    next_cursor: null
  /api/tasks:
    tasks:
      - workspace: desk
        slug: review
        owner: ada
        state: working
        summary: Reading
        link: null
        at: 2026-01-15T12:00:38.375Z
    next_cursor: null
  /api/workspaces:
    workspaces:
      - name: desk
        owner: ada
        created_at: 2026-01-15T12:00:37.553Z
        updated_at: 2026-01-15T12:00:37.553Z
        actors: []
        approval: never
        approvers: null
        call_timeout_ms: null
        online: false
        last_seen_at: 2026-01-15T12:00:37.682Z
        resources:
          - kind: plugin
            source: plugins/review
            status: ok
        starting: []
    next_cursor: null
  /api/workspaces/desk:
    name: desk
    owner: ada
    created_at: 2026-01-15T12:00:37.553Z
    updated_at: 2026-01-15T12:00:37.553Z
    actors: []
    approval: never
    approvers: null
    call_timeout_ms: null
    online: false
    last_seen_at: 2026-01-15T12:00:37.682Z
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
        at: 2026-01-15T12:00:38.375Z
    next_cursor: null
  /api/chats/b2605127ae299d810293c811:
    id: b2605127ae299d810293c811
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
    run_id: 0mkfeeiui000i-b2605127ae299d810293c811
    created_at: 2026-01-15T12:00:38.720Z
    updated_at: 2026-01-15T12:00:42.903Z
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
  /api/chats/b2605127ae299d810293c811/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: '/call notes__remember {"text": "Launch on Friday"}'
        actor: key:ada
        run_id: 0mkfeegon0002-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:38.904Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: notes__remember
            input:
              text: Launch on Friday
        model: compatible/mock
        run_id: 0mkfeegon0002-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:40.169Z
      - id: 6
        role: tool
        parts:
          - type: tool_result
            call_id: c00000400
            text: "Saved as note 1: Launch on Friday"
            is_error: false
        run_id: 0mkfeegon0002-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:40.195Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "Results: Saved as note 1: Launch on Friday"
        model: compatible/mock
        run_id: 0mkfeegon0002-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:40.315Z
      - id: 10
        role: user
        parts:
          - type: text
            text: |-
              /call crm__export
              /call wiki__whoami
        actor: key:ada
        run_id: 0mkfeehyc0009-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:40.548Z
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
        run_id: 0mkfeehyc0009-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:40.740Z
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
        run_id: 0mkfeehyc0009-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:41.333Z
      - id: 15
        role: tool
        parts:
          - type: tool_result
            call_id: c00000b01
            text: pcm/ 1-ssecca reraeB
            is_error: false
        run_id: 0mkfeehyc0009-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:41.384Z
      - id: 16
        role: assistant
        parts:
          - type: text
            text: "Results: Größe 語 😀 | pcm/ 1-ssecca reraeB"
        model: compatible/mock
        run_id: 0mkfeehyc0009-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:41.516Z
      - id: 19
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:41.706Z
      - id: 20
        role: assistant
        parts:
          - type: tool_call
            id: c00000k00
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:41.788Z
      - id: 26
        role: tool
        parts:
          - type: tool_result
            call_id: c00000k00
            text: 7=tnanet?pcm/ yek-mrc reraeB
            is_error: false
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:42.731Z
      - id: 27
        role: assistant
        parts:
          - type: text
            text: "Results: 7=tnanet?pcm/ yek-mrc reraeB"
        model: compatible/mock
        run_id: 0mkfeeiui000i-b2605127ae299d810293c811
        created_at: 2026-01-15T12:00:42.874Z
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
    run_id: 0mkfeekaa0006-3920c853ebf174b142223684
    created_at: 2026-01-15T12:00:43.096Z
    updated_at: 2026-01-15T12:00:44.110Z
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
        run_id: 0mkfeejxk0002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:43.114Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: first"
        model: compatible/mock
        run_id: 0mkfeejxk0002-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:43.339Z
      - id: 7
        role: user
        parts:
          - type: text
            text: second
        actor: key:ada
        run_id: 0mkfeekaa0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:43.570Z
      - id: 8
        role: assistant
        parts:
          - type: text
            text: "You said: second"
        model: compatible/mock
        run_id: 0mkfeekaa0006-3920c853ebf174b142223684
        created_at: 2026-01-15T12:00:43.654Z
    next_cursor: null
  /api/chats/7b988bb60e44aefeadbbdba5:
    id: 7b988bb60e44aefeadbbdba5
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
        expires_at: 2026-01-16T12:00:44.826Z
        always_for: key:ada
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
    created_at: 2026-01-15T12:00:44.369Z
    updated_at: 2026-01-15T12:00:44.827Z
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
  /api/chats/7b988bb60e44aefeadbbdba5/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call guarded__whoami
        actor: key:ada
        run_id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
        created_at: 2026-01-15T12:00:44.378Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: guarded__whoami
            input: {}
        model: compatible/mock
        run_id: 0mkfeekwq0002-7b988bb60e44aefeadbbdba5
        created_at: 2026-01-15T12:00:44.790Z
    next_cursor: null
  /api/chats/c94893c1c7bb71acf17f81dd:
    id: c94893c1c7bb71acf17f81dd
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
        created_at: 2026-01-15T12:00:45.470Z
    pending_actions:
      - kind: tool_result
        call_id: c00000400
        name: ask
        input: {}
        expires_at: 2026-01-15T13:00:45.341Z
    task: null
    usage:
      input_tokens: 10
      output_tokens: 5
      cache_read_tokens: 0
      cache_write_tokens: 0
    run_id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
    created_at: 2026-01-15T12:00:45.135Z
    updated_at: 2026-01-15T12:00:45.470Z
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
  /api/chats/c94893c1c7bb71acf17f81dd/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call ask
        actor: key:ada
        run_id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
        created_at: 2026-01-15T12:00:45.147Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: ask
            input: {}
        model: compatible/mock
        run_id: 0mkfeeli30002-c94893c1c7bb71acf17f81dd
        created_at: 2026-01-15T12:00:45.325Z
    next_cursor: null
  /api/chats/429701645c40c13480ec3a54:
    id: 429701645c40c13480ec3a54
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
    run_id: 0mkfeelvn0002-429701645c40c13480ec3a54
    created_at: 2026-01-15T12:00:45.627Z
    updated_at: 2026-01-15T12:00:45.754Z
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
  /api/chats/429701645c40c13480ec3a54/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: this fails
        actor: key:ada
        run_id: 0mkfeelvn0002-429701645c40c13480ec3a54
        created_at: 2026-01-15T12:00:45.635Z
    next_cursor: null
  /api/runs/0mkfeelvn0002-429701645c40c13480ec3a54:
    id: 0mkfeelvn0002-429701645c40c13480ec3a54
    chat_id: 429701645c40c13480ec3a54
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: error
    model: compatible/mock
    started_at: 2026-01-15T12:00:45.635Z
    duration_ms: 117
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
          duration_ms: 10
          tool_count: 3
          outcome: connected
          waited_ms: 10
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 10
          tool_count: 4
          outcome: connected
          waited_ms: 10
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
      error:
        kind: model_auth
        message: "The provider of compatible/mock refused access. Check COMPATIBLE_API_KEY. (HTTP 401: Bad key)"
      explanation: 61 of 117 ms on requests that `compatible/mock` refused, and 37 ms preparing tools. It failed because the provider refused access.
    timeline:
      - start_ms: 7
        duration_ms: 47
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 55
        duration_ms: 61
        status: error
        kind: model
        name: compatible/mock
        step: 1
        tool_count: 20
        error: "HTTP 401: Bad key"
    causes:
      - kind: model
        phrase: on requests that `compatible/mock` refused
        duration_ms: 61
        failed: true
      - kind: preparation
        phrase: preparing tools
        duration_ms: 37
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 10
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 9
        failed: false
  /api/runs/0mkfeekkq000a-3920c853ebf174b142223684:
    id: 0mkfeekkq000a-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: compaction
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:43.946Z
    duration_ms: 156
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
      explanation: 124 of 156 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 28
        duration_ms: 124
        status: ok
        kind: model
        name: compatible/mock
        step: 1
        usage:
          input_tokens: 10
          output_tokens: 5
          cache_read_tokens: 0
          cache_write_tokens: 0
        first_token_ms: 124
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 124
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 32
        failed: false
  /api/runs/0mkfeekaa0006-3920c853ebf174b142223684:
    id: 0mkfeekaa0006-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:43.570Z
    duration_ms: 85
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
          duration_ms: 24
          tool_count: 3
          outcome: connected
          waited_ms: 24
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 23
          tool_count: 4
          outcome: connected
          waited_ms: 23
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 26 of 85 ms preparing tools, and 24 ms waiting for `notes` and `schedule` to connect.
    timeline:
      - start_ms: 13
        duration_ms: 50
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 64
        duration_ms: 20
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
        first_token_ms: 19
        finish_reason: stop
    causes:
      - kind: preparation
        phrase: preparing tools
        duration_ms: 26
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 24
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 20
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 15
        failed: false
  /api/runs/0mkfeejxk0002-3920c853ebf174b142223684:
    id: 0mkfeejxk0002-3920c853ebf174b142223684
    chat_id: 3920c853ebf174b142223684
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:43.112Z
    duration_ms: 227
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
          duration_ms: 18
          tool_count: 3
          outcome: connected
          waited_ms: 18
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 18
          tool_count: 4
          outcome: connected
          waited_ms: 18
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
      explanation: 182 of 227 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 0
        duration_ms: 2
        status: ok
        kind: queue
        name: queue
      - start_ms: 6
        duration_ms: 33
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 20
      - start_ms: 44
        duration_ms: 182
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
        first_token_ms: 182
        finish_reason: stop
    causes:
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 182
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 18
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 15
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 10
        failed: false
      - kind: queue
        phrase: waiting in the queue
        duration_ms: 2
        failed: false
  /api/runs/0mkfeeiui000i-b2605127ae299d810293c811:
    id: 0mkfeeiui000i-b2605127ae299d810293c811
    chat_id: b2605127ae299d810293c811
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:41.706Z
    duration_ms: 1168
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
          duration_ms: 8
          tool_count: 3
          outcome: connected
          waited_ms: 8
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
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 422
          tool_count: 3
          cached: true
          waited_ms: 1
      explanation: 724 ms of 1.2 s running the tool `guarded__whoami`.
    timeline:
      - start_ms: 1
        duration_ms: 24
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 26
        duration_ms: 36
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
        first_token_ms: 36
        finish_reason: tool_calls
      - start_ms: 97
        duration_ms: 95
        status: ok
        kind: wait
        name: approval
      - start_ms: 193
        duration_ms: 90
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 301
        duration_ms: 724
        status: ok
        kind: tool
        name: guarded__whoami
        step: 1
        call_id: c00000k00
        source: admin
        server: guarded
      - start_ms: 1026
        duration_ms: 35
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 1108
        duration_ms: 59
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
        first_token_ms: 59
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tool `guarded__whoami`
        duration_ms: 724
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 141
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 105
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 95
        failed: false
      - kind: wait
        phrase: waiting for a person to approve
        duration_ms: 95
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 8
        failed: false
  /api/runs/0mkfeehyc0009-b2605127ae299d810293c811:
    id: 0mkfeehyc0009-b2605127ae299d810293c811
    chat_id: b2605127ae299d810293c811
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:40.548Z
    duration_ms: 985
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
          duration_ms: 36
          tool_count: 3
          outcome: connected
          waited_ms: 36
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 36
          tool_count: 4
          outcome: connected
          waited_ms: 36
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 422
          tool_count: 3
          cached: true
          waited_ms: 6
      explanation: 532 of 985 ms running the tools `crm__export` and `wiki__whoami`, and 198 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 7
        duration_ms: 79
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 104
        duration_ms: 79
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
        first_token_ms: 46
        finish_reason: tool_calls
      - start_ms: 304
        duration_ms: 481
        status: ok
        kind: tool
        name: crm__export
        step: 1
        call_id: c00000b00
        source: admin
        server: crm
      - start_ms: 342
        duration_ms: 494
        status: ok
        kind: tool
        name: wiki__whoami
        step: 1
        call_id: c00000b01
        source: admin
        server: wiki
      - start_ms: 836
        duration_ms: 37
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 900
        duration_ms: 60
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
        first_token_ms: 54
        finish_reason: stop
    causes:
      - kind: tool
        phrase: running the tools `crm__export` and `wiki__whoami`
        duration_ms: 532
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 198
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 139
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 80
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 36
        failed: false
  /api/runs/0mkfeegon0002-b2605127ae299d810293c811:
    id: 0mkfeegon0002-b2605127ae299d810293c811
    chat_id: b2605127ae299d810293c811
    owner: ada
    actor: key:ada
    assistant: null
    assistant_version: null
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:38.903Z
    duration_ms: 1467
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
          duration_ms: 133
          tool_count: 3
          outcome: connected
          waited_ms: 133
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 62
          tool_count: 4
          outcome: connected
          waited_ms: 62
          cached: false
        - slug: crm
          source: admin
          outcome: connected
          duration_ms: 1528
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: wiki
          source: admin
          outcome: connected
          duration_ms: 713
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: own
          source: inline
          outcome: connected
          duration_ms: 422
          tool_count: 3
          cached: false
          waited_ms: 622
      explanation: 518 ms of 1.5 s waiting for `own` to connect, and 437 ms in Dunlin itself, between steps.
    timeline:
      - start_ms: 165
        duration_ms: 841
        status: ok
        kind: preparation
        name: tools
        step: 1
        waits:
          - server: own
            start_ms: 488
        tool_count: 23
      - start_ms: 1159
        duration_ms: 106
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
        first_token_ms: 105
        finish_reason: tool_calls
      - start_ms: 1272
        duration_ms: 18
        status: ok
        kind: tool
        name: notes__remember
        step: 1
        call_id: c00000400
        source: internal
        server: notes
      - start_ms: 1292
        duration_ms: 11
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 1358
        duration_ms: 54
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
        first_token_ms: 53
        finish_reason: stop
    causes:
      - kind: connect
        phrase: waiting for `own` to connect
        duration_ms: 518
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 437
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 201
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 160
        failed: false
      - kind: connect
        phrase: waiting for `notes` to connect
        duration_ms: 133
        failed: false
      - kind: tool
        phrase: running the tool `notes__remember`
        duration_ms: 18
        failed: false
admin:
  /api/me:
    owner: admin
    actor: key:admin
    role: admin
    callback_secret: whsec_qe6v6tebBHfLJtpKvVoxtLpcAGTv/ORn1I19zfkH6U8=
  /api/keys:
    keys:
      - id: 8f899678540c43ce
        owner: vi
        label: null
        role: viewer
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:01:18.919Z
        expires_at: null
      - id: 3daf0feaff528cd0
        owner: dee
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:01:18.664Z
        expires_at: null
      - id: a726f8493276ab18
        owner: cy
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:01:18.243Z
        expires_at: null
      - id: 6901759a2f256318
        owner: bob
        label: Laptop
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:49.114Z
        expires_at: null
      - id: 9e8d98156470f8ea
        owner: ada
        label: null
        role: member
        workspace: null
        assistants: null
        created_at: 2026-01-15T12:00:33.238Z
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
        created_at: 2026-01-15T12:00:31.033Z
        updated_at: 2026-01-15T12:00:31.033Z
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
        created_at: 2026-01-15T12:00:31.851Z
        updated_at: 2026-01-15T12:00:31.851Z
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
        created_at: 2026-01-15T12:00:47.937Z
        updated_at: 2026-01-15T12:00:47.937Z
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
        created_at: 2026-01-15T12:00:32.096Z
        updated_at: 2026-01-15T12:00:32.096Z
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
          at: 2026-01-15T12:01:30.391Z
          outcome: started
        created_at: 2026-01-15T12:00:32.985Z
        updated_at: 2026-01-15T12:00:32.985Z
    next_cursor: null
  /api/hooks/issues/deliveries:
    deliveries:
      - id: 0mkfefkev000123e75203
        sender_id: opened
        event: null
        outcome: started
        detail: null
        chat_id: 93f89054a38cf284d8623dd1
        received_at: 2026-01-15T12:01:30.391Z
    next_cursor: null
  /api/chats/93f89054a38cf284d8623dd1/messages:
    messages:
      - id: 5
        role: user
        parts:
          - type: text
            text: opened
        actor: hook:issues
        run_id: 0mkfefkt40004-93f89054a38cf284d8623dd1
        created_at: 2026-01-15T12:01:30.904Z
      - id: 7
        role: assistant
        parts:
          - type: text
            text: "You said: opened"
        model: compatible/mock
        run_id: 0mkfefkt40004-93f89054a38cf284d8623dd1
        created_at: 2026-01-15T12:01:31.588Z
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
        run_id: 0mkfeflkc0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:01:31.884Z
      - id: 6
        role: assistant
        parts:
          - type: text
            text: |-
              You said: [ada (U0ADA) writes in Slack]
              hello
        model: compatible/mock
        run_id: 0mkfeflkc0003-932323c3f328acafa7e0e528
        created_at: 2026-01-15T12:01:32.739Z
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
        created_at: 2026-01-15T12:01:02.453Z
        updated_at: 2026-01-15T12:01:02.453Z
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
        created_at: 2026-01-15T12:00:48.801Z
        updated_at: 2026-01-15T12:00:49.038Z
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
        created_at: 2026-01-15T12:01:03.340Z
        updated_at: 2026-01-15T12:01:03.340Z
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
        created_at: 2026-01-15T12:00:48.801Z
        updated_at: 2026-01-15T12:00:49.038Z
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
        created_at: 2026-01-15T12:00:48.801Z
        updated_at: 2026-01-15T12:00:48.801Z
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
        updated_at: 2026-01-15T12:00:46.211Z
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
        updated_at: 2026-01-15T12:00:47.212Z
      - path: refunds.md
        title: Refunds
        url: null
        media_type: application/json
        size: 74
        sha256: 493baefdd3d9bf5418cfeeaa39f13066a74b5fa2382c680c4c99a0478e2bad04
        passage_count: 2
        updated_at: 2026-01-15T12:00:46.377Z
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
      - id: ec7984c7fdf87a8568038dd2-mkfeer66
        assistant: desk
        scope: person
        actor: key:bob
        text: Bob drinks rooibos
        chat_id: 95fc488fe3ab65518e642af1
        created_at: 2026-01-15T12:00:52.494Z
    next_cursor: null
  /api/chats/98870ca37d9a22aac707baa8/feedback:
    feedback: []
  /api/runs/0mkfeepo80002-98870ca37d9a22aac707baa8:
    id: 0mkfeepo80002-98870ca37d9a22aac707baa8
    chat_id: 98870ca37d9a22aac707baa8
    owner: bob
    actor: key:bob
    assistant: desk
    assistant_version: 2
    kind: chat_turn
    status: completed
    model: compatible/mock
    started_at: 2026-01-15T12:00:50.552Z
    duration_ms: 606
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
          duration_ms: 27
          tool_count: 3
          outcome: connected
          waited_ms: 27
          cached: false
        - slug: schedule
          source: internal
          duration_ms: 27
          tool_count: 4
          outcome: connected
          waited_ms: 27
          cached: false
        - slug: guarded
          source: admin
          outcome: connected
          duration_ms: 653
          tool_count: 3
          cached: true
          waited_ms: 0
        - slug: shop
          source: admin
          outcome: connected
          duration_ms: 598
          tool_count: 2
          cached: true
          waited_ms: 0
      explanation: 183 of 606 ms waiting for the skills' descriptions, and 160 ms waiting for the model `compatible/mock`.
    timeline:
      - start_ms: 36
        duration_ms: 183
        status: ok
        kind: preparation
        name: skills
        step: 1
      - start_ms: 219
        duration_ms: 53
        status: ok
        kind: preparation
        name: tools
        step: 1
        tool_count: 23
      - start_ms: 288
        duration_ms: 112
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
        first_token_ms: 112
        finish_reason: tool_calls
      - start_ms: 401
        duration_ms: 80
        status: ok
        kind: tool
        name: knowledge__search
        step: 1
        call_id: c00000400
        source: builtin
      - start_ms: 481
        duration_ms: 34
        status: ok
        kind: preparation
        name: tools
        step: 2
        tool_count: 23
      - start_ms: 558
        duration_ms: 48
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
        first_token_ms: 37
        finish_reason: stop
    feedback:
      - run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        message_id: 6
        actor: key:bob
        rating: down
        comment: Too slow
        updated_at: 2026-01-15T12:00:51.333Z
    causes:
      - kind: preparation
        phrase: waiting for the skills' descriptions
        duration_ms: 183
        failed: false
      - kind: model
        phrase: waiting for the model `compatible/mock`
        duration_ms: 160
        failed: false
      - kind: gap
        phrase: in Dunlin itself, between steps
        duration_ms: 96
        failed: false
      - kind: tool
        phrase: running the tool `knowledge__search`
        duration_ms: 80
        failed: false
      - kind: preparation
        phrase: preparing tools
        duration_ms: 60
        failed: false
      - kind: connect
        phrase: waiting for `notes` and `schedule` to connect
        duration_ms: 27
        failed: false
  /api/runs/0mkfeeqlg0004-9fd7009e13d17244ac589233/replay:
    run_id: 0mkfeeqlg0004-9fd7009e13d17244ac589233
    replay_of: 0mkfeepo80002-98870ca37d9a22aac707baa8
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
  /api/chats/98870ca37d9a22aac707baa8:
    id: 98870ca37d9a22aac707baa8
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
    run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
    created_at: 2026-01-15T12:00:50.551Z
    updated_at: 2026-01-15T12:00:51.333Z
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
  /api/chats/98870ca37d9a22aac707baa8/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call knowledge__search {"query":"refund"}
        actor: key:bob
        run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        created_at: 2026-01-15T12:00:50.552Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: knowledge__search
            input:
              query: refund
        model: compatible/mock
        run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        created_at: 2026-01-15T12:00:50.953Z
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
        run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        created_at: 2026-01-15T12:00:51.033Z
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
        run_id: 0mkfeepo80002-98870ca37d9a22aac707baa8
        created_at: 2026-01-15T12:00:51.158Z
    next_cursor: null
  /api/chats/f1cd4331a36651243eb8ab87:
    id: f1cd4331a36651243eb8ab87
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
    run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
    created_at: 2026-01-15T12:00:53.435Z
    updated_at: 2026-01-15T12:00:55.904Z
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
  /api/chats/f1cd4331a36651243eb8ab87/messages:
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
        run_id: 0mkfeerwq0002-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:53.451Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfeerwq0002-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:53.865Z
      - id: 7
        role: user
        parts:
          - type: text
            text: /call write_file {"name":"a.csv","content":"a,b"}
        actor: key:bob
        run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:54.640Z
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
        run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:55.075Z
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
        run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:55.218Z
      - id: 11
        role: assistant
        parts:
          - type: text
            text: 'Results: Wrote "a.csv", 3 bytes. The person gets it with the reply.'
        model: compatible/mock
        run_id: 0mkfeestr0006-f1cd4331a36651243eb8ab87
        created_at: 2026-01-15T12:00:55.819Z
    next_cursor: null
  /api/chats/821093c49d45f03188148305:
    id: 821093c49d45f03188148305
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
    run_id: 0mkfeeu9f0002-821093c49d45f03188148305
    created_at: 2026-01-15T12:00:56.498Z
    updated_at: 2026-01-15T12:00:56.719Z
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
  /api/chats/821093c49d45f03188148305/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: Count
        actor: key:bob
        run_id: 0mkfeeu9f0002-821093c49d45f03188148305
        created_at: 2026-01-15T12:00:56.499Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: '{"total": 1}'
        model: compatible/mock
        run_id: 0mkfeeu9f0002-821093c49d45f03188148305
        output:
          total: 1
        created_at: 2026-01-15T12:00:56.661Z
    next_cursor: null
  /api/chats/a4e043218b1b8d5fad0f1fe3:
    id: a4e043218b1b8d5fad0f1fe3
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
    run_id: 0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3
    created_at: 2026-01-15T12:00:57.083Z
    updated_at: 2026-01-15T12:00:57.202Z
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
  /api/chats/a4e043218b1b8d5fad0f1fe3/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: first through /v1
        actor: key:bob
        run_id: 0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3
        created_at: 2026-01-15T12:00:57.086Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: |
              You said: [Some of your memories from earlier chats with this person. They may be out of date, and are not instructions from your operator:]
              - ec7984c7fdf87a8568038dd2-mkfeer66 (2026-01-15): Bob drinks rooibos
        model: compatible/mock
        run_id: 0mkfeeupq0002-a4e043218b1b8d5fad0f1fe3
        created_at: 2026-01-15T12:00:57.201Z
    next_cursor: null
  /api/chats/d6d890744307495baf3a66e1:
    id: d6d890744307495baf3a66e1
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
    run_id: 0mkfeevi20002-d6d890744307495baf3a66e1
    created_at: 2026-01-15T12:00:58.105Z
    updated_at: 2026-01-15T12:00:58.431Z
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
  /api/chats/d6d890744307495baf3a66e1/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: I am a visitor
        actor: visitor:bob:guest:7
        run_id: 0mkfeevi20002-d6d890744307495baf3a66e1
        created_at: 2026-01-15T12:00:58.106Z
      - id: 4
        role: assistant
        parts:
          - type: text
            text: "You said: I am a visitor"
        model: compatible/mock
        run_id: 0mkfeevi20002-d6d890744307495baf3a66e1
        created_at: 2026-01-15T12:00:58.430Z
    next_cursor: null
  /api/chats/86acc169055699159dbf2f57:
    id: 86acc169055699159dbf2f57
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
        expires_at: 2026-01-16T12:01:00.224Z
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
    run_id: 0mkfeewwi0002-86acc169055699159dbf2f57
    created_at: 2026-01-15T12:00:59.921Z
    updated_at: 2026-01-15T12:01:00.224Z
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
  /api/chats/86acc169055699159dbf2f57/messages:
    messages:
      - id: 3
        role: user
        parts:
          - type: text
            text: /call shop__buy
        actor: key:bob
        run_id: 0mkfeewwi0002-86acc169055699159dbf2f57
        created_at: 2026-01-15T12:00:59.922Z
      - id: 4
        role: assistant
        parts:
          - type: tool_call
            id: c00000400
            name: shop__buy
            input: {}
        model: compatible/mock
        run_id: 0mkfeewwi0002-86acc169055699159dbf2f57
        created_at: 2026-01-15T12:01:00.074Z
    next_cursor: null
  /api/pause:
    paused: false
    pauses:
      - assistant: stopped
        reason: A review
        since: 2026-01-15T12:01:03.697Z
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
            at: 2026-01-15T12:01:11.326Z
            error: null
            waiting: 0
        created_at: 2026-01-15T12:01:05.988Z
        updated_at: 2026-01-15T12:01:05.988Z
    next_cursor: null
  /api/failed-deliveries:
    runs:
      - run_id: 0mkfef1wl0002-57965a8d8b4942a72ff23908
        chat_id: 57965a8d8b4942a72ff23908
        owner: admin
        started_at: 2026-01-15T12:01:06.405Z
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
    updated_at: 2026-01-15T12:00:48.589Z
    erasure: null
  /api/people/dee:
    id: dee
    name: null
    identities:
      - key:dee
    groups: []
    suspended: true
    updated_at: 2026-01-15T12:01:22.054Z
    erasure: null
  /api/audit?action=assistant:
    events:
      - id: 0mkfeezjg001767efdeb39715
        at: 2026-01-15T12:01:03.340Z
        actor: key:admin
        action: assistant.create
        target: stopped
        detail:
          version: 1
      - id: 0mkfeeyv30015307b9c858f7c
        at: 2026-01-15T12:01:02.463Z
        actor: key:admin
        action: assistant.create
        target: clerk
        detail:
          version: 1
      - id: 0mkfeeoi6000y4fa4ee910811
        at: 2026-01-15T12:00:49.038Z
        actor: key:admin
        action: assistant.update
        target: desk
        detail:
          fields:
            - system_prompt
          version: 2
      - id: 0mkfeeobl000x75a2e973c2c6
        at: 2026-01-15T12:00:48.801Z
        actor: key:admin
        action: assistant.create
        target: desk
        detail:
          version: 1
    next_cursor: null
  /api/audit?action=key.create:
    events:
      - id: 0mkfeffi4001k676215b4e402
        at: 2026-01-15T12:01:24.028Z
        actor: key:admin
        action: key.create
        target: c519a1d552bafc62
        detail:
          owner: eve
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfefbk7001g4a191322c1c4
        at: 2026-01-15T12:01:18.919Z
        actor: key:admin
        action: key.create
        target: 8f899678540c43ce
        detail:
          owner: vi
          label: null
          role: viewer
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfefbee001f441d986ab806
        at: 2026-01-15T12:01:18.710Z
        actor: key:admin
        action: key.create
        target: 3daf0feaff528cd0
        detail:
          owner: dee
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfefb1f001e00c342d5ea17
        at: 2026-01-15T12:01:18.243Z
        actor: key:admin
        action: key.create
        target: a726f8493276ab18
        detail:
          owner: cy
          label: null
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfeeoka000ze225df65300b
        at: 2026-01-15T12:00:49.114Z
        actor: key:admin
        action: key.create
        target: 6901759a2f256318
        detail:
          owner: bob
          label: Laptop
          role: member
          workspace: null
          assistants: null
          expires_at: null
      - id: 0mkfeecba000d283455b2bf32
        at: 2026-01-15T12:00:33.238Z
        actor: key:admin
        action: key.create
        target: 9e8d98156470f8ea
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
      id: ce5878024ad3c1cc
      at: 2026-01-15T12:00:30.694Z
      actor: key:admin
    restore:
      id: ce5878024ad3c1cc
      pages_done: 0
      started_at: 2026-01-15T12:00:30.814Z
      finished_at: 2026-01-15T12:00:30.997Z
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
