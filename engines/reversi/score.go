package reversi

import (
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
)

// corners pairs each corner with the cells that tend to give it away.
var corners = [...]struct{ corner, diagonal, edges uint64 }{
	{1 << 0, 1 << 9, 1<<1 | 1<<8},
	{1 << 7, 1 << 14, 1<<6 | 1<<15},
	{1 << 56, 1 << 49, 1<<48 | 1<<57},
	{1 << 63, 1 << 54, 1<<55 | 1<<62},
}

// Score implements game.Scorer, by corners and choice of moves. Discs count
// only near the end, since until then they are easily lost.
func (engine) Score(p game.Position, seat uint8) int {
	b, err := load(p)
	if err != nil {
		return 0
	}
	side := p.Side(seat)
	return b.strength(side) - b.strength(1-side)
}

func (b board) strength(side uint8) int {
	const lateDiscs = 50
	total := 10*bits.OnesCount64(b.moves(side)) + max(0, bits.OnesCount64(b.occupied())-lateDiscs)*b.discs(side)
	for _, c := range corners {
		if b[side]&c.corner != 0 {
			total += 120 + 15*bits.OnesCount64(b[side]&c.edges)
		} else if b.occupied()&c.corner == 0 {
			total -= 50*bits.OnesCount64(b[side]&c.diagonal) + 15*bits.OnesCount64(b[side]&c.edges)
		}
	}
	return total
}
