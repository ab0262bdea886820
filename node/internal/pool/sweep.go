package pool

import (
	"maps"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/txpool"
	"github.com/ethereum/go-ethereum/core/types"
)

// go-ethereum's pool has no way to remove one transaction, so it is emptied and
// filled again. That costs as much as the pool holds, and these space it out.
const (
	// refillPause is the fewest blocks from one refill to the next.
	refillPause = 4
	// gappedPause is the same for moves behind a gap in their sender's nonces.
	// They are free to make, and cannot push out a transaction that a block could take.
	gappedPause = 64
)

// straggler is when a direct move came, and when it is next tried.
type straggler struct{ since, due uint64 }

// stragglers schedules the trials of waiting direct moves. It counts blocks
// itself, since a dev chain's head can go back.
type stragglers struct {
	// refilling keeps admissions out while go-ethereum's pool is emptied and filled again.
	refilling sync.RWMutex

	mu                     sync.Mutex
	moves                  map[common.Hash]straggler
	block                  uint64
	nextRefill, nextGapped uint64
}

func (s *stragglers) note(move common.Hash) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.moves == nil {
		s.moves = map[common.Hash]straggler{}
	}
	s.moves[move] = straggler{since: s.block, due: s.block + 2}
}

// due counts a block, forgets the moves that have gone, and lists those to try. Each
// wait is twice the last, so that a long queue of good moves is not run again and again.
func (s *stragglers) due(pool *txpool.TxPool) (moves []common.Hash) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.block++
	for move, times := range s.moves {
		switch {
		case !pool.Has(move):
			delete(s.moves, move)
		case s.block < max(times.due, s.nextRefill):
		case s.block >= s.nextGapped || pool.Status(move) == txpool.TxStatusPending:
			s.moves[move] = straggler{since: times.since, due: 2*s.block - times.since}
			moves = append(moves, move)
		}
	}
	return moves
}

func (s *stragglers) pause() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.nextRefill = s.block + refillPause
	if s.block >= s.nextGapped {
		s.nextGapped = s.block + gappedPause
	}
}

// Sweep follows each block. It drops the native transactions that have expired, and the direct moves
// that blocks have passed over and that would now fail. A block has room for few of them, and since they cost nothing
// whatever their tip, they could otherwise keep every other transaction out of the pool.
func (g *Gate) Sweep() {
	g.Pool.dropExpired(g.Chain.Head().Time)
	g.sweepSponsored()
	pool, failed := g.Chain.Eth.TxPool(), map[common.Hash]bool{}
	for _, hash := range g.stragglers.due(pool) {
		if tx := pool.Get(hash); tx != nil {
			if _, err := g.tryDirectMove(tx); err != nil {
				failed[hash] = true
			}
		}
	}
	if len(failed) == 0 {
		return
	}
	g.stragglers.pause()
	g.refill(func(tx *types.Transaction) bool { return failed[tx.Hash()] })
}

// refill rests on Clear, which go-ethereum means for tests. That calls Sync, of which two
// at once leave the first waiting for ever, so only whoever commits blocks may call either.
func (g *Gate) refill(drop func(*types.Transaction) bool) {
	g.stragglers.refilling.Lock()
	defer g.stragglers.refilling.Unlock()
	pool := g.Chain.Eth.TxPool()
	pending, queued := pool.Content()
	kept := slices.Concat(slices.AppendSeq(slices.Collect(maps.Values(pending)), maps.Values(queued))...)
	pool.Clear()
	pool.Add(slices.DeleteFunc(kept, drop), true)
}

// NextNonce follows an address's waiting transactions. The pool's own answer is too low during a refill.
func (g *Gate) NextNonce(address common.Address) uint64 {
	g.stragglers.refilling.RLock()
	defer g.stragglers.refilling.RUnlock()
	return g.Chain.Eth.TxPool().PoolNonce(address)
}
