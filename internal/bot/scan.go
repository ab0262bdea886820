package bot

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/internal/entrant"
	"github.com/parlor-chain/parlor/zbc"
)

// lobbyDepth is how many of the newest open games a scan looks at, challenges aside.
const lobbyDepth = 5 * api.MaxAppPage

// scan takes up the games that the account sits in, and then looks for more.
func (b *bot) scan(ctx context.Context) error {
	own, err := b.ownApps(ctx)
	if err != nil {
		return err
	}
	var challenges, waiting, sitting []*api.App
	for _, id := range slices.Sorted(maps.Keys(own)) {
		seat, seated := own[id].SeatOf(b.entrant.Account())
		if !seated {
			challenges = append(challenges, own[id])
			continue
		}
		if sitting = append(sitting, own[id]); seat == 0 && own[id].Status == api.StatusOpen {
			waiting = append(waiting, own[id])
		}
		if !b.playing[id] {
			b.say("app %d: resumed %s", id, own[id].Name)
			b.start(ctx, id)
		}
	}
	if err := b.leaveUndealt(ctx, sitting); err != nil || !b.hasRoom() {
		return err
	}
	if err := b.joinAny(ctx, challenges); err != nil {
		return err
	}
	for _, info := range b.toOpen(waiting) {
		if !b.hasRoom() {
			return nil
		}
		// With no dealer, the next game will do.
		if err = b.open(ctx, info); !errors.Is(err, errNoDealer) {
			return err
		}
	}
	return err
}

// toOpen lists the games that the bot could open next, best first, given those that it has open.
func (b *bot) toOpen(waiting []*api.App) []game.Info {
	games := b.openable(b.games)
	switch {
	case b.residence != nil:
		return b.residence.missing(games, waiting)
	case b.Open && len(waiting) == 0:
		next := b.opened % len(games)
		return slices.Concat(games[next:], games[:next])
	}
	return nil
}

func (b *bot) hasRoom() bool {
	return len(b.playing) < b.MaxGames && (b.Count == 0 || b.finished+len(b.playing) < b.Count)
}

// ownApps finds the unfinished apps that seat or invite the bot. Open ones are
// read first, so that one which begins meanwhile is not missed.
func (b *bot) ownApps(ctx context.Context) (map[uint64]*api.App, error) {
	own := map[uint64]*api.App{}
	for _, status := range []api.Status{api.StatusOpen, api.StatusActive} {
		apps, err := b.list(ctx, api.AppQuery{Status: status, Player: new(b.entrant.Account())}, 0)
		if err != nil {
			return nil, err
		}
		for _, app := range apps {
			// Being named as the house or the dealer is no challenge.
			if plays(app.Game) && (app.Dealer == nil || *app.Dealer != b.entrant.Account()) {
				own[uint64(app.ID)] = app
			}
		}
	}
	return own, nil
}

// list reads pages until it has enough apps, or all of them if that is 0.
func (b *bot) list(ctx context.Context, query api.AppQuery, enough int) (apps []*api.App, err error) {
	query.Limit = api.MaxAppPage
	for {
		page, err := b.entrant.Client().ListApps(ctx, query)
		apps = append(apps, page.Apps...)
		if err != nil || page.Next == nil || (enough > 0 && len(apps) >= enough) {
			return apps, err
		}
		query.Before = page.Next
	}
}

// joinAny joins what the policy allows: challenges first, then the longest waiting.
func (b *bot) joinAny(ctx context.Context, offers []*api.App) error {
	if !b.Challenges {
		lobby, err := b.list(ctx, api.AppQuery{Status: api.StatusOpen}, lobbyDepth)
		if err != nil {
			return err
		}
		slices.Reverse(lobby)
		if b.residence != nil {
			lobby = b.residence.unclaimed(lobby)
		}
		offers = append(offers, slices.DeleteFunc(lobby, func(app *api.App) bool { return len(app.Invited) > 0 })...)
	}
	chain, err := b.entrant.Client().ChainInfo(ctx)
	if err != nil {
		return err
	}
	passed := map[uint64]string{}
	for _, app := range offers {
		id := uint64(app.ID)
		if b.playing[id] || app.Status != api.StatusOpen || !b.hasRoom() {
			continue
		}
		if passed[id] = b.objection(app, chain); passed[id] == "" {
			if err := b.join(ctx, app); err != nil && ctx.Err() == nil {
				passed[id] = err.Error()
			}
		}
		if passed[id] != "" && passed[id] != b.passed[id] {
			b.say("app %d: passed over: %s", id, passed[id])
		}
	}
	b.passed = passed
	return nil
}

func (b *bot) join(ctx context.Context, app *api.App) error {
	if err := b.afford(ctx, app.Stake); err != nil {
		return err
	}
	if _, err := b.entrant.Join(ctx, uint64(app.ID)); err != nil {
		return err
	}
	b.say("app %d: joined %s for %v ZBC", app.ID, app.Name, app.Stake)
	b.start(ctx, uint64(app.ID))
	return nil
}

func (b *bot) open(ctx context.Context, info game.Info) error {
	if err := b.afford(ctx, b.Stake); err != nil {
		return fmt.Errorf("cannot open a game: %w", err)
	}
	id, err := b.create(ctx, client.Terms{Game: info.Number, Stake: b.Stake, Seats: b.Seats})
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", info.Name, err)
	}
	b.opened++
	b.say("app %d: opened %s for %v ZBC", id, info.Name, b.Stake)
	b.start(ctx, id)
	return nil
}

func (b *bot) create(ctx context.Context, terms client.Terms) (uint64, error) {
	if terms.Game != holdem.Game {
		return b.entrant.Open(ctx, terms, entrant.Setup{})
	}
	dealer, err := b.findDealer(ctx)
	if err != nil {
		return 0, err
	}
	return b.entrant.CreateTable(ctx, dealer, terms)
}

// reserveGas pays for a long game: some 400 moves.
const reserveGas = 20_000_000

// afford keeps back the fees of every game, since a seat that cannot pay for a
// move loses on time.
func (b *bot) afford(ctx context.Context, stake zbc.Amount) error {
	chain, err := b.entrant.Client().ChainInfo(ctx)
	if err != nil {
		return err
	}
	account, err := b.entrant.Client().Account(ctx, b.entrant.Account())
	if err != nil {
		return err
	}
	reserve, counted := chain.FeePerGas.Times(reserveGas * uint64(len(b.playing)+1))
	if needed, added := stake.Add(reserve); !counted || !added || account.Balance < needed {
		return fmt.Errorf("the balance does not cover a stake of %v ZBC and %v ZBC kept back for fees", stake, reserve)
	}
	return nil
}
