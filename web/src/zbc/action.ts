import { concatBytes, type Hex } from "viem";
import { badInput } from "../errors.js";
import { maxAmount, weiPerUnit } from "../generated/constants.js";
import { type Account, readAccount, writeAccount } from "./account.js";
import { toUnits } from "./amount.js";
import { bytesOf, prefixed, type Reader, uint, whole } from "./bytes.js";

/** What a native transaction does. Amounts are wei. */
export type Action =
  | { type: "SendZBC"; to: Account; amount: bigint }
  | {
      type: "CreateApp";
      game: number;
      stake: bigint;
      /** A stake in the token of this number, counted in its `unitOf`. `stake` is then 0. */
      token?: { number: bigint; units: bigint };
      seats: number;
      params?: Hex;
      opponent?: Account;
      channel?: boolean;
      /** Writes a channel byte of 00 where `channel` is not set. It means the same as no byte. */
      channelZero?: boolean;
    }
  | { type: "JoinApp" | "ResignApp" | "ClaimAppTimeout"; app: bigint }
  | { type: "AppMove"; app: bigint; move: Hex }
  | { type: "Call"; data: Hex };

export const typeNumbers: Record<Action["type"], number> = {
  SendZBC: 1,
  CreateApp: 24,
  JoinApp: 25,
  AppMove: 26,
  ResignApp: 27,
  ClaimAppTimeout: 28,
  Call: 28672,
};

export function writeAmount(wei: bigint, field: string): Uint8Array {
  return uint(toUnits(wei, field), 8, field);
}

export function readAmount(reader: Reader, field: string): bigint {
  const units = BigInt.asIntN(64, reader.u64(field));
  if (units < 0n) throw badInput(`the ${field} is negative`);
  return units * weiPerUnit;
}

export function writeBody(action: Action): Uint8Array {
  switch (action.type) {
    case "SendZBC":
      return writeAmount(action.amount, "amount");
    case "CreateApp":
      if (action.token && (action.stake !== 0n || action.token.number < 1n))
        throw badInput("a stake in a token needs its number, from 1, and a `stake` of 0");
      return concatBytes([
        uint(action.game, 1, "game"),
        uint(whole(action.token?.number ?? 0n, maxAmount, "token"), 8, "token"),
        action.token
          ? uint(whole(action.token.units, maxAmount, "stake"), 8, "stake")
          : writeAmount(action.stake, "stake"),
        uint(action.seats, 1, "number of seats"),
        prefixed(bytesOf(action.params ?? "0x", "params"), 2, "params"),
        action.opponent === undefined ? new Uint8Array() : writeAccount(action.opponent),
        action.channel || action.channelZero ? Uint8Array.of(action.channel ? 1 : 0) : new Uint8Array(),
      ]);
    case "AppMove":
      return concatBytes([uint(action.app, 8, "app ID"), prefixed(bytesOf(action.move, "move"), 2, "move")]);
    case "Call":
      return bytesOf(action.data, "calldata");
    default:
      return uint(action.app, 8, "app ID");
  }
}

export function typeOfNumber(number: number): Action["type"] {
  const type = (Object.keys(typeNumbers) as Action["type"][]).find((name) => typeNumbers[name] === number);
  if (!type) throw badInput(`unknown transaction type ${number}`);
  return type;
}

/** Reads the body of any type but SendZBC, whose recipient lies outside it. */
export function readBody(type: Exclude<Action["type"], "SendZBC">, body: Reader): Action {
  switch (type) {
    case "CreateApp": {
      const game = body.uint(1, "game");
      const number = body.u64("token");
      if (number > maxAmount) throw badInput("the token is negative");
      const wei = readAmount(body, "stake");
      const staked = number === 0n ? { stake: wei } : { stake: 0n, token: { number, units: wei / weiPerUnit } };
      const action = { type, game, ...staked, seats: body.uint(1, "seats"), params: body.prefixed(2, "params") };
      // No account is 1 byte long.
      const named = body.left > 1 ? { ...action, opponent: readAccount(body, "opponent") } : action;
      if (body.left !== 1) return named;
      const asks = whole(body.uint(1, "channel"), 1, "channel byte") === 1;
      return asks ? { ...named, channel: true } : { ...named, channelZero: true };
    }
    case "AppMove":
      return { type, app: body.u64("app ID"), move: body.prefixed(2, "move") };
    case "Call":
      return { type, data: body.rest() };
    default:
      return { type, app: body.u64("app ID") };
  }
}
