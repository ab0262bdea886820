package flood

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

func TestJunk(t *testing.T) {
	a, random := open(t), rand.NewChaCha8([32]byte{})
	game := a.start(0, gomoku, 1)[0]
	for wave := range waves(2) {
		var junk [][]byte
		for i := range 100 {
			noise, forged := make([]byte, i*i*2), a.native(attacker, zbc.CreateApp{Game: gomoku, Seats: 2}, nil)
			_, _ = random.Read(noise)
			forged[len(forged)-1-i] ^= 1
			junk = append(junk, noise, forged, forged[:i], a.native(attacker, zbc.AppMove{App: game, Move: []byte{byte(i)}}, nil))
		}
		moved := a.move(game, wave%2 == 1)
		for _, namespace := range []string{"zbc", "eth"} {
			taken, _ := a.send(namespace, junk...)
			require.Empty(t, taken)
		}
		a.within(1, moved)
	}
	t.Logf("%d MiB", a.node.Memory())
}

// Each copy would empty the bankroll if it came first, so all are admitted and one an account pays.
func TestAPoolFullOfNoOps(t *testing.T) {
	a := open(t)
	game := a.start(0, gomoku, 1)[0]
	fund, drain := zbc.Call{Data: abi.Bindings.PackFundBankroll(zbc.ZBC.Wei())}, zbc.Call{Data: abi.Bindings.PackWithdrawBankroll(zbc.ZBC.Wei())}
	for range waves(1) {
		for key := attacker; key < len(a.keys); key++ {
			a.admit("zbc", a.native(key, fund, nil))
		}
		a.mine(1)
		// Large ones fill the pool, and small ones the cracks.
		for _, padding := range []int{16_000, 0} {
			var refusal error
			for refusal == nil {
				var copies [][]byte
				for i := range 99 {
					copies = append(copies, a.native(attacker+i%3, drain, make([]byte, padding)))
				}
				_, refusal = a.send("zbc", copies...)
			}
			require.ErrorContains(t, refusal, "the pool is full")
		}
		a.within(1, a.move(game, false))
	}
	t.Logf("%d MiB", a.node.Memory())
}

// The attacker outbids everyone, since a direct move that fails gets its fee back.
func TestDirectMovesThatWillFail(t *testing.T) {
	a := open(t)
	game := a.start(0, gomoku, 1)[0]
	for range waves(1) {
		var doomed [2][][]byte
		var resignations [][]byte
		for _, id := range a.start(attacker, gomoku, 70) {
			turn := *a.app(id).Turn
			doomed[turn] = append(doomed[turn], slices.Repeat([][]byte{abi.Bindings.PackAppMove(id, []byte{0})}, 4)...)
			resignations = append(resignations, a.native(attacker, zbc.ResignApp{App: id}, nil))
		}
		for seat, calls := range doomed {
			a.admit("eth", a.direct(attacker+seat, 1000*params.GWei, calls...)...)
		}
		a.admit("zbc", resignations...)
		a.within(1, a.move(game, true))

		a.mine(1)
		var waiting map[string]hexutil.Uint
		require.NoError(t, a.client.Eth().Client().Call(&waiting, "txpool_status"))
		require.Equal(t, map[string]hexutil.Uint{"pending": 0, "queued": 0}, waiting, "failed moves were left to clog the pool")
	}
	t.Logf("%d MiB", a.node.Memory())
}

// With over twice the cap of dice games, the attacker can fill every block's draws.
func TestDueActions(t *testing.T) {
	a := open(t)
	board, dice := a.start(0, gomoku, 1)[0], a.start(0, pig, 2)
	flooded := a.start(attacker, pig, 560)
	roll := func() {
		var rolls [][]byte
		for _, id := range flooded {
			// Only the seat on the clock is admitted.
			rolls = append(rolls, a.native(attacker, zbc.AppMove{App: id, Move: []byte{0}}, nil), a.native(attacker+1, zbc.AppMove{App: id, Move: []byte{0}}, nil))
		}
		taken, _ := a.send("zbc", rolls...)
		require.Greater(t, len(taken), 200)
	}
	for range waves(1) {
		roll()
		onBoard, direct := a.move(board, false), a.move(dice[0], true)
		a.within(1, onBoard)
		require.True(t, direct(), "native moves took every draw of the block")

		a.mine(1)
		roll()
		// A native dice move takes its place in the queue, behind at most 560 others.
		a.within(3, a.move(dice[1], false))
		a.mine(1)
	}
	t.Logf("%d MiB", a.node.Memory())
}
