package network

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/zbc"
)

var kills = flag.Int("kills", 10, "how many times TestE2EKillsLoseNoBlock kills validators")

func TestE2EKillsLoseNoBlock(t *testing.T) {
	long(t)
	all := newTestnet(t, 4, 0)
	for _, n := range all[2:] {
		n.flags = []string{"--storage", "pruned"}
	}
	all.start().survivesKills(t, *kills)
}

// survivesKills kills validators under load. Each must come back with all that
// it had reported, and in the end every node must have all that any had.
func (all nodes) survivesKills(t *testing.T, kills int) {
	seed := rand.Uint64()
	t.Log("kills from seed", seed)
	random, killed := rand.New(rand.NewPCG(seed, 0)), 0
	load, said := all.load(t), record{t, map[uint64]string{}, map[*node]uint64{}}
	load.flows(all[0])
	for kill := range kills {
		// Two leave no quorum, and all leave no peer to make good a loss.
		var victims nodes
		for _, i := range random.Perm(len(all))[:[]int{1, len(all), 1, 2, 1}[kill%5]] {
			victims = append(victims, all[i])
		}
		for _, n := range victims {
			said.hear(n)
		}
		// The kill comes just as a block is reported, at any point of a round, or while nodes still recover.
		moment := random.IntN(3)
		if moment < 2 {
			victims[0].header(all.highest() + 1)
		}
		if moment > 0 {
			time.Sleep(time.Duration(random.Int64N(int64(time.Second))))
		}
		victims.crash(said, load)
		if killed += len(victims); (kill+1)%20 == 0 {
			t.Logf("%d kills, at block %d", kill+1, all.highest())
		}
	}
	load.flows(all[0])
	load.stop()
	// Each validator has a turn to propose any evidence that it holds.
	all[0].header(all.highest() + uint64(len(all)))
	all.agree()
	last := all.highest()
	for _, n := range all {
		n.header(last)
		said.check(n, 1, last)
		n.sawNoDoubleVote()
		n.keeps(load.receiptsFrom(n))
	}
	t.Logf("%d kills of %d processes lost none of %d blocks, with %d staked moves and %d rounds of payments",
		kills, killed, len(said.blocks), load.moves.Load(), load.payments.Load())
}

// crash kills the nodes and starts them, and checks each as soon as it answers.
func (all nodes) crash(said record, load *load) {
	type block struct {
		number uint64
		hash   common.Hash
	}
	last := map[*node]block{}
	for _, n := range all {
		header, err := n.client.Eth().HeaderByNumber(n.tb.Context(), nil)
		require.NoError(n.tb, err, n.Output())
		last[n] = block{header.Number.Uint64(), header.Hash()}
	}
	all.kill()
	receipts := map[*node][]*api.Receipt{}
	for _, n := range all {
		n.sawNoDoubleVote()
		receipts[n] = load.receiptsFrom(n)
		n.launch()
	}
	// Heights come first, before a peer can make good a loss.
	for _, n := range all {
		n.connect()
		require.GreaterOrEqual(n.tb, n.head(), last[n].number, "%s has lost a block", n.name())
	}
	// A loss would be at the end. The test's last check covers the rest.
	const recent = 5
	for _, n := range all {
		require.Equal(n.tb, last[n].hash, n.header(last[n].number).Hash())
		n.keeps(receipts[n][max(len(receipts[n])-recent, 0):])
		said.check(n, max(said.heard[n], recent)-recent+1, last[n].number)
		said.heard[n] = last[n].number
	}
}

func (n *node) keeps(receipts []*api.Receipt) {
	for _, receipt := range receipts {
		kept, err := n.client.Receipt(n.tb.Context(), receipt.Hash)
		require.NoError(n.tb, err, n.name())
		require.Equal(n.tb, receipt, kept, n.name())
	}
}

// sawNoDoubleVote reads the log, since the metric does not outlast a kill. The second phrase is CometBFT's.
func (n *node) sawNoDoubleVote() {
	require.NotRegexp(n.tb, `(?i)voted twice|conflicting vote`, n.Output())
}

// record is each block with all its receipts, as a node first reported it.
type record struct {
	t      *testing.T
	blocks map[uint64]string
	heard  map[*node]uint64 // up to this block
}

func (r record) hear(n *node) {
	head := n.head()
	r.check(n, r.heard[n]+1, head)
	r.heard[n] = head
}

func (r record) check(n *node, from, to uint64) {
	for number := from; number <= to; number++ {
		reported := n.blockWithReceipts(rpc.BlockNumber(number))
		if _, known := r.blocks[number]; !known {
			r.blocks[number] = reported
		}
		require.Equal(r.t, r.blocks[number], reported, "%s has another block %d", n.name(), number)
	}
}

func (n *node) blockWithReceipts(number rpc.BlockNumber) string {
	native, err := n.client.BlockTransactions(n.tb.Context(), number)
	require.NoError(n.tb, err, n.name())
	calls := []rpc.BatchElem{{Method: "eth_getBlockByNumber", Args: []any{number, false}}, {Method: "eth_getBlockReceipts", Args: []any{number}}}
	for _, tx := range native {
		calls = append(calls, rpc.BatchElem{Method: "zbc_getTransactionReceipt", Args: []any{tx.Hash}})
	}
	// One call at a time would not keep up with the chain on a busy machine.
	answers := make([]json.RawMessage, len(calls))
	for i := range calls {
		calls[i].Result = &answers[i]
	}
	require.NoError(n.tb, n.client.Eth().Client().BatchCallContext(n.tb.Context(), calls))
	for i, call := range calls {
		require.NoError(n.tb, call.Error, "%s: %s%v", n.name(), call.Method, call.Args)
		require.NotContains(n.tb, []string{"", "null"}, string(answers[i]), "%s: %s%v", n.name(), call.Method, call.Args)
	}
	return fmt.Sprintf("%s", answers)
}

// load is payments and staked games through every node. Errors are expected, since a node is often down.
type load struct {
	stop            func()
	payments, moves atomic.Int64

	mu       sync.Mutex
	receipts map[string][]*api.Receipt // by the node that handed them out
}

func (all nodes) load(t *testing.T) *load {
	// A copy keeps its client when the node is started again.
	via := func(account uint32) *node { return new(*all[int(account)%len(all)]) }
	ctx, cancel := context.WithCancel(t.Context())
	var senders sync.WaitGroup
	l := &load{receipts: map[string][]*api.Receipt{}, stop: func() { cancel(); senders.Wait() }}
	t.Cleanup(l.stop)
	for account := range uint32(6) {
		payer := seat{via(account), account, false}
		senders.Go(func() { l.pay(ctx, payer) })
	}
	wallet := seat{via(9), 9, true}
	require.NoError(t, wallet.link(ctx))
	for game, seats := range map[uint8][2]seat{race: {{via(6), 6, false}, {via(7), 7, false}}, ticTacToe: {{via(8), 8, false}, wallet}} {
		senders.Go(func() {
			for id := uint64(0); ctx.Err() == nil; pause(ctx) {
				id = l.advance(ctx, game, seats, id)
			}
		})
	}
	return l
}

func (l *load) pay(ctx context.Context, payer seat) {
	for player := payer.player(); ctx.Err() == nil; pause(ctx) {
		var last *client.Pending
		for range 5 {
			if pending, err := player.Submit(ctx, tip(), nil); err == nil {
				last = pending
			}
		}
		if last == nil {
			continue
		}
		if receipt, err := last.Wait(ctx); err == nil {
			l.payments.Add(1)
			l.mu.Lock()
			l.receipts[payer.via.Dir] = append(l.receipts[payer.via.Dir], receipt)
			l.mu.Unlock()
		}
	}
}

// advance takes one step in a game, and returns the game to go on with, or 0 for a new one.
func (l *load) advance(ctx context.Context, game uint8, seats [2]seat, id uint64) uint64 {
	// A wallet would wait for ever for a transaction that a kill took from the pool.
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	if id == 0 {
		id, _ = seats[0].player().Create(ctx, client.Terms{Game: game, Stake: zbc.ZBC})
		return id
	}
	switch app, err := seats[0].via.client.App(ctx, id); {
	case err != nil:
	case app.Over():
		return 0
	case app.Status == api.StatusOpen:
		_, _ = seats[1].player().Join(ctx, id)
	case !app.Pending && app.Turn != nil && seats[*app.Turn].move(ctx, app) == nil:
		l.moves.Add(1)
	}
	return id
}

// flows waits for one more payment and one more move.
func (l *load) flows(n *node) {
	payments, moves := l.payments.Load(), l.moves.Load()
	n.until("a payment and a move", func() bool { return l.payments.Load() > payments && l.moves.Load() > moves })
}

func (l *load) receiptsFrom(n *node) []*api.Receipt {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.receipts[n.Dir]
}
