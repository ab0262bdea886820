package monopoly

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/gametest"
)

// arrange starts a game with seat 0 to roll, and edits its table.
func arrange(t *testing.T, seats uint8, edit func(at *table)) *game.Match {
	m := gametest.Open(t, Game, seats, 0)
	at := current(t, m)
	edit(&at)
	at.store(m.Position.State)
	return m
}

func current(t *testing.T, m *game.Match) table {
	at, err := load(m.Position)
	require.NoError(t, err)
	return at
}

// before is the square from which a roll of 1+1 lands on square.
func before(square uint8) uint8 { return (square + 22) % 24 }

func TestEveryStreet(t *testing.T) {
	for first, price := range map[uint8]int{1: 100, 4: 140, 7: 180, 10: 220, 13: 260, 16: 300, 19: 350, 22: 400} {
		for street, other := range map[uint8]uint8{first: first + 1, first + 1: first} {
			cash := 1500
			if street == 1 {
				cash += 200
			}
			m := arrange(t, 2, func(at *table) { at.players[0].square = before(street) })
			gametest.Roll(t, m, 1, 1)
			gametest.Play(t, m, "buy")
			require.Equal(t, player{cash: cash - price, square: street}, current(t, m).players[0])
			require.Equal(t, ownerOf(0), current(t, m).owners[street])
			require.Equal(t, game.TurnOf(1), m.Result, "doubles earn nothing")

			for otherOwner, rent := range map[owner]int{bank: price / 2, ownerOf(1): price / 2, ownerOf(2): price} {
				m = arrange(t, 3, func(at *table) {
					at.players[0].square = before(street)
					at.owners[street], at.owners[other] = ownerOf(2), otherOwner
				})
				gametest.Roll(t, m, 1, 1)
				require.Equal(t, cash-rent, current(t, m).players[0].cash)
				require.Equal(t, 1500+rent, current(t, m).players[2].cash)
			}
		}
	}
}

func TestEveryOtherSquare(t *testing.T) {
	for square, cash := range map[uint8]int{0: 1700, 3: 1400, 15: 1350, 6: 1500, 9: 1500, 12: 1500, 21: 1500, 4: 1500} {
		m := arrange(t, 2, func(at *table) { at.players[0].square, at.owners[4] = before(square), ownerOf(0) })
		gametest.Roll(t, m, 1, 1)
		require.Equal(t, player{cash: cash, square: square}, current(t, m).players[0])
		require.Equal(t, game.TurnOf(1), m.Result)
	}
}

func TestOffers(t *testing.T) {
	m := arrange(t, 2, func(at *table) { at.players[0].cash, at.players[1].cash = 140, 135 })
	require.Len(t, m.Position.State, 16)
	gametest.Refused(t, m, []byte{buy}, "no street is on offer")
	require.Equal(t, "rolls 3+1 and may buy Fir Road for 140", gametest.Roll(t, m, 3, 1))
	gametest.Refused(t, m, []byte{roll}, "Fir Road is on offer")
	gametest.Play(t, m, "pass")
	require.Equal(t, player{cash: 140, square: 4}, current(t, m).players[0])
	require.Equal(t, "rolls 2+2 and cannot afford Fir Road", gametest.Roll(t, m, 2, 2))
	require.Equal(t, game.TurnOf(0), m.Result)
}

func TestSalaryArrivesBeforeTheBill(t *testing.T) {
	m := arrange(t, 2, func(at *table) { at.players[0] = player{square: 23} })
	require.Equal(t, "rolls 1+3, collects 200 and pays 100 in tax", gametest.Roll(t, m, 1, 3))
	require.Equal(t, player{cash: 100, square: 3}, current(t, m).players[0])
}

func TestJailCostsATurnWithNoMove(t *testing.T) {
	m := arrange(t, 2, func(at *table) { at.players[0].square = 12 })
	require.Equal(t, "rolls 3+3 and goes to jail, to miss a turn", gametest.Roll(t, m, 3, 3))
	require.Equal(t, player{cash: 1500, square: 6, jailed: true}, current(t, m).players[0])
	gametest.Roll(t, m, 4, 5)
	require.Equal(t, game.TurnOf(1), m.Result)
	gametest.Roll(t, m, 1, 2)
	require.Equal(t, game.TurnOf(0), m.Result)
	require.EqualValues(t, 2, current(t, m).rounds)
}

func TestEverySeatInJailLosesARound(t *testing.T) {
	m := arrange(t, 2, func(at *table) { at.players[0].square, at.players[1].square = 16, 16 })
	gametest.Roll(t, m, 1, 1)
	gametest.Roll(t, m, 1, 1)
	require.Equal(t, game.TurnOf(0), m.Result)
	require.EqualValues(t, 2, current(t, m).rounds)
}

func TestASeatThatCannotPayIsOut(t *testing.T) {
	owing := func(cash int) *game.Match {
		return arrange(t, 3, func(at *table) {
			at.players[0].cash, at.owners[4], at.owners[22] = cash, ownerOf(2), ownerOf(0)
		})
	}
	m := owing(70)
	require.Equal(t, "rolls 2+2 and pays seat 2 rent of 70 for Fir Road", gametest.Roll(t, m, 2, 2))
	require.False(t, engine{}.Out(m.Position, 0))

	m = owing(65)
	require.Equal(t, "rolls 2+2 and cannot pay seat 2 rent of 70 for Fir Road, so is out", gametest.Roll(t, m, 2, 2))
	require.True(t, engine{}.Out(m.Position, 0))
	require.Equal(t, 1565, current(t, m).players[2].cash)
	require.Equal(t, bank, current(t, m).owners[22])
	gametest.Roll(t, m, 4, 5)
	gametest.Roll(t, m, 4, 5)
	require.Equal(t, game.TurnOf(1), m.Result)
	require.EqualValues(t, 1, current(t, m).rounds, "play passed the first seat's empty place")
}

func TestLastSeatLeftWinsEvenInTheLastRound(t *testing.T) {
	m := arrange(t, 2, func(at *table) { at.rounds, at.players[1].cash, at.owners[22] = 39, 95, ownerOf(1) })
	gametest.Roll(t, m, 4, 5)
	gametest.Roll(t, m, 1, 2)
	require.Equal(t, game.Win(0, endLastLeft), m.Result)
	require.Equal(t, 1500, current(t, m).players[0].cash, "tax goes to nobody")
}

func TestFortyRounds(t *testing.T) {
	for cash, want := range map[int]game.Result{1095: game.Win(2, endRichest), 1100: game.Draw(endTie), 1105: game.Win(1, endRichest)} {
		m := arrange(t, 3, func(at *table) {
			at.rounds, at.players[0].cash, at.players[1].cash, at.owners[22] = 39, 1000, cash, ownerOf(1)
		})
		m.Position.First, m.Position.Turn = 1, 1
		for range 3 {
			gametest.Roll(t, m, 4, 5)
		}
		require.Equal(t, want, m.Result)
		require.Empty(t, Game.Legal(m.Position))
	}
}

func TestPictures(t *testing.T) {
	m := arrange(t, 3, func(at *table) { at.owners[22], at.owners[23], at.owners[7] = ownerOf(1), ownerOf(1), ownerOf(2) })
	gametest.Roll(t, m, 5, 6)
	view := gametest.JSON(t, m)
	require.Contains(t, view, `{"cash":1500,"worth":2300,"square":0,"jailed":false,"out":false}`)
	require.Contains(t, view, `{"name":"Vine Court","price":400,"tax":0,"owner":1,"rent":400}],"round":1,"rounds":40,"choosing":true,"dice":[5,6],"roller":0}`)
	require.Equal(t, `
┌──────────┬──────────┬──────────┬──────────┬──────────┬──────────┬──────────┐
│GO        │Ash  100  │Elm  100  │Tax  100  │Fir  140  │Oak  140  │Jail      │
│  ● BC    │          │          │          │          │          │          │
├──────────┼──────────┴──────────┴──────────┴──────────┴──────────┼──────────┤
│Vine 400 B│                                                      │Bay  180 C│
│          │   Round 1 of 40                                      │          │
│Rose 400 B│                                                      │Yew  180  │
│          │   A (seat 0)   cash  1500   worth  1500              │          │
│Museum    │   B (seat 1)   cash  1500   worth  2300              │Cafe      │
│          │   C (seat 2)   cash  1500   worth  1680              │          │
│Lily 350  │                                                      │Fig  220  │
│          │                                                      │          │
│Iris 350  │   Last roll: 5+6, by A                               │Lime 220  │
│          │                                                      │  ● A     │
├──────────┼──────────┬──────────┬──────────┬──────────┬──────────┼──────────┤
│Go to jail│Pine 300  │Palm 300  │Tax  150  │Plum 260  │Pear 260  │Park      │
│          │          │          │          │          │          │          │
└──────────┴──────────┴──────────┴──────────┴──────────┴──────────┴──────────┘
A may buy Lime Street for 220, or pass.`, gametest.Picture(t, m))
}

func TestAdviceBeatsRandomPlay(t *testing.T) {
	require.Greater(t, gametest.Wins(t, Game, 400, engine{}.Advise), 230)
}
