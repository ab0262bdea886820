package precompile

import (
	"bytes"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
)

// refusal is the selector of one of IApps' errors.
type refusal [4]byte

func declaredError(name string) refusal {
	declared, ok := abi.Parsed().Errors[name]
	if !ok {
		panic("IApps has no error " + name)
	}
	return refusal(declared.ID[:])
}

// with gives the error its values, in the order of IApps.sol.
func (r refusal) with(values ...any) abi.Revert { return sol.Append(slices.Clone(r[:]), values...) }

func (r refusal) is(err error) bool { return bytes.HasPrefix(revertData(err), r[:]) }

// revertData encodes an error of the rules. Only errIncomplete is not a Revert
// already, and a run that returns it is thrown away.
func revertData(err error) (revert abi.Revert) {
	errors.As(err, &revert)
	return revert
}

// errIncomplete ends a run that cannot go on without what the store lacks.
var errIncomplete = errors.New("the run lacks a record or fuel")

// errSeatNeedsZBC is ZooBC's own message, so it is a plain Error(string).
var errSeatNeedsZBC = refusal(crypto.Keccak256([]byte("Error(string)"))).with("multiplayer apps require a ZBC account")

var (
	errMalformedFrame  = declaredError("MalformedFrame")
	errUnknownFunction = declaredError("UnknownFunction")
	errMalformedCall   = declaredError("MalformedCall")
	errNotPayable      = declaredError("NotPayable")

	errNotWholeUnits       = declaredError("NotWholeUnits")
	errAmountTooLarge      = declaredError("AmountTooLarge")
	errInsufficientBalance = declaredError("InsufficientBalance")
	errBadAccount          = declaredError("BadAccount")
	errReservedAddress     = declaredError("ReservedAddress")
	errRecipientHasCode    = declaredError("RecipientHasCode")

	errBadScope         = declaredError("BadScope")
	errNotLinkable      = declaredError("NotLinkable")
	errBadLinkSignature = declaredError("BadLinkSignature")
	errLinkExpired      = declaredError("LinkExpired")
	errScopeTooNarrow   = declaredError("ScopeTooNarrow")
	errNotLinked        = declaredError("NotLinked")

	errUnknownGame           = declaredError("UnknownGame")
	errUnknownToken          = declaredError("UnknownToken")
	errBadSeatCount          = declaredError("BadSeatCount")
	errBadParams             = declaredError("BadParams")
	errBadClock              = declaredError("BadClock")
	errOpponentNeedsTwoSeats = declaredError("OpponentNeedsTwoSeats")
	errRepeatedAccount       = declaredError("RepeatedAccount")
	errNotHostable           = declaredError("NotHostable")

	errNoSuchApp          = declaredError("NoSuchApp")
	errWrongStatus        = declaredError("WrongStatus")
	errAlreadySeated      = declaredError("AlreadySeated")
	errNotInvited         = declaredError("NotInvited")
	errNotSeated          = declaredError("NotSeated")
	errSeatIsOut          = declaredError("SeatIsOut")
	errTurnPending        = declaredError("TurnPending")
	errNotYourTurn        = declaredError("NotYourTurn")
	errWrongPly           = declaredError("WrongPly")
	errIllegalMove        = declaredError("IllegalMove")
	errNoKeepAlivesLeft   = declaredError("NoKeepAlivesLeft")
	errOnTheClock         = declaredError("OnTheClock")
	errNotTimedOut        = declaredError("NotTimedOut")
	errDrawAlreadyOffered = declaredError("DrawAlreadyOffered")
	errCounterFull        = declaredError("CounterFull")
	errQueueFull          = declaredError("QueueFull")

	errOneSeatGame          = declaredError("OneSeatGame")
	errPoolCannotCover      = declaredError("PoolCannotCover")
	errHouseNeeded          = declaredError("HouseNeeded")
	errOwnHouse             = declaredError("OwnHouse")
	errUnknownCommitment    = declaredError("UnknownCommitment")
	errCommitmentUsed       = declaredError("CommitmentUsed")
	errStakeOutOfRange      = declaredError("StakeOutOfRange")
	errReserveTooSmall      = declaredError("ReserveTooSmall")
	errInsufficientBankroll = declaredError("InsufficientBankroll")
	errBadTerms             = declaredError("BadTerms")
	errBadCommitmentCount   = declaredError("BadCommitmentCount")
	errTooManyCommitments   = declaredError("TooManyCommitments")
	errCommitmentRepeated   = declaredError("CommitmentRepeated")
	errNotMines             = declaredError("NotMines")
	errBadClaim             = declaredError("BadClaim")

	errBadHand = declaredError("BadHand")

	errDealerHoldsNoSeat = declaredError("DealerHoldsNoSeat")
	errNotTheDealer      = declaredError("NotTheDealer")
	errNotAccepted       = declaredError("NotAccepted")
	errAlreadyAccepted   = declaredError("AlreadyAccepted")
	errNotHoldem         = declaredError("NotHoldem")

	errMalformedTransaction = declaredError("MalformedTransaction")
	errCannotSign           = declaredError("CannotSign")
	errBadSignature         = declaredError("BadSignature")
	errStaleTimestamp       = declaredError("StaleTimestamp")
	errTimestampOutOfRange  = declaredError("TimestampOutOfRange")
	errBadPlyMessage        = declaredError("BadPlyMessage")
	errNotCallable          = declaredError("NotCallable")
)
