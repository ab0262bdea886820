package checkers

import (
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
)

// Score implements game.Scorer, by material, the centre and the back row.
func (engine) Score(p game.Position, seat uint8) int {
	b, ok := load(p)
	if !ok {
		return 0
	}
	score := b.strength(b.mover) - b.strength(1-b.mover)
	if b.jumpers() != 0 {
		score += 50 // a capture is coming, though it may be answered
	}
	// A lead counts for more as the board empties, so the leader trades.
	score = score * (2*piecesPerSide + bits.OnesCount32(b.vacant())) / squareCount
	if p.Side(seat) != b.mover {
		return -score
	}
	return score
}

func (b *board) strength(side uint8) int {
	const centre = 0x00666600
	pieces := b.sides[side]
	men := pieces &^ b.kings
	total := 100*bits.OnesCount32(men) + 150*bits.OnesCount32(pieces&b.kings) +
		5*bits.OnesCount32(pieces&centre) + 10*bits.OnesCount32(men&crownRows[1-side])
	for square := range cells.Each(uint64(men)) {
		total += 2 * int((square/4)^(7*side))
	}
	return total
}
