package contract

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
	"github.com/parlor-chain/parlor/internal/base/escape"
)

// Limits on what is shown. Texts are in characters, and are cut short.
const (
	nameGas     = 50_000
	maxCells    = 400
	maxColumns  = 32
	maxCellText = 8
	maxMoveName = 40
	maxNote     = 200
	none        = math.MaxUint8
)

// plain makes an author's text safe to show on one line.
func plain(text []byte, most int) string { return fmt.Sprintf("%.*s", most, escape.Line(string(text))) }

// Draw is the board as its author draws it. It never fails, since rules that cannot be drawn can still be played.
func (g *Game) Draw(p game.Position) *game.Drawing {
	output, err := g.Machine(Call{Input: calldata(selBoard, Unpack(p.State)), Gas: MaxGas, Longest: longestList})
	r := newReader(output)
	d := &game.Drawing{Columns: r.field(0, 0, maxColumns), Cells: []game.DrawnCell{}, Note: plain(r.bytes(0, 2), maxNote)}
	first, count := r.list(0, 1, maxCells)
	for i := range count {
		at := r.follow(first, i)
		cell := game.DrawnCell{Text: plain(r.bytes(at, 0), maxCellText), Seat: r.field(at, 1, none), Shaded: r.field(at, 2, 1) == 1, Pick: r.field(at, 3, none)}
		if cell.Seat >= int(p.Seats) {
			cell.Seat = -1
		}
		if cell.Pick == none {
			cell.Pick = -1
		}
		d.Cells = append(d.Cells, cell)
	}
	if err == nil && (!r.ok() || count > 0 && (d.Columns == 0 || count%d.Columns != 0)) {
		err = errNonsense
	}
	// A contract with no such function reverts so.
	if errors.Is(err, errSilent) {
		err = errors.New("the rules draw none")
	}
	if err != nil {
		return &game.Drawing{Cells: []game.DrawnCell{}, Problem: escape.Line(err.Error())}
	}
	return d
}

// View implements game.Display.
func (g *Game) View(p game.Position) (any, error) { return game.ContractView{Board: g.Draw(p)}, nil }

// Board implements game.Display. Where the rules draw none, it shows the state's bytes.
func (g *Game) Board(p game.Position, _ uint8) (board game.Board, _ error) {
	d := g.Draw(p)
	if d.Problem != "" {
		board.Notes = []string{"No board: " + d.Problem + ". The state is:"}
		for line := range slices.Chunk(Unpack(p.State), wordSize) {
			board.Notes = append(board.Notes, hex.EncodeToString(line))
		}
		return board, nil
	}
	if d.Note != "" {
		board.Notes = []string{d.Note}
	}
	if len(d.Cells) == 0 {
		return board, nil
	}
	width := 1
	for _, cell := range d.Cells {
		width = max(width, utf8.RuneCountInString(cell.Text))
	}
	var drawn []game.Cell
	for _, cell := range d.Cells {
		drawn = append(drawn, game.Cell{
			Text: fmt.Sprintf(" %*s ", width, cell.Text), Shaded: cell.Shaded,
			Owned: cell.Seat >= 0, Seat: uint8(max(cell.Seat, 0)), Pickable: cell.Pick >= 0, Pick: max(cell.Pick, 0),
		})
	}
	board.Grids = []game.Grid{{Cells: slices.Collect(slices.Chunk(drawn, d.Columns))}}
	return board, nil
}

// Format implements game.Display. A move that the rules do not name is written as its bytes.
func (g *Game) Format(p game.Position, move []byte) string {
	output, _ := g.Machine(Call{Input: calldata(selMoveName, Unpack(p.State), uint64(p.Turn), move), Gas: nameGas, Longest: longestOutput})
	// A name that looked like bytes would be read back as another move.
	if name := strings.TrimSpace(plain(newReader(output).bytes(0, 0), maxMoveName)); name != "" && !strings.HasPrefix(cells.Squeeze(name), "0x") {
		return name
	}
	return fmt.Sprintf("%#x", move)
}

// Parse implements game.Display, by looking among the names of the legal moves.
func (g *Game) Parse(p game.Position, text string) ([]byte, error) {
	wanted := cells.Squeeze(text)
	if digits, isBytes := strings.CutPrefix(wanted, "0x"); isBytes {
		if move, err := hex.DecodeString(digits); err == nil && len(move) > 0 {
			return move, nil
		}
	}
	var names []string
	var alike, exact [][]byte
	for _, move := range g.Legal(p) {
		name := g.Format(p, move)
		if names = append(names, name); cells.Squeeze(name) == wanted {
			alike = append(alike, move)
		}
		if name == strings.TrimSpace(text) {
			exact = append(exact, move)
		}
	}
	const shown = 12
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return nil, fmt.Errorf("%.40q names %d moves: type the bytes of one, such as %#x", text, len(alike), alike[0])
	case len(names) == 0:
		return nil, errors.New("these rules list no moves: type a move as 0x and its bytes")
	case len(names) > shown:
		names = append(names[:shown], "…")
	}
	return nil, fmt.Errorf("%.40q is not a legal move; those are %s", text, strings.Join(names, ", "))
}

// Picks implements game.Display.
func (g *Game) Picks(p game.Position, move []byte) []int {
	// A screen asks this of every legal move in turn.
	last := g.lastDrawn.Load()
	if last == nil || !bytes.Equal(last.state, p.State) {
		last = &drawnState{slices.Clone(p.State), g.Draw(p)}
		g.lastDrawn.Store(last)
	}
	return last.drawing.Picks(move)
}

type drawnState struct {
	state   []byte
	drawing *game.Drawing
}
