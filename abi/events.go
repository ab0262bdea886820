package abi

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// ErrForeignLog is returned for a log that is not an event of the gateway.
var ErrForeignLog = errors.New("not an event of IApps")

// DecodeEvent turns a log into the binding for its event, such as *AppsPaid,
// for use in a type switch.
func DecodeEvent(log *types.Log) (any, error) {
	if log.Address != Gateway || len(log.Topics) == 0 || decoders[log.Topics[0]] == nil {
		return nil, ErrForeignLog
	}
	event, err := decoders[log.Topics[0]](log)
	if err != nil {
		return nil, fmt.Errorf("log %d of block %d: %w", log.Index, log.BlockNumber, err)
	}
	return event, nil
}

type decoder func(*types.Log) (any, error)

var decoders = func() map[common.Hash]decoder {
	table := map[common.Hash]decoder{}
	add(table, Bindings.UnpackAllocatedEvent)
	add(table, Bindings.UnpackAppClosedEvent)
	add(table, Bindings.UnpackAppCreatedEvent)
	add(table, Bindings.UnpackAppFinishedEvent)
	add(table, Bindings.UnpackAppJoinedEvent)
	add(table, Bindings.UnpackAppLeftEvent)
	add(table, Bindings.UnpackAppMovedEvent)
	add(table, Bindings.UnpackAppStartedEvent)
	add(table, Bindings.UnpackBankrollFundedEvent)
	add(table, Bindings.UnpackBankrollWithdrawnEvent)
	add(table, Bindings.UnpackBetDrawnEvent)
	add(table, Bindings.UnpackBetPlacedEvent)
	add(table, Bindings.UnpackBondForfeitedEvent)
	add(table, Bindings.UnpackBondLockedEvent)
	add(table, Bindings.UnpackBondReleasedEvent)
	add(table, Bindings.UnpackCashOutForcedEvent)
	add(table, Bindings.UnpackCommitmentsPublishedEvent)
	add(table, Bindings.UnpackCommitmentsWithdrawnEvent)
	add(table, Bindings.UnpackDealingOfferedEvent)
	add(table, Bindings.UnpackDepositedEvent)
	add(table, Bindings.UnpackDrawOfferedEvent)
	add(table, Bindings.UnpackFeesCollectedEvent)
	add(table, Bindings.UnpackFirstSeatDrawnEvent)
	add(table, Bindings.UnpackKeptAliveEvent)
	add(table, Bindings.UnpackLinkedEvent)
	add(table, Bindings.UnpackMoveDiscardedEvent)
	add(table, Bindings.UnpackMoveResolvedEvent)
	add(table, Bindings.UnpackMoveStoredEvent)
	add(table, Bindings.UnpackNativeAppliedEvent)
	add(table, Bindings.UnpackNativeNoOpEvent)
	add(table, Bindings.UnpackPaidEvent)
	add(table, Bindings.UnpackPoolFundedEvent)
	add(table, Bindings.UnpackRoundOpenedEvent)
	add(table, Bindings.UnpackRoundSettledEvent)
	add(table, Bindings.UnpackTransferredEvent)
	add(table, Bindings.UnpackUnlinkedEvent)
	add(table, Bindings.UnpackWithdrawnEvent)
	return table
}()

func add[E interface{ ContractEventName() string }](table map[common.Hash]decoder, unpack func(*types.Log) (*E, error)) {
	var event E
	table[Topic(event.ContractEventName())] = func(log *types.Log) (any, error) { return unpack(log) }
}

// Topic is the first topic of the named event, such as AppsPaidEventName.
func Topic(event string) common.Hash { return Bindings.abi.Events[event].ID }

// AppTopic is the topic that events index an app by.
func AppTopic(id uint64) (topic common.Hash) {
	binary.BigEndian.PutUint64(topic[24:], id)
	return topic
}
