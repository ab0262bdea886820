package dots

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
)

var (
	edgePattern = regexp.MustCompile(`^([a-z]\d+)[-–,]?([a-z]\d+)$`)
	sizePattern = regexp.MustCompile(`^(\d+)(?:\s*[xX×*,\s]\s*(\d+))?$`)
)

// edgeName names an edge by its dots, with a1 at the top left.
func (s size) edgeName(edge int) string {
	row, column, vertical := s.origin(edge)
	perRow := s.columns + 1
	from := row*perRow + column
	to := from + 1
	if vertical {
		to = from + perRow
	}
	return cells.Name(from, perRow) + "-" + cells.Name(to, perRow)
}

func (engine) Parse(p game.Position, text string) ([]byte, error) {
	b, err := load(p)
	if err != nil {
		return nil, err
	}
	match := edgePattern.FindStringSubmatch(cells.Squeeze(text))
	if match == nil {
		return nil, fmt.Errorf("%q is not an edge: type %s", text, info.MoveHelp)
	}
	perRow := b.columns + 1
	var ends [2]int
	for i, name := range match[1:] {
		var ok bool
		if ends[i], ok = cells.Parse(name, perRow, b.rows+1); !ok {
			return nil, fmt.Errorf("there is no dot %s: the dots run from a1 to %s", name, cells.Name(perRow*(b.rows+1)-1, perRow))
		}
	}
	from, to := min(ends[0], ends[1]), max(ends[0], ends[1])
	switch row, column := from/perRow, from%perRow; {
	case to == from+1 && column < b.columns:
		return []byte{byte(b.rightOf(row, column))}, nil
	case to == from+perRow:
		return []byte{byte(b.below(row, column))}, nil
	}
	return nil, fmt.Errorf("%s and %s are not neighbours", match[1], match[2])
}

func (engine) Format(p game.Position, move []byte) string {
	b, err := load(p)
	if err != nil || !b.isEdge(move) {
		return fmt.Sprintf("%#x", move)
	}
	return b.edgeName(int(move[0]))
}

func (engine) Picks(_ game.Position, move []byte) []int { return cells.Picks(move) }

// ParseParams implements game.ParamsReader. It reads rows by columns, as in
// "3x4", or one number for a square. No text means the usual board.
func (engine) ParseParams(text string) ([]byte, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return nil, fmt.Errorf("%q is not a board size: type rows and columns, such as 3x4", text)
	}
	rows, columns := match[1], cmp.Or(match[2], match[1])
	if len(rows) != 1 || len(columns) != 1 || !(size{int(rows[0] - '0'), int(columns[0] - '0')}).allowed() {
		return nil, fmt.Errorf("%q: %w", text, errSize)
	}
	return []byte{rows[0] - '0', columns[0] - '0'}, nil
}

// Variant implements game.Varied.
func (engine) Variant(p game.Position) string {
	b, err := load(p)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%dx%d", b.rows, b.columns)
}
