package abi

import (
	"fmt"

	"github.com/parlor-chain/parlor/engines"
)

// messages words each error of IApps. The verbs take its values in order.
var messages = map[string]string{
	"WrongAddress":      "the gateway runs only at its own address, not at %v",
	"PrecompileMissing": "this chain does not have Parlor's precompile",
	"MalformedFrame":    "the precompile takes frames from the gateway: call IApps at 0x…0900",
	"UnknownFunction":   "IApps has no function with selector %#x",
	"MalformedCall":     "the arguments of function %#x are cut short or too wide for their types",
	"NotPayable":        "function %#x takes no coins",

	"NotWholeUnits":       "%v is not a whole number of units (10^10 wei each)",
	"AmountTooLarge":      "%v is more than the ledger can hold",
	"InsufficientBalance": "insufficient balance: %v has %v and needs %v",
	"BadAccount":          "%v could never spend here: use a ZBC account, an EVM address or the Bitcoin address of one key",
	"WeakKey":             "%v is nobody's own account: its key is of small order or malformed, so it cannot sign, be paid or be linked",
	"ReservedAddress":     "%v belongs to the chain and cannot be paid",
	"RecipientHasCode":    "%v has code, and a native transaction can withdraw only to an address with none",
	"PaymentRefused":      "%v refused the payment of %v",

	"BadScope":         "a link's scope is 1 (play) or 2 (full), not %v",
	"NotLinkable":      "an address can be linked only to a ZBC account, not to %v",
	"BadLinkSignature": "the signature is not %v's consent to link %v on this network with nonce %v",
	"LinkExpired":      "the link of %v expired after block %v",
	"ScopeTooNarrow":   "%v is linked with scope play, which can only move, offer a draw and claim a timeout",
	"NotLinked":        "%v is not linked to this account",
	"NotSelfLinked":    "%v does not act for its self account: call linkSelf first, or have a key sign the link",
	"LinkNotGranted":   "%v has no key, and has not granted %v a link of scope play with this expiry",

	"NoSuchDraw": "there is no draw %v",

	"UnknownGame":           "unknown game %v",
	"UnknownToken":          "no token has the number %v",
	"BadSeatCount":          "%v cannot have %v seats: it takes %v to %v",
	"BadParams":             "bad params for %v: %v",
	"BadClock":              "a clock of %v blocks is out of range: use %v to %v",
	"BadTerm":               "%v cannot be %v: use %v to %v",
	"UnusableTerm":          "%v cannot be opened with the term %v: leave it unset",
	"OpponentNeedsTwoSeats": "an opponent can be named only in a game of 2 seats, not %v",
	"RepeatedAccount":       "%v cannot take two seats",
	"NotHostable":           "%v cannot be hosted, since its creator must take a seat",

	"NoSuchApp":          "there is no app %v",
	"WrongStatus":        "app %v is %v, not %v",
	"AlreadySeated":      "%[2]v already has a seat in app %[1]v",
	"NotInvited":         "%[2]v is not invited to app %[1]v",
	"BadInvitation":      "app %v is private, and %v has no valid invitation to it: ask its creator for the link",
	"TooLateToJoin":      "app %v could be joined only until block %v",
	"StillJoinable":      "app %v can still be joined, until block %v",
	"CannotDecline":      "%[2]v cannot decline app %[1]v: only an account that is invited and not seated can, and not if the game is hosted",
	"NotSeated":          "%[2]v has no seat in app %[1]v",
	"SeatIsOut":          "seat %[2]v is out of app %[1]v",
	"TurnPending":        "the turn in app %v is pending: its first seat or its dice are yet to be drawn",
	"NotYourTurn":        "it is not your turn in app %v: seat %v is to move",
	"WrongPly":           "app %v is at ply %v, but this was meant for ply %v",
	"IllegalMove":        "illegal move in app %v: %v",
	"NoKeepAlivesLeft":   "no keep-alives are left: app %v allows each seat %v",
	"BankRunsOut":        "a keep-alive would gain nothing in app %v: the seat's game clock runs out after block %v",
	"OnTheClock":         "the seat on the clock in app %v cannot claim a timeout",
	"NotTimedOut":        "app %v has not timed out: its deadline is block %v, and this is block %v",
	"DrawAlreadyOffered": "this seat's draw offer in app %v already stands",
	"CounterFull":        "the ply or deadline of app %v can go no higher",
	"QueueFull":          "no more draws of this kind fit in block %v: try again in the next",

	"NoChannel":    "app %v has no channel that can take this: play on the chain",
	"BadLine":      "bad moves or result for app %v: %v",
	"NotSigned":    "seat %[2]v of app %[1]v did not sign this, at ply %[3]v",
	"AlreadyEnded": "the rules have ended app %v, and a claim pays it after block %v",

	"OneSeatGame":          "app %v is a game of one seat, which has no resigning, draw offers or keep-alives",
	"PoolCannotCover":      "the app pool cannot cover a prize of %v: the most is %v, which is a hundredth of what it has unreserved",
	"HouseNeeded":          "a round of mines needs a house as its opponent",
	"OwnHouse":             "%v cannot play against its own house",
	"UnknownCommitment":    "house %v has not published commitment %#x",
	"CommitmentUsed":       "commitment %#x has been used or withdrawn: take the house's next",
	"StakeOutOfRange":      "a stake of %v is outside the house's terms: use %v to %v",
	"ReserveTooSmall":      "the house's terms cap this round at %v, less than the %v that one safe tile pays: choose fewer mines",
	"InsufficientBankroll": "insufficient bankroll: house %v has %v unreserved and needs %v",
	"BadTerms":             "bad terms: %v",
	"BadCommitmentCount":   "a call cannot take %v commitments: it takes 1 to %v",
	"TooManyCommitments":   "a house can have at most %v unused commitments",
	"CommitmentRepeated":   "the house has published commitment %#x before, and each serves one round",
	"NotMines":             "app %v is not a round of mines",
	"BadClaim":             "the round cannot be verified: %v",

	"NeverDeposited":       "token %v has never been deposited in the vault",
	"InsufficientTokens":   "insufficient balance of token %v, which has %v decimals: %v has %v and needs %v",
	"NotWholeTokenUnits":   "token %v has %v decimals, but only 8 can be staked, and %v has more",
	"TooManyTokens":        "token %v has %v decimals, and with %v of it a sum would be more than the ledger can hold",
	"TokenPoolCannotCover": "the app pool of token %v, which has %v decimals, cannot cover a prize of %v: the most is %v, which is a hundredth of what it has unreserved",
	"ApprovalByLink":       "%v is linked, and an approval would outlast its link: withdraw by the vault's withdraw",
	"NotApproved":          "no withdrawal of token %v is approved from %v to %v",
	"BadToken":             "the vault cannot take %v: %v",
	"TokenRefused":         "token %v refused the transfer (%v): check the balance and the allowance, and that it has not blocked the address",
	"NothingArrived":       "nothing of token %v arrived in the vault",
	"VaultBusy":            "the vault cannot be called while it is calling a token",
	"NotTheVault":          "only the vault at 0x…0902 can call this, not %v",

	"BadRules":      "%v cannot be a game's rules: %v",
	"NotRegistered": "%v is not a registered game: register the rules, and name them in the terms",
	"CannotPlayOn":  "the rules at %v cannot put a seat out (%v), so three or more seats need splitOnExit",

	"BadHand": "bad hand: %v",

	"DealerHoldsNoSeat": "%v is the table's dealer, and cannot also take a seat",
	"NotTheDealer":      "app %v names %v as its dealer",
	"NotAccepted":       "app %v is waiting for its dealer, %v, to accept it",
	"AlreadyAccepted":   "the dealer has already accepted app %v",
	"NotHoldem":         "app %v is not a hold'em table",

	"MalformedTransaction": "malformed transaction: %v",
	"CannotSign":           "%v names a script and no key, so it cannot sign a native transaction",
	"BadSignature":         "invalid signature: the transaction was altered, or signed for a network other than %#x, or by a key that does not match its sender's address",
	"StaleTimestamp":       "timestamp %v is not later than the account's last, %v: this may be a replay",
	"TimestampOutOfRange":  "timestamp %v is out of range: it must be from %v to %v, and an earlier one has expired",
	"BadPlyMessage":        `a message that starts with "ply:" must go on with a number and nothing else`,
	"NotCallable":          "a native Call cannot carry function %#x",
}

func explain(name string, values []any) string {
	switch {
	case name == "UnknownGame":
		return fmt.Sprintf(messages[name], values...) + "; the games are " + engines.Known()
	case name == "BadSeatCount" && values[2] == values[3]:
		return fmt.Sprintf("%v cannot have %v seats: it takes %v", values[:3]...)
	case name == "StillJoinable" && values[1] == uint64(0):
		return fmt.Sprintf("app %v has no last block for joining, so it closes only when its seats leave", values[0])
	default:
		return fmt.Sprintf(messages[name], values...)
	}
}

var statusNames = []string{"unknown", "open", "active", "finished", "closed"}

// readableCode names the game or status that a number stands for.
func readableCode(parameter string, code uint8) any {
	switch info, known := engines.InfoOf(code); {
	case parameter == "game" && known:
		return info.Name
	case (parameter == "status" || parameter == "needed") && int(code) < len(statusNames):
		return statusNames[code]
	default:
		return code
	}
}
