package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/internal/daemon"
	"github.com/parlor-chain/parlor/internal/entrant"
	"github.com/parlor-chain/parlor/internal/seat"
	"github.com/parlor-chain/parlor/internal/strategy"
)

// Player plays one seat of one game that has an engine, or of hold'em.
type Player struct {
	Level strategy.Level
	// Pause comes before each move of its own choosing, so that a person can follow.
	Pause time.Duration
	// Failed, if set, hears of each action that failed and will be tried again.
	Failed func(error)

	entrant *entrant.Entrant
	seat    *entrant.Seat
	table   *seat.Seat
}

// NewPlayer plays for e.
func NewPlayer(e *entrant.Entrant, level strategy.Level) *Player {
	return &Player{Level: level, entrant: e, seat: e.Seat(nil), table: seat.New(e.Player, e.Tables, "")}
}

// Play plays an app to its end, or until its account leaves it, and returns it as it then was.
func (p *Player) Play(ctx context.Context, id uint64) (*api.App, error) {
	var answered, last *api.App
	for scene, err := range p.entrant.Follow(ctx, id) {
		if err != nil {
			return nil, err
		}
		left := last != nil && p.seated(last) && !p.seated(scene.App)
		if last = scene.App; left {
			break
		}
		switch {
		case scene.Offline, !p.seated(scene.App):
		case p.entrant.CanClaim(scene):
			_, err = p.entrant.Claim(ctx, id)
		case scene.App != answered:
			if err = p.answer(ctx, scene.App); err == nil {
				answered = scene.App
			}
		}
		if err != nil && p.Failed != nil && ctx.Err() == nil && !daemon.Overtaken(err) {
			p.Failed(err)
		}
	}
	if last.Game == holdem.Game && last.Over() {
		if err := p.entrant.Tables.Forget(id); err != nil && p.Failed != nil {
			p.Failed(err)
		}
	}
	return last, nil
}

func (p *Player) seated(app *api.App) bool {
	_, seated := app.SeatOf(p.entrant.Account())
	return seated
}

func (p *Player) answer(ctx context.Context, app *api.App) error {
	switch {
	case p.acceptsDraw(app):
		_, err := p.entrant.OfferDraw(ctx, uint64(app.ID))
		return err
	case p.entrant.OnClock(app), app.Game == holdem.Game: // A dispute comes out of turn.
		return p.Move(ctx, app)
	}
	return nil
}

func (p *Player) acceptsDraw(app *api.App) bool {
	seat, _ := app.SeatOf(p.entrant.Account())
	if len(app.DrawOffers) == 0 || slices.Contains(app.DrawOffers, seat) || !p.entrant.InPlay(app) {
		return false
	}
	if app.Game == holdem.Game {
		return standsNoBetter(app, seat)
	}
	engine, position, err := app.Position()
	return err == nil && strategy.WantsDraw(engine, position, uint8(seat))
}

// Move makes one move in an app where it is the player's turn.
func (p *Player) Move(ctx context.Context, app *api.App) error {
	if app.Game == holdem.Game {
		return p.playTable(ctx, app)
	}
	if p.entrant.Owes(app) {
		return p.seat.Discharge(ctx, app)
	}
	engine, position, err := app.Position()
	if err != nil {
		return err
	}
	return p.send(ctx, app, func() []byte { return strategy.Choose(engine, position, p.Level, rand.Uint64()) })
}

// send thinks during the pause.
func (p *Player) send(ctx context.Context, app *api.App, choose func() []byte) error {
	paused := time.After(p.Pause)
	move := choose()
	if move == nil {
		return fmt.Errorf("app %d has no legal move", app.ID)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-paused:
	}
	_, err := p.entrant.Move(ctx, uint64(app.ID), app.Ply, move)
	return err
}
