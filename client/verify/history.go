package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/client"
)

// history is what the logs before a round of Mines say about it.
type history struct {
	nonce   uint64                        // one more than that of the player's previous round
	offer   *abi.AppsCommitmentsPublished // nil if the house had not published the commitment
	retired bool                          // it was used or withdrawn after that
}

func precedes(log, later *types.Log) bool {
	return cmp.Or(cmp.Compare(log.BlockNumber, later.BlockNumber), cmp.Compare(log.Index, later.Index)) < 0
}

func gatherHistory(ctx context.Context, c *client.Client, created, opened *types.Log) (h history, err error) {
	if !is(created, abi.AppsAppCreatedEventName) || len(created.Topics) < 4 || len(opened.Topics) < 4 {
		return h, nil // the replay reports it
	}
	if h.nonce, err = nonceDue(ctx, c, created); err != nil {
		return h, err
	}
	h.offer, h.retired, err = findOffer(ctx, c, opened)
	return h, err
}

// nonceDue looks for the last app of the same game that the same account created.
func nonceDue(ctx context.Context, c *client.Client, created *types.Log) (nonce uint64, err error) {
	var previous *types.Log
	samePlayerAndGame := [][]common.Hash{{created.Topics[0]}, nil, {created.Topics[2]}, {created.Topics[3]}}
	err = searchBack(ctx, c, created.BlockNumber, 0, samePlayerAndGame, func(log *types.Log) bool {
		if len(log.Topics) > 1 && precedes(log, created) {
			previous = log
		}
		return previous == nil
	})
	if err != nil || previous == nil {
		return 0, err
	}
	unread := errors.New("the node has no RoundOpened for the player's previous round")
	opening := [][]common.Hash{topics(abi.AppsRoundOpenedEventName), {previous.Topics[1]}}
	err = searchBack(ctx, c, previous.BlockNumber, previous.BlockNumber, opening, func(log *types.Log) bool {
		var event any
		event, unread = abi.DecodeEvent(log)
		if round, ok := event.(*abi.AppsRoundOpened); ok && unread == nil {
			nonce = round.Nonce + 1
		}
		return false
	})
	return nonce, cmp.Or(err, unread)
}

// findOffer looks for the publication of a round's commitment, and for any end to it before the round.
func findOffer(ctx context.Context, c *client.Client, opened *types.Log) (offer *abi.AppsCommitmentsPublished, retired bool, err error) {
	house, commitment := opened.Topics[2], opened.Topics[3]
	var unread error
	var published uint64
	queue := [][]common.Hash{topics(abi.AppsCommitmentsPublishedEventName, abi.AppsCommitmentsWithdrawnEventName), {house}}
	err = searchBack(ctx, c, opened.BlockNumber, 0, queue, func(log *types.Log) bool {
		var event any
		if event, unread = abi.DecodeEvent(log); unread != nil || !precedes(log, opened) {
			return unread == nil
		}
		switch event := event.(type) {
		case *abi.AppsCommitmentsWithdrawn:
			retired = retired || slices.Contains(event.Commitments, [32]byte(commitment))
		case *abi.AppsCommitmentsPublished:
			if slices.Contains(event.Commitments, [32]byte(commitment)) {
				offer, published = event, log.BlockNumber
			}
		}
		return offer == nil
	})
	if err = cmp.Or(err, unread); err != nil || offer == nil {
		return nil, false, err
	}
	rounds := [][]common.Hash{{opened.Topics[0]}, nil, {house}, {commitment}}
	err = searchBack(ctx, c, opened.BlockNumber, published, rounds, func(log *types.Log) bool {
		retired = retired || precedes(log, opened)
		return !retired
	})
	return offer, retired, err
}
