package mines

import "fmt"

// A move's first byte.
const (
	movePick = iota
	moveCashOut
	moveSafe
	moveReveal
)

// Pick is the player's move that turns over a tile.
func Pick(tile uint8) []byte { return []byte{movePick, tile} }

// CashOut is the player's move that takes what the safe tiles pay.
func CashOut() []byte { return []byte{moveCashOut} }

// CallSafe is the house's move that lets the round go on.
func CallSafe() []byte { return []byte{moveSafe} }

// Reveal is the house's move that ends the round.
func Reveal(seed Seed) []byte { return append([]byte{moveReveal}, seed[:]...) }

func isPick(move []byte) bool { return len(move) == 2 && move[0] == movePick }

func isBare(move []byte, first byte) bool { return len(move) == 1 && move[0] == first }

func isReveal(move []byte) bool { return len(move) == 1+len(Seed{}) && move[0] == moveReveal }

// FormatMove writes a move for people to read.
func FormatMove(move []byte) string {
	switch {
	case isPick(move):
		return fmt.Sprint("pick ", move[1])
	case isBare(move, moveCashOut):
		return "cash out"
	case isBare(move, moveSafe):
		return "safe"
	case isReveal(move):
		return "reveal " + Seed(move[1:]).Text()
	default:
		return fmt.Sprintf("%#x", move)
	}
}
