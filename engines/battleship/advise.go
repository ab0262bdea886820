package battleship

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/advice"
)

// weightByHits is how likely a ship is to lie somewhere, by the hits that it
// would explain. With none the bot hunts in open water; with any it closes in.
var weightByHits = [...]int{8, 200, 1500, 3000, 3000, 0}

// Advise shoots the cell that the most, and likeliest, ships could cover. It
// offers nothing when the move due is a secret's duty.
func (g engine) Advise(p game.Position, luck uint64) []byte {
	var b battle
	if !b.load(p) {
		return nil
	}
	heat := b.seas[p.Next()].heat()
	// A little noise keeps a rival from hiding ships where the bot looks last.
	noise := luck
	return advice.Best(g.Legal(p), luck, func(move []byte) int {
		noise = noise*6364136223846793005 + 1442695040888963407
		return heat[move[1]] * (64 + int(noise>>60))
	})
}

func (s *sea) heat() (heat [cellCount]int) {
	for _, class := range classes {
		for place := range 2 * cellCount {
			ship := Ship{Bow: uint8(place / 2), Down: place%2 == 1}
			if !ship.fits(class.length) {
				continue
			}
			weight := s.weigh(ship, class.length)
			for i := range class.length {
				heat[int(ship.Bow)+i*ship.step()] += weight
			}
		}
	}
	return heat
}

func (s *sea) weigh(ship Ship, length int) int {
	hits, crosses := 0, false
	for i := range length {
		switch cell := int(ship.Bow) + i*ship.step(); s[cell] {
		case miss:
			return 0
		case hit:
			hits++
			crosses = crosses || s.inRun(cell, !ship.Down)
		}
	}
	if crosses {
		// Sinkings are not announced, but a run of hits the other way is
		// most often another ship.
		return 1 + hits*hits
	}
	return weightByHits[hits]
}

// inRun reports whether a hit has another beside it, down or across.
func (s *sea) inRun(cell int, down bool) bool {
	step, offset := 1, cell%width
	if down {
		step, offset = width, cell/width
	}
	return offset > 0 && s[cell-step] == hit || offset < width-1 && s[cell+step] == hit
}
