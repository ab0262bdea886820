package sim

import (
	"encoding/hex"
	"slices"

	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

// gambler is mostly a ZBC account, whose transactions are quicker to check.
func (w *world) gambler() zbc.Account {
	if p := w.anyone(); w.chance(35) {
		return pick(w, p.soloAccount(), p.soloAccount(), w.unlinkedForeigner())
	}
	return w.anyone().account
}

// placeBet sometimes takes a choice just out of range, or a stake at the edge of what the pool covers.
func (w *world) placeBet(game uint8) {
	action := model.Action{Method: "createApp", Game: game, Seats: 1, Amount: w.amount()}
	switch game {
	case bets.Dice:
		action.Data = []byte{byte(w.rng.IntN(97))}
	case bets.Coinflip:
		action.Data = []byte{byte(w.rng.IntN(41) / 20)}
	default:
		action.Data = pick(w, []byte{0, byte(w.rng.IntN(38))}, []byte{byte(1 + w.rng.IntN(3)), byte(w.rng.IntN(2))}, []byte{byte(3 + w.rng.IntN(4)), byte(w.rng.IntN(3))})
		if w.chance(20) {
			action.Amount = (w.model.Pool-w.model.Reserved)/200 + zbc.Amount(w.rng.IntN(2))
		}
	}
	info, _ := engines.InfoOf(game)
	w.act(w.gambler(), w.inToken(action, info))
}

// houses lists one of each temper, an honest address and a Bitcoin account.
func (w *world) houses() (accounts []zbc.Account) {
	for _, i := range []int{firstHouse, firstHouse + 1, firstHouse + 2, firstHouse + 3, firstUnlinked + 1} {
		accounts = append(accounts, w.crowd.people[i].soloAccount())
	}
	return append(accounts, w.crowd.foreign[slices.IndexFunc(w.crowd.foreign, isBitcoin)])
}

func (w *world) runHouses() {
	for _, account := range w.houses() {
		house, p := w.model.House(account), w.crowd.byAccount[account]
		switch {
		case w.down(p):
		case house.Bankroll < fortune/10_000:
			w.act(account, model.Action{Method: "fundBankroll", Amount: fortune / 1000})
		case len(house.Unused) < 4+w.Tables/100:
			w.publish(account)
		case w.chance(4):
			w.act(account, model.Action{Method: "withdrawBankroll", Amount: pick(w, w.amount(), house.Bankroll, house.Bankroll+1)})
		case len(house.Unused) > 0 && w.chance(4):
			w.act(account, model.Action{Method: "withdrawCommitments", Commitments: [][32]byte{pick(w, house.Unused...)}})
		case p.temper == hostile && w.chance(10):
			// It tries to change the terms of an offer.
			terms := model.Terms{Least: 1, Most: 1, Multiplier: 200}
			w.act(account, model.Action{Method: "publishCommitments", Commitments: slices.Clone(house.Unused[:1]), Terms: terms})
		}
	}
}

func (w *world) publish(house zbc.Account) {
	action := model.Action{Method: "publishCommitments", Terms: model.Terms{
		Least: pick[zbc.Amount](w, 1, 1, 1000), Most: pick(w, 5000, 10*zbc.ZBC, 1000*zbc.ZBC),
		Multiplier: pick[uint32](w, 104, 150, 333, 1000, 2500, 100_000, 1<<32-1), Clock: pick[uint32](w, 0, 10),
	}}
	for range min(64, 5+w.Tables/40) {
		seed := mines.Seed(w.randomBytes(32))
		commitment := mines.Commit(seed.Text())
		w.tables.seeds[commitment], action.Commitments = seed, append(action.Commitments, commitment)
	}
	w.act(house, action)
}

func (w *world) openRound() {
	account := pick(w, append(w.houses(), w.crowd.people[firstHouse+2].account)...) // The hostile house is the busiest.
	house := w.model.House(account)
	if len(house.Unused) == 0 || !account.IsZBC() && w.chance(70) {
		return
	}
	params := mines.Params{
		Mines: byte(1 + w.rng.IntN(pick(w, 3, 6, 6, 25))), Commitment: pick(w, house.Unused...),
		ClientSeed: hex.EncodeToString(w.randomBytes(w.rng.IntN(20))),
	}
	terms := house.Published[params.Commitment]
	stake := terms.Least + zbc.Amount(w.rng.Uint64N(uint64(terms.Most-terms.Least)))
	if w.chance(15) {
		stake = pick(w, terms.Least-1, terms.Least, terms.Most, terms.Most+1)
	}
	w.act(w.gambler(), model.Action{Method: "createApp", Game: mines.Game, Seats: 1, Amount: stake, Others: []zbc.Account{account}, Data: params.Bytes()})
}

func (w *world) playRound(a *model.App, round *model.Round) {
	sides := []zbc.Account{mines.Player: a.Seats[0], mines.House: a.Invited[0]}
	w.watchClock(a, sides[1-a.Turn])
	mover := w.crowd.byAccount[sides[a.Turn]]
	// Some players of any temper walk away, before a pick or after one.
	walkedAway := a.Turn == int(mines.Player) && a.ID%6 == 0 && uint64(len(round.Safe)) == a.ID/6%2
	if walkedAway || !w.ready(mover, a) {
		return
	}
	move := mines.Pick(byte(w.rng.IntN(mines.Tiles)))
	if a.Turn == int(mines.House) {
		move = w.answer(a, round, mover)
	} else if w.chance(25) && (len(round.Safe) > 0 || mover.temper == hostile) {
		move = mines.CashOut()
	}
	w.act(sides[a.Turn], w.move(a.ID, a.Ply, move))
}

func (w *world) answer(a *model.App, round *model.Round, house *person) []byte {
	seed := w.tables.seeds[round.Commitment]
	ends := round.MustReveal(a) || slices.Contains(round.Layout(seed[:]), round.Pick[0])
	lost := house.temper == crashing && a.ID%4 == 0
	switch {
	case lost && ends, house.temper == hostile && w.chance(10):
		return mines.Reveal(mines.Seed(w.randomBytes(32)))
	case house.temper == hostile && w.chance(pick(w, 15, 80)) && (ends || w.chance(40)):
		ends = !ends
	}
	if ends {
		return mines.Reveal(seed)
	}
	return mines.CallSafe()
}
