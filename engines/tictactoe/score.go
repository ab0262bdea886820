package tictactoe

import (
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
)

// Score implements game.Scorer. It counts the marks on lines still open.
func (engine) Score(p game.Position, seat uint8) int {
	b, err := load(p)
	if err != nil {
		return 0
	}
	side := p.Side(seat)
	return openMarks(b[side], b[1-side]) - openMarks(b[1-side], b[side])
}

func openMarks(own, other uint16) int {
	total := 0
	for _, line := range lines {
		if other&line == 0 {
			marks := bits.OnesCount16(own & line)
			total += marks * marks
		}
	}
	return total
}
