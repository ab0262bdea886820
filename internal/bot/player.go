package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/entrant"
	"github.com/parlor-chain/parlor/internal/strategy"
)

// Player plays one seat of one game that has an engine.
type Player struct {
	Level strategy.Level
	// Pause comes before each move of its own choosing, so that a person can follow.
	Pause time.Duration
	// Failed, if set, hears of each action that failed and will be tried again.
	Failed func(error)

	entrant *entrant.Entrant
	seat    *entrant.Seat
}

// NewPlayer plays for e.
func NewPlayer(e *entrant.Entrant, level strategy.Level) *Player {
	return &Player{Level: level, entrant: e, seat: e.Seat(nil)}
}

// Play plays an app to its end, and returns it as it ended.
func (p *Player) Play(ctx context.Context, id uint64) (*api.App, error) {
	var answered, last *api.App
	for scene, err := range p.entrant.Follow(ctx, id) {
		if err != nil {
			return nil, err
		}
		last = scene.App
		switch {
		case scene.Offline:
		case p.entrant.CanClaim(scene):
			_, err = p.entrant.Claim(ctx, id)
		case scene.App != answered:
			if err = p.answer(ctx, scene.App); err == nil {
				answered = scene.App
			}
		}
		if err != nil && p.Failed != nil && ctx.Err() == nil && !overtaken(err) {
			p.Failed(err)
		}
	}
	return last, nil
}

// overtaken reports whether an action was refused only because the game had moved on.
func overtaken(err error) bool {
	names := []string{"WrongPly", "WrongStatus", "TurnPending", "NotYourTurn", "NotTimedOut", "OnTheClock"}
	return slices.ContainsFunc(names, func(name string) bool { return client.Refused(err, name) })
}

func (p *Player) answer(ctx context.Context, app *api.App) error {
	switch {
	case p.acceptsDraw(app):
		_, err := p.entrant.OfferDraw(ctx, uint64(app.ID))
		return err
	case p.entrant.OnClock(app):
		return p.Move(ctx, app)
	}
	return nil
}

func (p *Player) acceptsDraw(app *api.App) bool {
	seat, _ := app.SeatOf(p.entrant.Account())
	if len(app.DrawOffers) == 0 || slices.Contains(app.DrawOffers, seat) || !p.entrant.InPlay(app) {
		return false
	}
	engine, position, err := app.Position()
	return err == nil && strategy.WantsDraw(engine, position, uint8(seat))
}

// Move makes one move in an app where it is the player's turn.
func (p *Player) Move(ctx context.Context, app *api.App) error {
	if p.entrant.Owes(app) {
		return p.seat.Discharge(ctx, app)
	}
	paused := time.After(p.Pause)
	engine, position, err := app.Position()
	if err != nil {
		return err
	}
	move := strategy.Choose(engine, position, p.Level, rand.Uint64())
	if move == nil {
		return fmt.Errorf("app %d has no legal move", app.ID)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-paused:
	}
	_, err = p.entrant.Move(ctx, uint64(app.ID), app.Ply, move)
	return err
}
