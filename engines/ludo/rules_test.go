package ludo

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

type pieces = [pieceCount]progress

var waiting = pieces{yard, yard, yard, yard}

// arrange starts a game with these pieces, and seat 0 to roll.
func arrange(t *testing.T, seats ...pieces) *game.Match {
	m := gametest.Open(t, Game, uint8(len(seats)), 0)
	at := current(t, m)
	copy(at.pieces[:], seats)
	at.store(m.Position.State)
	return m
}

func current(t *testing.T, m *game.Match) table {
	at, err := load(m.Position)
	require.NoError(t, err)
	return at
}

func TestOnlyASixLeavesTheYard(t *testing.T) {
	m := gametest.Open(t, Game, 2, 0)
	require.Len(t, m.Position.State, 13)
	require.Equal(t, "rolls 5 and cannot move", gametest.Roll(t, m, 5))
	require.Equal(t, "rolls 6 and brings B1 out", gametest.Roll(t, m, 6))
	require.Equal(t, game.TurnOf(1), m.Result)
	require.JSONEq(t, `{"pieces":[[-1,-1,-1,-1],[0,-1,-1,-1]],"entries":[0,26],
		"choosing":false,"sixes":1,"die":6,"roller":1}`, gametest.JSON(t, m))
	require.Equal(t, "rolls 4 and moves B1 to 4", gametest.Roll(t, m, 4))
	require.Equal(t, game.TurnOf(0), m.Result)
}

func TestEntries(t *testing.T) {
	require.Contains(t, gametest.JSON(t, gametest.Open(t, Game, 3, 1)), `"entries":[0,13,26]`)
	require.Contains(t, gametest.JSON(t, gametest.Open(t, Game, 4, 3)), `"entries":[0,13,26,39]`)
}

func TestPiecesAtOneProgressNeedNoChoice(t *testing.T) {
	m := arrange(t, pieces{yard, 9, 9, 55}, waiting)
	gametest.Roll(t, m, 2)
	require.Equal(t, pieces{yard, 11, 9, 55}, current(t, m).pieces[0])
	require.Equal(t, game.TurnOf(1), m.Result)
}

func TestChoosingAPiece(t *testing.T) {
	m := arrange(t, pieces{9, 9, 20, yard}, waiting)
	gametest.Refused(t, m, []byte{choose, 0}, "roll first")
	require.Equal(t, "rolls 3 and must choose a piece", gametest.Roll(t, m, 3))
	require.Equal(t, [][]byte{{1, 0}, {1, 1}, {1, 2}}, Game.Legal(m.Position))
	gametest.Refused(t, m, []byte{roll}, "choose a piece to move by 3")
	gametest.Refused(t, m, []byte{choose, 3}, "piece 4 needs a six")
	gametest.Refused(t, m, []byte{choose, 4}, "from 0 to 3")
	gametest.Play(t, m, "A2")
	require.Equal(t, pieces{9, 12, 20, yard}, current(t, m).pieces[0])
	require.Equal(t, game.TurnOf(1), m.Result)

	m = arrange(t, pieces{1, 2, 54, home}, waiting)
	gametest.Roll(t, m, 3)
	gametest.Refused(t, m, []byte{choose, 2}, "piece 3 is only 2 from home")
	gametest.Refused(t, m, []byte{choose, 3}, "piece 4 is already home")
}

func TestCapturesOnEveryCell(t *testing.T) {
	safe := map[progress]bool{0: true, 8: true, 13: true, 21: true, 26: true, 34: true, 39: true, 47: true}
	for cell := range progress(51) {
		rival := (cell + 26) % 52
		if rival > 50 {
			continue // seat 1 turns into its lane before this cell
		}
		m := arrange(t, pieces{cell - 1, home, home, home}, pieces{rival, rival, 53, yard})
		die := uint8(1)
		if cell == 0 {
			die = 6
		}
		gametest.Roll(t, m, die)
		want := pieces{yard, yard, 53, yard}
		if safe[cell] {
			want = pieces{rival, rival, 53, yard}
		}
		require.Equal(t, cell, current(t, m).pieces[0][0])
		require.Equal(t, want, current(t, m).pieces[1], "cell %d", cell)
	}
}

func TestLandingSendsBackEveryRivalAndNoneOfItsOwn(t *testing.T) {
	m := arrange(t, pieces{28, 30, yard, yard}, pieces{17, 16, yard, yard}, pieces{4, yard, yard, yard})
	gametest.Roll(t, m, 2)
	require.Equal(t, "moves A1 to 30, capturing B1 and C1", engine{}.Narrate(m.Position, []byte{choose, 0}, 0))
	gametest.Play(t, m, "1")
	require.Equal(t, [maxSeats]pieces{{30, 30, yard, yard}, {yard, 16, yard, yard}, waiting, waiting}, current(t, m).pieces)
	require.Equal(t, game.TurnOf(1), m.Result, "a capture earns no roll")
}

func TestNoBlocksAndNoCapturesInALane(t *testing.T) {
	rivals := pieces{23, 23, 25, 51} // on cells 49, 49 and 51, and in their lane
	m := arrange(t, pieces{48, yard, yard, yard}, rivals)
	gametest.Roll(t, m, 3)
	require.Equal(t, [maxSeats]pieces{{51, yard, yard, yard}, rivals, waiting, waiting}, current(t, m).pieces)
}

func TestThirdSixEndsTheTurnUnplayed(t *testing.T) {
	m := arrange(t, pieces{1, yard, home, home}, waiting)
	for range 2 {
		gametest.Roll(t, m, 6)
		gametest.Play(t, m, "1")
		require.Equal(t, game.TurnOf(0), m.Result)
	}
	require.Equal(t, "rolls a third 6 and loses the turn", gametest.Roll(t, m, 6))
	require.Equal(t, pieces{13, yard, home, home}, current(t, m).pieces[0])
	require.Equal(t, game.TurnOf(1), m.Result)
	require.Equal(t, "rolls 6 and brings B1 out", gametest.Roll(t, m, 6))
}

func TestHomeNeedsAnExactRollAndFourWin(t *testing.T) {
	m := arrange(t, pieces{home, 53, home, home}, waiting)
	require.Equal(t, "rolls 6 and cannot move", gametest.Roll(t, m, 6))
	require.Equal(t, game.TurnOf(0), m.Result, "an unplayed six earns a roll")
	require.Equal(t, "rolls 4 and cannot move", gametest.Roll(t, m, 4))
	require.Zero(t, current(t, m).sixes)
	gametest.Roll(t, m, 1)
	require.Equal(t, "rolls 3 and brings A2 home", gametest.Roll(t, m, 3))
	require.Equal(t, game.Win(0, endHome), m.Result)
}

func TestBoard(t *testing.T) {
	m := arrange(t, pieces{0, 0, 52, home}, pieces{8, yard, yard, 50}, pieces{47, 3, yard, yard})
	require.Equal(t, `
                   ·  B4 ·                       A seat 0   0    0   52  home
    ╭────────╮     ·  ↓  *     ╭────────╮        B seat 1   8  yard yard  50
    │        │     *  ↓  ·     │  B3    │        C seat 2  47    3  yard yard
    │        │     ·  ↓  ·     │     B2 │                   1    2    3    4
    ╰────────╯     ·  ↓  ·     ╰────────╯
                   ·  ↓  ·
 · A×2 ·  ·  ·  ·           ·  ·  · BC  ·  ·
 ·  →  A3 →  →  →  A4 ★     ←  ←  ←  ←  ←  ·
 ·  ·  *  ·  ·  ·           ·  C2 ·  ·  *  ·
                   ·     ·
                   ·     ·     ╭────────╮
                   ·     ·     │  C4 C3 │
                   ·     *     │        │
                   *     ·     ╰────────╯
                   ·  ·  ·
* safe   A×2 two of A's pieces   home is at 56`, gametest.Picture(t, m))
}

func TestAdviceBeatsRandomPlay(t *testing.T) {
	require.Greater(t, gametest.Wins(t, Game, 200, engine{}.Advise), 150)
}
