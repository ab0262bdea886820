package precompile_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// benchInputs reports what a precompile's own work pays. It goes by the quickest
// of many short runs, so that a busy machine gives the same figure.
func benchInputs(b *testing.B, name string, contract vm.PrecompiledContract, inputs [][]byte) {
	b.Run(name, func(b *testing.B) {
		var gas uint64
		quickest := time.Hour
		for b.Loop() {
			precompile.ForgetSignatures()
			start := time.Now()
			gas = 0
			for _, input := range inputs {
				gas += contract.RequiredGas(input)
				_, _ = contract.Run(input)
			}
			quickest = min(quickest, time.Since(start))
		}
		b.ReportMetric(float64(quickest), "ns/op")
		b.ReportMetric(float64(gas)/quickest.Seconds()/1e6, "gas/µs")
	})
}

// benchFrames should report 120 gas a microsecond or more.
func benchFrames(b *testing.B, name string, frames ...[]byte) {
	benchInputs(b, name, precompile.Contract{}, frames)
}

// BenchmarkEcrecover is a yardstick. go-ethereum's is several times slower without cgo.
func BenchmarkEcrecover(b *testing.B) {
	signature, err := crypto.Sign(network[:], crypto.ToECDSAUnsafe(network[:]))
	require.NoError(b, err)
	input := slices.Concat(network[:], sol.Number(27+uint64(signature[64])).Bytes(), signature[:64])
	benchInputs(b, "ecrecover", vm.PrecompiledContractsOsaka[common.Address{19: 1}], [][]byte{input})
}

// benchRounds reports the worst paid of an action's rounds, since a forger could send that one alone.
func (c *chain) benchRounds(b *testing.B, name string, do func()) {
	benchFrames(b, name, worstPaid(c.frames(do)))
}

func worstPaid(frames [][]byte) (worst []byte) {
	var slowest float64
	for _, frame := range frames {
		quickest := time.Hour
		for range 8 {
			precompile.ForgetSignatures()
			start := time.Now()
			_, _ = precompile.Contract{}.Run(frame)
			quickest = min(quickest, time.Since(start))
		}
		if pace := float64(quickest) / float64(precompile.Contract{}.RequiredGas(frame)); pace > slowest {
			worst, slowest = frame, pace
		}
	}
	return worst
}

func BenchmarkActions(b *testing.B) {
	c := newChain(b)
	benchFrames(b, "link", c.frames(func() { c.link(alice, stranger, zbc.ScopeFull, 0).ok() })...)
	c.linked()
	for _, c.viaEVM = range []bool{false, true} {
		way := map[bool]string{false: "relayed", true: "direct"}[c.viaEVM]
		benchFrames(b, way+" create", c.frames(func() { c.create(alice, opening(chess, 2)).ok() })...)
		benchFrames(b, way+" join", c.frames(func() { c.fill() })...)
		c.mine(2)
		benchFrames(b, way+" chess move", c.frames(func() { c.play(c.AppCount(), foolsMate[0]) })...)
		c.play(c.AppCount(), foolsMate[1:3]...)
		benchFrames(b, way+" chess mate", c.frames(func() { c.play(c.AppCount(), foolsMate[3]) })...)
	}
}

func BenchmarkForgedGameFrames(b *testing.B) {
	for _, engine := range engines.All() {
		c, info := newChain(b).linked(), engine.Info()
		c.benchRounds(b, info.Name+" start", func() { c.begin(opening(info.Number, info.MaxSeats)) })
		c.playUntil(1, func(app *api.App) bool { return app.Ply == 3 })
		c.benchRounds(b, info.Name+" views", func() {
			c.call(stranger, apps.PackGetApp(1)).ok()
			c.call(stranger, apps.PackLegalMoves(1)).ok()
		})
		c.benchRounds(b, info.Name+" play", func() {
			c.move(players[c.app(1).Mover], 1, 255, 255)
			c.playOut(1)
		})
	}
}

// padded puts records that are no use after a frame's own, where every search meets them first.
func padded(frame []byte) []byte {
	for i := len(recordsOf(frame)) / 64; i < 1216; i++ {
		// They end as the first app's key does, to be slow to tell from it.
		frame = slices.Concat(frame, common.Hash{10: byte(i), byte(i >> 8), 29: 1}.Bytes(), make([]byte, 32))
	}
	return frame
}

func BenchmarkForgedFrames(b *testing.B) {
	c := newChain(b).linked()
	long := c.sign(alice, zbc.Transaction{Action: toBob, Message: bytes.Repeat([]byte{1}, 16_000)})
	c.benchRounds(b, "signature", func() { c.native(bob, toBob).ok() })
	c.benchRounds(b, "long transaction", func() { c.relayOne(long).ok() })
	for _, kind := range []zbc.AccountType{zbc.TypeEthereum, zbc.TypeBitcoinP2WPKH} {
		p := c.foreigner(kind)
		c.benchRounds(b, fmt.Sprint("signature of type ", kind), func() { c.native(p, toBob).ok() })
	}
	c.benchRounds(b, "long refusal", func() { c.native(alice, zbc.Call{Data: apps.PackTransfer(long[:16_000], oneZBC)}) })
	c.benchRounds(b, "malformed transactions", func() { c.call(producer, aliasedBatch(2, long[:len(long)-1])).ok() })
	c.benchRounds(b, "link", func() { c.link(alice, stranger, zbc.ScopeFull, 0).ok() })
	c.benchRounds(b, "host", func() {
		c.do(alice, apps.PackHostApp(pig, oneZBC, [][]byte{alice.bytes, bob.bytes, carol.bytes, dan.bytes}, nil, 0, 0)).ok()
	})
	benchFrames(b, "padded battleship", padded(worstPaid(c.frames(func() { c.create(alice, opening(ships, 2)).ok() }))))

	for _, tables := range []int{1, 16} {
		crowd := newCrowd(b, 4*tables)
		crowd.start(tables, opening(monopoly, 4))
		crowd.relayAll(crowd.moves(tables))
		crowd.benchRounds(b, fmt.Sprint("resolve rolls ", tables), func() { crowd.mine(1) })
		crowd.storeTies(tables)
		ties := worstPaid(crowd.frames(func() { crowd.mine(1) }))
		benchFrames(b, fmt.Sprint("resolve ties ", tables), ties)
		benchFrames(b, fmt.Sprint("padded resolve ties ", tables), padded(ties))
	}
}

// BenchmarkEveryAction reports the worst paid of all the frames that seed the fuzzer.
func BenchmarkEveryAction(b *testing.B) { benchFrames(b, "worst", worstPaid(framesFromPlay(b))) }
