package dots

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/advice"
)

// Advise implements game.Advisor. It takes any box on offer, and otherwise
// draws the edge that gives the next seat the fewest.
func (g engine) Advise(p game.Position, luck uint64) []byte {
	b, err := load(p)
	if err != nil {
		return nil
	}
	return advice.Best(g.Legal(p), luck, func(move []byte) int {
		after := b
		if completed := after.draw(int(move[0]), p.Turn); completed > 0 {
			return completed
		}
		return -after.sweep(int(move[0]), p.Next())
	})
}

// sweep lets seat take the chain of boxes that a new edge opens, and counts them.
func (b *board) sweep(edge int, seat uint8) int {
	taken := 0
	for _, box := range b.beside(edge) {
		if box == noBox || b.sides(box) != 3 {
			continue
		}
		for _, side := range b.around(box) {
			if !b.drawn[side] {
				taken += b.draw(side, seat)
				taken += b.sweep(side, seat)
			}
		}
	}
	return taken
}
