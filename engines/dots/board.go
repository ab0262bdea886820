package dots

import (
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/bitpack"
)

const (
	maxBoxes = maxSide * maxSide
	maxEdges = 2 * maxSide * (maxSide + 1)
	noBox    = -1
)

// size is a board's shape, in boxes.
type size struct{ rows, columns int }

func (s size) allowed() bool {
	return min(s.rows, s.columns) >= minSide && max(s.rows, s.columns) <= maxSide
}

func (s size) boxes() int { return s.rows * s.columns }

func (s size) horizontals() int { return (s.rows + 1) * s.columns }

func (s size) edges() int { return s.horizontals() + s.rows*(s.columns+1) }

func (s size) stateSize() int { return 2 + (s.edges()+2*s.boxes()+7)/8 }

func (s size) isEdge(move []byte) bool { return len(move) == 1 && int(move[0]) < s.edges() }

// rightOf is the edge that leaves a dot to the right, and below the one that
// leaves it downward.
func (s size) rightOf(row, column int) int { return row*s.columns + column }

func (s size) below(row, column int) int { return s.horizontals() + row*(s.columns+1) + column }

// origin is the dot at an edge's top or left end.
func (s size) origin(edge int) (row, column int, vertical bool) {
	if edge < s.horizontals() {
		return edge / s.columns, edge % s.columns, false
	}
	edge -= s.horizontals()
	return edge / (s.columns + 1), edge % (s.columns + 1), true
}

// beside returns the boxes on both sides of an edge, with noBox off the board.
func (s size) beside(edge int) [2]int {
	row, column, vertical := s.origin(edge)
	if vertical {
		return [2]int{s.box(row, column-1), s.box(row, column)}
	}
	return [2]int{s.box(row-1, column), s.box(row, column)}
}

func (s size) box(row, column int) int {
	if row < 0 || row >= s.rows || column < 0 || column >= s.columns {
		return noBox
	}
	return row*s.columns + column
}

func (s size) around(box int) [4]int {
	row, column := box/s.columns, box%s.columns
	return [4]int{s.rightOf(row, column), s.rightOf(row+1, column), s.below(row, column), s.below(row, column+1)}
}

type board struct {
	size
	last   int
	drawn  [maxEdges]bool
	owners [maxBoxes]uint8
}

// sides counts a box's drawn edges.
func (b *board) sides(box int) int {
	count := 0
	for _, edge := range b.around(box) {
		if b.drawn[edge] {
			count++
		}
	}
	return count
}

func load(p game.Position) (board, error) {
	if !p.Fits(&info) || len(p.State) < 2 {
		return board{}, game.ErrBadPosition
	}
	fields := bitpack.Over(p.State)
	var b board
	b.rows, b.columns, b.last = int(fields.Read(4)), int(fields.Read(4)), int(fields.Read(8))
	if !b.allowed() || len(p.State) != b.stateSize() || b.last >= b.edges() {
		return board{}, game.ErrBadPosition
	}
	for edge := range b.edges() {
		b.drawn[edge] = fields.Flag()
	}
	for box := range b.boxes() {
		if b.owners[box] = fields.Byte(2); b.owners[box] >= p.Seats {
			return board{}, game.ErrBadPosition
		}
	}
	return b, nil
}

func (b *board) store(state []byte) {
	fields := bitpack.Over(state)
	fields.Write(4, uint16(b.rows))
	fields.Write(4, uint16(b.columns))
	fields.Write(8, uint16(b.last))
	for _, drawn := range b.drawn[:b.edges()] {
		fields.WriteFlag(drawn)
	}
	for _, owner := range b.owners[:b.boxes()] {
		fields.Write(2, uint16(owner))
	}
}
