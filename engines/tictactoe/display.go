package tictactoe

import (
	"fmt"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
)

type view struct {
	Cells []int `json:"cells"` // the seat on each cell, or -1
	Line  []int `json:"line"`  // the winning cells, if any
}

func (b board) sideOn(cell int) (side uint8, marked bool) {
	return uint8(b[1] >> cell & 1), b.free()>>cell&1 == 0
}

func (engine) View(p game.Position) (any, error) {
	b, err := load(p)
	if err != nil {
		return nil, err
	}
	v := view{Cells: make([]int, cellCount), Line: []int{}}
	for cell := range v.Cells {
		v.Cells[cell] = -1
		if side, marked := b.sideOn(cell); marked {
			v.Cells[cell] = int(p.Seat(side))
		}
	}
	for cell := range cells.Each(uint64(b.line())) {
		v.Line = append(v.Line, int(cell))
	}
	return v, nil
}

func (engine) Board(p game.Position, _ uint8) (game.Board, error) {
	b, err := load(p)
	if err != nil {
		return game.Board{}, err
	}
	grid := game.Grid{Columns: cells.Letters(width), Rows: cells.Numbers(width), Cells: make([][]game.Cell, width)}
	for cell := range cellCount {
		drawn := game.Cell{Text: " · ", Shaded: cell%2 == 0, Pickable: true, Pick: cell}
		if side, marked := b.sideOn(cell); marked {
			drawn.Text, drawn.Owned, drawn.Seat = " "+info.Sides[side]+" ", true, p.Seat(side)
		}
		grid.Cells[cell/width] = append(grid.Cells[cell/width], drawn)
	}
	return game.Board{Grids: []game.Grid{grid}}, nil
}

// Parse reads a cell's name, or its number as in the move's byte.
func (engine) Parse(_ game.Position, text string) ([]byte, error) {
	if cell, ok := cells.Parse(text, width, width); ok {
		return []byte{byte(cell)}, nil
	}
	if digit := cells.Squeeze(text); len(digit) == 1 && digit[0]-'0' < cellCount {
		return []byte{digit[0] - '0'}, nil
	}
	return nil, fmt.Errorf("%q is not a cell: type a1 to c3, or 0 to 8", text)
}

func (engine) Format(_ game.Position, move []byte) string {
	if len(move) != 1 || move[0] >= cellCount {
		return fmt.Sprintf("%#x", move)
	}
	return cells.Name(int(move[0]), width)
}

func (engine) Picks(_ game.Position, move []byte) []int { return cells.Picks(move) }
