package sim

import (
	"math/big"
	"slices"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

// doChores moves money and links about, outside any game.
func (w *world) doChores() {
	for _, p := range w.crowd.people {
		link, linked := w.model.Links[p.caller]
		switch {
		case w.down(p):
		case w.model.Balances[p.account] < fortune/1000 && w.chance(30):
			w.sendCall(&call{Action: model.Action{Method: "deposit", Others: []zbc.Account{p.account}}, from: p, value: fortune / 100})
		case p.index < firstUnlinked && (!linked || link.Expired(w.model.Block)) && w.chance(15):
			w.link(p, p)
		}
	}
	for range 2 + w.Tables/50 {
		w.chore(w.anyone())
	}
	w.selfChore()
	w.foreignChore()
}

func (w *world) link(wallet, owner *person) {
	link := model.Link{Account: owner.account, Scope: pick(w, zbc.ScopePlay, zbc.ScopeFull, zbc.ScopeFull, zbc.ScopeFull)}
	if w.chance(25) {
		link.Expires = w.model.Block + w.rng.Uint64N(40)
	}
	nonce := w.model.LinkNonces[owner.account]
	if wallet.temper == hostile && nonce > 0 && w.chance(30) {
		nonce-- // a consent that was used already
	}
	consent := zbc.Link{Network: w.nodes.leader.Chain.NetworkID(), Address: wallet.caller, Scope: link.Scope, Expires: link.Expires, Nonce: nonce}
	signature := pick(w, owner.key.SignMessage(consent.Text()), owner.key.SignNetworkMessage(consent.Network, consent.Text()))
	w.sendCall(&call{Action: model.Action{Method: "link", Link: link, Nonce: nonce, Data: signature}, from: wallet})
}

func (w *world) chore(p *person) {
	recipient := []zbc.Account{pick(w, w.crowd.accounts...)}
	chores := []model.Action{
		{Method: "transfer", Others: recipient, Amount: w.amount()},
		{Method: "fundPool", Amount: w.amount()},
		{Method: "requestDraw"},
		{Method: "offerToDeal", Terms: model.Terms{Least: w.amount(), Most: w.amount(), Clock: pick[uint32](w, 0, 9, 10, 20)}},
		{Method: "offerToDealForFee", Terms: model.Terms{Most: w.amount(), Clock: 10}, Options: model.Options{FeeBps: pick[uint16](w, 0, 100, 500, 501)}},
		{Method: "withdraw", Address: w.anyone().address, Amount: w.amount()},
		{Method: "withdrawAll", Address: p.address},
		{Method: "unlink", Address: pick(w, p, p, w.anyone()).caller},
		{Method: "deposit", Others: recipient[:w.rng.IntN(2)]},
	}
	action := pick(w, chores...)
	if i := slices.IndexFunc(chores, func(a model.Action) bool { return w.often(0, a.Method) }); i >= 0 {
		action = chores[i]
	}
	switch {
	case w.down(p), action.Method == "withdrawAll" && p.temper == honest:
	case action.Method == "deposit":
		c := &call{Action: action, from: p, value: w.amount()}
		if len(action.Others) == 0 && w.chance(50) {
			w.sendEVM(c, nil, gasFor(action))
		} else {
			w.sendCall(c)
		}
	case w.chance(30):
		w.sendCall(&call{Action: action, from: p})
	default:
		w.sendNative(p, action)
	}
}

// makeMischief has hostile people try anything on any app, old or live, by any road.
func (w *world) makeMischief() {
	for range 1 + w.Tables/30 {
		p, action := w.villain(), w.mischief()
		switch w.rng.IntN(24) {
		case 0:
			w.sendCall(&call{Action: action, from: p, value: pick(w, 0, w.amount())})
		case 1:
			w.sendCall(&call{Action: action, from: p, to: pick(w, regretterAddress, abi.Precompile), value: pick(w, 0, w.amount())})
		case 2:
			w.sendCall(&call{Action: model.Action{Method: "resolve"}, from: p})
		case 3:
			if p.index < firstUnlinked {
				w.link(p, w.villain())
			}
		case 4, 5:
			w.sendUntimely(p.account, action)
		case 6:
			w.forge(p)
		case 7:
			w.sendNativeAs(pick(w, w.crowd.foreign...), action)
		default:
			w.sendNative(p, action)
		}
	}
}

// forge tries to act for the all-zero key, with a signature that ZIP-215 takes.
func (w *world) forge(p *person) {
	zeros := make([]byte, zbc.SignatureSize)
	if w.chance(50) {
		w.sendCall(&call{Action: model.Action{Method: "link", Link: model.Link{Account: model.Ownerless, Scope: zbc.ScopeFull}, Data: zeros}, from: p})
		return
	}
	action := model.Action{Method: "transfer", Others: []zbc.Account{p.account}}
	tx := zbc.Transaction{Sender: model.Ownerless, Timestamp: int64(w.model.Time), Action: nativeAction(action), Signature: zeros}
	raw := tx.Bytes()
	hash := zbc.TransactionHash(raw)
	w.post.natives[hash] = &model.Native{Action: action, Sender: tx.Sender, Timestamp: tx.Timestamp, Hash: hash}
	w.post.bags[0].add(raw, gasFor(action))
}

func (w *world) mischief() model.Action {
	app := w.rng.Uint64N(uint64(len(w.model.Apps)) + 2)
	if len(w.tables.live) > 0 && w.chance(80) {
		if t := pick(w, w.tables.live...); !t.calm {
			app = t.ID
		}
	}
	victim := []zbc.Account{pick(w, w.crowd.accounts...)}
	switch w.rng.IntN(10) {
	case 0:
		return model.Action{
			Method: "createAppWithClock", Game: pick(w, 0, 254, 255, pick(w, catalogue...).Number), Seats: uint8(w.rng.IntN(8)), Amount: w.amount(),
			Others: victim[:w.rng.IntN(2)], Data: w.randomBytes(w.rng.IntN(3)), Clock: pick[uint32](w, 0, 9, 10),
		}
	case 1:
		return pick(w,
			model.Action{Method: "transfer", Others: victim, Amount: zbc.MaxAmount},
			model.Action{Method: "transfer", Others: []zbc.Account{pick(w, model.Ownerless, model.Script)}, Amount: 1},
			model.Action{Method: "withdraw", Address: regretterAddress, Amount: 1},
			model.Action{Method: "withdrawBankroll", Amount: zbc.MaxAmount},
		)
	case 2:
		whole := abi.Bindings.PackJoinApp(app)
		return model.Action{Method: "junk", Data: pick(w, w.randomBytes(4+w.rng.IntN(100)), whole[:1+w.rng.IntN(len(whole)-1)], abi.Bindings.PackFundPool(big.NewInt(1)))}
	case 3, 4:
		return w.move(app, w.rng.Uint32N(4), w.randomBytes(w.rng.IntN(3)))
	default:
		return model.Action{Method: pick(w, "joinApp", "leaveApp", "declineApp", "resignApp", "claimAppTimeout", "offerDraw", "acceptTable"), App: app}
	}
}
