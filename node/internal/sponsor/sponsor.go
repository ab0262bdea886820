// Package sponsor lets a dapp's node pay its players' fees. It needs no rule of the
// chain: a player signs a fee of 0, and the sponsor calls relay, which is open to anyone.
//
// No coin ever passes to a player, and nothing that a player signs sets a price. The
// sponsor pays only gas, at the node's own least tip and within its places' allowances.
package sponsor

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/zbc"
)

const maxPlayers = 100_000

// Config is a sponsor's key and limits. It spends at most Players × Allowance in a UTC day.
type Config struct {
	Key       *ecdsa.PrivateKey // of the EVM address whose coins pay
	Players   int               // how many accounts it pays for at a time
	Allowance zbc.Amount        // the most for each of them in a day
	Games     []uint8           // with Rules, the only games that it pays for, if either has any
	Rules     []common.Address  // of games that are contracts
	Accounts  string            // if set, a file that lists the only accounts that it pays for
}

func (c Config) covers(app *api.App) bool {
	return len(c.Games)+len(c.Rules) == 0 || slices.Contains(c.Games, app.Game) || app.Rules != nil && slices.Contains(c.Rules, app.Rules.Address)
}

// Sponsor implements pool.Sponsor. It is safe for concurrent use.
type Sponsor struct {
	config  Config
	gate    *pool.Gate
	address common.Address
	price   *big.Int
	log     *slog.Logger
	now     func() time.Time

	mu     sync.Mutex
	places *places
	list   list
}

// Open takes up the places that the gate's chain has stored.
func Open(gate *pool.Gate, config Config, log *slog.Logger) (_ *Sponsor, err error) {
	if config.Players < 1 || config.Players > maxPlayers || config.Allowance == 0 {
		return nil, fmt.Errorf("a sponsor needs from 1 to %d players, and an allowance above 0", maxPlayers)
	}
	s := &Sponsor{
		config: config, gate: gate, address: crypto.PubkeyToAddress(config.Key.PublicKey),
		price: new(big.Int).SetUint64(gate.Chain.LeastTip), log: log, now: time.Now, list: list{path: config.Accounts},
	}
	if err := s.list.refresh(); err != nil {
		return nil, err
	}
	s.places, err = loadPlaces(gate.Chain.DB, config.Players, config.Allowance.Wei())
	return s, err
}

// Check implements pool.Sponsor.
func (s *Sponsor) Check(p pool.Passenger) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.quote(p)
	return err
}

// Carry implements pool.Sponsor. Each transaction has a relay of its own, so
// that one which runs out of gas takes nobody else's with it.
func (s *Sponsor) Carry(p pool.Passenger, raw []byte) (common.Hash, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	charged, err := s.quote(p)
	if err != nil {
		return common.Hash{}, err
	}
	c := s.gate.Chain
	tx, err := types.SignNewTx(s.config.Key, c.Signer, &types.LegacyTx{
		Nonce: s.gate.NextNonce(s.address), To: &abi.Gateway, Data: abi.Bindings.PackRelay([][]byte{raw}),
		Gas: chain.RelayGas(p.Gas), GasPrice: s.price,
	})
	if err != nil {
		return common.Hash{}, err
	}
	// The charge is on disk first, so that no crash can make the sponsor forget what it spent.
	before := s.places.all[charged.index]
	if err := s.places.save(charged); err != nil {
		return common.Hash{}, err
	}
	if err := s.gate.AdmitEVM(tx); err != nil {
		return common.Hash{}, errors.Join(err, s.places.save(before))
	}
	return tx.Hash(), nil
}

// quote is the sender's place once it has been charged the most that its relay can cost.
func (s *Sponsor) quote(p pool.Passenger) (place, error) {
	switch {
	case p.App == nil || p.App.Stake != 0:
		return place{}, errors.New("it pays only for games with no stake")
	case !s.config.covers(p.App):
		return place{}, errors.New("it does not pay for this game")
	}
	if err := s.list.check(p.Sender, s.log); err != nil {
		return place{}, err
	}
	cost := new(big.Int).Mul(s.price, new(big.Int).SetUint64(chain.RelayGas(p.Gas)))
	if err := s.checkCoins(cost); err != nil {
		return place{}, err
	}
	return s.places.charged(p.Sender, cost, uint64(s.now().Unix()))
}

func (s *Sponsor) checkCoins(cost *big.Int) error {
	spare, err := s.gate.SpareCoins(s.address)
	if err == nil && spare.Cmp(cost) < 0 {
		return fmt.Errorf("its address %s has run out of coins", s.address)
	}
	return err
}
