package precompile

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

// event is one of IApps' events, whose indexed values all come first.
type event struct {
	topic   common.Hash
	indexed int
}

func declaredEvent(name string) event {
	declared := abi.Parsed().Events[name]
	return event{topic: declared.ID, indexed: len(declared.Inputs) - len(declared.Inputs.NonIndexed())}
}

// emit logs an event with its values in the order of IApps.sol.
func (c *call) emit(e event, values ...any) {
	log := sol.Append(append(make([]byte, 0, 320), e.topic[:]...), values[:e.indexed]...)
	c.store.Emit(store.Log{Topics: 1 + e.indexed, Bytes: sol.Append(log, values[e.indexed:]...)})
}

var (
	eventAllocated     = declaredEvent(abi.AppsAllocatedEventName)
	eventDeposited     = declaredEvent(abi.AppsDepositedEventName)
	eventWithdrawn     = declaredEvent(abi.AppsWithdrawnEventName)
	eventTransferred   = declaredEvent(abi.AppsTransferredEventName)
	eventPoolFunded    = declaredEvent(abi.AppsPoolFundedEventName)
	eventNativeApplied = declaredEvent(abi.AppsNativeAppliedEventName)
	eventNativeNoOp    = declaredEvent(abi.AppsNativeNoOpEventName)
	eventFeesCollected = declaredEvent(abi.AppsFeesCollectedEventName)
	eventLinked        = declaredEvent(abi.AppsLinkedEventName)
	eventUnlinked      = declaredEvent(abi.AppsUnlinkedEventName)

	eventAppCreated     = declaredEvent(abi.AppsAppCreatedEventName)
	eventAppJoined      = declaredEvent(abi.AppsAppJoinedEventName)
	eventAppLeft        = declaredEvent(abi.AppsAppLeftEventName)
	eventAppClosed      = declaredEvent(abi.AppsAppClosedEventName)
	eventAppStarted     = declaredEvent(abi.AppsAppStartedEventName)
	eventFirstSeatDrawn = declaredEvent(abi.AppsFirstSeatDrawnEventName)
	eventAppMoved       = declaredEvent(abi.AppsAppMovedEventName)
	eventMoveStored     = declaredEvent(abi.AppsMoveStoredEventName)
	eventMoveResolved   = declaredEvent(abi.AppsMoveResolvedEventName)
	eventMoveDiscarded  = declaredEvent(abi.AppsMoveDiscardedEventName)
	eventKeptAlive      = declaredEvent(abi.AppsKeptAliveEventName)
	eventDrawOffered    = declaredEvent(abi.AppsDrawOfferedEventName)
	eventAppFinished    = declaredEvent(abi.AppsAppFinishedEventName)
	eventPaid           = declaredEvent(abi.AppsPaidEventName)

	eventBankrollFunded       = declaredEvent(abi.AppsBankrollFundedEventName)
	eventBankrollWithdrawn    = declaredEvent(abi.AppsBankrollWithdrawnEventName)
	eventCommitmentsPublished = declaredEvent(abi.AppsCommitmentsPublishedEventName)
	eventCommitmentsWithdrawn = declaredEvent(abi.AppsCommitmentsWithdrawnEventName)
	eventRoundOpened          = declaredEvent(abi.AppsRoundOpenedEventName)
	eventCashOutForced        = declaredEvent(abi.AppsCashOutForcedEventName)
	eventRoundSettled         = declaredEvent(abi.AppsRoundSettledEventName)
	eventBetPlaced            = declaredEvent(abi.AppsBetPlacedEventName)
	eventBetDrawn             = declaredEvent(abi.AppsBetDrawnEventName)

	eventDealingOffered = declaredEvent(abi.AppsDealingOfferedEventName)
	eventBondLocked     = declaredEvent(abi.AppsBondLockedEventName)
	eventBondReleased   = declaredEvent(abi.AppsBondReleasedEventName)
	eventBondForfeited  = declaredEvent(abi.AppsBondForfeitedEventName)
)
