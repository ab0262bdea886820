import type { Account } from "@parlor-chain/sdk";
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** What follows `#`: `#/app/7?ply=3` has the path `["app", "7"]`. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

export interface Page {
  /** Its name in the masthead, if it is to be there. */
  menu?: string;
  /** The module's default export is the page. */
  load(): Promise<{ default: ComponentType<{ route: Route }> }>;
}

function current(): Route {
  const [path = "", ...query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
}

export const route = signal(current());

// This comes as the address changes. "hashchange" comes later, and the old page would take keys and clicks until then.
addEventListener("popstate", () => {
  route.value = current();
});

/** Goes to a link such as `#/app/7`. With `replace`, Back skips the page that is left. */
export function go(link: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) location.replace(link);
  else location.assign(link);
}

export function appLink(id: bigint): string {
  return `#/app/${id}`;
}

export function playerLink(account: Account): string {
  return `#/player/${account}`;
}

/** The page for signing in, which then returns to this one. */
export function signInLink(): string {
  const { path, query } = route.value;
  const next = path[0] === "account" ? query.get("next") : `${path.join("/")}${query.size > 0 ? `?${query}` : ""}`;
  return `#/account?${new URLSearchParams({ next: next ?? "" })}`;
}
