package precompile_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/zbc"
)

// The hands measured have six seats that all stay in to the showdown: 43 moves.
// A table's first hand is its dearest, as it fills empty storage.

// relayedHands is a table's share of the gas of its first two hands, when twelve tables' moves share each batch.
func relayedHands(t require.TestingT) (gas [2]uint64) {
	const count, parts = 12, holdem.Dealer + 1
	c := newCrowd(t, count*parts)
	var tables []*cardTable
	var prepaid uint64
	for i := range count {
		opening, dealer := tableOpening(holdem.MaxSeats), at(i, holdem.Dealer, parts)
		opening.Params = dealer.bytes
		c.create(at(i, 0, parts), opening).ok()
		c.do(dealer, apps.PackAcceptTable(c.AppCount())).ok()
		for seat := 1; seat < holdem.MaxSeats; seat++ {
			prepaid = fuelOf(c.frames(func() { c.join(at(i, seat, parts), c.AppCount()).ok() }))
		}
		tables = append(tables, &cardTable{chain: c.chain, id: c.AppCount()})
	}
	require.LessOrEqual(t, c.mine(2).gas/count, prepaid, "drawing the button")
	for hand := tables[0].view().Hand; hand <= 2; hand = tables[0].view().Hand {
		var batch [][]byte
		for i, table := range tables {
			part := table.onClock()
			batch = append(batch, c.sign(at(i, part, parts), zbc.Transaction{Fee: usualFee, Action: zbc.AppMove{App: table.id, Move: table.duty(part)}}))
		}
		used, _ := c.applyBatch(batch)
		gas[hand-1] += used
	}
	return gas
}

func linkedCardRoom(t require.TestingT) *chain {
	c := newCardRoom(t)
	for _, p := range cardPlayers {
		c.link(p, p.address, zbc.ScopeFull, 0).ok()
	}
	c.viaEVM = true
	return c
}

func directHands(t require.TestingT) (gas [2]uint64) {
	table := linkedCardRoom(t).beginTable(holdem.MaxSeats)
	for hand := table.view().Hand; hand <= 2; hand = table.view().Hand {
		gas[hand-1] += table.step().gas
	}
	return gas
}

func holdemGas(t *testing.T, note func(string, uint64)) {
	relayed, direct := relayedHands(t), directHands(t)
	require.Less(t, relayed[0], uint64(3_000_000))
	for i, which := range []string{"first", "later"} {
		note(fmt.Sprintf("relayed: a %s hand of hold'em, six seats", which), relayed[i])
		note(fmt.Sprintf("direct: a %s hand of hold'em, six seats", which), direct[i])
	}
}

func BenchmarkSixSeatHand(b *testing.B) {
	for b.Loop() {
		gas := relayedHands(b)
		b.ReportMetric(float64(gas[0]), "gas/first-hand")
		b.ReportMetric(float64(gas[1]), "gas/later-hand")
	}
}

func BenchmarkForgedTableFrames(b *testing.B) {
	c := linkedCardRoom(b)
	table := c.beginTable(holdem.MaxSeats)
	for timed := map[holdem.Phase]bool{}; !timed[holdem.PhaseShowdown]; {
		phase := table.view().Phase
		if phase == holdem.PhaseShowdown {
			fork := *table
			fork.chain = c.fork()
			fork.benchRounds(b, "dispute", func() { fork.send(0, fork.hole(0).Dispute).ok() })
		}
		if frames := c.frames(func() { table.step() }); !timed[phase] {
			timed[phase] = true
			benchFrames(b, string(phase), worstPaid(frames))
		}
	}
	c.benchRounds(b, "all-ins to the payout", func() { table.shove() })
	other := linkedCardRoom(b)
	other.benchRounds(b, "every action", other.playCards)
}
