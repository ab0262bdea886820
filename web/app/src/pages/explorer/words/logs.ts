import { appsAbi, appsAddress } from "@parlor-chain/sdk";
import { type ContractEventName, decodeEventLog, type Hex, type RpcLog, toEventSelector } from "viem";

export type Log = Pick<RpcLog, "address" | "topics" | "data">;
export type EventName = ContractEventName<typeof appsAbi>;
export type Event = ReturnType<typeof decodeEventLog<typeof appsAbi, undefined, Hex[], Hex, true>>;
export type Args<Name extends EventName> = Extract<Event, { eventName: Name }>["args"];

// Given the whole ABI, viem would hash every signature again for each log.
const events = appsAbi.filter((item) => item.type === "event");
const byTopic = new Map(events.map((event) => [toEventSelector(event), event]));

export function topicsOf(...names: EventName[]): Hex[] {
  return [...byTopic].filter(([, { name }]) => names.includes(name)).map(([topic]) => topic);
}

/** Parlor's event in a log, or null. Any contract can log the same bytes, so only the gateway's count. */
export function eventOf({ address, topics, data }: Log): Event | null {
  const event = address === appsAddress && topics[0] && byTopic.get(topics[0]);
  return event ? (decodeEventLog({ abi: [event], topics, data }) as Event) : null;
}

/** The event that closes a native transaction's own. */
export type Mark = Extract<Event, { eventName: "NativeApplied" | "NativeNoOp" }>;

const markTopics = topicsOf("NativeApplied", "NativeNoOp");

export function markOf(log: Log): Mark | null {
  return markTopics.includes(log.topics[0] ?? "0x") ? (eventOf(log) as Mark | null) : null;
}
