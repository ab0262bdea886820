// Package engines lists the games. Each lives in a package of its own, behind
// the interface of package game.
package engines

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-chain/parlor/engines/battleship"
	"github.com/parlor-chain/parlor/engines/checkers"
	"github.com/parlor-chain/parlor/engines/chess"
	"github.com/parlor-chain/parlor/engines/connect4"
	"github.com/parlor-chain/parlor/engines/dots"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/gomoku"
	"github.com/parlor-chain/parlor/engines/ludo"
	"github.com/parlor-chain/parlor/engines/monopoly"
	"github.com/parlor-chain/parlor/engines/pig"
	"github.com/parlor-chain/parlor/engines/race"
	"github.com/parlor-chain/parlor/engines/reversi"
	"github.com/parlor-chain/parlor/engines/tictactoe"
)

// registered holds every game, in order of number.
var registered = []game.Game{
	tictactoe.Game,
	chess.Game,
	connect4.Game,
	checkers.Game,
	reversi.Game,
	gomoku.Game,
	battleship.Game,
	dots.Game,
	ludo.Game,
	pig.Game,
	race.Game,
	monopoly.Game,
}

var byNumber = func() (index [256]game.Game) {
	for _, g := range registered {
		index[g.Info().Number] = g
	}
	return index
}()

// All lists the games in order of number.
func All() []game.Game { return slices.Clone(registered) }

// ByNumber returns the game with this number, or nil.
func ByNumber(number uint8) game.Game { return byNumber[number] }

// Find returns the game with this name or number, as a person would type it.
func Find(text string) (game.Game, error) {
	wanted := squeeze(text)
	for _, g := range registered {
		info := g.Info()
		if wanted == info.Name || wanted == squeeze(info.Title) || wanted == strconv.Itoa(int(info.Number)) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("unknown game %q; the games are %s", text, Known())
}

// Known names every game with its number, for error messages.
func Known() string {
	names := make([]string, len(registered))
	for i, g := range registered {
		info := g.Info()
		names[i] = fmt.Sprintf("%s (%d)", info.Name, info.Number)
	}
	return strings.Join(names, ", ")
}

var separators = strings.NewReplacer("-", "", "_", "")

func squeeze(text string) string {
	return separators.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
}
