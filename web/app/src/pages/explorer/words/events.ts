// What each event of IApps says, in words.
import { constants, formatFee, outcomes, selfAccount } from "@parlor-chain/sdk";
import { getAddress, size, zeroHash } from "viem";
import { plural, zbc } from "../../../shell/text.js";
import { joined, type Line, quoted, say, transaction } from "./line.js";
import type { Args, Event, EventName } from "./logs.js";
import type { Names } from "./names.js";

/** The events of the same transaction and the same game, by name. */
type Beside = <Name extends EventName>(name: Name) => Args<Name>[];

/** Null is for an event that another's words cover. */
type Wording = { [Name in EventName]: ((e: Args<Name>, n: Names, beside: Beside) => Line | null) | null };

const until = (expires: bigint): string => (expires === 0n ? "" : `, until block ${expires}`);
const quitting = (outcome: number): string => (outcome === outcomes.timeout ? "ran out of time in" : "resigned from");
/** By outcome, the reason that adds nothing to it. An author can give a win any reason, even one of these. */
const plainEndings: Record<number, string> = { [outcomes.resign]: "resignation", [outcomes.timeout]: "out of time" };

function finished({ id, outcome, seat, rake, reason }: Args<"AppFinished">, n: Names, beside: Beside): Line {
  const [app, game, paid] = [n.apps.find(id), n.game(id), beside("Paid")];
  const why = reason && `: ${app?.rules ? quoted(reason) : reason}`;
  const ending = (): Line => {
    if (outcome === outcomes.draw) return say`${game} ended in a draw${why}`;
    if (app?.seatCount === 1 && app.outcome === "loss") return say`${n.seat(id, 0)} lost ${game}${why}`;
    const quit = app?.seats[seat] && reason === plainEndings[outcome];
    return quit ? say`${n.seat(id, seat)} ${quitting(outcome)} ${game}` : say`${game} ended${why}`;
  };
  const winners = paid.length === 0 ? (app?.winners ?? []).map((winner) => n.seat(id, winner)) : [];
  const raked = rake > 0n && paid.length !== 1 && `; rake ${n.sum(rake, id)}`;
  return say`${ending()}${winners.length > 0 && say`; ${joined(winners)} won`}${raked}`;
}

function paid({ id, accountId, seat, amount }: Args<"Paid">, n: Names, beside: Beside): Line {
  const rake = beside("Paid").length === 1 ? (beside("AppFinished")[0]?.rake ?? 0n) : 0n;
  const [verb, of] = n.apps.find(id)?.winners.includes(seat) ? ["won", "in"] : ["was paid", "from"];
  return say`${n.who(accountId)} ${verb} ${n.sum(amount, id)} ${of} ${n.game(id)}${rake > 0n && `; rake ${n.sum(rake, id)}`}`;
}

function created(e: Args<"AppCreated">, n: Names, beside: Beside): Line | null {
  // A bet or a round of Mines is told as its stake.
  if (beside("BetPlaced").length + beside("RoundOpened").length > 0) return null;
  const stake = e.stake === 0n ? "no stake" : `${n.sum(e.stake, e.id)} a seat`;
  const invited = e.invited.length > 0 && say`, inviting ${joined(e.invited.map((guest) => n.encoded(guest)))}`;
  return say`${n.who(e.accountId)} ${e.hosted ? "hosted" : "opened"} ${n.game(e.id)} for ${stake}${invited}`;
}

function seated({ id, account, stake }: Args<"AppJoined">, n: Names, beside: Beside): Line {
  const [who, [bet], [round]] = [n.encoded(account), beside("BetPlaced"), beside("RoundOpened")];
  if (round) return say`${who} staked ${n.sum(stake, id)} on ${n.game(id)}, against the house ${n.who(round.houseId)}`;
  if (!bet) return say`${who} joined ${n.game(id)}${stake > 0n && ` with ${n.sum(stake, id)}`}`;
  const view = n.apps.find(id)?.view;
  const on = !!view && "bet" in view && ` on ${view.bet}`;
  return say`${who} bet ${n.sum(stake, id)}${on} in ${n.game(id)}, for a prize of ${n.sum(bet.prize, id)}`;
}

function moved({ id, accountId, ply }: Args<"AppMoved">, n: Names): Line {
  const who = accountId === zeroHash ? "The chain" : n.who(accountId);
  return say`${who} made move ${ply + 1} in ${n.game(id)}${n.notation(id, ply)}`;
}

function rolled({ id, draw }: Args<"MoveResolved">, n: Names): Line {
  const ply = n.rolls.find(id);
  const move = ply === null ? null : n.moves.find(`${id}/${ply}`);
  if (move?.draw !== draw) return say`A random draw was made for ${n.game(id)}`;
  return say`${n.seat(id, move.seat)} made move ${move.ply + 1} in ${n.game(id)}${n.notation(id, move.ply)}`;
}

function drawOffered(e: Args<"DrawOffered">, n: Names, beside: Beside): Line {
  const accepts = beside("AppFinished")[0]?.outcome === outcomes.draw && beside("DrawOffered").at(-1) === e;
  return say`${n.who(e.accountId)} ${accepts ? "accepted" : "offered"} a draw in ${n.game(e.id)}`;
}

function linked({ accountId, linked, scope, expires }: Args<"Linked">, n: Names): Line {
  n.meet(selfAccount(getAddress(linked)));
  const power = scope === constants.scopeFull ? "play and spend" : "play, but not spend";
  return say`${n.address(linked)} was linked to ${n.who(accountId)}, to ${power}${until(expires)}`;
}

const wording: Wording = {
  Allocated: (e, n) => say`${e.account === "0x" ? "The app pool" : n.encoded(e.account)} began with ${zbc(e.amount)}`,
  Deposited: (e, n) => say`${n.address(e.from)} deposited ${zbc(e.amount)} for ${n.encoded(e.account)}`,
  Withdrawn: (e, n) => say`${n.who(e.accountId)} withdrew ${zbc(e.amount)} to ${n.address(e.to)}`,
  Transferred: (e, n) => say`${n.who(e.fromId)} sent ${zbc(e.amount)} to ${n.encoded(e.to)}`,
  PoolFunded: (e, n) => say`${n.who(e.accountId)} gave ${zbc(e.amount)} to the app pool`,
  FeesCollected: (e, n) => say`${n.address(e.relayer)} earned ${zbc(e.amount)} in fees`,
  NativeApplied: (e, n) => say`Native transaction ${transaction(e.hash)} of ${n.who(e.accountId)} was applied`,
  NativeNoOp: (e, n) => say`Native transaction ${transaction(e.hash)} of ${n.who(e.accountId)} was refused`,

  TokenAdded: (e, n) => say`The token at ${n.address(e.token)} became token number ${e.number}`,
  TokenDeposited: (e, n) =>
    say`${n.address(e.from)} deposited ${n.tokenSum(e.amount, e.token)} for ${n.encoded(e.account)}`,
  TokenWithdrawn: (e, n) => say`${n.who(e.accountId)} withdrew ${n.tokenSum(e.amount, e.token)} to ${n.address(e.to)}`,
  TokenTransferred: (e, n) => say`${n.who(e.fromId)} sent ${n.tokenSum(e.amount, e.token)} to ${n.encoded(e.to)}`,
  TokenPoolFunded: (e, n) => say`${n.who(e.accountId)} gave ${n.tokenSum(e.amount, e.token)} to that token's app pool`,
  WithdrawalApproved: (e, n) =>
    say`${n.encoded(e.account)} set its approved withdrawal to ${n.address(e.to)} at ${n.tokenSum(e.amount, e.token)}`,

  Linked: linked,
  Unlinked: (e, n) => say`${n.address(e.linked)} was unlinked from ${n.who(e.accountId)}`,
  LinkGranted: (e, n) => say`${n.who(e.accountId)} let ${n.address(e.grantee)} link to it, to play${until(e.expires)}`,
  GrantRevoked: (e, n) => say`${n.who(e.accountId)} took back its offer of a link to ${n.address(e.grantee)}`,
  DrawRequested: (e) => say`Random draw ${e.drawId} was requested, to take the seed of block ${e.seedBlock}`,
  DrawsSeeded: (e) => say`The random draws that waited for block ${e.seedBlock} became ready`,
  GameRegistered: (e, n) => say`The contract ${n.address(e.rules)} was registered as a game called ${quoted(e.name)}`,

  AppCreated: created,
  TermsSet: null,
  RulesSet: null,
  StakedInToken: null,
  ChannelOpened: null,
  StateChanged: null,
  HostFeeSet: (e, n) => say`${n.encoded(e.account)} is to have a host's fee of ${formatFee(e.feeBps)}`,
  AppJoined: seated,
  AppLeft: (e, n) =>
    say`${n.who(e.accountId)} left ${n.game(e.id)}${e.stake > 0n && `, and had ${n.sum(e.stake, e.id)} back`}`,
  AppDeclined: (e, n) => say`${n.who(e.accountId)} declined ${n.game(e.id)}`,
  AppClosed: (e, n) => say`${n.game(e.id)} was closed before it began`,
  AppStarted: (e, n, beside) => (beside("AppCreated").length > 0 ? null : say`${n.game(e.id)} began`),
  FirstSeatDrawn: (e, n) => say`${n.seat(e.id, e.seat)} was drawn as the first seat in ${n.game(e.id)}`,
  AppMoved: moved,
  MoveStored: (e, n) => say`${n.who(e.accountId)} sent move ${e.ply + 1} in ${n.game(e.id)}, to wait for its dice`,
  MoveResolved: rolled,
  MoveDiscarded: (e, n) => say`The move that waited for dice in ${n.game(e.id)} was discarded`,
  KeptAlive: (e, n) => say`${n.who(e.accountId)} took more time in ${n.game(e.id)}, until block ${e.deadline}`,
  DrawOffered: drawOffered,
  SeatOut: (e, n) => say`${n.seat(e.id, e.seat)} ${quitting(e.outcome)} ${n.game(e.id)}, and is out`,
  AppFinished: finished,
  WinnersNamed: null,
  Paid: paid,
  HostFeePaid: (e, n) =>
    say`${n.who(e.accountId)} earned a host's fee of ${n.sum(e.amount, e.id)} from ${n.game(e.id)}`,
  TreasuryPaid: (e, n) => say`The treasury ${n.encoded(e.account)} had ${n.sum(e.amount, e.id)} of the rake`,

  ChannelPlayed: (e, n) =>
    say`${n.seat(e.id, e.seat)} put ${plural(size(e.movers), "move")} of ${n.game(e.id)} on the chain`,
  NoticeGiven: (e, n) => say`The chain's clock started in ${n.game(e.id)}, to run until block ${e.deadline}`,
  EndingHeld: (e, n) => say`The result of ${n.game(e.id)} was held, unpaid, until block ${e.deadline}`,
  TakeBackShown: (e, n) => say`${n.seat(e.id, e.seat)} was shown to have taken back a move in ${n.game(e.id)}`,
  ChannelClosed: (e, n) =>
    say`${n.seat(e.id, e.signer)} signed the result of ${n.game(e.id)}, after ${plural(e.ply, "move")}`,

  BetPlaced: null,
  BetDrawn: null,
  RoundOpened: null,
  RoundSettled: (e, n) => say`The house ${n.who(e.houseId)} had ${zbc(e.returned)} of the pot of ${n.game(e.id)}`,
  CashOutForced: (e, n) => say`${n.seat(e.id, 0)} ran out of time in ${n.game(e.id)}, which forces a cash-out`,
  BankrollFunded: (e, n) => say`${n.who(e.accountId)} put ${zbc(e.amount)} into its bankroll`,
  BankrollWithdrawn: (e, n) => say`${n.who(e.accountId)} took ${zbc(e.amount)} out of its bankroll`,
  CommitmentsPublished: (e, n) =>
    say`${n.encoded(e.house)} offered ${plural(e.commitments.length, "round")} as a house, for stakes from ${zbc(e.minStake)} to ${zbc(e.maxStake)}`,
  CommitmentsWithdrawn: (e, n) => say`The house ${n.who(e.houseId)} withdrew ${plural(e.commitments.length, "round")}`,

  DealingOffered: (e, n) =>
    e.minClock === 0
      ? say`${n.encoded(e.account)} withdrew its offer to deal`
      : say`${n.encoded(e.account)} offered to deal, for stakes from ${zbc(e.minStake)} to ${zbc(e.maxStake)}`,
  DealerFeeAsked: (e, n) => say`${n.who(e.accountId)} asked a fee of at least ${formatFee(e.minFeeBps)} to deal`,
  BondLocked: (e, n) =>
    say`${n.encoded(e.account)} agreed to deal ${n.game(e.id)}, on a bond of ${n.sum(e.bond, e.id)}`,
  BondReleased: (e, n) => say`${n.who(e.accountId)} had ${n.sum(e.bond, e.id)} of its bond back from ${n.game(e.id)}`,
  BondForfeited: (e, n) => say`${n.who(e.accountId)} forfeited ${n.sum(e.bond, e.id)} of its bond in ${n.game(e.id)}`,
};

export function gameOf({ args }: Event): bigint | null {
  return "id" in args ? args.id : null;
}

/** One event in words, with no full stop. `all` is its transaction's events. */
export function eventWords(event: Event, all: Event[], names: Names): Line | null {
  const beside = (name: EventName): unknown[] =>
    all.filter((other) => other.eventName === name && gameOf(other) === gameOf(event)).map(({ args }) => args);
  // The table's type has paired each name with its arguments.
  return wording[event.eventName]?.(event.args as never, names, beside as Beside) ?? null;
}
