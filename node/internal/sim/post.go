package sim

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

// route is how a native transaction reaches a block.
type route int

const (
	unvetted route = iota // put before the builder by a producer that checks nothing
	admitted              // through the node's gate and pool
	relayed               // in somebody's own call of relay
)

// call is an EVM transaction of the crowd's.
type call struct {
	model.Action
	from  *person
	to    common.Address
	value zbc.Amount
	// starved marks one that may have too little gas.
	starved bool
}

// post is what the crowd has sent.
type post struct {
	natives map[common.Hash]*model.Native
	calls   map[common.Hash]*call
	bags    [4]bag
	// stamps is the last timestamp that each account has signed in good faith.
	stamps map[zbc.Account]int64
	// old holds transactions for a hostile relayer to send again.
	old [][]byte

	// These are for the next block.
	unvetted []chain.Native
	evm      []*types.Transaction
	nonces   map[*person]uint64
	failure  error
}

func newPost() post {
	return post{natives: map[common.Hash]*model.Native{}, calls: map[common.Hash]*call{}, stamps: map[zbc.Account]int64{}, nonces: map[*person]uint64{}}
}

// act sends an action as an account, natively or now and then through its link.
// It reports whether the action is sure to come after those sent before it.
func (w *world) act(as zbc.Account, action model.Action) (inOrder bool) {
	p := w.crowd.byAccount[as]
	if as == p.self {
		w.actAsSelf(p, action)
		return false
	}
	// An address has two ways to act as itself, and a Bitcoin account only this one.
	if !as.IsZBC() && w.crowd.keys[as] != nil && (as != p.evmAccount() || w.chance(30)) {
		w.sendNativeAs(as, action)
		return false
	}
	link, linked := w.model.Links[p.caller]
	// Small crowds use the EVM more, so that they too try everything there.
	perMille := 5 + 4000/(10+w.Tables)
	if as.IsZBC() && (!linked || link.Account != as || !w.busy() || w.rng.IntN(1000) >= perMille) {
		w.sendNative(p, action)
		return p.route == unvetted
	}
	var value zbc.Amount
	if abi.Parsed().Methods[action.Method].IsPayable() && (!as.IsZBC() || w.chance(50)) {
		value = action.Amount
	}
	w.sendCall(&call{Action: action, from: p, value: value})
	return false
}

func (w *world) sendNative(p *person, action model.Action) { w.sendNativeAs(p.account, action) }

func (w *world) sendNativeAs(as zbc.Account, action model.Action) {
	w.post.stamps[as] = max(w.post.stamps[as]+1, w.model.Timestamps[as]+1, int64(w.model.Time))
	w.sendNativeIn(w.envelope(w.post.stamps[as]), as, action)
}

// sendNativeIn fills in an envelope that has its version, timestamp and expiry.
func (w *world) sendNativeIn(tx zbc.Transaction, as zbc.Account, action model.Action) {
	p := w.crowd.byAccount[as]
	tx.Action = nativeAction(action)
	if create, creates := tx.Action.(zbc.CreateApp); creates && tx.Version > 1 && len(create.Opponent) != len(p.evmAccount().Bytes()) {
		create.ChannelZero = true
		tx.Action = create
	}
	if w.chance(3) {
		tx.Action = zbc.Call{Data: calldata(action)}
	}
	if action.Ply != nil {
		tx.Message = zbc.PlyMessage(*action.Ply)
	}
	if w.busy() && (w.model.Balances[as] > zbc.ZBC || p.temper == hostile) {
		tx.Fee = zbc.ZBC/20 + zbc.Amount(w.rng.IntN(1000))
	}
	raw, err := tx.Sign(w.crowd.keys[as], w.nodes.leader.Chain.NetworkID())
	if err != nil {
		w.post.failure = errors.Join(w.post.failure, err)
		return
	}
	hash := zbc.TransactionHash(raw)
	w.post.natives[hash] = &model.Native{Action: action, Sender: as, Timestamp: tx.Timestamp, Expiry: tx.Expiry, Fee: tx.Fee, Hash: hash}
	if !as.IsZBC() && w.busy() && w.chance(15) {
		w.offerTwin(p, tx)
	}
	switch p.route {
	case unvetted:
		w.post.unvetted = append(w.post.unvetted, chain.Native{Raw: raw, Hash: hash, Sender: as})
	case admitted:
		if _, err := w.nodes.leader.Gate.AdmitNative(raw); err != nil {
			w.Seen["refused at the gate"]++
		}
	case relayed:
		w.post.bags[p.index%len(w.post.bags)].add(raw, w.gasFor(action))
	}
	if w.chance(1) {
		w.post.old = append(w.post.old, raw)
	}
}

func (w *world) sendCall(c *call) {
	gas := w.gasFor(c.Action)
	if w.busy() && c.from.temper == hostile && w.chance(15) {
		gas, c.starved = 25_000+40*uint64(len(calldata(c.Action)))+w.rng.Uint64N(80_000), true
	}
	w.sendEVM(c, calldata(c.Action), gas)
}

// tip differs for each person, since go-ethereum orders equal tips by the clock.
func (p *person) tip() zbc.Amount { return zbc.Amount(1 + p.index) }

func (w *world) sendEVM(c *call, data []byte, gas uint64) {
	leader, p := w.nodes.leader, c.from
	// A wallet keeps enough for every transaction that it may have waiting.
	if c.value > w.model.Coins[p.address]/64 {
		return
	}
	if c.to == (common.Address{}) {
		if c.to = abi.Gateway; p.caller != p.address {
			c.to = p.caller
		}
	}
	if _, known := w.post.nonces[p]; !known {
		w.post.nonces[p] = leader.Chain.Eth.TxPool().PoolNonce(p.address)
	}
	// When the pool drops a direct move that would fail, its sender's later transactions stay, and keep their nonces.
	pending, queued := leader.Chain.Eth.TxPool().ContentFrom(p.address)
	for _, waiting := range slices.Concat(pending, queued) {
		if waiting.Nonce() == w.post.nonces[p] {
			w.post.nonces[p]++
		}
	}
	tx := types.MustSignNewTx(p.wallet, leader.Chain.Signer, &types.DynamicFeeTx{
		ChainID: big.NewInt(dev.ChainID), Nonce: w.post.nonces[p], To: &c.to, Value: c.value.Wei(), Data: data,
		Gas: gas, GasTipCap: p.tip().Wei(), GasFeeCap: p.tip().Wei(),
	})
	if p.route != admitted {
		w.post.evm = append(w.post.evm, tx)
	} else if leader.Gate.AdmitEVM(tx) != nil {
		w.Seen["refused at the gate"]++
		return
	}
	w.post.calls[tx.Hash()] = c
	w.post.nonces[p]++
}

// source offers the builder the node's pool, and then what was never vetted.
type source struct {
	chain.NativeSource
	post *post
}

func (s source) Waiting() []chain.Native { return append(s.NativeSource.Waiting(), s.post.unvetted...) }

func (s source) Drop(hash common.Hash, reason string) {
	if strings.HasPrefix(reason, "its batch failed") {
		s.post.failure = fmt.Errorf("the builder dropped %s: %s", hash, reason)
	}
	s.NativeSource.Drop(hash, reason)
}

// seal builds and commits a block on the leader. What it leaves of the unvetted is lost.
func (w *world) seal(order chain.Order) (*chain.Executed, error) {
	leader := w.nodes.leader
	if err := errors.Join(leader.Chain.Eth.TxPool().Add(w.post.evm, true)...); err != nil {
		return nil, fmt.Errorf("go-ethereum's pool: %w", err)
	}
	executed, err := leader.Chain.Build(order, source{leader.Pool, &w.post})
	if err = errors.Join(err, w.post.failure); err != nil {
		return nil, err
	}
	w.post.unvetted, w.post.evm = nil, nil
	clear(w.post.nonces)
	if err := leader.Commit(executed); err != nil {
		return nil, err
	}
	return executed, leader.Chain.Eth.TxPool().Sync()
}
