package monopoly

import (
	"fmt"
	"strings"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/tokens"
)

type view struct {
	Players  []playerView `json:"players"` // by seat
	Squares  []squareView `json:"squares"`
	Round    uint8        `json:"round"` // from 1
	Rounds   uint8        `json:"rounds"`
	Choosing bool         `json:"choosing"` // the seat on turn must buy or pass
	Dice     [2]uint8     `json:"dice"`     // the faces last rolled, or zeros
	Roller   uint8        `json:"roller"`   // the seat that rolled them
}

type playerView struct {
	Cash   int   `json:"cash"`
	Worth  int   `json:"worth"`
	Square uint8 `json:"square"`
	Jailed bool  `json:"jailed"`
	Out    bool  `json:"out"`
}

type squareView struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
	Tax   int    `json:"tax"`
	Owner int    `json:"owner"` // a seat, or -1
	Rent  int    `json:"rent"`
}

func (t *table) round() uint8 { return min(t.rounds+1, maxRounds) }

func (engine) View(p game.Position) (any, error) {
	t, err := load(p)
	if err != nil {
		return nil, err
	}
	v := view{Round: t.round(), Rounds: maxRounds, Choosing: t.offered, Dice: t.dice, Roller: t.roller}
	for seat, pl := range t.players[:p.Seats] {
		v.Players = append(v.Players, playerView{pl.cash, t.worth(uint8(seat)), pl.square, pl.jailed, pl.out})
	}
	for i, square := range squares {
		v.Squares = append(v.Squares, squareView{square.name, square.price, square.tax, int(t.owners[i]) - 1, t.rent(uint8(i))})
	}
	return v, nil
}

const (
	side      = squareCount/4 + 1 // squares along an edge of the ring
	cellWidth = 10
)

// Board is a ring, clockwise from GO at the top left. Each square is two lines:
// its name, price and owner, then who is on it.
func (engine) Board(p game.Position, _ uint8) (game.Board, error) {
	t, err := load(p)
	if err != nil {
		return game.Board{}, err
	}
	ledger := t.ledger(p.Seats)
	grid := game.Grid{Cells: [][]game.Cell{tokens.Rule("┌┬┬┬┬┬┬┐", cellWidth)}}
	for row := range side {
		if row == side-1 {
			grid.Cells = append(grid.Cells, tokens.Rule("├┼┬┬┬┬┼┤", cellWidth))
		}
		grid.Cells = append(grid.Cells, ringLine(row, t.deed, ledger[2*row]), ringLine(row, t.visitors, ledger[2*row+1]))
		if row == 0 {
			grid.Cells = append(grid.Cells, tokens.Rule("├┼┴┴┴┴┼┤", cellWidth))
		}
	}
	grid.Cells = append(grid.Cells, tokens.Rule("└┴┴┴┴┴┴┘", cellWidth))
	board := game.Board{Grids: []game.Grid{grid}}
	if t.offered {
		street := squares[t.players[p.Turn].square]
		board.Notes = []string{fmt.Sprintf("%s may buy %s for %d, or pass.", tokens.Letter(p.Turn), street.name, street.price)}
	}
	return board, nil
}

// ledger is the text inside the ring, by line.
func (t *table) ledger(seats uint8) (lines [2 * side]game.Cell) {
	lines[3].Text = fmt.Sprintf("Round %d of %d", t.round(), maxRounds)
	for seat, pl := range t.players[:seats] {
		standing := fmt.Sprintf("cash %5d   worth %5d", pl.cash, t.worth(uint8(seat)))
		if pl.out {
			standing = "out"
		} else if pl.jailed {
			standing += "   in jail"
		}
		lines[5+seat] = game.Cell{Text: tokens.Label(uint8(seat)) + "   " + standing, Owned: true, Seat: uint8(seat)}
	}
	if t.dice[0] != 0 {
		lines[10].Text = fmt.Sprintf("Last roll: %d+%d, by %s", t.dice[0], t.dice[1], tokens.Letter(t.roller))
	}
	return lines
}

// ringLine draws one line of a row of squares. Between the ring's sides it
// spreads inner over the columns, since no cell can span them.
func ringLine(row int, draw func(square uint8) game.Cell, inner game.Cell) []game.Cell {
	const last = side - 1
	wall := game.Cell{Text: "│"}
	line := []game.Cell{wall}
	if row == 0 || row == last {
		for column := range side {
			square := column
			if row == last {
				square = 3*last - column
			}
			line = append(line, draw(uint8(square)), wall)
		}
		return line
	}
	line = append(line, draw(uint8(squareCount-row)), wall)
	text := fmt.Sprintf("   %-*s", side*cellWidth, inner.Text)
	for i := range 2*(side-2) - 1 {
		width := cellWidth
		if i%2 == 1 {
			width = 1
		}
		inner.Text, text = text[:width], text[width:]
		line = append(line, inner)
	}
	return append(line, wall, draw(uint8(last+row)), wall)
}

func (t *table) deed(index uint8) game.Cell {
	square, holder := squares[index], t.owners[index]
	cell := game.Cell{Text: square.name, Shaded: true}
	if amount := square.price + square.tax; amount > 0 {
		short, _, _ := strings.Cut(square.name, " ")
		cell.Text = fmt.Sprintf("%-4s %d", short, amount)
	}
	if holder != bank {
		cell.Text += " " + tokens.Letter(holder.seat())
		cell.Owned, cell.Seat = true, holder.seat()
	}
	return cell
}

func (t *table) visitors(square uint8) game.Cell {
	var seats []uint8
	for seat, pl := range t.players {
		if !pl.out && pl.square == square {
			seats = append(seats, uint8(seat))
		}
	}
	cell := tokens.Crowd(seats, 0)
	if len(seats) > 0 {
		cell.Text = "  ● " + cell.Text
	}
	return cell
}
