package precompile_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/zbc"
)

var update = flag.Bool("update", false, "rewrite the gas snapshot")

const (
	snapshotFile = "testdata/gas.txt"
	// fullBatch is far fewer than fit, so the shares measured here are on the high side.
	fullBatch = 100
)

var foolsMate = [][]byte{{13, 21}, {52, 36}, {14, 30}, {59, 31}}

// TestGas holds every figure to its target, and all of them to the snapshot.
func TestGas(t *testing.T) {
	var snapshot strings.Builder
	note := func(name string, gas uint64) { fmt.Fprintf(&snapshot, "%9d  %s\n", gas, name) }
	directGas(t, note)
	relayedGas(t, note)
	relayedMoveGas(t, note)
	resolveGas(t, note)
	soloGas(t, note)
	holdemGas(t, note)
	dealerlessGas(t, note)
	shuffleGas(t, note)
	tokenGas(t, note)
	feeGas(t, note)
	contractGas(t, note)
	termsGas(t, note)
	channelGas(t, note)
	foreignGas(t, note)

	if *update {
		require.NoError(t, os.WriteFile(snapshotFile, []byte(snapshot.String()), 0o644))
	}
	want, err := os.ReadFile(snapshotFile)
	require.NoError(t, err)
	require.Equal(t, string(want), snapshot.String(), "if this is meant, run: go test ./precompile -run TestGas -update")
}

func directGas(t *testing.T, note func(string, uint64)) {
	c := newChain(t)
	note("direct: link", c.link(alice, alice.address, zbc.ScopeFull, 0).ok().gas)
	c.linked()
	note("direct: deposit", c.pay(alice.address, oneZBC, nil).ok().gas)
	note("direct: transfer", c.do(alice, apps.PackTransfer(bob.bytes, oneZBC)).ok().gas)
	note("direct: withdraw", c.do(alice, apps.PackWithdraw(alice.address, oneZBC)).ok().gas)
	note("direct: create chess", c.create(alice, opening(chess, 2)).ok().gas)
	note("direct: join chess", c.join(bob, 1).ok().gas)
	note("direct: resolve, one first seat", c.mine(2).gas)
	note("direct: keep-alive", c.play(1, nil).gas)
	note("direct: draw offer", c.do(alice, apps.PackOfferDraw(1)).ok().gas)
	note("direct: getApp", c.call(stranger, apps.PackGetApp(1)).ok().gas)
	note("direct: resign", c.fork().resign(alice, 1).ok().gas)

	var moves []uint64
	for _, r := range c.playUntil(1, func(app *api.App) bool { return app.Ply == 80 }) {
		moves = append(moves, r.gas)
	}
	slices.Sort(moves)
	median, mate := moves[len(moves)/2], c.play(c.begin(opening(chess, 2)), foolsMate...).gas
	require.Equal(t, api.OutcomeWin, *c.app(2).Outcome)
	require.LessOrEqual(t, median, uint64(50_000))
	require.LessOrEqual(t, mate, uint64(85_000))
	note("direct: chess move, median", median)
	note("direct: chess mate and payout", mate)
	note("direct: pig roll", c.play(c.begin(opening(pig, 2)), []byte{roll}).gas)
	note("direct: resolve, one roll", c.mine(1).gas)
	note("direct: linkSelf", c.call(stranger, apps.PackLinkSelf()).ok().gas)
	note("direct: requestDraw", c.call(stranger, apps.PackRequestDraw()).ok().gas)
	c.mine(2)
	note("direct: drawOf", c.call(stranger, apps.PackDrawOf(1)).ok().gas)
}

// share applies a batch, and holds the estimate that fees are set by to its gas.
func (c crowd) share(batch [][]byte) uint64 {
	used, estimate := c.applyBatch(batch)
	require.InEpsilon(c.t, used, estimate, 0.12)
	return used
}

func relayedGas(t *testing.T, note func(string, uint64)) {
	c := newCrowd(t, 2*fullBatch)
	each := func(seat int, action func(table int) zbc.Action) (batch [][]byte) {
		for table := range fullBatch {
			batch = append(batch, c.sign(at(table, seat, 2), zbc.Transaction{Fee: usualFee, Action: action(table)}))
		}
		return batch
	}
	note("relayed: send", c.share(each(0, func(table int) zbc.Action { return zbc.Send{To: at(table, 1, 2).account, Amount: 1} })))
	note("relayed: create chess", c.share(each(0, func(int) zbc.Action { return opening(chess, 2) })))
	note("relayed: join chess", c.share(each(1, func(table int) zbc.Action { return zbc.JoinApp{App: uint64(table + 1)} })))
	note("relayed: resign", c.share(each(1, func(table int) zbc.Action { return zbc.ResignApp{App: uint64(table + 1)} })))
	note("relayed: withdraw to a new address", c.share(each(0, func(table int) zbc.Action {
		return zbc.Call{Data: apps.PackWithdraw(at(table+2, 0, 2).address, oneZBC)}
	})))
}

func relayedMoveGas(t *testing.T, note func(string, uint64)) {
	for _, engine := range engines.All() {
		info := engine.Info()
		c := newCrowd(t, int(info.MaxSeats)*fullBatch)
		create := opening(info.Number, info.MaxSeats)
		if info.Number == chess {
			create = standardChess
		}
		c.start(fullBatch, create)
		var dearest uint64
		for range 3 {
			dearest = max(dearest, c.share(c.moves(fullBatch)))
			c.mine(1)
		}
		require.Less(t, dearest, uint64(45_000), info.Name)
		if info.Number == chess {
			// One game in seven rewrites its position at each ply, so this is also a game's mean.
			require.LessOrEqual(t, dearest, uint64(27_000))
		}
		note("relayed: "+info.Name+" move", dearest)
	}
}

// resolveGas checks, at a full height, that what actions prepay covers their resolve().
func resolveGas(t *testing.T, note func(string, uint64)) {
	// A short call's only fuel is what it prepays.
	prepaid := func(number, seats uint8) (join, move uint64) {
		c := newChain(t).linked()
		c.create(alice, opening(number, seats)).ok()
		join = fuelOf(c.frames(func() { c.fill() }))
		c.mine(2)
		return join, fuelOf(c.frames(func() { c.play(1, someMove(c.app(1), 0)) }))
	}
	for _, engine := range engines.All() {
		info := engine.Info()
		if info.JoinerFirst {
			continue
		}
		join, move := prepaid(info.Number, info.MaxSeats)
		c := newCrowd(t, int(info.MaxSeats)*perBlock)
		c.relayAll(c.open(perBlock, opening(info.Number, info.MaxSeats)))
		drawing := c.mine(2).gas / perBlock
		require.LessOrEqual(t, drawing, join, info.Name)
		note("resolve: "+info.Name+" first seat", drawing)
		if !info.Dice {
			continue
		}
		c.relayAll(c.moves(fourSeatRolls))
		rolling := c.mine(1).gas / fourSeatRolls
		require.LessOrEqual(t, rolling, move, info.Name)
		note("resolve: "+info.Name+" roll", rolling)
		if info.Number == monopoly {
			c.storeTies(fourSeatRolls)
			ending := c.mine(1).gas / fourSeatRolls
			require.LessOrEqual(t, drawing+ending, join+move)
			note("resolve: monopoly tie and four payouts", ending)
		}
	}
}
