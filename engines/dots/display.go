package dots

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
	"github.com/parlor-chain/parlor/engines/internal/tokens"
)

type view struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Edges   []bool `json:"edges"`  // whether each is drawn, numbered as moves are
	Boxes   []int  `json:"boxes"`  // the seat that owns each, or -1
	Scores  []int  `json:"scores"` // by seat
	Last    int    `json:"last"`   // the edge last drawn, or -1
}

func (engine) View(p game.Position) (any, error) {
	b, err := load(p)
	if err != nil {
		return nil, err
	}
	scores := b.scores()
	v := view{Rows: b.rows, Columns: b.columns, Edges: b.drawn[:b.edges()], Scores: scores[:p.Seats], Last: -1}
	for box := range b.boxes() {
		v.Boxes = append(v.Boxes, cells.Vacant)
		if b.sides(box) == 4 {
			v.Boxes[box] = int(b.owners[box])
		}
	}
	if b.drawn[b.last] {
		v.Last = b.last
	}
	return v, nil
}

func (engine) Board(p game.Position, _ uint8) (game.Board, error) {
	b, err := load(p)
	if err != nil {
		return game.Board{}, err
	}
	var grid game.Grid
	for _, letter := range cells.Letters(b.columns + 1) {
		grid.Columns = append(grid.Columns, letter, "")
	}
	for row := range b.rows + 1 {
		grid.Rows = append(grid.Rows, strconv.Itoa(row+1), "")
		grid.Cells = append(grid.Cells, b.dotRow(row))
		if row < b.rows {
			grid.Cells = append(grid.Cells, b.boxRow(row))
		}
	}
	var tallies []string
	scores := b.scores()
	for seat := range p.Seats {
		tallies = append(tallies, fmt.Sprintf("%s: %d", tokens.Label(seat), scores[seat]))
	}
	return game.Board{Grids: []game.Grid{grid}, Notes: []string{strings.Join(tallies, "   ")}}, nil
}

func (b *board) dotRow(row int) []game.Cell {
	dot := game.Cell{Text: "•"}
	drawn := []game.Cell{dot}
	for column := range b.columns {
		drawn = append(drawn, b.edgeCell(b.rightOf(row, column), "   ", "───", "═══"), dot)
	}
	return drawn
}

func (b *board) boxRow(row int) []game.Cell {
	var drawn []game.Cell
	for column := range b.columns + 1 {
		drawn = append(drawn, b.edgeCell(b.below(row, column), " ", "│", "║"))
		switch box := b.box(row, column); {
		case box == noBox:
		case b.sides(box) == 4:
			drawn = append(drawn, game.Cell{Text: " " + tokens.Letter(b.owners[box]) + " ", Owned: true, Seat: b.owners[box]})
		default:
			drawn = append(drawn, game.Cell{Text: "   "})
		}
	}
	return drawn
}

func (b *board) edgeCell(edge int, open, drawn, last string) game.Cell {
	cell := game.Cell{Text: drawn, Pickable: true, Pick: edge}
	if !b.drawn[edge] {
		cell.Text = open
	} else if edge == b.last {
		cell.Text = last
	}
	return cell
}
