export * as battleship from "./battleship.js";
export { appsContract, parlorChain, parlorDev } from "./chain.js";
export * as chess from "./chess.js";
export { type ErrorCode, isRefusal, ParlorError } from "./errors.js";
export { type Bet, betPrize } from "./games/bets/bets.js";
export type { BetView, MinesView } from "./games/games.js";
export { type GameApp, type GameName, gameNumbers, isGame, isOver } from "./games/games.js";
export { decodeMove, encodeMove, type Moves } from "./games/moves.js";
export { type RulesRef, rulesAddress, rulesLabel, rulesName } from "./games/rules.js";
export { appsAbi, vaultAbi } from "./generated/abi.js";
export * as constants from "./generated/constants.js";
export { appsAddress, vaultAddress, weiPerUnit } from "./generated/constants.js";
export { contractGame, games } from "./generated/games.js";
export type {
  App,
  AppChannel,
  AppPage,
  BlockSeed,
  Board,
  ChainInfo,
  Channel,
  ChannelMove,
  ChannelNote,
  ChannelPosition,
  ChannelResult,
  ContractView,
  Drawing,
  DrawnCell,
  EntryKind,
  Exit,
  Faucet,
  FeeEstimate,
  GameClock,
  GameInfo,
  HistoryEntry,
  HistoryPage,
  House,
  HousePage,
  HouseTerms,
  Leaderboard,
  LedgerAccount,
  LegalMove,
  MovePage,
  Outcome,
  PlayedMove,
  PlayerPage,
  PlayerResult,
  Rating,
  Receipt,
  ResultPage,
  Rules,
  RulesPage,
  Status,
  Token,
  TokenBalance,
  TokenInfo,
  TokenPage,
  Treasury,
  Unrated,
  Verdict,
  View,
  Views,
} from "./generated/rpc.js";
export * as holdem from "./holdem.js";
export * as mines from "./mines.js";
export type { Actions, JoinOptions } from "./play/actions.js";
export type { ChannelStore } from "./play/channel/record.js";
export type { Seat, SeatOptions } from "./play/channel/seat.js";
export { formatFee, type PotTerms, splitPot } from "./play/fee.js";
export { type PatienceOptions, type Pending, submitRaw } from "./play/pending.js";
export { Player, type PlayerOptions } from "./play/player.js";
export { feeReserve, seatGas } from "./play/reserve.js";
export type { RoundTerms } from "./play/round.js";
export { type Admission, admission, bankBinds, bankLeft, exitOf, isExpired, isOut } from "./play/seats.js";
export { canChannel, type Terms } from "./play/terms.js";
export { type WalletOptions, WalletPlayer } from "./play/wallet.js";
export { joinWarnings } from "./play/warnings.js";
export { decodeRefusal, type Refusal, type RefusalName } from "./refusal.js";
export { type Client, type ConnectOptions, connect } from "./rpc/client.js";
export { type Clocks, type LiveGame, timeLeft, watchGame } from "./rpc/game.js";
export type { AppQuery, BlockRef, HistoryQuery, RatedGame, Transaction } from "./rpc/types.js";
export { type AppUpdate, type LobbyUpdate, type WatchOptions, watchApp, watchApps } from "./rpc/watch.js";
export * as shuffle from "./shuffle.js";
export { dieOf, drawOf, requestedDraw } from "./verify/draw.js";
export { verifySeed } from "./verify/seed.js";
export { type Account, accountId, decodeAccount, encodeAccount, parseAccount, type ZbcAddress } from "./zbc/account.js";
export type { Action } from "./zbc/action.js";
export { formatAmount, formatZbc, parseAmount, parseStake, parseZbc, unitOf } from "./zbc/amount.js";
export type { BitcoinAddress } from "./zbc/bitcoin.js";
export { outcomes } from "./zbc/channel.js";
export { inviteKeyOf, newInviteSecret, parseInviteSecret, signInvitation } from "./zbc/invitation.js";
export { keyFromSeed, signMessage, verifyMessage, type ZbcKey } from "./zbc/key.js";
export { type Link, linkText, type Scope, type SignedLink, scopes, signLink } from "./zbc/link.js";
export { devKey, keyFromMnemonic, mnemonicOf, newMnemonic } from "./zbc/mnemonic.js";
export { type KeyType, keyFromSecp256k1 } from "./zbc/secp256k1.js";
export { selfAccount, selfAddress } from "./zbc/self.js";
export { type Currency, type TokenRef, tokenAddress, tokenLabel } from "./zbc/token.js";
export {
  decodeTransaction,
  encodeTransaction,
  type NativeTransaction,
  plyMessage,
  signTransaction,
  transactionDigest,
  transactionHash,
  transactionId,
  verifyTransaction,
} from "./zbc/transaction.js";
export { readMnemonic } from "./zbc/words.js";
