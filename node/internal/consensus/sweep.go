package consensus

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile"
)

const (
	// sweepBlocks is how long a transaction waits before it counts as stuck.
	sweepBlocks = 4
	// sweepMost bounds the work of one sweep, for each kind of transaction.
	sweepMost = 1024
)

// tend follows up on transactions after each block, until the context ends.
// Gossip is sent once and can be lost, and only a proposer's builder drops what
// has gone stale.
func (a *app) tend(ctx context.Context) {
	var seen map[common.Hash]bool
	for blocks := 1; ; blocks++ {
		select {
		case <-ctx.Done():
			return
		case <-a.gossip.blocks:
		}
		for _, message := range a.gossip.early.take() {
			_ = a.gossip.admit(message) // Its one more try: a refusal is final.
		}
		if blocks%sweepBlocks == 0 {
			waiting := map[common.Hash]bool{}
			a.sweepNative(seen, waiting)
			a.sweepEVM(seen, waiting)
			a.sweepHandover()
			seen = waiting
		}
	}
}

func (a *app) sweepNative(seen, waiting map[common.Hash]bool) {
	head := a.core.Chain.Head()
	state, err := a.core.Chain.StateAt(head)
	if err != nil {
		return
	}
	next := a.core.Chain.NextHeader(head, uint64(time.Now().Unix()))
	trial := precompile.NewTrial(state, next.Number.Uint64(), next.Time)
	all := a.core.Pool.Waiting()
	for _, tx := range all[:min(len(all), sweepMost)] {
		if waiting[tx.Hash] = true; !seen[tx.Hash] {
			continue
		}
		if verdict := trial.Try(tx.Raw); verdict.Fate == precompile.Applied || verdict.Fate == precompile.Deferred {
			a.gossip.announce(kindNative, tx.Raw)
		} else {
			a.core.Pool.Drop(tx.Hash, verdict.Reason.Error())
		}
	}
}

func (a *app) sweepEVM(seen, waiting map[common.Hash]bool) {
	pending, _ := a.core.Chain.Eth.TxPool().Content()
	announced := 0
	for _, txs := range pending {
		for _, tx := range txs {
			if waiting[tx.Hash()] = true; seen[tx.Hash()] && announced < sweepMost {
				a.gossip.announceEVM(tx)
				announced++
			}
		}
	}
}

func (a *app) sweepHandover() {
	offered := a.offered.Load()
	if offered == nil {
		return
	}
	if _, err := a.schedule.Load().With(*offered, a.head()+1); err == nil {
		a.gossip.announceHandover(*offered)
	} else {
		a.offered.CompareAndSwap(offered, nil)
	}
}
