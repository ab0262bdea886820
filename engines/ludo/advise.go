package ludo

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/advice"
)

// Advise implements game.Advisor. It moves the piece that leaves the seat
// furthest ahead, counting captures, and discounting pieces within a rival's roll.
func (g engine) Advise(p game.Position, luck uint64) []byte {
	t, err := load(p)
	if err != nil {
		return nil
	}
	return advice.Best(g.Legal(p), luck, func(move []byte) int {
		if isRoll(move) {
			return 0
		}
		after := t
		after.advance(p.Turn, int(move[1]))
		return after.lead(p.Turn)
	})
}

// lead is the worth of seat's pieces less the rivals' average, scaled.
func (t *table) lead(seat uint8) int {
	lead := 0
	for other := range t.seats {
		for _, at := range t.pieces[other] {
			if other == seat {
				lead += int(t.seats-1) * worth(at) * (six - min(t.attackers(seat, at), 3))
			} else {
				lead -= worth(at) * six
			}
		}
	}
	return lead
}

// worth grows faster than progress, so that the leading piece runs for safety.
func worth(at progress) int {
	const entered, sheltered = 1200, 600
	switch steps := int(at); {
	case at == yard:
		return 0
	case at >= laneStart:
		return worth(laneStart-1) + sheltered + 10*int(at-laneStart)
	default:
		return entered + steps*(50+steps/4)
	}
}

// attackers counts the rival pieces that one roll could land on seat's piece.
func (t *table) attackers(seat uint8, at progress) int {
	cell := t.cell(seat, at)
	if cell == offTrack || isSafe(cell) {
		return 0
	}
	count := 0
	for other := range t.seats {
		for _, from := range t.pieces[other] {
			for die := uint8(1); die <= six && other != seat; die++ {
				if to, ok := from.after(die); ok && t.cell(other, to) == cell {
					count++
				}
			}
		}
	}
	return count
}
