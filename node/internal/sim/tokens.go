package sim

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/internal/testkit/tokens"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// banker deposits every token, and hands it round.
	banker = 3
	// purse is the units of a token that each account is given.
	purse = 1e15
)

// mint puts the tokens in genesis. The first two keep their habits, the next two turn, and the vault must refuse the last.
func (w *world) mint(alloc types.GenesisAlloc) {
	for i, odd := range []struct{ habit, decimals uint8 }{{tokens.Honest, 6}, {tokens.ChargesFee, 18}, {tokens.ReturnsNothing, 0}, {tokens.Lies, 36}, {tokens.Honest, 77}} {
		t := model.NewToken(common.Address{0x70, 19: byte(i)}, odd.habit, odd.decimals)
		storage := tokens.OddStorage(odd.habit, odd.decimals)
		for _, p := range w.crowd.people {
			t.Outside[p.address] = new(big.Int).Lsh(common.Big1, 200)
			storage[tokens.OddBalanceKey(p.address)] = common.BigToHash(t.Outside[p.address])
		}
		alloc[t.Address] = types.Account{Code: tokens.OddCode(), Storage: storage, Balance: common.Big0}
		w.tokens = append(w.tokens, t)
	}
}

// inToken has some requests for a game ask for it in a token that has been handed round.
func (w *world) inToken(action model.Action, info game.Info) model.Action {
	t := pick(w, w.tokens...)
	if t.Pool == 0 || !w.tables.showpieces[info.Number] && info.MaxSeats > 1 || w.chance(65) {
		return action
	}
	if action.Method == "openApp" || action.Method == "createApp" && len(action.Others) == 0 {
		action.Token = t
	}
	return action
}

// tokenChores hands each token round, and has people move it and meddle with it.
func (w *world) tokenChores() {
	rich := w.crowd.people[banker]
	for _, t := range w.tokens[:len(w.tokens)-1] {
		switch {
		case t.Number == 0 || t.Balances[rich.account] < purse:
			raw := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(t.Decimals, 8)+9)), nil) // a hundred purses
			w.callToken(rich, model.Action{Method: "creditToken", Options: model.Options{Token: t}, Others: []zbc.Account{rich.account}, Raw: raw})
		case t.Pool == 0:
			for _, p := range w.crowd.people {
				w.sendNative(rich, model.Action{Method: "transferToken", Options: model.Options{Token: t}, Others: []zbc.Account{p.soloAccount()}, Raw: t.Raw(purse)})
			}
			for _, account := range slices.DeleteFunc(slices.Clone(w.crowd.foreign), func(a zbc.Account) bool { return !isBitcoin(a) }) {
				w.sendNative(rich, model.Action{Method: "transferToken", Options: model.Options{Token: t}, Others: []zbc.Account{account}, Raw: t.Raw(purse)})
			}
			w.sendNative(rich, model.Action{Method: "fundTokenPool", Options: model.Options{Token: t}, Amount: purse})
		}
	}
	for range 3 + w.Tables/50 {
		if p := w.anyone(); !w.down(p) {
			w.tokenChore(p, w.rng.IntN(len(w.tokens)))
		}
	}
}

func (w *world) tokenChore(p *person, index int) {
	t := w.tokens[index]
	action := model.Action{Options: model.Options{Token: t}, Address: w.anyone().address, Others: []zbc.Account{pick(w, w.crowd.accounts...)}, Raw: big.NewInt(w.rng.Int64N(1000))}
	if t.Number != 0 {
		room := new(big.Int).Sub(t.Raw(zbc.MaxAmount), t.Held)
		action.Amount = w.amount()
		action.Raw.Add(action.Raw, t.Raw(action.Amount))
		if p.temper == hostile && w.chance(40) {
			action.Raw = pick(w, room, new(big.Int).Add(room, common.Big1), t.Balance(p.account))
		}
	}
	action.Method = pick(w, "creditToken", "debitToken", "debitApproved", "transferToken", "approveWithdrawal", "approveWithdrawal", "fundTokenPool", "meddle")
	for _, rare := range []string{"debitToken", "debitApproved"} {
		if w.often(0, rare) && w.chance(50) {
			action.Method = rare
		}
	}
	switch action.Method {
	case "creditToken":
		action.Others = action.Others[:w.rng.IntN(2)]
	case "debitToken":
	case "debitApproved":
		// Approvals are to the approver's own address, so that they can be found in a fixed order.
		if i := slices.IndexFunc(w.crowd.people, func(q *person) bool { return t.Approved.Of(model.Approval{From: q.account, To: q.address}).Sign() > 0 }); i >= 0 {
			action.Others[0], action.Address = w.crowd.people[i].account, w.crowd.people[i].address
		}
	case "meddle":
		if index != 2 && index != 3 || t.Pool == 0 {
			return
		}
		action.Method, action.Habit = pick(w, "setHabit", "setHabit", "setBalance", "setCallback"), uint8(w.rng.IntN(int(tokens.OldSymbol)+1))
		action.Address = pick(w, abi.Vault, abi.Vault, p.address)
	default:
		if action.Address = p.address; t.Number != 0 || action.Method != "fundTokenPool" {
			w.act(pick(w, p.account, p.account, p.account, w.unlinkedForeigner()), action)
		}
		return
	}
	w.callToken(p, action)
}

// callToken calls the vault, or the token itself. A forwarder reaches only the gateway.
func (w *world) callToken(p *person, action model.Action) {
	to := abi.Vault
	if slices.Contains([]string{"setHabit", "setBalance", "setCallback"}, action.Method) {
		to = action.Token.Address
	}
	if p.caller == p.address {
		w.sendCall(&call{Action: action, from: p, to: to})
	}
}

// tokenCalldata is nil for an action that has no token, or that opens a game in one.
func tokenCalldata(a model.Action) []byte {
	if a.Token == nil {
		return nil
	}
	switch token := a.Token.Address; a.Method {
	case "creditToken":
		return abi.VaultBindings.PackDeposit(token, a.Raw, other(a))
	case "debitToken":
		return abi.VaultBindings.PackWithdraw(token, a.Address, a.Raw)
	case "debitApproved":
		return abi.VaultBindings.PackWithdrawFor(token, other(a), a.Address)
	case "transferToken":
		return abi.Bindings.PackTransferToken(token, other(a), a.Raw)
	case "approveWithdrawal":
		return abi.Bindings.PackApproveWithdrawal(token, a.Address, a.Raw)
	case "fundTokenPool":
		return abi.Bindings.PackFundTokenPool(token, a.Token.Raw(a.Amount))
	case "setHabit":
		return tokens.Odd.PackSet(a.Habit, a.Token.Decimals, "ZBC")
	case "setBalance":
		return tokens.Odd.PackSetBalance(a.Address, a.Raw)
	case "setCallback":
		return tokens.Odd.PackSetCallback(a.Address, abi.VaultBindings.PackWithdraw(token, token, common.Big0))
	default:
		return nil
	}
}

// auditToken checks each sum that the ledger owes of a token, that they add up to what was
// deposited and not withdrawn, and what the token's contract gives the vault and each wallet.
func (w *world) auditToken(head *state.StateDB, t *model.Token) error {
	for _, holder := range append([]common.Address{abi.Vault}, w.crowd.addresses...) {
		if got := head.GetState(t.Address, tokens.OddBalanceKey(holder)).Big(); got.Cmp(t.Outside.Of(holder)) != 0 {
			return fmt.Errorf("its contract gives %s %v, and the model %v", holder, got, t.Outside.Of(holder))
		}
	}
	reader := precompile.Reader{State: head}
	info := reader.Token(t.Address)
	if info == nil && t.Number == 0 {
		return nil
	}
	if info == nil || uint64(info.Token.Number) != t.Number {
		return fmt.Errorf("the chain has it as %+v, and the model as number %d", info, t.Number)
	}
	theirs, ours := fmt.Sprint(info.Held.ToInt(), info.AppPool.ToInt(), info.PoolReserved.ToInt()), fmt.Sprint(t.Held, t.Raw(t.Pool), t.Raw(t.Reserved))
	if theirs != ours {
		return fmt.Errorf("the chain has a pool, after what is held and before what is reserved, of %s, and the model %s", theirs, ours)
	}
	owed, bonds := t.Raw(t.Pool), map[zbc.Account]zbc.Amount{}
	for _, a := range w.liveApps() {
		if a.Token != t {
			continue
		}
		owed.Add(owed, t.Raw(a.Held+a.Bond))
		if table, isHoldem := a.Play.(*model.Holdem); isHoldem {
			bonds[table.Dealer] += a.Bond
		}
	}
	for _, account := range w.crowd.accounts {
		got := reader.TokenBalance(t.Address, account)
		if got.Balance.ToInt().Cmp(t.Balance(account)) != 0 || got.Bonded.ToInt().Cmp(t.Raw(bonds[account])) != 0 {
			return fmt.Errorf("the chain gives %s %v and %v in bonds, and the model %v and %v", account, got.Balance.ToInt(), got.Bonded.ToInt(), t.Balance(account), t.Raw(bonds[account]))
		}
		owed.Add(owed, got.Balance.ToInt())
	}
	if owed.Cmp(t.Held) != 0 {
		return fmt.Errorf("it is not conserved: %v was left in the vault, and the ledger owes %v", t.Held, owed)
	}
	return nil
}
