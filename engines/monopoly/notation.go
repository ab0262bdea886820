package monopoly

import (
	"fmt"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
)

var moveNames = [...]string{roll: "roll", buy: "buy", pass: "pass"}

// Parse reads a move's name or its first letter.
func (engine) Parse(_ game.Position, text string) ([]byte, error) {
	word := cells.Squeeze(text)
	for move, name := range moveNames {
		if word == name || word == name[:1] {
			return []byte{byte(move)}, nil
		}
	}
	return nil, fmt.Errorf("%q is not a move: type %s", text, info.MoveHelp)
}

func (engine) Format(_ game.Position, move []byte) string {
	if !isMove(move) {
		return fmt.Sprintf("%#x", move)
	}
	return moveNames[move[0]]
}

func (engine) Picks(game.Position, []byte) []int { return nil }

// Narrate implements game.Narrator.
func (engine) Narrate(p game.Position, move []byte, draw uint64) string {
	t, err := loadUnfinished(p)
	if err != nil || !isMove(move) {
		return ""
	}
	switch here := squares[t.players[p.Turn].square]; move[0] {
	case buy:
		return fmt.Sprintf("buys %s for %d", here.name, here.price)
	case pass:
		return "passes on " + here.name
	}
	went := t.roll(p.Turn, draw)
	story := fmt.Sprintf("rolls %d+%d", t.dice[0], t.dice[1])
	if went.lapped {
		story += fmt.Sprintf(", collects %d", salary)
	}
	return story + " and " + t.arrival(p.Turn, went)
}

// arrival tells what a seat found at the end of its trip.
func (t *table) arrival(seat uint8, went trip) string {
	square, holder := squares[went.landing], t.owners[went.landing]
	bill := fmt.Sprintf("%d in tax", went.due)
	if holder != bank {
		bill = fmt.Sprintf("seat %d rent of %d for %s", holder.seat(), went.due, square.name)
	}
	switch {
	case t.players[seat].out:
		return "cannot pay " + bill + ", so is out"
	case went.due > 0:
		return "pays " + bill
	case went.landing == goToJail:
		return "goes to jail, to miss a turn"
	case went.landing == jail:
		return "visits the jail"
	case t.offered:
		return fmt.Sprintf("may buy %s for %d", square.name, square.price)
	case square.price > 0 && holder == bank:
		return "cannot afford " + square.name
	}
	return "lands on " + square.name
}
