package chess

import (
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
)

// worth is in hundredths of a pawn.
var worth = [...]int{pawn: 100, knight: 310, bishop: 325, rook: 500, queen: 900, king: 0}

// Score implements game.Scorer, by material and the placing of the pieces.
func (engine) Score(p game.Position, seat uint8) int {
	var b board
	if !b.load(p) {
		return 0
	}
	score := b.strength(b.mover()) - b.strength(1-b.mover()) + b.bestCapture()
	if p.Side(seat) != b.mover() {
		return -score
	}
	return score
}

func (b *board) strength(side uint8) int {
	const endgameOfficers = 2
	officers := b.occupied() &^ (b.kinds[pawn] | b.kinds[king])
	endgame := bits.OnesCount64(officers&b.sides[1-side]) <= endgameOfficers

	total := 0
	for square := range cells.Each(b.sides[side]) {
		k := b.kindOn(square)
		file, advance := int(square%8), int((square/8)^(7*side))
		central := min(file, 7-file) + min(advance, 7-advance)
		total += worth[k]
		switch {
		case k == pawn && endgame:
			total += 3 * advance * advance
		case k == pawn:
			total += advance * (1 + 2*min(file, 7-file))
		case k == knight, k == king && endgame:
			total += 8 * central
		case k == king:
			total -= 15 * advance
		case k == queen:
			total += central
		default:
			total += 3 * bits.OnesCount64(attacks(k, square, b.occupied()))
		}
	}
	if endgame && officers&b.sides[1-side] == 0 && officers != 0 {
		// Mating a lone king takes the help of one's own.
		total -= 6 * distance(b.kingOf(white), b.kingOf(black))
	}
	return total
}

// bestCapture guesses what the mover is about to win, so that a search that
// stops in the middle of an exchange is not fooled.
func (b *board) bestCapture() int {
	side, best := b.mover(), 0
	for target := range cells.Each(b.sides[1-side] &^ b.kinds[king]) {
		for from := range cells.Each(b.attackers(target, side, b.occupied())) {
			gain := worth[b.kindOn(target)]
			if b.attackers(target, 1-side, b.occupied()&^bit(from)) != 0 {
				gain -= worth[b.kindOn(from)]
			}
			if gain > best && b.keepsKingSafe(from, target) {
				best = gain
			}
		}
	}
	// A capture in hand is worth more than one in sight.
	return best * 3 / 4
}

func distance(a, b uint8) int {
	return int(max(a%8, b%8) - min(a%8, b%8) + max(a/8, b/8) - min(a/8, b/8))
}
