// A transaction in words. What happened is told from its events and its receipt alone, and never from what it asked for.
import { appsAddress, decodeTransaction, type Transaction, vaultAddress } from "@parlor-chain/sdk";
import { decodeEventLog, erc20Abi, type Hex, zeroAddress } from "viem";
import { capital, plural, zbc } from "../../../shell/text.js";
import { actionWords, callWords, plainCall } from "./calls.js";
import { type Entry, type EvmEntry, type EvmReceipt, gasFee, isRelay, type NativeEntry } from "./entries.js";
import { eventWords, gameOf } from "./events.js";
import { type Line, quoted, say, transaction } from "./line.js";
import { eventOf, type Log, markOf } from "./logs.js";
import type { Names } from "./names.js";

export type Status = "pending" | "dropped" | "applied" | "refused" | "reverted";

export interface Story {
  entry: Entry;
  status: Status;
  sender: Line;
  /** Whole sentences. */
  lines: Line[];
  fee: string;
}

/** An allowance from here up is meant to have no end. */
const unlimited = 2n ** 255n;

/** One transaction can log tens of thousands of other contracts' events, which is more than a page can draw. */
const mostStrangers = 100;

/** An ERC-20 event is only its contract's claim, and is worded as one. */
function tokenWords(log: Log, n: Names): Line | null {
  try {
    const { eventName, args } = decodeEventLog({ abi: erc20Abi, topics: log.topics, data: log.data });
    const sum =
      args.value >= unlimited
        ? say`an unlimited sum of ${n.address(log.address)}`
        : n.tokenSum(args.value, log.address);
    if (eventName === "Approval")
      return say`By the token's own log, ${n.address(args.owner)} let ${n.address(args.spender)} spend ${sum}`;
    if (args.from === zeroAddress) return say`By the token's own log, ${sum} was made for ${n.address(args.to)}`;
    return say`By the token's own log, ${n.address(args.from)} sent ${sum} to ${n.address(args.to)}`;
  } catch {
    return null;
  }
}

/** With `game`, only that game's events are told. */
function logWords(logs: Log[], n: Names, game?: bigint): Line[] {
  const events = logs.map(eventOf);
  const all = events.filter((event) => event !== null);
  const unread = new Map<Hex, number>();
  let strangers = 0;
  const lines = logs.map((log, i) => {
    const event = events[i];
    if (game !== undefined && (!event || gameOf(event) !== game)) return null;
    if (event) return eventWords(event, all, n);
    if (++strangers > mostStrangers) return null;
    const line = tokenWords(log, n);
    if (!line) unread.set(log.address, (unread.get(log.address) ?? 0) + 1);
    return line;
  });
  const rest = [...unread].map(
    ([at, count]) => say`${n.address(at)} logged ${plural(count, "event")} that this page cannot read`,
  );
  if (strangers > mostStrangers) {
    const more = plural(strangers - mostStrangers, "more event");
    rest.push(say`Contracts logged ${more}, shown only in the transaction's raw details`);
  }
  return [...lines.filter((line) => line !== null), ...rest];
}

function nativeAim({ raw }: Transaction, n: Names): Line {
  try {
    if (raw) return actionWords(decodeTransaction(raw).action, n);
  } catch {
    // The node may read forms that this page does not.
  }
  return say`do something that this page cannot read`;
}

const noChange = (sender: Line, aim: Line): Line => say`${sender} asked to ${aim}, and the chain logged no change`;

function nativeStory({ tx, ran }: NativeEntry, n: Names, game?: bigint): Omit<Story, "entry"> {
  const sender = tx.sender ? n.meet(tx.sender) : ran ? n.who(ran.mark.args.accountId) : say`somebody`;
  // A reason can hold the words of a game's author.
  const reason = quoted(tx.reason.replace(/\bapp (?=\d)/g, "game "), 300);
  if (!ran) {
    const aim = nativeAim(tx, n);
    return tx.status === "dropped"
      ? {
          status: "dropped",
          sender,
          fee: "none",
          lines: [say`${sender} tried to ${aim}, but this node dropped that: ${reason}`],
        }
      : { status: "pending", sender, fee: `${zbc(tx.fee ?? 0n)} offered`, lines: [waiting(sender, aim)] };
  }
  if (ran.mark.eventName === "NativeNoOp") {
    const lines = [say`${sender} tried to ${nativeAim(tx, n)}, and was refused: ${reason}`];
    return { status: "refused", sender, fee: "none", lines };
  }
  const lines = ran.logs
    ? logWords(ran.logs, n, game)
    : [say`A contract relayed this for ${sender}, so what it did is told with ${transaction(ran.relay)}`];
  if (lines.length === 0) lines.push(noChange(sender, nativeAim(tx, n)));
  return { status: "applied", sender, fee: zbc(ran.mark.args.fee), lines };
}

function waiting(sender: Line, aim: Line): Line {
  return say`${sender} asks to ${aim}. That is not in a block yet, and may still fail`;
}

/** What a transaction that succeeded did apart from its events. Parlor's own contracts log all that they do. */
function deed({ tx, refund }: EvmEntry, receipt: EvmReceipt, sender: Line, n: Names): Line[] {
  const value = BigInt(tx.value);
  if (receipt.contractAddress) {
    return [
      say`${sender} created the contract ${n.address(receipt.contractAddress)}${value > 0n && ` with ${zbc(value)}`}`,
    ];
  }
  const carried = isRelay(tx) ? receipt.logs.filter(markOf).length : 0;
  if (carried > 0) return [say`${sender} relayed ${plural(carried, "native transaction")}`];
  if (!tx.to || tx.to === appsAddress || tx.to === vaultAddress) return [];
  if (tx.input !== "0x") return [say`${sender} called ${plainCall(tx.to, tx.input, value, n)}`];
  const why = !!refund && say`, to refund the fee of the failed move ${transaction(refund.of)}`;
  return [say`${sender} sent ${zbc(value)} to ${n.address(tx.to)}${why}`];
}

function evmStory(entry: EvmEntry, n: Names, game?: bigint): Omit<Story, "entry"> {
  const { tx, receipt, logs, refund } = entry;
  const sender = n.address(tx.from);
  const aim = (): Line => callWords(tx.to, tx.input, BigInt(tx.value), n);
  if (!receipt) return { status: "pending", sender, fee: "not paid yet", lines: [waiting(sender, aim())] };
  const fee = `${zbc(gasFee(receipt))}${refund?.of === tx.hash ? ", refunded" : ""}`;
  // These take effect even if the call reverts.
  const delegations = tx.authorizationList?.length
    ? [say`It carried ${plural(tx.authorizationList.length, "request")} to set an account's code (EIP-7702)`]
    : [];
  if (receipt.status !== "0x1") {
    const spent = BigInt(receipt.gasUsed) === BigInt(tx.gas) && ", having used all its gas";
    return {
      status: "reverted",
      sender,
      fee,
      lines: [say`${sender} tried to ${aim()}, and that failed${spent}`, ...delegations],
    };
  }
  // A link names its account only in the call, and wording that makes the account known.
  const asked = tx.to === appsAddress && !isRelay(tx) ? aim() : null;
  const lines = [...deed(entry, receipt, sender, n), ...logWords(logs, n, game)];
  if (lines.length === 0) lines.push(noChange(sender, asked ?? aim()));
  return { status: "applied", sender, fee, lines: [...lines, ...delegations] };
}

function finish([first = "", ...rest]: Line): Line {
  if (typeof first === "string") return [capital(first), ...rest, "."];
  return ["text" in first ? { ...first, text: capital(first.text) } : first, ...rest, "."];
}

/** With `game`, the events of other games are left out. */
export function storyOf(entry: Entry, names: Names, game?: bigint): Story {
  const story = entry.kind === "native" ? nativeStory(entry, names, game) : evmStory(entry, names, game);
  return { ...story, entry, lines: story.lines.map(finish) };
}
