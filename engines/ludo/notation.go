package ludo

import (
	"fmt"
	"strings"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/cells"
	"github.com/parlor-chain/parlor/engines/internal/tokens"
)

// Parse reads "roll", or a piece as "2", "piece 2" or as the board shows it, "B2".
func (engine) Parse(p game.Position, text string) ([]byte, error) {
	word := cells.Squeeze(text)
	if word == "roll" || word == "r" {
		return []byte{roll}, nil
	}
	for _, prefix := range []string{"", "piece", strings.ToLower(tokens.Letter(p.Turn))} {
		if digit, ok := strings.CutPrefix(word, prefix); ok && len(digit) == 1 && digit[0]-'1' < pieceCount {
			return []byte{choose, digit[0] - '1'}, nil
		}
	}
	return nil, fmt.Errorf("%q is not a move: type %s", text, info.MoveHelp)
}

func (engine) Format(_ game.Position, move []byte) string {
	switch {
	case isRoll(move):
		return "roll"
	case isChoice(move):
		return fmt.Sprint(move[1] + 1)
	}
	return fmt.Sprintf("%#x", move)
}

func (engine) Picks(_ game.Position, move []byte) []int {
	if !isChoice(move) {
		return nil
	}
	return []int{int(move[1])}
}

// Narrate implements game.Narrator.
func (engine) Narrate(p game.Position, move []byte, draw uint64) string {
	before, err := load(p)
	if err != nil || before.check(p.Turn, move) != nil {
		return ""
	}
	after := before
	after.play(p, move, draw)
	switch moved := changes(&before, &after, p.Turn); {
	case isChoice(move):
		return moved
	case after.choosing:
		return fmt.Sprintf("rolls %d and must choose a piece", after.die)
	case after.die == six && before.sixes == maxSixes:
		return "rolls a third 6 and loses the turn"
	case moved == "":
		return fmt.Sprintf("rolls %d and cannot move", after.die)
	default:
		return fmt.Sprintf("rolls %d and %s", after.die, moved)
	}
}

// changes tells which piece seat moved, and which it sent back.
func changes(before, after *table, seat uint8) string {
	var phrase string
	var captured []string
	for other := range after.seats {
		for piece, at := range after.pieces[other] {
			switch name := pieceName(other, piece); {
			case at == before.pieces[other][piece]:
			case other != seat:
				captured = append(captured, name)
			case at == 0:
				phrase = "brings " + name + " out"
			case at == home:
				phrase = "brings " + name + " home"
			default:
				phrase = fmt.Sprintf("moves %s to %d", name, at)
			}
		}
	}
	if len(captured) > 0 {
		phrase += ", capturing " + strings.Join(captured, " and ")
	}
	return phrase
}

func pieceName(seat uint8, piece int) string { return fmt.Sprint(tokens.Letter(seat), piece+1) }
