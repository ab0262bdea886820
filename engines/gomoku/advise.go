package gomoku

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/advice"
)

// The worth of a cell for each run of five through it that only one side is
// in, by the stones already there. A cell is in at most 20 runs, so winning
// outweighs everything else, and so does stopping a win after that.
var (
	building = [goal]int{7, 35, 800, 15_000, 100_000_000}
	blocking = [goal]int{0, 15, 400, 1_800, 1_000_000}
)

// Advise implements game.Advisor. It takes the cell that does most to build
// its own rows and to block the other side's, opening in the centre.
func (g engine) Advise(p game.Position, luck uint64) []byte {
	b, err := load(p)
	if err != nil {
		return nil
	}
	if b.stones == [cellCount]uint8{} {
		return []byte{cellCount / 2}
	}
	own := 1 + p.Side(p.Turn)
	return advice.Best(g.Legal(p), luck, func(move []byte) int {
		worth := 0
		for _, d := range directions {
			for first := 1 - goal; first <= 0; first++ {
				worth += b.runWorth(int(move[0]), d, first, own)
			}
		}
		return worth
	})
}

// runWorth rates the five cells that begin first steps from an empty cell.
func (b *board) runWorth(cell int, d direction, first int, own uint8) int {
	var count [3]int
	for step := first; step < first+goal; step++ {
		next, ok := d.from(cell, step)
		if !ok {
			return 0
		}
		count[b.stones[next]]++
	}
	switch mine, theirs := count[own], count[3-own]; {
	case theirs == 0:
		return building[mine]
	case mine == 0:
		return blocking[theirs]
	}
	return 0
}
