// Package tokens marks seats on the boards of games that have no named sides.
package tokens

import (
	"fmt"

	"github.com/parlor-chain/parlor/engines/game"
)

// Letter is a seat's mark: A for seat 0, B for seat 1 and so on.
func Letter(seat uint8) string { return string(rune('A' + seat)) }

// Label ties a seat's mark to its number.
func Label(seat uint8) string { return fmt.Sprintf("%s (seat %d)", Letter(seat), seat) }

// Crowd draws the seats that share a square, in a cell this wide. Only a seat
// that is alone gives the cell its colour.
func Crowd(seats []uint8, width int) game.Cell {
	letters := ""
	for _, seat := range seats {
		letters += Letter(seat)
	}
	cell := game.Cell{Text: fmt.Sprintf("%-*s", width, letters)}
	if len(seats) == 1 {
		cell.Owned, cell.Seat = true, seats[0]
	}
	return cell
}
