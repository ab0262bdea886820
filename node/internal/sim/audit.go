package sim

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/state"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// audit holds the head's state to the model: all the money, and some of the apps.
func (w *world) audit(apps []*model.App) error {
	leader := w.nodes.leader.Chain
	head, err := leader.StateAt(leader.Head())
	if err != nil {
		return err
	}
	for _, a := range apps {
		got, err := precompile.Reader{State: head}.App(a.ID)
		if err == nil {
			err = compareApp(got, a)
		}
		if err == nil {
			err = w.checkClaimable(head, a)
		}
		if err != nil {
			return fmt.Errorf("app %d (%s): %w", a.ID, gameName(a.Game), err)
		}
	}
	if err := w.auditDraws(head); err != nil {
		return err
	}
	if err := w.auditLedger(head); err != nil {
		return err
	}
	for _, t := range w.tokens {
		if err := w.auditToken(head, t); err != nil {
			return fmt.Errorf("token %s: %w", t.Address, err)
		}
	}
	return w.auditCoins(head)
}

// standing is what the chain and the model must agree on about an app.
type standing struct {
	Status   api.Status
	Outcome  api.Outcome
	Turn     int
	Ply      uint32
	Deadline uint64
	Held     uint64
	Rake     uint64
	Fee      uint64
}

func compareApp(got *api.App, a *model.App) error {
	if got == nil {
		return fmt.Errorf("the chain lacks it")
	}
	ours := standing{Status: a.Status, Outcome: a.Outcome, Turn: a.Turn, Ply: a.Ply, Held: uint64(a.Held), Rake: uint64(a.Rake)}
	theirs := standing{Status: got.Status, Turn: model.Nobody, Ply: got.Ply, Rake: uint64(got.Rake)}
	ours.Fee, theirs.Fee = uint64(a.Fee), uint64(got.Fee)
	if got.Turn != nil {
		theirs.Turn, theirs.Deadline, ours.Deadline = *got.Turn, uint64(got.Deadline), a.Deadline
	}
	if got.Outcome != nil {
		theirs.Outcome = *got.Outcome
	} else {
		theirs.Held = uint64(got.Pot)
	}
	var position []byte
	switch play := a.Play.(type) {
	case *model.Board:
		if position = play.State(); got.Rules != nil {
			got.Rules.Engine = play.Game
		}
		if _, p, err := got.Position(); err != nil || p.Out != play.Position.Out {
			return fmt.Errorf("the chain has exits %+v, and the model seats %b out", got.Exits, play.Position.Out)
		}
		if err := compareChannel(got.Channel, play.Channel, a.Over()); err != nil {
			return err
		}
		if a.Bank != 0 && !slices.EqualFunc(got.GameClock.Left, play.Banks, func(theirs hexutil.Uint64, ours uint64) bool { return uint64(theirs) == ours }) {
			return fmt.Errorf("the chain has banks %v, and the model %v", got.GameClock.Left, play.Banks)
		}
	case *model.Holdem:
		position = play.Table.Bytes()
	}
	switch {
	case (got.Token == nil) != (a.Token == nil) || a.Token != nil && got.Token.Address != a.Token.Address:
		return fmt.Errorf("the chain has it in %v", got.Token)
	case theirs != ours:
		return fmt.Errorf("the chain has %+v, and the model %+v", theirs, ours)
	case !slices.Equal(got.Payouts, a.Payouts):
		return fmt.Errorf("the chain paid %v, and the model %v", got.Payouts, a.Payouts)
	case !slices.Equal(got.Seats, a.Seats):
		return fmt.Errorf("the chain seats %v, and the model %v", got.Seats, a.Seats)
	case position != nil && !bytes.Equal(got.State, position):
		return fmt.Errorf("the chain has position %x, and the model %x", []byte(got.State), position)
	}
	return nil
}

func compareChannel(got *api.AppChannel, ch *model.Channel, over bool) error {
	var want *api.AppChannel
	switch {
	case ch == nil:
	case over || ch.Stage == api.StageOver:
		want = &api.AppChannel{Stage: api.StageOver, Hidden: uint32(ch.Hidden)}
	default:
		var line zbc.Line
		for _, entry := range ch.Line {
			line = line.Then(wire(entry))
		}
		if want = (&api.AppChannel{Stage: ch.Stage, Agreed: uint32(ch.Agreed), Tip: line.Ply, Hash: line.Hash, Held: ch.Held}); ch.InDoubt() {
			want.Author = &ch.Author
		}
	}
	if !reflect.DeepEqual(got, want) {
		theirs, _ := json.Marshal(got)
		ours, _ := json.Marshal(want)
		return fmt.Errorf("the chain has the channel %s, and the model %s", theirs, ours)
	}
	return nil
}

// checkClaimable tries, on the real rules, the action that would free an app's pot if
// everyone else went silent. A draw that is due needs no action, and the model expects it.
func (w *world) checkClaimable(head *state.StateDB, a *model.App) error {
	if a.Held+a.Bond == 0 || a.Status == api.StatusActive && a.Turn == model.Nobody {
		return nil
	}
	who, action, found := w.wayOut(a)
	if !found {
		return fmt.Errorf("nobody is left to claim its %s ZBC", a.Held)
	}
	tx := zbc.Transaction{
		Timestamp: max(w.model.Timestamps[who]+1, int64(w.model.Time)), Sender: who, Action: nativeAction(action),
		Signature: make([]byte, zbc.SignatureSize),
	}
	trial := precompile.NewTrial(head, max(a.Deadline, w.model.Block)+1, w.model.Time)
	if verdict := trial.TryUnsigned(tx.Bytes()); verdict.Fate != precompile.Applied {
		return fmt.Errorf("its %s ZBC cannot be freed by %s: %w", a.Held, action.Method, verdict.Reason)
	}
	return nil
}

// auditLedger checks each sum that the gateway owes, and that its coins are their total.
func (w *world) auditLedger(head *state.StateDB) error {
	m, reader := w.model, precompile.Reader{State: head}
	owed := reader.AppPool()
	if owed != m.Pool || reader.PoolReserved() != m.Reserved || reader.AppCount() != uint64(len(m.Apps)) {
		return fmt.Errorf("the chain has a pool of %s with %s reserved and %d apps, and the model %s, %s and %d",
			owed, reader.PoolReserved(), reader.AppCount(), m.Pool, m.Reserved, len(m.Apps))
	}
	for _, account := range w.crowd.accounts {
		got := reader.Account(account)
		if got.Balance != m.Balances[account] || uint64(got.LinkNonce) != m.LinkNonces[account] || int64(got.LastTimestamp) != m.Timestamps[account] {
			return fmt.Errorf("the chain has %s at %+v, and the model at %s, %#x and %#x", account, got, m.Balances[account], m.Timestamps[account], m.LinkNonces[account])
		}
		owed += got.Balance
	}
	// Any account can be a house: a call that lands after its link is gone acts for the address itself.
	for _, account := range w.crowd.accounts {
		got, want := reader.House(account, 0), m.House(account)
		if got.Bankroll != want.Bankroll || got.Reserved != want.Reserved || got.Unused != len(want.Unused) || got.Faults != want.Faults {
			return fmt.Errorf("the chain has house %+v, and the model a bankroll of %s with %s reserved", *got, want.Bankroll, want.Reserved)
		}
		owed += got.Bankroll
	}
	// Each pot was compared with the chain when it last changed.
	bonds := map[zbc.Account]zbc.Amount{}
	for _, a := range w.liveApps() {
		if a.Token != nil {
			continue
		}
		owed += a.Held
		if table, isHoldem := a.Play.(*model.Holdem); isHoldem {
			bonds[table.Dealer] += a.Bond
		}
	}
	for _, account := range w.crowd.accounts {
		bonded := reader.Dealer(account).Bonded
		if owed += bonded; bonded != bonds[account] {
			return fmt.Errorf("the chain has %s bonded by %s, and the model %s", bonded, account, bonds[account])
		}
	}
	if held := head.GetBalance(abi.Gateway).ToBig(); held.Cmp(owed.Wei()) != 0 {
		return fmt.Errorf("money is not conserved: the gateway holds %s wei and owes %s", held, owed.Wei())
	}
	return nil
}

// auditCoins checks every address, which covers tips, refunds and withdrawals.
func (w *world) auditCoins(head *state.StateDB) error {
	total := new(big.Int)
	for _, address := range w.crowd.addresses {
		got := head.GetBalance(address).ToBig()
		if want := w.model.Coins[address].Wei(); got.Cmp(want) != 0 {
			return fmt.Errorf("the chain gives %s %s wei, and the model %s", address, got, want)
		}
		total.Add(total, got)
	}
	if minted := (fortune * (1 + 2*population)).Wei(); total.Cmp(minted) != 0 {
		return fmt.Errorf("money is not conserved: genesis made %s wei, and now there are %s", minted, total)
	}
	return head.Error()
}
