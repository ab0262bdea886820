package model

import (
	"errors"
	"slices"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	battleship = 7
	leastClock = 10
)

// Board is a game whose seats take turns for a pot.
type Board struct {
	game.Match
	drawn      bool // whether the first seat is known
	offers     [game.MaxSeats]bool
	keepAlives uint8
	keptAlive  [game.MaxSeats]uint8
}

func (m *Model) openBoard(a *App, d deed) error {
	engine, accounts := engines.ByNumber(a.Game), slices.Clone(a.Invited)
	if !a.hosted {
		accounts = append(accounts, d.who)
	}
	for i, account := range accounts {
		if !account.IsZBC() || slices.Contains(accounts[:i], account) {
			return errors.New("each seat needs a ZBC account of its own")
		}
	}
	if engine == nil || a.Clock < leastClock || a.hosted && a.Game == battleship || !a.hosted && len(a.Invited) > 0 && a.Size != 2 {
		return errTerms
	}
	match, err := game.NewMatch(engine, uint8(a.Size), 0, d.Data)
	if err != nil {
		return err
	}
	board := &Board{Match: *match, keepAlives: d.KeepAlives}
	if d.Method == "createApp" {
		board.keepAlives = abi.NoKeepAliveLimit
	}
	if a.Play = board; !a.hosted {
		m.seat(a, d.who)
	}
	return nil
}

// Out reports whether the game has put a seat out.
func (b *Board) Out(seat int) bool {
	eliminator, eliminates := b.Game.(game.Eliminator)
	return eliminates && eliminator.Out(b.Position, uint8(seat))
}

func (b *Board) act(m *Model, a *App, d deed) error {
	seat := slices.Index(a.Seats, d.who)
	switch {
	case d.Method == "joinApp":
		return b.join(m, a, d.who)
	case d.Method == "leaveApp":
		return m.leave(a, d.who)
	case seat < 0 || b.Out(seat):
		return errNoSeat
	case d.Method == "resignApp":
		m.split(a, api.OutcomeResign, func(other int) bool { return other != seat })
		return nil
	case d.Method == "claimAppTimeout":
		late, err := a.Turn, m.checkLate(a, seat)
		if err == nil {
			m.split(a, api.OutcomeTimeout, func(other int) bool { return other != late })
		}
		return err
	case d.Method == "offerDraw":
		return b.offerDraw(m, a, seat)
	case seat != a.Turn:
		return errNotTurn
	case len(d.Data) == 0:
		return b.keepAlive(m, a)
	case b.Game.Info().Dice:
		return b.store(m, a, d)
	default:
		return b.move(m, a, d.Data, 0)
	}
}

func (b *Board) join(m *Model, a *App, who zbc.Account) error {
	err, last := m.mayJoin(a, who), len(a.Seats)+1 == a.Size
	if err == nil && last && a.Game != battleship {
		err = m.schedule(firstSeats, 2, func() {
			if !a.Over() {
				b.begin(m, a, int(m.draw(a.ID, 0)%uint64(a.Size)))
			}
		})
	}
	if err != nil {
		return err
	}
	if m.seat(a, who); last {
		a.Status = api.StatusActive
		m.putOnClock(a, Nobody)
	}
	if last && a.Game == battleship {
		b.begin(m, a, 1)
	}
	return nil
}

func (b *Board) begin(m *Model, a *App, first int) {
	a.Turn, b.drawn, b.Position.First, b.Position.Turn = first, true, uint8(first), uint8(first)
	m.touch(a)
}

func (b *Board) keepAlive(m *Model, a *App) error {
	if b.keepAlives != abi.NoKeepAliveLimit && b.keptAlive[a.Turn] == b.keepAlives {
		return errors.New("the seat has no keep-alives left")
	}
	b.keptAlive[a.Turn]++
	a.Deadline = max(a.Deadline, m.Block) + uint64(a.Clock)
	return nil
}

func (b *Board) store(m *Model, a *App, d deed) error {
	trial, id := b.Position, d.moveID(a)
	trial.State = slices.Clone(trial.State)
	if _, err := b.Game.Apply(trial, d.Data, 0); err != nil {
		return err
	}
	err := m.schedule(diceMoves, 1, func() {
		if m.touch(a); !a.Over() && b.move(m, a, d.Data, m.draw(a.ID, id)) != nil {
			m.putOnClock(a, int(b.Position.Turn))
		}
	})
	if err == nil {
		a.Turn = Nobody
	}
	return err
}

func (b *Board) move(m *Model, a *App, move []byte, draw uint64) error {
	mover := int(b.Position.Turn)
	if err := b.Play(move, draw); err != nil {
		return err
	}
	a.Ply++
	for seat := range b.offers {
		b.offers[seat] = b.offers[seat] && seat == mover
	}
	switch b.Result.Verdict {
	case game.Won:
		m.split(a, api.OutcomeWin, func(seat int) bool { return seat == int(b.Result.Seat) })
	case game.Drawn:
		m.refund(a, "draw")
	default:
		m.putOnClock(a, int(b.Result.Seat))
	}
	return nil
}

func (b *Board) offerDraw(m *Model, a *App, seat int) error {
	if !b.drawn || b.offers[seat] {
		return errStage
	}
	b.offers[seat] = true
	for other := range a.Size {
		if !b.offers[other] && !b.Out(other) {
			return nil
		}
	}
	m.refund(a, "agreed")
	return nil
}

func (m *Model) refund(a *App, ending string) {
	m.finish(a, api.OutcomeDraw, ending, 0, slices.Repeat([]zbc.Amount{a.Stake}, a.Size)...)
}

// split rakes the pot, and shares the rest among some of the seats.
func (m *Model) split(a *App, outcome api.Outcome, shares func(seat int) bool) {
	var sharers []int
	for seat := range a.Size {
		if shares(seat) {
			sharers = append(sharers, seat)
		}
	}
	rake, payouts := scale(a.Held, 100, 10_000), make([]zbc.Amount, a.Size)
	left := a.Held - rake
	for _, seat := range sharers[1:] {
		payouts[seat] = (a.Held - rake) / zbc.Amount(len(sharers))
		left -= payouts[seat]
	}
	payouts[sharers[0]] = left
	m.finish(a, outcome, string(outcome), rake, payouts...)
}
