package dots

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

// rim draws the outside of a 2 × 2 board, completing no box.
const rim = "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 "

func TestSizes(t *testing.T) {
	m := gametest.Open(t, Game, 4, 0)
	require.Len(t, m.Position.State, 16)
	require.Len(t, Game.Legal(m.Position), 60)
	require.Len(t, Game.Legal(gametest.Open(t, Game, 2, 0, 7, 7).Position), 112)
	for _, params := range [][]byte{{1, 5}, {5, 1}, {8, 5}, {5, 8}, {5}, {5, 5, 5}, {0x15, 5}} {
		_, err := Game.Start(2, params, nil)
		require.Error(t, err, "%v", params)
	}
}

func TestEdgeNumbers(t *testing.T) {
	m := gametest.Open(t, Game, 2, 0, 2, 3)
	for edge, name := range map[byte]string{0: "a1-b1", 2: "c1-d1", 3: "a2-b2", 8: "c3-d3", 9: "a1-a2", 12: "d1-d2", 16: "d2-d3"} {
		require.Equal(t, name, Game.Format(m.Position, []byte{edge}))
	}
	gametest.Refused(t, m, []byte{17}, "0 to 16")
	gametest.Play(t, m, "B1a1")
	gametest.Refused(t, m, []byte{0}, "a1-b1 is already drawn")
	for text, reason := range map[string]string{
		"a1-b2": "not neighbours", "d1-a2": "not neighbours", "a1-a1": "not neighbours",
		"d1-e1": "no dot e1: the dots run from a1 to d3", "a1": "not an edge",
	} {
		_, err := Game.Parse(m.Position, text)
		require.ErrorContains(t, err, reason)
	}
}

func TestCompletingABoxEarnsAnotherMove(t *testing.T) {
	m := gametest.Open(t, Game, 3, 0, 2, 2)
	gametest.Play(t, m, "a1-b1 a2-b2 a1-a2 b1-b2")
	require.Equal(t, game.TurnOf(0), m.Result)
	require.JSONEq(t, `{"rows":2,"columns":2,"boxes":[0,-1,-1,-1],"scores":[1,0,0],"last":7,
		"edges":[true,false,true,false,false,false,true,true,false,false,false,false]}`, gametest.JSON(t, m))
	require.Equal(t, `
1 •───•   •
  │ A ║
2 •───•   •

3 •   •   •
  a   b   c
A (seat 0): 1   B (seat 1): 0   C (seat 2): 0`, gametest.Picture(t, m))
	gametest.Play(t, m, "b3-c3")
	require.Equal(t, game.TurnOf(1), m.Result)
}

func TestMostBoxesWin(t *testing.T) {
	m := gametest.Open(t, Game, 2, 0, 2, 2)
	gametest.Play(t, m, rim+"a2-b2 b2-c2 b1-b2")
	require.Contains(t, gametest.JSON(t, m), `"scores":[2,0]`, "one edge completes two boxes")
	gametest.Play(t, m, "b2-b3")
	require.Equal(t, game.Win(0, endMost), m.Result)
}

func TestTheWinnerNeedNotMoveLast(t *testing.T) {
	b := board{size: size{2, 2}, owners: [maxBoxes]uint8{0, 2, 2, 1}}
	for edge := 1; edge < b.edges(); edge++ {
		b.drawn[edge] = true
	}
	m := gametest.Open(t, Game, 3, 0, 2, 2)
	b.store(m.Position.State)
	gametest.Play(t, m, "a1-b1")
	require.Equal(t, game.Win(2, endMost), m.Result, "a tie for second does not draw")
}

func TestTieForMostDraws(t *testing.T) {
	m := gametest.Open(t, Game, 3, 0, 2, 2)
	gametest.Play(t, m, "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 a3-b3 b3-c3 a2-a3 b1-b2 c2-c3 b2-b3")
	require.Contains(t, gametest.JSON(t, m), `"scores":[2,2,0]`)
	require.Equal(t, game.Draw(endTie), m.Result)
}

func TestParseParams(t *testing.T) {
	for text, want := range map[string][]byte{"3x4": {3, 4}, " 7 X 2 ": {7, 2}, "2×3": {2, 3}, "3 4": {3, 4}, "4": {4, 4}, " ": nil} {
		params, err := engine{}.ParseParams(text)
		require.NoError(t, err)
		require.Equal(t, want, params)
	}
	for text, reason := range map[string]string{"1x5": "2 to 7", "3x260": "2 to 7", "big": "such as 3x4"} {
		_, err := engine{}.ParseParams(text)
		require.ErrorContains(t, err, reason)
	}
}

func TestAdviceBeatsRandomPlay(t *testing.T) {
	require.Greater(t, gametest.Wins(t, Game, 40, engine{}.Advise), 37)
}
