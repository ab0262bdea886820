// Package tokens draws the boards of games whose seats are marked by letters.
package tokens

import (
	"fmt"
	"strings"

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

// Rule is a line between rows of walled squares: the joints, with a dash of
// this width between each two.
func Rule(joints string, width int) (line []game.Cell) {
	for _, joint := range joints {
		if line != nil {
			line = append(line, game.Cell{Text: strings.Repeat("─", width)})
		}
		line = append(line, game.Cell{Text: string(joint)})
	}
	return line
}
