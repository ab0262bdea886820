// Package bets is the rules of the bets against the app pool: dice, coinflip
// and roulette. One draw decides each.
package bets

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/zbc"
)

// The games' numbers.
const (
	Dice     = 16
	Coinflip = 17
	Roulette = 18
)

// MaxChance is the likeliest bet in dice, in percent.
const MaxChance = 95

// Bet is a wager that some of a game's equally likely rolls will come up.
type Bet struct {
	// Sides is how many rolls there are. They count from 0.
	Sides uint8
	// A win pays Numerator ÷ Denominator of the stake, stake included.
	Numerator, Denominator uint64

	wins func(roll uint8) bool
	text string
}

// New reads the params of a bet, or says what is wrong with them.
func New(game uint8, params []byte) (Bet, error) {
	switch game {
	case Dice:
		if len(params) != 1 || params[0] < 1 || params[0] > MaxChance {
			return Bet{}, fmt.Errorf("a bet is one byte: a chance from 1 to %d", MaxChance)
		}
		chance := params[0]
		return Bet{100, 99, uint64(chance), func(roll uint8) bool { return roll < chance }, fmt.Sprint("under ", chance)}, nil
	case Coinflip:
		if len(params) != 1 || params[0] > 1 {
			return Bet{}, errors.New("a bet is one byte: the side, 0 or 1")
		}
		side := params[0]
		return Bet{2, 198, 100, func(roll uint8) bool { return roll == side }, fmt.Sprint("side ", side)}, nil
	case Roulette:
		return roulette(params)
	default:
		return Bet{}, fmt.Errorf("game %d is not a bet against the pool", game)
	}
}

// Roll is what a draw comes up as.
func (b Bet) Roll(draw uint64) uint8 { return uint8(draw % uint64(b.Sides)) }

// Wins reports whether the bet wins on a roll.
func (b Bet) Wins(roll uint8) bool { return b.wins(roll) }

// Prize is what a win pays, stake included.
func (b Bet) Prize(stake zbc.Amount) zbc.Amount { return fair.Scale(stake, b.Numerator, b.Denominator) }

// String says what was bet on, such as "under 50" or "red".
func (b Bet) String() string { return b.text }

// Reason is why a bet that was decided by this roll ended.
func Reason(roll uint8) string { return fmt.Sprint("rolled ", roll) }

const pockets = 37

var reds = []uint8{1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}

// outside holds the roulette bets of kinds 1 to 5, which all lose on zero.
var outside = []struct {
	kind   string
	values []string
	of     func(number uint8) uint8
}{
	{"colour", []string{"red", "black"}, colour},
	{"parity", []string{"even", "odd"}, func(n uint8) uint8 { return n % 2 }},
	{"half", []string{"1-18", "19-36"}, func(n uint8) uint8 { return (n - 1) / 18 }},
	{"dozen", []string{"1-12", "13-24", "25-36"}, func(n uint8) uint8 { return (n - 1) / 12 }},
	{"column", []string{"first column", "second column", "third column"}, func(n uint8) uint8 { return (n - 1) % 3 }},
}

func colour(number uint8) uint8 {
	if slices.Contains(reds, number) {
		return 0
	}
	return 1
}

func roulette(params []byte) (Bet, error) {
	if len(params) != 2 || int(params[0]) > len(outside) {
		return Bet{}, fmt.Errorf("a bet is two bytes: a kind from 0 to %d, and a value", len(outside))
	}
	value := params[1]
	if params[0] == 0 {
		if value >= pockets {
			return Bet{}, fmt.Errorf("a number is from 0 to %d, not %d", pockets-1, value)
		}
		return Bet{pockets, 36, 1, func(roll uint8) bool { return roll == value }, fmt.Sprint("number ", value)}, nil
	}
	bet := outside[params[0]-1]
	if int(value) >= len(bet.values) {
		return Bet{}, fmt.Errorf("a %s is from 0 to %d, not %d", bet.kind, len(bet.values)-1, value)
	}
	wins := func(roll uint8) bool { return roll != 0 && bet.of(roll) == value }
	return Bet{pockets, uint64(len(bet.values)), 1, wins, bet.values[value]}, nil
}
