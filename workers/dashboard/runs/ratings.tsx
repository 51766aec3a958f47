import type { ReactNode } from "react";
import { Link } from "wouter";
import { type Feedback, Rating, type VersionFeedback } from "../../../schema/feedback.ts";
import { path, withQuery } from "../api/client.ts";
import { useResource } from "../api/queries.ts";
import { nameOf } from "../format.ts";
import { Icon } from "../ui/icon.tsx";
import { When } from "../ui/marks.tsx";
import { Panel } from "../ui/page.tsx";
import "./ratings.css";

export const RATINGS: Record<Rating, string> = { up: "Thumbs up", down: "Thumbs down" };

function Thumb({ rating, count }: { rating: Rating; count?: number }): ReactNode {
  const label = count === undefined ? RATINGS[rating] : `${RATINGS[rating]}: ${count}`;
  return (
    <span className={`rating rating-${rating}`} role="img" aria-label={label} title={label}>
      <Icon name={rating} />
      {count}
    </span>
  );
}

export function RatingCounts({ feedback = [] }: { feedback?: Feedback[] }): ReactNode {
  return Rating.options.map((rating) => {
    const { length } = feedback.filter((each) => each.rating === rating);
    return length > 0 && <Thumb key={rating} rating={rating} count={length} />;
  });
}

export function FeedbackPanel({ feedback }: { feedback?: Feedback[] }): ReactNode {
  if (!feedback) return null;
  return (
    <Panel title="Feedback">
      <ul className="lines">
        {feedback.map(({ actor, rating, comment, updated_at }) => (
          <li key={actor}>
            <div className="byline">
              <Thumb rating={rating} />
              <strong className="clip">{nameOf(actor)}</strong>
              <When time={updated_at} />
            </div>
            {comment && <p className="plain">{comment}</p>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Each count leads to its runs. All versions share one read. */
export function VersionRatings({ slug, version }: { slug: string; version: number }): ReactNode {
  const { data, error } = useResource<VersionFeedback>(path`/api/assistants/${slug}/feedback`, {
    refreshMs: false,
  });
  if (error && !data) return <small>Feedback unknown</small>;
  const counts = data?.versions.find((each) => each.version === version);
  return (
    counts &&
    Rating.options.map((feedback) => (
      <Link
        key={feedback}
        href={withQuery("/runs", { assistant: slug, assistant_version: version, feedback })}
      >
        <Thumb rating={feedback} count={counts[feedback]} />
      </Link>
    ))
  );
}
