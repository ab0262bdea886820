// Package rank orders poker hands. It works on bit sets, and needs no tables.
package rank

import "math/bits"

// Category is the kind of a hand.
type Category uint8

// The categories, weakest first.
const (
	HighCard Category = iota
	Pair
	TwoPair
	Trips
	Straight
	Flush
	FullHouse
	Quads
	StraightFlush
)

var names = [...]string{
	"high card", "a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house", "four of a kind", "a straight flush",
}

func (c Category) String() string { return names[c] }

// Value is greater for a better hand, and equal for hands that tie. From the top:
// the category, the ranks that make it, and the kickers.
type Value uint32

const rankCount = 13

// Category is the kind of hand that has this value.
func (v Value) Category() Category { return Category(v >> (2 * rankCount)) }

// ranks has bit 0 for a deuce and bit 12 for an ace.
type ranks uint16

func value(category Category, made, kickers ranks) Value {
	return Value(category)<<(2*rankCount) | Value(made)<<rankCount | Value(kickers)
}

// Of values the best five of up to seven different cards, each 4 × rank + suit.
func Of[Card ~uint8](cards []Card) Value {
	var suits [4]ranks
	for _, card := range cards {
		suits[card%4] |= 1 << (card / 4 % rankCount)
	}
	// Five of a suit leave too few cards for a full house or four of a kind.
	for _, suit := range suits {
		if suit.count() < 5 {
			continue
		}
		if run := suit.straight(); run != 0 {
			return value(StraightFlush, run, 0)
		}
		return value(Flush, suit.top(5), 0)
	}
	return ofRanks(suits[0], suits[1], suits[2], suits[3])
}

func ofRanks(a, b, c, d ranks) Value {
	held, twice, thrice, quads := a|b|c|d, a&b|c&d|(a|b)&(c|d), a&b&(c|d)|c&d&(a|b), a&b&c&d
	trips := thrice.top(1)
	switch {
	case quads != 0:
		return value(Quads, quads, (held &^ quads).top(1))
	case trips != 0 && twice != trips:
		return value(FullHouse, trips, (twice &^ trips).top(1))
	case held.straight() != 0:
		return value(Straight, held.straight(), 0)
	case trips != 0:
		return value(Trips, trips, (held &^ trips).top(2))
	case twice.count() >= 2:
		return value(TwoPair, twice.top(2), (held &^ twice.top(2)).top(1))
	case twice != 0:
		return value(Pair, twice, (held &^ twice).top(3))
	}
	return value(HighCard, held.top(5), 0)
}

func (r ranks) count() int { return bits.OnesCount16(uint16(r)) }

func (r ranks) top(n int) ranks {
	for extra := r.count() - n; extra > 0; extra-- {
		r &= r - 1
	}
	return r
}

// straight has one bit, higher for a higher straight, or none.
func (r ranks) straight() ranks {
	r = r<<1 | r>>(rankCount-1) // the ace also plays low
	return (r & (r >> 1) & (r >> 2) & (r >> 3) & (r >> 4)).top(1)
}
