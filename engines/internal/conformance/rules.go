package conformance

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
)

// checkTurn replays a recorded move on a copy of the state's bytes.
func (s Subject) checkTurn(t *testing.T, turn turn) {
	info := s.Game.Info()
	draw := turn.draw
	if !info.Dice {
		draw = ^draw
	}
	p, _ := fork(turn.position)
	result, err := s.Game.Apply(p, turn.move, draw)
	require.NoError(t, err)
	require.Equal(t, turn.result, result)
	require.Equal(t, turn.after, p.State)
	require.True(t, makesSense(info, p, result), "result %+v", result)

	if out, ok := s.Game.(game.Eliminator); ok && result.Verdict != game.Drawn {
		require.False(t, out.Out(inClient(p), result.Seat), "a seat that is out moves or wins")
	}
	for i, move := range turn.legal {
		require.True(t, i == 0 || bytes.Compare(turn.legal[i-1], move) < 0, "Legal does not ascend")
		require.True(t, !info.Dice || len(move) <= game.MaxDiceMove, "a dice move is too long")
	}
}

func makesSense(info game.Info, p game.Position, result game.Result) bool {
	return result.Verdict <= game.Drawn && result.Seat < p.Seats && int(result.Ending) < len(info.Endings)
}

// checkLegality holds Apply against Legal, on the legal moves and all near them.
func (s Subject) checkLegality(t *testing.T, turn turn) {
	whole := map[string]bool{}
	for _, move := range turn.legal {
		for end := 2; s.Paths && end < len(move); end++ {
			whole[string(move[:end])] = false
		}
		whole[string(move)] = true
	}
	draws := []uint64{turn.draw}
	if s.Game.Info().Dice {
		draws = append(draws, 0, 1, 2, 3, 4, 5, ^uint64(0))
	}
	for _, move := range candidates(turn.legal) {
		isWhole, legal := whole[string(move)]
		for _, draw := range draws {
			result, err := try(t, s.Game, turn.position, move, draw)
			if legal != (err == nil) {
				t.Fatalf("move %x in state %x: Legal says %t, Apply says %v", move, turn.position.State, legal, err)
			}
			if legal && !isWhole {
				require.Equal(t, game.TurnOf(turn.position.Turn), result, "part of a move keeps the turn")
			}
		}
	}
}

// candidates lists every move of up to one byte, the legal moves, and for some
// of those every way to change or add a last byte.
func candidates(legal [][]byte) [][]byte {
	stems := [][]byte{nil}
	for i := 0; i < len(legal); i += len(legal)/6 + 1 {
		for end := range legal[i] {
			stems = append(stems, legal[i][:end+1])
		}
	}
	moves := append([][]byte{nil}, legal...)
	for _, stem := range stems {
		for last := range 256 {
			moves = append(moves, append(slices.Clip(stem), byte(last)))
		}
	}
	return moves
}

// fataler is what testing.T and rapid.T share.
type fataler interface {
	Fatalf(format string, args ...any)
}

// try applies a move to a copy of p. A refusal must leave no trace.
func try(t fataler, g game.Game, p game.Position, move []byte, draw uint64) (game.Result, error) {
	copied, vault := fork(p)
	result, err := g.Apply(copied, move, draw)
	if err != nil && (!bytes.Equal(copied.State, p.State) || len(vault.written) > 0) {
		t.Fatalf("the refused move %x changed the state %x", move, p.State)
	}
	return result, err
}

func (s Subject) checkAllocation(t *testing.T, turn turn) {
	if turn.owed || s.Game.Info().Dice {
		return
	}
	p, _ := fork(turn.position)
	allocations := testing.AllocsPerRun(10, func() {
		copy(p.State, turn.position.State)
		_, _ = s.Game.Apply(p, turn.move, turn.draw) // checkTurn has seen it succeed
	})
	require.Zero(t, allocations, "move %x allocates", turn.move)
}

// checkAdvice checks what bots and commentary are told.
func (s Subject) checkAdvice(t *testing.T, turn turn) {
	p := inClient(turn.position)
	if advisor, ok := s.Game.(game.Advisor); ok && !turn.owed {
		require.Contains(t, turn.legal, advisor.Advise(p, turn.draw), "advice in state %x", p.State)
	}
	if scorer, ok := s.Game.(game.Scorer); ok {
		for seat := range p.Seats {
			require.InDelta(t, 0, scorer.Score(p, seat), game.MaxScore)
		}
	}
	if narrator, ok := s.Game.(game.Narrator); ok {
		require.NotEmpty(t, narrator.Narrate(p, turn.move, turn.draw))
	}
	require.Equal(t, turn.position.State, p.State, "only Apply may change the state")
}
