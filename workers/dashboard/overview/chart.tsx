import { type ReactNode, useState } from "react";
import type { Overview } from "../../../schema/dashboard.ts";
import { DAY_MS } from "../../../schema/time.ts";
import "./chart.css";

type Bucket = Overview["buckets"][number];

interface Series {
  label: string;
  tone: "accent" | "second" | "bad";
  /** Null leaves a gap. */
  value: (bucket: Bucket) => number | null;
}

interface ChartProps {
  title: string;
  headline: string;
  buckets: Bucket[];
  /** Bars are stacked, the first at the bottom. */
  shape: "bars" | "lines";
  series: Series[];
  format: (value: number) => string;
}

/** The top of the scale: a round, even number, so that its half is round too. */
function ceilingOf(max: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(2, max)));
  const steps = [1, 2, 3, 4, 6, 8, 10].map((step) => step * unit);
  return steps.find((top) => top >= max && top % 2 === 0) ?? max;
}

/** In a box one unit wide for each bucket, and 100 high. */
function linePath(heights: (number | null)[]): string {
  const move = (index: number): string => (typeof heights[index - 1] === "number" ? "L" : "M");
  return heights
    .map((height, index) =>
      height === null ? "" : `${move(index)}${index + 0.5} ${100 - height}h0`,
    )
    .join("");
}

function Shapes({ buckets, shape, series, top }: ChartProps & { top: number }): ReactNode {
  const floors = buckets.map(() => 100);
  return series.map(({ label, tone, value }) => {
    const heights = buckets
      .map(value)
      .map((amount) => (amount === null ? null : (100 * amount) / top));
    if (shape === "lines") {
      const line = linePath(heights);
      return (
        <g key={label} className={`tone-${tone}`}>
          <path className="line" d={line} />
          <path className="line dots" d={line.replaceAll("L", "M")} />
        </g>
      );
    }
    const bars = heights.map((height, index) => {
      const floor = floors[index] ?? 100;
      floors[index] = floor - (height ?? 0);
      return `M${index + 0.14} ${floor}h.72v${-(height ?? 0)}h-.72z`;
    });
    return <path key={label} className={`bars tone-${tone}`} d={bars.join("")} />;
  });
}

/** The pointer or the arrow keys pick a bucket, whose values the legend then gives. */
export function Chart(props: ChartProps): ReactNode {
  const { title, headline, buckets, shape, series, format } = props;
  const [picked, setPicked] = useState<number | null>(null);
  const last = buckets.length - 1;
  const pick = (index: number): void => setPicked(Math.max(0, Math.min(last, index)));
  const bucket = picked === null ? undefined : buckets[picked];

  const peaks = buckets.map((each) => {
    const values = series.map(({ value }) => value(each) ?? 0);
    return shape === "bars" ? values.reduce((sum, value) => sum + value) : Math.max(...values);
  });
  const top = ceilingOf(Math.max(...peaks));
  const spansDays = Date.now() - Date.parse(buckets[0]?.start ?? "") > 2 * DAY_MS;
  const day = { month: "short", day: "numeric" } as const;
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  const timeOf = (
    index: number,
    parts: Intl.DateTimeFormatOptions = spansDays ? day : clock,
  ): string => new Date(buckets[index]?.start ?? 0).toLocaleString(undefined, parts);
  const reading = ({ label, value }: Series): string => {
    const amount = bucket && value(bucket);
    return amount === undefined ? label : `${label} ${amount === null ? "–" : format(amount)}`;
  };
  const moment = timeOf(picked ?? last, { ...day, ...clock });

  return (
    <section className="panel chart" aria-label={title}>
      <div className="chart-head">
        <h2>{title}</h2>
        <span className="muted">{bucket && moment}</span>
        <strong>{headline}</strong>
        <span className="row">
          {series.map((each) => (
            <span key={each.label} className={`legend tone-${each.tone}`}>
              <i className="swatch" /> {reading(each)}
            </span>
          ))}
        </span>
      </div>
      <div className="scale" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{value === 0 ? 0 : format(value)}</span>
        ))}
      </div>
      <div
        className="plot"
        role="slider"
        tabIndex={0}
        aria-label={`${title} over time`}
        aria-valuemax={last}
        aria-valuenow={picked ?? last}
        aria-valuetext={`${moment}: ${series.map(reading).join(", ")}`}
        onFocus={() => pick(picked ?? last)}
        onBlur={() => setPicked(null)}
        onPointerLeave={() => setPicked(null)}
        onPointerMove={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          pick(Math.floor(((clientX - left) / width) * buckets.length));
        }}
        onKeyDown={({ key }) =>
          pick((picked ?? last) + Number(key === "ArrowRight") - Number(key === "ArrowLeft"))
        }
      >
        <svg viewBox={`0 0 ${buckets.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {picked !== null && <rect x={picked} width={1} height={100} />}
          <path
            className="rules"
            d={[0, 50, 100].map((y) => `M0 ${y}H${buckets.length}`).join("")}
          />
          <Shapes {...props} top={top} />
        </svg>
      </div>
      <div className="times" aria-hidden="true">
        <span>{timeOf(0)}</span>
        <span>{timeOf(Math.round(last / 2))}</span>
        <span>now</span>
      </div>
    </section>
  );
}
