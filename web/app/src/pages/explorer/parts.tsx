// What the explorer's pages share.
import type { Account } from "@parlor-chain/sdk";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { exploreLink } from "../../shell/explore.js";
import { useTitle } from "../../ui/hooks.js";
import { Problem } from "../../ui/Problem.js";
import { Who } from "../../ui/Who.js";
import type { Line } from "./words/line.js";

/** A page's first card. Its heading takes the focus, so that a screen reader says where a link has led. */
export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <section class="card stack">
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </section>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Waiting({ done, error }: { done: boolean; error?: string }): JSX.Element {
  return done || error ? <Problem error={error} /> : <p class="muted">Loading…</p>;
}

/** A row of a `facts` list. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function Holder({ account }: { account: Account }): JSX.Element {
  return <Who account={account} link={exploreLink("account", account)} />;
}

export function BlockLink({ number }: { number: bigint }): JSX.Element {
  return <a href={exploreLink("block", number)}>Block {String(number)}</a>;
}

export function Time({ seconds }: { seconds: number }): JSX.Element {
  const date = new Date(seconds * 1000);
  return <span>{date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" })}</span>;
}

export function Words({ line }: { line: Line }): JSX.Element {
  const parts = line.map((part, i) => {
    if (typeof part === "string") return part;
    return "account" in part ? (
      <Holder key={i} account={part.account} />
    ) : (
      <a key={i} href={part.link}>
        {part.text}
      </a>
    );
  });
  return <>{parts}</>;
}

/** The node's own data, folded away. */
export function Raw({ data }: { data: unknown }): JSX.Element {
  const text = JSON.stringify(data, (_, value) => (typeof value === "bigint" ? String(value) : value), 2);
  return (
    <details>
      <summary>Raw details</summary>
      <pre class="well mono explorer-raw">{text}</pre>
    </details>
  );
}
