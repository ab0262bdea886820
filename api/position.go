package api

import (
	"fmt"
	"slices"

	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
)

// Position returns the app's engine and a copy of its position. Until the
// first seat is known, it takes the mover to be first.
func (a *App) Position() (game.Game, game.Position, error) {
	engine := engines.ByNumber(a.Game)
	if info, known := engines.InfoOf(a.Game); known && engine == nil {
		return nil, game.Position{}, fmt.Errorf("%s is not one of the board and dice games, which are all that this can handle", info.Name)
	}
	if engine == nil {
		return nil, game.Position{}, fmt.Errorf("this version of Parlor does not know game %d", a.Game)
	}
	position := game.Position{State: slices.Clone(a.State), Seats: uint8(a.SeatCount), First: uint8(a.Mover), Turn: uint8(a.Mover)}
	if a.First != nil {
		position.First = uint8(*a.First)
	}
	return engine, position, nil
}
