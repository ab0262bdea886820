package ludo

import (
	"fmt"
	"slices"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/tokens"
)

const side = 15

// spot is a place on the drawn board.
type spot struct{ row, column int }

// The top left quarter of the board, which the others repeat.
var (
	firstArm = [armLength]spot{
		{6, 1}, {6, 2}, {6, 3}, {6, 4}, {6, 5}, {5, 6}, {4, 6}, {3, 6}, {2, 6}, {1, 6}, {0, 6}, {0, 7}, {0, 8},
	}
	firstYard  = [pieceCount]spot{{2, 2}, {2, 3}, {3, 2}, {3, 3}}
	laneArrows = [...]string{" → ", " ↓ ", " ← ", " ↑ "}
)

// turned rotates a spot clockwise about the centre.
func (s spot) turned(quarters int) spot {
	for range quarters {
		s = spot{s.column, side - 1 - s.row}
	}
	return s
}

func trackSpot(cell int) spot { return firstArm[cell%armLength].turned(cell / armLength) }

func laneSpot(arm int, at progress) spot { return spot{side / 2, int(at-laneStart) + 1}.turned(arm) }

func (t *table) spotOf(seat uint8, piece int) spot {
	switch at := t.pieces[seat][piece]; {
	case at == yard:
		return firstYard[piece].turned(t.arm(seat))
	case at >= laneStart:
		return laneSpot(t.arm(seat), at)
	default:
		return trackSpot(t.cell(seat, at))
	}
}

func (t *table) cross(turn uint8) game.Grid {
	drawn := t.scenery()
	crowds := map[spot][]uint8{} // the seat of each piece there
	for seat := range t.seats {
		// Downward, so that pointing at a stack picks its lowest piece.
		for piece := pieceCount - 1; piece >= 0; piece-- {
			at := t.spotOf(seat, piece)
			crowds[at] = append(crowds[at], seat)
			cell := crowdCell(crowds[at], piece)
			cell.Shaded, cell.Pickable, cell.Pick = drawn[at].Shaded, drawn[at].Pickable, drawn[at].Pick
			if t.choosing && seat == turn {
				cell.Pickable, cell.Pick = true, piece
			}
			drawn[at] = cell
		}
	}
	grid := game.Grid{Cells: make([][]game.Cell, side)}
	for i := range side * side {
		cell, ok := drawn[spot{i / side, i % side}]
		if !ok {
			cell.Text = "   "
		}
		grid.Cells[i/side] = append(grid.Cells[i/side], cell)
	}
	return grid
}

// crowdCell names a lone piece, counts one seat's stack, or lists the seats.
func crowdCell(pieces []uint8, piece int) game.Cell {
	seats := slices.Compact(slices.Clone(pieces))
	cell := tokens.Crowd(seats, 3)
	switch {
	case len(pieces) == 1:
		cell.Text = " " + pieceName(seats[0], piece)
	case len(seats) == 1:
		cell.Text = fmt.Sprintf("%s×%d", tokens.Letter(seats[0]), len(pieces))
	case len(seats) == maxSeats:
		cell.Text = "all"
	}
	return cell
}

// scenery is the board with no pieces on it.
func (t *table) scenery() map[spot]game.Cell {
	drawn := map[spot]game.Cell{{side / 2, side / 2}: {Text: " ★ "}}
	for cell := range trackLength {
		text := " · "
		if isSafe(cell) {
			text = " * "
		}
		drawn[trackSpot(cell)] = game.Cell{Text: text, Shaded: true}
	}
	for seat := range t.seats {
		arm := t.arm(seat)
		for at := laneStart; at < home; at++ {
			drawn[laneSpot(arm, at)] = game.Cell{Text: laneArrows[arm], Owned: true, Seat: seat}
		}
		first, last := spot{1, 1}.turned(arm), spot{4, 4}.turned(arm)
		top, left := min(first.row, last.row), min(first.column, last.column)
		for row, texts := range yardPicture {
			for column, text := range texts {
				drawn[spot{top + row, left + column}] = game.Cell{Text: text, Owned: true, Seat: seat}
			}
		}
	}
	return drawn
}

var yardPicture = [4][4]string{
	{" ╭─", "───", "───", "─╮ "},
	{" │ ", "   ", "   ", " │ "},
	{" │ ", "   ", "   ", " │ "},
	{" ╰─", "───", "───", "─╯ "},
}
