// Package faucet gives a test network's newcomers their first coins. It needs no
// rule of the chain: each payment is an ordinary EVM transaction from its own key.
package faucet

import (
	"crypto/ecdsa"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// maxPayments in a day bounds what the faucet remembers.
	maxPayments = 10_000
	// depositGas is ample for a first deposit. What is not used costs nothing.
	depositGas = 300_000
)

// Config is a faucet's key and limits. Each limit is for any 24 hours.
type Config struct {
	Key        *ecdsa.PrivateKey // of the EVM address whose coins it gives
	Amount     zbc.Amount        // of one payment
	PerAccount int               // the most payments to one account or EVM address
	PerIP      int               // the most payments that one client may ask for
	Daily      zbc.Amount        // the most that it pays in all
}

// Check refuses limits under which a faucet could pay nobody, or would have too much to remember.
func (c Config) Check() error {
	switch {
	case c.Amount == 0 || c.PerAccount < 1 || c.PerIP < 1:
		return errors.New("a faucet's amount, and its limits for an account and an IP address, must be above 0")
	case c.Daily < c.Amount || c.Daily/c.Amount > maxPayments:
		return fmt.Errorf("a faucet's daily total must cover from 1 to %d payments of %v ZBC, and %v ZBC does not", maxPayments, c.Amount, c.Daily)
	}
	return nil
}

// Faucet is safe for concurrent use.
type Faucet struct {
	config  Config
	gate    *pool.Gate
	address common.Address
	price   *big.Int
	now     func() time.Time

	mu     sync.Mutex
	grants []grant // oldest first
}

// Open takes up the grants that the gate's chain has stored, and sends again the payments that a stop lost.
// An empty faucet opens too, since it must not keep its node from starting or from catching up.
func Open(gate *pool.Gate, config Config, log *slog.Logger) (*Faucet, error) {
	if err := config.Check(); err != nil {
		return nil, err
	}
	f := &Faucet{
		config: config, gate: gate, address: crypto.PubkeyToAddress(config.Key.PublicKey),
		price: new(big.Int).SetUint64(gate.Chain.LeastTip), now: time.Now,
	}
	if err := f.load(); err != nil {
		return nil, fmt.Errorf("reading what the faucet has paid: %w", err)
	}
	terms, err := f.Terms()
	if err != nil {
		return nil, err
	}
	if terms.Empty {
		log.Warn("the faucet pays nobody until its address has coins", "address", f.address)
	}
	return f, f.review()
}

// Coins is what the faucet has left to give, in wei.
func (f *Faucet) Coins() (*big.Int, error) { return f.gate.SpareCoins(f.address) }

// Terms describes the faucet to its users. A nil Faucet has none.
func (f *Faucet) Terms() (*api.Faucet, error) {
	if f == nil {
		return nil, nil
	}
	coins, err := f.Coins()
	if err != nil {
		return nil, err
	}
	c := f.config
	cost := new(big.Int).Mul(f.price, big.NewInt(depositGas))
	return &api.Faucet{
		Address: f.address, Amount: c.Amount, PerAccount: c.PerAccount, PerIP: c.PerIP, Daily: c.Daily,
		Empty: coins.Cmp(cost.Add(cost, c.Amount.Wei())) < 0,
	}, nil
}

// Pay sends an account one payment at a client's request, and returns its EVM transaction, which is yet to enter a block.
func (f *Faucet) Pay(account zbc.Account, client netip.Addr) (common.Hash, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.review(); err != nil {
		return common.Hash{}, err
	}
	terms, err := f.Terms()
	if err != nil {
		return common.Hash{}, err
	}
	if terms.Empty {
		return common.Hash{}, api.Errorf(api.CodeFaucet, "the faucet is empty: ask the node's operator to send coins to %s", f.address)
	}
	next := grant{Time: uint64(f.now().Unix()), Account: abi.AccountID(account), Client: f.disguise(client), Amount: f.config.Amount}
	if err := f.config.allows(f.grants, next); err != nil {
		return common.Hash{}, err
	}
	if next.Payment, err = f.sign(account); err != nil {
		return common.Hash{}, err
	}
	// While the pool refuses a payment its nonce is free, and two grants would share one transaction and one record.
	if slices.ContainsFunc(f.grants, func(g grant) bool { return !g.paid && g.Payment.Hash() == next.Payment.Hash() }) {
		return common.Hash{}, api.Errorf(api.CodeFaucet, "the faucet's last payment to this account is still waiting for room in the pool: ask again later")
	}
	// The grant is on disk first, so that no crash can make the faucet forget a payment.
	if err = f.store(next); err == nil {
		err = f.gate.AdmitEVM(next.Payment)
	}
	if err != nil {
		return common.Hash{}, errors.Join(fmt.Errorf("the faucet could not send its payment: %w", err), f.erase(next))
	}
	f.add(next)
	return next.Payment.Hash(), nil
}

// disguise is keyed, since a plain hash of an IPv4 address is undone by trying them all.
func (f *Faucet) disguise(client netip.Addr) common.Hash {
	mac := hmac.New(sha256.New, crypto.FromECDSA(f.config.Key))
	mac.Write([]byte("Parlor faucet client " + client.String()))
	return common.Hash(mac.Sum(nil))
}

// sign makes a payment, unless it would fail or its coins would be lost.
func (f *Faucet) sign(account zbc.Account) (*types.Transaction, error) {
	c := f.gate.Chain
	head, state, err := c.HeadState()
	if err != nil {
		return nil, err
	}
	payment := &types.LegacyTx{
		Nonce: f.gate.NextNonce(f.address), GasPrice: f.price, Value: f.config.Amount.Wei(),
		To: &abi.Gateway, Data: abi.Bindings.PackDeposit(account.Bytes()), Gas: depositGas,
	}
	// The deposit is tried for an EVM address too, because the rules know which addresses nobody can spend from.
	deposit, err := types.SignNewTx(f.config.Key, c.Signer, payment)
	if err != nil {
		return nil, err
	}
	header := c.NextHeader(head, uint64(time.Now().Unix()))
	message, err := core.TransactionToMessage(deposit, c.Signer, header.BaseFee)
	if err != nil {
		return nil, err
	}
	message.Nonce = state.GetNonce(f.address)
	evm := c.NewEVM(header, state)
	defer evm.Release()
	result, err := core.ApplyMessage(evm, message, nil)
	switch address, isEVM := account.Address(); {
	case err != nil:
		return nil, err
	case len(result.Revert()) > 0:
		return nil, api.Refused(result.Revert())
	case result.Failed():
		return nil, result.Err
	case !isEVM:
		return deposit, nil
	case state.GetCodeSize(address) > 0:
		return nil, api.Errorf(api.CodeFaucet, "%s has code, and the faucet pays no contract: name a ZBC account or a key's own address", address)
	default:
		payment.To, payment.Data, payment.Gas = &address, nil, params.TxGas
		return types.SignNewTx(f.config.Key, c.Signer, payment)
	}
}
