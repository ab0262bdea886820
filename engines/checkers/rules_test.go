package checkers

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

// on is a set of PDN squares.
func on(numbers ...uint8) (set uint32) {
	for _, number := range numbers {
		set |= bit(number - 1)
	}
	return set
}

// setUp starts from a position with Black, in seat 1, to move.
func setUp(t *testing.T, blacks, whites, kings uint32) *game.Match {
	match := gametest.Start(t, Game)
	(&board{sides: [2]uint32{blacks, whites}, kings: kings}).store(match.Position.State)
	return match
}

func TestRefusals(t *testing.T) {
	match := gametest.Play(t, gametest.Start(t, Game), "11-15 24-20")
	for text, want := range map[string]string{
		"11-16":    "there is no piece on 11",
		"22-18":    "the piece on 22 is White's",
		"9-15":     "15 is not one diagonal step or jump from 9",
		"1-5":      "square 5 is taken",
		"15-11":    "only a king moves backward",
		"9x18":     "there is nothing to capture between 9 and 18",
		"9-14-18":  "the move ends on 14",
		"9-33":     "there is no square 33",
		"e2e4":     "is not a move",
		"9":        "is not a move",
		"915":      "is not a move",
		"9-14 foo": "is not a move",
	} {
		require.ErrorContains(t, gametest.Try(match, text), want)
	}
	gametest.Play(t, match, "8-11 22-18")
	require.EqualError(t, gametest.Try(match, "9-13"), "a capture is forced")
}

func TestAJumpMustGoOn(t *testing.T) {
	match := setUp(t, on(1, 2), on(6, 15, 32), 0)
	require.Equal(t, [][]byte{{0, 9, 18}, {1, 8}}, Game.Legal(match.Position))
	require.Equal(t, game.TurnOf(1), gametest.Play(t, match, "1x10").Result)
	require.Equal(t, new(9), gametest.View[view](t, match).Jumping)
	require.EqualError(t, gametest.Try(match, "2-6"), "the piece on 10 must go on jumping")
	require.EqualError(t, gametest.Try(match, "10-14"), "a capture is forced")
	require.Equal(t, game.TurnOf(0), gametest.Play(t, match, "10x19").Result)
	require.Nil(t, gametest.View[view](t, match).Jumping)
}

func TestCrowningEndsTheMove(t *testing.T) {
	match := setUp(t, on(22), on(26, 27), 0)
	require.EqualError(t, gametest.Try(match, "22x31x24"), "the move ends on 31")
	require.Equal(t, game.TurnOf(0), gametest.Play(t, match, "22x31").Result)
	require.Equal(t, []int{30}, gametest.View[view](t, match).Kings)

	king := setUp(t, on(22), on(26, 27), on(22))
	require.Equal(t, game.Win(1, endCaptured), gametest.Play(t, king, "22x24").Result)
}

func TestAKingMayJumpInACircle(t *testing.T) {
	match := setUp(t, on(2), on(6, 7, 14, 15), on(2))
	require.EqualError(t, gametest.Try(match, "2x2"), "the jump is ambiguous: type 2x9x18x11x2 or 2x11x18x9x2")
	require.Equal(t, game.Win(1, endCaptured), gametest.Play(t, match, "2x11x18x2").Result)
}

func TestTheQuietLimit(t *testing.T) {
	match := setUp(t, on(1), on(32), on(1, 32))
	for range quietLimit / 4 {
		gametest.Play(t, match, "1-5 32-28 5-1 28-32")
	}
	require.Equal(t, game.Draw(endQuiet), match.Result)

	// Blocking the last piece on the eightieth ply wins.
	match = setUp(t, on(6), on(5), on(6))
	match.Position.State[12] = quietLimit - 1
	require.Equal(t, game.Win(1, endBlocked), gametest.Play(t, match, "6-1").Result)

	match = setUp(t, on(6), on(32), 0)
	match.Position.State[12] = quietLimit - 1
	require.Zero(t, gametest.View[view](t, gametest.Play(t, match, "6-10")).Quiet)
}

func TestEachSeatSeesItsOwnSideNearest(t *testing.T) {
	match := gametest.Start(t, Game)
	require.Equal(t, " w     w     w     w        29    30    31    32", gametest.Lines(t, match, 0)[7])
	require.Equal(t, " b     b     b     b         4     3     2     1", gametest.Lines(t, match, 1)[7])
}

func TestScoreLikesMaterial(t *testing.T) {
	p := setUp(t, on(1, 2), on(32), 0).Position
	require.Positive(t, engine{}.Score(p, 1))
	require.Negative(t, engine{}.Score(p, 0))
}

// No jump takes more than nine pieces.
func BenchmarkLongestJump(b *testing.B) {
	p := gametest.Start(b, Game).Position
	start := board{sides: [2]uint32{on(4), on(6, 7, 8, 14, 15, 16, 22, 23, 24)}, kings: on(4)}
	start.store(p.State)
	var longest []byte
	for _, path := range Game.Legal(p) {
		if len(path) > len(longest) {
			longest = path
		}
	}
	require.Len(b, longest, 10)
	for b.Loop() {
		start.store(p.State)
		if _, err := Game.Apply(p, longest, 0); err != nil {
			b.Fatal(err)
		}
	}
}
