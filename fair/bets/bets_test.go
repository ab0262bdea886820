package bets

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/zbc"
)

func winningRolls(bet Bet) (rolls []int) {
	for roll := range bet.Sides {
		if bet.Wins(roll) {
			rolls = append(rolls, int(roll))
		}
	}
	return rolls
}

func TestEveryBetHasItsStatedReturn(t *testing.T) {
	all := [][]byte{nil, {0, 0, 0}}
	for first := range 256 {
		all = append(all, []byte{byte(first)})
		for second := range 256 {
			all = append(all, []byte{byte(first), byte(second)})
		}
	}
	for game, want := range map[uint8]map[string]int{Dice: {"99/100": 95}, Coinflip: {"99/100": 2}, Roulette: {"36/37": 37 + 2 + 2 + 2 + 3 + 3}} {
		returns := map[string]int{}
		for _, params := range all {
			if bet, err := New(game, params); err == nil {
				returns[big.NewRat(int64(len(winningRolls(bet)))*int64(bet.Numerator), int64(bet.Sides)*int64(bet.Denominator)).String()]++
			}
		}
		require.Equal(t, want, returns)
	}
}

func TestRouletteGroups(t *testing.T) {
	for params, start := range map[[2]byte][]int{
		{0, 0}: {0}, {1, 0}: {1, 3, 5, 7, 9, 12}, {1, 1}: {2, 4, 6, 8, 10, 11}, {2, 0}: {2, 4}, {2, 1}: {1, 3},
		{3, 1}: {19, 20}, {4, 2}: {25, 26}, {5, 0}: {1, 4}, {5, 2}: {3, 6},
	} {
		bet, err := New(Roulette, params[:])
		require.NoError(t, err)
		require.Equal(t, start, winningRolls(bet)[:len(start)], bet.String())
	}
}

func TestAPrizeRoundsDown(t *testing.T) {
	bet, err := New(Dice, []byte{7})
	require.NoError(t, err)
	require.EqualValues(t, 1_414_285_714, bet.Prize(zbc.ZBC))
	require.Equal(t, []int{0, 1, 2, 3, 4, 5, 6}, winningRolls(bet))
}
