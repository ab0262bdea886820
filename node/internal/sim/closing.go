package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

// wayOut is who can bring an app nearer its end with nobody's help, and how, once its deadline has passed.
func (w *world) wayOut(a *model.App) (who zbc.Account, action model.Action, found bool) {
	if a.Status == api.StatusOpen {
		return a.Seats[0], model.Action{Method: "leaveApp", App: a.ID}, true
	}
	claim := model.Action{Method: "claimAppTimeout", App: a.ID}
	switch play := a.Play.(type) {
	case *model.Round:
		return []zbc.Account{mines.Player: a.Invited[0], mines.House: a.Seats[0]}[a.Turn], claim, true
	case *model.Board:
		for seat, account := range a.Seats {
			if seat != a.Turn && !play.Out(seat) {
				return account, claim, true
			}
		}
	}
	return who, action, false
}

// abandon takes the way out of an app that nobody plays any more.
func (w *world) abandon(a *model.App) {
	if a.Status == api.StatusOpen && len(a.Seats) > 0 || a.Turn != model.Nobody && w.model.Block > a.Deadline {
		if who, action, found := w.wayOut(a); found {
			w.act(who, action)
		}
	}
}

// playing reports whether any app is under way, or has a seat taken.
func (w *world) playing() bool {
	return slices.ContainsFunc(w.tables.live, func(t *table) bool { return len(t.Seats) > 0 || t.showpiece })
}

// goHome withdraws everything, once the games are over.
func (w *world) goHome() {
	if w.playing() {
		return
	}
	for _, account := range w.houses() {
		if bankroll := w.model.House(account).Bankroll; bankroll > 0 {
			w.act(account, model.Action{Method: "withdrawBankroll", Amount: bankroll})
		}
	}
	for _, account := range w.crowd.accounts {
		if w.model.Balances[account] > 0 {
			w.act(account, model.Action{Method: "withdrawAll", Address: w.crowd.byAccount[account].address})
		}
	}
}

// emptied reports whether the gateway is down to the app pool. Each block's
// audit has shown that the chain's coins are the model's.
func (w *world) emptied() bool { return !w.playing() && w.model.Coins[abi.Gateway] == w.model.Pool }

func (w *world) leftovers() string {
	left := []string{fmt.Sprintf("%s ZBC beyond the pool", w.model.Coins[abi.Gateway]-w.model.Pool)}
	for _, a := range w.liveApps() {
		if len(a.Seats) > 0 {
			left = append(left, fmt.Sprintf("app %d (%s, %s) with %s ZBC", a.ID, gameName(a.Game), a.Status, a.Held))
		}
	}
	return strings.Join(left, "; ")
}
