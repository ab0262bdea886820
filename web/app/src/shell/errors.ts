// The node words its errors for programmers. These say what happened to a player, and what to do next.
import { type ErrorCode, formatZbc, ParlorError, type Refusal, type RefusalName } from "@parlor-chain/sdk";

const addFunds = "Add funds on your account page.";
const askAgain = "Ask its creator for the link, or pick another game in the lobby.";
const lookAgain = "Look at the game as it is now, and try again.";
const waitAMoment = "Wait a moment, and try again.";
const changeTerms = "Change the terms, and try again.";
const checkAddress = "Check the address.";
const lowerStake = "Lower the stake.";
const reload = "Reload the page, and try again.";

/** In place of the node's words. */
function reworded(refusal: Refusal): string | undefined {
  switch (refusal.name) {
    case "WrongStatus":
      return [
        undefined,
        "This game has not begun. Wait for its other players.",
        "This game has just begun, so its seats are fixed. Watch it, or pick another in the lobby.",
        "This game is over. Start another from the lobby.",
        "This game was closed before it began. Pick another in the lobby.",
      ][refusal.values.status];
    case "TimestampOutOfRange": {
      const way = refusal.values.timestamp > refusal.values.latest ? "ahead of" : "behind";
      return `This device's clock is ${way} the chain's. Set its date and time to automatic, and try again.`;
    }
    case "StakeOutOfRange": {
      const [least, most] = [refusal.values.least, refusal.values.most].map(formatZbc);
      return `That is outside the house's terms. Stake from ${least} to ${most} ZBC, or choose another house.`;
    }
    default:
      return refusals[refusal.name];
  }
}

const refusals: Partial<Record<RefusalName, string>> = {
  NoSuchApp: "There is no such game. Check the link.",
  AlreadySeated: "You already have a seat in this game. Wait for it to begin.",
  NotInvited: "The seats left are kept for other players. Pick another game in the lobby.",
  BadInvitation: `This game is private. ${askAgain}`,
  TooLateToJoin: "The time to join this game is over. Pick another in the lobby.",
  StillJoinable: "This game can still be joined, so it cannot be closed. Leave it instead.",
  CannotDecline: "You cannot decline this game. You need not join it.",
  NotSeated: "You have no seat in this game. Check which account you are signed in with.",
  SeatIsOut: "You are out of this game. You can watch the rest of it.",
  TurnPending: `A draw is still to come. ${waitAMoment}`,
  NotYourTurn: "It is not your turn. Wait for the other side to move.",
  WrongPly: `The game moved on before that arrived. ${lookAgain}`,
  NoKeepAlivesLeft: "You have used all your extra time. Move before your clock runs out.",
  BankRunsOut: "Your game clock runs out first, so more time would not help. Move now.",
  OnTheClock: "It is your own clock that is running. Make your move.",
  NotTimedOut: "The other side still has time. Claim once its clock has run out.",
  DrawAlreadyOffered: "Your offer of a draw already stands. Play on, or wait for an answer.",
  AlreadyEnded: "This game has ended, and is paid once its last clock runs out. Claim it then.",
  QueueFull: `The next block is full. ${waitAMoment}`,
  NotAccepted: "The dealer has yet to accept this table. Wait for it, or pick another.",
  CommitmentUsed: "Another player took that round first. Try again.",
  InsufficientBankroll: "The house could not pay what this round might win. Lower the stake, or choose another house.",
  InsufficientTokens: "You have too little of that token. Deposit more on your account page, or lower the amount.",
  RecipientHasCode: "That address is a contract, which your key cannot pay. Withdraw to a wallet's own address.",
  StaleTimestamp: "Another tab or device acted for your account at the same moment. Try again.",
  BadSignature: `That was signed for another network. ${reload}`,
};

/** After the node's words, where those are plain enough. */
const afterRefusals: [advice: string, names: RefusalName[]][] = [
  [addFunds, ["InsufficientBalance"]],
  ["Choose another move.", ["IllegalMove"]],
  [lowerStake, ["PoolCannotCover", "TokenPoolCannotCover"]],
  ["Change the amount.", ["AmountTooLarge", "TooManyTokens", "NotWholeUnits", "NotWholeTokenUnits"]],
  [checkAddress, ["BadAccount", "WeakKey", "ReservedAddress", "PaymentRefused", "RepeatedAccount", "BadToken"]],
  [checkAddress, ["NeverDeposited", "NothingArrived", "NotRegistered", "DealerHoldsNoSeat"]],
  [changeTerms, ["BadSeatCount", "BadParams", "BadClock", "BadTerm", "UnusableTerm", "CannotPlayOn"]],
  ["Choose another house.", ["OwnHouse", "UnknownCommitment"]],
  // These end in their own advice.
  ["", ["ReserveTooSmall", "TokenRefused"]],
];

const codes: Partial<Record<ErrorCode, string>> = {
  unreachable: "The node cannot be reached. Check your connection, and try again.",
  limit: `The node is busy. ${waitAMoment}`,
  poolFull: `The node has too much waiting. ${waitAMoment}`,
  conflict: `Your last action is still on its way. ${waitAMoment}`,
  alreadyWaiting: "That is already on its way. Wait for the next block.",
  overcommitted: `Your balance does not cover this and what you have just sent. ${addFunds}`,
  inDoubt:
    "The node gave no answer, so that may still go through. Look at your account's history before you try again.",
  noCommitment: "This house has no round on offer. Choose another, or try again later.",
};

const afterCodes: Partial<Record<ErrorCode, string>> = {
  badInput: "",
  faucet: "",
  wrongNetwork: "",
  notFound: "Check the link.",
  feeReserve: "Lower the amount, or add funds on your account page.",
  feeTooLow: `Try again, or play with funds of your own. ${addFunds}`,
  feeTooHigh: "Nothing was sent. Try again later, or use another node.",
  warned: "Read the warnings, and accept them to join.",
  dropped: "Look at your account's history before you try again.",
  nodeError: "Try again, or use another node.",
};

/** The cause, and then any advice that it lacks. */
export function explain(error: ParlorError): [cause: string, advice: string] {
  const { refusal, code, message } = error;
  const own = refusal ? reworded(refusal) : codes[code];
  if (own) return [own, ""];
  const advice = refusal ? afterRefusals.find(([, names]) => names.includes(refusal.name))?.[0] : afterCodes[code];
  return [message.replace(/\bapp (?=\d)/g, "game "), advice ?? reload];
}

/** What a wallet's error means, by its EIP-1193 code or viem's name, which may be wrapped in others. */
export function explainWallet(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null || error instanceof ParlorError) return undefined;
  const { code, name, cause } = error as { code?: number; name?: string; cause?: unknown };
  if (code === 4001) return "The request was rejected in your wallet. Try again, and approve it there.";
  if (code === -32002) return "Your wallet is already asking you something. Open it, and answer that first.";
  if (name === "InsufficientFundsError") return "Your wallet has too few coins for this and its gas. Add some to it.";
  return explainWallet(cause);
}
