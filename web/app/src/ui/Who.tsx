import { type Account, type App, accountId, selfAddress } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { playerLink } from "../shell/route.js";
import { shortAccount } from "../shell/text.js";
import { Rated } from "./Rated.js";

/** A mirrored pattern of pips that an account always gets, so that it is known at a glance. */
export function Avatar({ account, size = 20 }: { account: Account; size?: number }): JSX.Element {
  const bits = useMemo(() => Number.parseInt(accountId(account).slice(2, 10), 16), [account]);
  const hue = (bits >>> 16) % 360;
  const pips = [0, 1, 2, 3].flatMap((row) =>
    [0, 1, 2, 3].map((column) => {
      const large = (bits >>> (row * 2 + Math.min(column, 3 - column))) & 1;
      return <circle key={`${row} ${column}`} cx={4.6 + column * 3.6} cy={4.6 + row * 3.6} r={large ? 1.6 : 0.5} />;
    }),
  );
  return (
    <svg class="avatar" width={size} height={size} viewBox="0 0 20 20" aria-hidden="true">
      <rect width="20" height="20" fill={`oklch(52% 0.1 ${hue})`} />
      <g fill={`oklch(94% 0.04 ${hue})`}>{pips}</g>
    </svg>
  );
}

interface WhoProps {
  account: Account;
  /** Adds the account's rating at this app's game. */
  app?: App;
  /** For inside a link or a label, where it must not be a link itself. */
  plain?: boolean;
  /** Where it leads, in place of the player's page. */
  link?: string;
}

/** An account in brief, as a link to its page. */
export function Who({ account, app, plain, link = playerLink(account) }: WhoProps): JSX.Element {
  const owner = useMemo(() => selfAddress(account), [account]);
  const Tag = plain ? "span" : "a";
  return (
    <Tag
      class="who"
      href={plain ? undefined : link}
      title={owner ? `${account}, the keyless account of ${owner}` : account}
    >
      <Avatar account={account} />
      {shortAccount(account)}
      {app && <Rated account={account} app={app} />}
    </Tag>
  );
}
