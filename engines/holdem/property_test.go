package holdem_test

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/shuffle"
)

func chipsOn(v holdem.View) (chips int) {
	for _, seat := range v.Seats {
		chips += seat.Chips + seat.Bet
	}
	for _, pot := range v.Pots {
		chips += pot.Chips
	}
	return chips
}

// TestChipsAreConserved plays long games with every size of bet. The
// precompile's property test adds money, clocks and dealers who cheat.
func TestChipsAreConserved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(holdem.MinSeats, holdem.MaxSeats).Draw(t, "seats")
		r, chips := newRoom(t, uint8(seats)), seats*holdem.StartingChips
		for moves := 0; moves < 200 && r.Table.Ending() == holdem.Ongoing; moves++ {
			v, seat := r.View(), rapid.IntRange(0, seats-1).Draw(t, "seat")
			switch whim := rapid.IntRange(0, 99).Draw(t, "whim"); {
			case whim == 50 && !v.Seats[seat].Out:
				chips -= v.Seats[seat].Chips
				r.play(seat, resigned)
			case whim == 51 && v.DealPly != nil && !v.Seats[seat].Out && !v.Seats[seat].Disputed:
				r.play(seat, r.hole(seat).Dispute)
			case v.Phase == holdem.PhaseBet && whim%3 == 0 && v.Options.MinTo > 0:
				require.Error(t, r.try(r.turn(), holdem.RaiseTo(v.Options.MinTo-1)))
				r.bet(holdem.RaiseTo(rapid.IntRange(v.Options.MinTo, v.Options.MaxTo).Draw(t, "total")))
			case v.Phase == holdem.PhaseBet && whim%3 == 1:
				r.bet(rapid.SampledFrom(r.Table.Legal()).Draw(t, "bet"))
			default:
				r.step()
			}
			require.Equal(t, chips, chipsOn(r.View()))
			decoded, ok := holdem.Decode(r.Table.Bytes())
			require.True(t, ok)
			require.Equal(t, *r.Table, *decoded)
		}
		if r.Table.Ending() == holdem.LastSeat {
			require.Equal(t, chips, slices.Max(r.Table.Shares()))
		}
		if r.Hand != nil {
			proof, err := shuffle.Verify(r.Hand.Proof)
			require.NoError(t, err)
			require.Equal(t, fair.Holds, proof.Verdict)
		}
	})
}

// echo is a vault in which every word is the same.
type echo [32]byte

func (e echo) Word(uint8) [32]byte   { return e }
func (echo) SetWord(uint8, [32]byte) {}

// FuzzForgedTable is what a forged frame can do to the rules.
func FuzzForgedTable(f *testing.F) {
	for r := newRoom(f, 3); r.Table.Hand() == 1; r.step() {
		f.Add(r.Table.Bytes(), r.Table.Turn(), r.duty(r.turn()))
	}
	f.Fuzz(func(t *testing.T, state []byte, actor uint8, move []byte) {
		holdem.FormatMove(move)
		// Each vault holds the hash of the part of the move that one of the rules checks.
		for _, size := range []int{32, 35, 52 * 32} {
			table, ok := holdem.Decode(state)
			if !ok {
				return
			}
			vault := echo(crypto.Keccak256(move[min(1, len(move)):min(1+size, len(move))]))
			table.View(vault)
			table.Legal()
			if table.Play(actor, move, vault) != nil {
				require.Equal(t, state, table.Bytes())
			}
			_, _ = table.Claim(actor)
			_, _ = table.Resign(actor)
			table.Shares()
			_, ok = holdem.Decode(table.Bytes())
			require.True(t, ok, "the rules left a state that they cannot read")
		}
	})
}
