package connect4

import (
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
)

const (
	centre     = firstColumn << (3 * stride)
	nearCentre = centre>>stride | centre<<stride
	oddRows    = floor * 0b010101 // counted from 1 at the foot
)

// Score implements game.Scorer. It values central discs, and the cells that
// would complete four, most of all on the rows that fall to that side when the
// board fills up: odd ones for Red and even ones for Yellow.
func (engine) Score(p game.Position, seat uint8) int {
	b, err := load(p)
	if err != nil {
		return 0
	}
	lead := b.strength(0, oddRows) - b.strength(1, allCells&^oddRows)
	if p.Side(seat) == 1 {
		return -lead
	}
	return lead
}

func (b board) strength(side int, ownRows uint64) int {
	threats := completions(b[side]) & allCells &^ (b[0] | b[1])
	return 16*bits.OnesCount64(threats) + 24*bits.OnesCount64(threats&ownRows) +
		6*bits.OnesCount64(b[side]&centre) + 3*bits.OnesCount64(b[side]&nearCentre)
}

// completions returns the cells that make four in a row with three of discs.
func completions(discs uint64) uint64 {
	var found uint64
	for _, step := range directions {
		twoBefore := (discs << step) & (discs << (2 * step))
		twoAfter := (discs >> step) & (discs >> (2 * step))
		found |= twoBefore&(discs<<(3*step)|discs>>step) | twoAfter&(discs>>(3*step)|discs<<step)
	}
	return found
}
