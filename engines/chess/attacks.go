package chess

import "math/bits"

type step struct{ files, ranks int }

// The directions. The first four lead to higher squares.
const (
	north = iota
	east
	northEast
	northWest
	south
	west
	southWest
	southEast
)

var compass = [...]step{
	north: {0, 1}, east: {1, 0}, northEast: {1, 1}, northWest: {-1, 1},
	south: {0, -1}, west: {-1, 0}, southWest: {-1, -1}, southEast: {1, -1},
}

// What each piece attacks from each square of an empty board.
var (
	kingAttacks   = walk(1, compass[:]...)
	knightAttacks = walk(1, step{1, 2}, step{2, 1}, step{2, -1}, step{1, -2}, step{-1, -2}, step{-2, -1}, step{-2, 1}, step{-1, 2})
	pawnAttacks   = [2][64]uint64{
		white: walk(1, compass[northEast], compass[northWest]),
		black: walk(1, compass[southEast], compass[southWest]),
	}
	rays = func() (table [len(compass)][64]uint64) {
		for direction, s := range compass {
			table[direction] = walk(7, s)
		}
		return table
	}()
)

// walk tabulates the squares met by repeating any one of the steps.
func walk(repeats int, steps ...step) (table [64]uint64) {
	for square := range table {
		for _, s := range steps {
			for n := 1; n <= repeats; n++ {
				file, rank := square%8+n*s.files, square/8+n*s.ranks
				if file >= 0 && file < 8 && rank >= 0 && rank < 8 {
					table[square] |= 1 << (rank*8 + file)
				}
			}
		}
	}
	return table
}

// slideUp is a rising ray as far as its first piece. No such ray leaves h8,
// which therefore stands in when there is none.
func slideUp(direction int, square uint8, occupied uint64) uint64 {
	ray := rays[direction][square%64]
	return ray &^ rays[direction][bits.TrailingZeros64(ray&occupied|1<<63)]
}

// slideDown is slideUp for a falling ray, with a1 standing in.
func slideDown(direction int, square uint8, occupied uint64) uint64 {
	ray := rays[direction][square%64]
	return ray &^ rays[direction][bits.Len64(ray&occupied|1)-1]
}

func rookAttacks(square uint8, occupied uint64) uint64 {
	return slideUp(north, square, occupied) | slideUp(east, square, occupied) |
		slideDown(south, square, occupied) | slideDown(west, square, occupied)
}

func bishopAttacks(square uint8, occupied uint64) uint64 {
	return slideUp(northEast, square, occupied) | slideUp(northWest, square, occupied) |
		slideDown(southWest, square, occupied) | slideDown(southEast, square, occupied)
}

// attacks is what a piece other than a pawn attacks from a square.
func attacks(k kind, square uint8, occupied uint64) uint64 {
	switch k {
	case knight:
		return knightAttacks[square]
	case bishop:
		return bishopAttacks(square, occupied)
	case rook:
		return rookAttacks(square, occupied)
	case queen:
		return bishopAttacks(square, occupied) | rookAttacks(square, occupied)
	case king:
		return kingAttacks[square]
	}
	return 0
}

// between is the squares strictly between two that share a line, or none.
func between(a, b uint8) uint64 {
	for direction := range rays {
		if ray := rays[direction][a]; ray&bit(b) != 0 {
			return ray &^ rays[direction][b] &^ bit(b)
		}
	}
	return 0
}
