package network

import (
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/zbc"
)

const ticksASecond = 20

// traffic is the moves on their way. A slow node does not hold the next ones back.
type traffic struct {
	*hall
	mu      sync.Mutex
	ready   []*board
	waiting map[common.Hash]*board
	run     benchRun
}

// offer sends moves at a rate, and returns when all that were taken are final.
func (h *hall) offer(rate, seconds int) benchRun {
	t := &traffic{hall: h, ready: h.games, waiting: map[common.Hash]*board{}}
	number, began := h.nodes[0].head(), time.Now()
	var sending sync.WaitGroup
	defer sending.Wait()
	sending.Go(func() {
		for tick := range seconds * ticksASecond {
			time.Sleep(time.Until(began.Add(time.Duration(tick) * time.Second / ticksASecond)))
			sending.Go(func() { t.sendSome(h.nodes[tick%len(h.nodes)], rate*(tick+1)/ticksASecond-rate*tick/ticksASecond) })
		}
	})
	end := began.Add(time.Duration(seconds) * time.Second)
	for left := 1; left > 0 || time.Now().Before(end); {
		require.Less(h.tb, time.Since(end), patience, "%d moves never became final", left)
		for number++; h.nodes[0].head() < number; {
			require.Less(h.tb, time.Since(end), patience, "the chain has stopped")
			time.Sleep(20 * time.Millisecond)
		}
		seen := time.Now()
		hashes := h.applied(number)
		if left = t.final(hashes, seen); seen.Before(end) {
			t.run.blocks = append(t.run.blocks, sighting{seen, len(hashes)})
		}
	}
	sending.Wait()
	require.Greater(h.tb, len(t.run.blocks), 2, "the run is too short to measure")
	return t.run
}

func (t *traffic) sendSome(n *node, count int) {
	t.mu.Lock()
	count = min(count, len(t.ready))
	games, raws := t.ready[:count:count], make([][]byte, count)
	t.ready = t.ready[count:]
	for i, game := range games {
		raws[i], game.sent = game.moves[0], time.Now()
		t.waiting[zbc.TransactionHash(raws[i])] = game
	}
	t.mu.Unlock()
	if count == 0 {
		return
	}
	batch, err := t.send(n, raws)
	assert.NoError(t.tb, err)

	t.mu.Lock()
	defer t.mu.Unlock()
	for i, game := range games {
		// A node that lacks the game's last move refuses its next.
		if hash := zbc.TransactionHash(raws[i]); batch[i].Error != nil && t.waiting[hash] != nil {
			delete(t.waiting, hash)
			t.ready = append(t.ready, game)
			t.run.refused++
		}
	}
}

// final records a block's moves, and returns how many still wait.
func (t *traffic) final(hashes []common.Hash, seen time.Time) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, hash := range hashes {
		if game := t.waiting[hash]; game != nil {
			delete(t.waiting, hash)
			t.run.latencies = append(t.run.latencies, seen.Sub(game.sent))
			if game.moves = game.moves[1:]; len(game.moves) > 0 {
				t.ready = append(t.ready, game)
			}
		}
	}
	return len(t.waiting)
}
