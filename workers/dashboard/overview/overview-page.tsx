import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Overview, Range } from "../../../schema/dashboard.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { count, duration, percent } from "../format.ts";
import { RunCards } from "../runs/run-cards.tsx";
import { useParam } from "../ui/filters.tsx";
import { Badge, When } from "../ui/marks.tsx";
import { Empty, Loaded } from "../ui/notices.tsx";
import { Page, Panel, Tabs } from "../ui/page.tsx";
import { Chart } from "./chart.tsx";
import { NextSteps } from "./next-steps.tsx";

/** The overview reads many rows, and D1 bills each. */
const REFRESH_MS = 30_000;
const RANGE_LINKS = Object.fromEntries(
  Range.options.map((range) => [range, withQuery("/", { range })]),
);

function Charts({ buckets, totals }: Overview): ReactNode {
  return (
    <div className="charts">
      <Chart
        title="Turns"
        headline={totals.turns.toLocaleString("en")}
        buckets={buckets}
        shape="bars"
        format={count}
        series={[{ label: "turns", tone: "accent", value: ({ turns }) => turns }]}
      />
      <Chart
        title="Errors"
        headline={`${totals.errors.toLocaleString("en")} (${percent(totals.errors / (totals.turns || 1))})`}
        buckets={buckets}
        shape="bars"
        format={count}
        series={[{ label: "failed turns", tone: "bad", value: ({ errors }) => errors }]}
      />
      <Chart
        title="Turn time, p50 / p95"
        headline={`${duration(totals.p50_ms)} / ${duration(totals.p95_ms)}`}
        buckets={buckets}
        shape="lines"
        format={duration}
        series={[
          { label: "p50", tone: "accent", value: ({ p50_ms }) => p50_ms },
          { label: "p95", tone: "second", value: ({ p95_ms }) => p95_ms },
        ]}
      />
      <Chart
        title="Tokens"
        headline={count(totals.input_tokens + totals.output_tokens)}
        buckets={buckets}
        shape="bars"
        format={count}
        series={[
          { label: "input", tone: "accent", value: ({ input_tokens }) => input_tokens },
          { label: "output", tone: "second", value: ({ output_tokens }) => output_tokens },
        ]}
      />
    </div>
  );
}

function UnwellServers({ unwell_servers }: Overview): ReactNode {
  if (unwell_servers.length === 0) return null;
  return (
    <Panel title="Unwell servers">
      <ul className="lines">
        {unwell_servers.map(({ slug, health }) => (
          <li key={slug} className="row">
            <Link className="name" href={path`/servers/${slug}`}>
              {slug}
            </Link>
            <Badge status={health.outcome} />
            <span className="error grow">{health.error}</span>
            <span className="muted">
              <When time={health.checked_at} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function OverviewPage(): ReactNode {
  const range = Range.catch("24h").parse(useParam("range")[0]);
  const overview = useResource<Overview>("/api/overview", {
    query: { range },
    refreshMs: REFRESH_MS,
  });
  const ranges = <Tabs label="Time range" links={RANGE_LINKS} current={range} />;
  return (
    <Page title="Overview" actions={overview.data?.setup.has_chats && ranges}>
      <Loaded from={overview}>
        {(data) => (
          <>
            <UnwellServers {...data} />
            {data.setup.has_chats ? (
              <>
                <Charts {...data} />
                <Panel
                  title="Slowest runs"
                  aside={<Link href="/runs?status=error">Failed runs</Link>}
                >
                  <RunCards
                    runs={data.slowest_runs}
                    empty={<Empty title="No runs in this range" />}
                  />
                </Panel>
              </>
            ) : (
              <NextSteps {...data.setup} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
