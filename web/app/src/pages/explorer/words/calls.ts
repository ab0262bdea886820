// What a transaction asks for, as words that follow "tried to". They claim nothing about what came of it.
import { type Action, appsAbi, appsAddress, vaultAbi, vaultAddress } from "@parlor-chain/sdk";
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  decodeFunctionData,
  erc20Abi,
  type Hex,
} from "viem";
import { plural, zbc } from "../../../shell/text.js";
import { type Line, say } from "./line.js";
import type { Names } from "./names.js";

type Acting = "payable" | "nonpayable";
type Wording<Of extends Abi> = {
  [Name in ContractFunctionName<Of, Acting>]: (
    args: ContractFunctionArgs<Of, Acting, Name>,
    n: Names,
    value: bigint,
  ) => Line;
};

const inGame =
  (verb: string) =>
  ([id]: readonly [bigint, ...unknown[]], n: Names): Line =>
    say`${verb} ${n.game(id)}`;
const play = (id: bigint, move: Hex, n: Names): Line =>
  say`${move === "0x" ? "take more time" : "move"} in ${n.game(id)}`;
const open = (game: number, stake: Line | string, n: Names): Line => say`start ${n.title(game)} for ${stake}`;

const apps: Wording<typeof appsAbi> = {
  openApp: ([terms], n) => open(terms.game, n.tokenSum(terms.stake, terms.token), n),
  createApp: ([game, , stake], n) => open(game, zbc(stake), n),
  createAppWithClock: ([game, , stake], n) => open(game, zbc(stake), n),
  hostApp: ([game, stake], n) => say`host ${n.title(game)} for ${zbc(stake)}`,
  joinApp: inGame("join"),
  joinAppWithKey: inGame("join"),
  closeApp: inGame("close"),
  declineApp: inGame("decline"),
  leaveApp: inGame("leave"),
  settleApp: inGame("post the moves of"),
  appMove: ([id, move], n) => play(id, move, n),
  appMoveAt: ([id, , move], n) => play(id, move, n),
  resignApp: inGame("resign from"),
  resignAppAt: inGame("resign from"),
  claimAppTimeout: inGame("claim a timeout in"),
  offerDraw: inGame("offer a draw in"),
  offerDrawAt: inGame("offer a draw in"),
  acceptTable: inGame("deal"),
  link: ([account], n) => say`link to ${n.encoded(account)}`,
  unlink: ([linked], n) => say`unlink ${n.address(linked)}`,
  linkSelf: () => say`link to its own keyless account`,
  grantLink: ([grantee], n) => say`let ${n.address(grantee)} link to it`,
  requestDraw: () => say`request a random draw`,
  deposit: ([account], n, value) => say`deposit ${zbc(value)}${account !== "0x" && say` for ${n.encoded(account)}`}`,
  withdraw: ([to, amount], n) => say`withdraw ${zbc(amount)} to ${n.address(to)}`,
  withdrawAll: ([to], n) => say`withdraw everything to ${n.address(to)}`,
  transfer: ([to, amount], n) => say`send ${zbc(amount)} to ${n.encoded(to)}`,
  fundPool: ([amount]) => say`give ${zbc(amount)} to the app pool`,
  relay: ([batch]) => say`relay ${plural(batch.length, "native transaction")}`,
  resolve: () => say`make the random draws that are due`,
  registerGame: ([rules], n) => say`register ${n.address(rules)} as a game`,
  fundBankroll: ([amount]) => say`put ${zbc(amount)} into its bankroll`,
  withdrawBankroll: ([amount]) => say`take ${zbc(amount)} out of its bankroll`,
  publishCommitments: ([commitments]) => say`offer ${plural(commitments.length, "round")} as a house`,
  withdrawCommitments: ([commitments]) => say`withdraw ${plural(commitments.length, "round")} as a house`,
  offerToDeal: () => say`change its offer to deal`,
  offerToDealForFee: () => say`change its offer to deal`,
  transferToken: ([token, to, amount], n) => say`send ${n.tokenSum(amount, token)} to ${n.encoded(to)}`,
  fundTokenPool: ([token, amount], n) => say`give ${n.tokenSum(amount, token)} to that token's app pool`,
  approveWithdrawal: ([token, to, amount], n) =>
    say`approve a withdrawal of ${n.tokenSum(amount, token)} to ${n.address(to)}`,
  creditToken: () => say`credit a token, as only the vault may`,
  debitToken: () => say`debit a token, as only the vault may`,
  debitApproved: () => say`debit a token, as only the vault may`,
};

const vault: Wording<typeof vaultAbi> = {
  deposit: ([token, amount], n) => say`deposit ${n.tokenSum(amount, token)}`,
  withdraw: ([token, to, amount], n) => say`withdraw ${n.tokenSum(amount, token)} to ${n.address(to)}`,
  withdrawFor: ([, account, to], n) => say`deliver tokens of ${n.encoded(account)} to ${n.address(to)}`,
};

const token = (address: Address): Wording<typeof erc20Abi> => ({
  transfer: ([to, amount], n) => say`send ${n.tokenSum(amount, address)} to ${n.address(to)}`,
  transferFrom: ([from, to], n) =>
    say`have ${n.address(address)} move tokens from ${n.address(from)} to ${n.address(to)}`,
  approve: ([spender], n) => say`have ${n.address(address)} let ${n.address(spender)} spend its tokens`,
});

/** The function that calldata names, with its arguments, or null if it fits none of the ABI's. */
export function readCall(abi: Abi, data: Hex): { functionName: string; args?: readonly unknown[] } | null {
  try {
    return decodeFunctionData({ abi, data });
  } catch {
    return null;
  }
}

/** A call that is known only by its address, coins and selector. */
export function plainCall(to: Address, data: Hex, value: bigint, n: Names): Line {
  const selector = data.length >= 10 && `function ${data.slice(0, 10)} of `;
  return say`${selector}${n.address(to)}${value > 0n && ` with ${zbc(value)}`}`;
}

export function callWords(to: Address | null, data: Hex, value: bigint, n: Names): Line {
  if (to === null) return say`create a contract`;
  if (data === "0x")
    return to === appsAddress ? say`deposit ${zbc(value)}` : say`send ${zbc(value)} to ${n.address(to)}`;
  const [abi, wording] =
    to === appsAddress ? [appsAbi, apps] : to === vaultAddress ? [vaultAbi, vault] : [erc20Abi, token(to)];
  const call = readCall(abi, data);
  const words =
    call && (wording as Record<string, (args: unknown, n: Names, value: bigint) => Line>)[call.functionName];
  return words ? words(call.args, n, value) : say`call ${plainCall(to, data, value, n)}`;
}

export function actionWords(action: Action, n: Names): Line {
  switch (action.type) {
    case "SendZBC":
      return say`send ${zbc(action.amount)} to ${n.meet(action.to)}`;
    case "CreateApp":
      return open(action.game, action.token ? `a stake in token number ${action.token.number}` : zbc(action.stake), n);
    case "JoinApp":
      return apps.joinApp([action.app], n, 0n);
    case "AppMove":
      return play(action.app, action.move, n);
    case "ResignApp":
      return apps.resignApp([action.app], n, 0n);
    case "ClaimAppTimeout":
      return apps.claimAppTimeout([action.app], n, 0n);
    case "Call":
      return callWords(appsAddress, action.data, 0n, n);
  }
}
