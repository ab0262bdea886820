package pool

import (
	"maps"
	"math/bits"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// stragglers remembers when each waiting direct move came.
type stragglers struct {
	// refilling keeps admissions out while go-ethereum's pool is emptied and filled again.
	refilling sync.RWMutex

	mu    sync.Mutex
	since map[common.Hash]uint64
}

func (s *stragglers) note(move common.Hash, head uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.since == nil {
		s.since = map[common.Hash]uint64{}
	}
	if _, known := s.since[move]; !known {
		s.since[move] = head
	}
}

// due forgets the moves that have gone, and lists those that have waited 2, 4,
// 8 … blocks, so that a long queue of good ones is not run again and again.
func (s *stragglers) due(head uint64, waiting func(common.Hash) bool) (moves []common.Hash) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for move, since := range s.since {
		if !waiting(move) {
			delete(s.since, move)
		} else if head >= since+2 && bits.OnesCount64(head-since) == 1 {
			moves = append(moves, move)
		}
	}
	return moves
}

// Sweep drops the direct moves that blocks have passed over and that would now
// fail. A block has room for few of them, and since they cost nothing whatever
// their tip, they could otherwise keep every other transaction out of the pool.
func (g *Gate) Sweep() {
	pool, failed := g.Chain.Eth.TxPool(), map[common.Hash]bool{}
	for _, hash := range g.stragglers.due(g.Chain.Head().Number.Uint64(), pool.Has) {
		if tx := pool.Get(hash); tx != nil {
			if _, _, err := g.tryDirectMove(tx); err != nil {
				failed[hash] = true
			}
		}
	}
	if len(failed) == 0 {
		return
	}
	// go-ethereum's pool has no way to remove one transaction. It warns against Clear because
	// each call forces a reset, but no sender can make this run more than once a block.
	g.stragglers.refilling.Lock()
	defer g.stragglers.refilling.Unlock()
	pending, queued := pool.Content()
	kept := slices.Concat(slices.AppendSeq(slices.Collect(maps.Values(pending)), maps.Values(queued))...)
	pool.Clear()
	pool.Add(slices.DeleteFunc(kept, func(tx *types.Transaction) bool { return failed[tx.Hash()] }), true)
}
