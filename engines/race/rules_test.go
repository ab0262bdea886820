package race

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

func TestEveryRollFromEverySquare(t *testing.T) {
	leads := map[uint8]uint8{3: 15, 8: 22, 20: 34, 28: 41, 17: 6, 31: 12, 39: 25, 47: 30}
	for from := range uint8(49) {
		for die := uint8(1); die <= 6; die++ {
			m := gametest.Open(t, Game, 3, 2)
			m.Position.State[2] = from
			gametest.Roll(t, m, die)

			square, result := from+die, game.TurnOf(0)
			if to, ok := leads[square]; ok {
				square = to
			} else if square >= 49 {
				square, result = 49, game.Win(2, endGoal)
			}
			require.Equal(t, []byte{0, 0, square, 0, die, 2}, m.Position.State)
			require.Equal(t, result, m.Result)
		}
	}
}

func TestAGameAsTold(t *testing.T) {
	m := gametest.Open(t, Game, 2, 0)
	gametest.Refused(t, m, []byte{1}, "to roll")
	require.Equal(t, "rolls 3 and climbs the ladder from 3 to 15", gametest.Roll(t, m, 3))
	require.Equal(t, "rolls 6 and moves to 6", gametest.Roll(t, m, 6))
	require.Equal(t, "rolls 2 and slides down the snake from 17 to 6", gametest.Roll(t, m, 2))
	require.JSONEq(t, `{"squares":[6,6],"goal":49,"die":2,"roller":0,
		"ladders":[[3,15],[8,22],[20,34],[28,41]],"snakes":[[17,6],[31,12],[39,25],[47,30]]}`, gametest.JSON(t, m))
	require.Contains(t, gametest.Picture(t, m), `
│14     │13     │12     │11     │10     │ 9     │ 8 ↑22 │
├───────┼───────┼───────┼───────┼───────┼───────┼───────┤
│ 1     │ 2     │ 3 ↑15 │ 4     │ 5     │ 6 AB  │ 7     │
`)
}
