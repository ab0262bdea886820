package faucet

import (
	"bytes"
	"log/slog"
	"math/big"
	"math/rand/v2"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	payer  = 8 // a test address with 10,000 ZBC
	amount = 20 * zbc.ZBC
)

// tap is a chain with a faucet, whose clock stands still.
type tap struct {
	*nodetest.Chain
	faucet *Faucet
	now    time.Time
}

func open(t *testing.T, config Config) *tap {
	config.Key = devkeys.EVM(payer)
	c := &tap{Chain: nodetest.Open(t), now: time.Date(2100, 3, 1, 12, 0, 0, 0, time.UTC)}
	c.start(config)
	return c
}

func (c *tap) start(config Config) {
	f, err := Open(c.Gate, config, slog.New(slog.DiscardHandler))
	require.NoError(c.TB, err)
	f.now, c.faucet = func() time.Time { return c.now }, f
}

func newcomer(n int) zbc.Account { return zbc.NewKey([32]byte{byte(n), 1}).Account() }

func ip(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

func (c *tap) ask(account, client int) error {
	_, err := c.faucet.Pay(newcomer(account), ip(client))
	return err
}

func (c *tap) balance(account int) zbc.Amount { return c.Reader().Account(newcomer(account)).Balance }

func (c *tap) stored() (values [][]byte) {
	all := c.Gate.Chain.DB.NewIterator([]byte(grantPrefix), nil)
	defer all.Release()
	for all.Next() {
		values = append(values, bytes.Clone(all.Value()))
	}
	return values
}

func account(t *testing.T, address common.Address) zbc.Account {
	parsed, err := zbc.ParseAccount(address.Hex())
	require.NoError(t, err)
	return parsed
}

func TestItPaysABalanceOrCoinsAndNothingThatWouldBeLost(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 1, PerIP: 2, Daily: 2 * amount})
	for address, cause := range map[common.Address]string{{}: "belongs to the chain", abi.Gateway: "belongs to the chain", abi.Multicall: "pays no contract"} {
		_, err := c.faucet.Pay(account(t, address), ip(1))
		require.ErrorContains(t, err, cause)
	}
	require.NoError(t, c.ask(1, 1))
	_, err := c.faucet.Pay(account(t, devkeys.Address(30)), ip(1))
	require.NoError(t, err)
	c.Seal()
	require.Equal(t, amount, c.balance(1))
	require.Equal(t, amount.Wei(), c.Coins(30))
}

func TestARefusalNamesTheLongestLimitAndItsEnd(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 1, PerIP: 2, Daily: 3 * amount})
	for account, client := range []int{0, 1, 1} {
		require.NoError(t, c.ask(account, client))
		c.now = c.now.Add(time.Hour)
	}
	c.Seal()
	c.start(c.faucet.config)
	require.EqualError(t, c.ask(2, 1), "the faucet pays an account once a day, and this one has had that: come back in 23 h 0 min, at 14:00 UTC on 2 March")
	require.ErrorContains(t, c.ask(3, 1), "2 times a day for one IP address, and yours has had that: come back in 22 h 0 min")
	require.ErrorContains(t, c.ask(3, 2), "at most 60 ZBC a day in all, and has reached that: come back in 21 h 0 min")

	c.now = c.now.Add(21*time.Hour - time.Second)
	require.ErrorContains(t, c.ask(3, 2), "come back in 0 h 1 min")
	c.now = c.now.Add(time.Second)
	require.NoError(t, c.ask(3, 2))
	require.Len(t, c.stored(), 3)
	for _, value := range c.stored() {
		require.NotContains(t, string(value), string(ip(1).AsSlice()))
		require.NotContains(t, string(value), "192.0.2")
	}
}

func TestTheLimitsHoldAgainstACrowd(t *testing.T) {
	for want, who := range map[int32]func(n int) (account, client int){
		2: func(n int) (int, int) { return 0, n },
		3: func(n int) (int, int) { return n, 0 },
		5: func(n int) (int, int) { return n, n },
	} {
		c := open(t, Config{Amount: amount, PerAccount: 2, PerIP: 3, Daily: 5*amount + 1})
		var crowd sync.WaitGroup
		var granted atomic.Int32
		for n := range 24 {
			crowd.Go(func() {
				if c.ask(who(n)) == nil {
					granted.Add(1)
				}
			})
		}
		crowd.Wait()
		c.Seal()
		var paid zbc.Amount
		for n := range 24 {
			paid += c.balance(n)
		}
		require.Equal(t, want, granted.Load())
		require.Equal(t, zbc.Amount(want)*amount, paid)
	}
}

func TestItPaysExactlyWhenAPlainCountAllows(t *testing.T) {
	c, luck := open(t, Config{Amount: amount, PerAccount: 2, PerIP: 3, Daily: 7 * amount}), rand.New(rand.NewPCG(1, 2))
	type payment struct {
		at              time.Time
		account, client int
	}
	var made []payment
	for step := range 150 {
		c.now = c.now.Add(time.Duration(luck.IntN(4)) * time.Hour)
		next := payment{c.now, luck.IntN(5), luck.IntN(3)}
		all, byAccount, byClient := 0, map[int]int{}, map[int]int{}
		for _, p := range made {
			if c.now.Sub(p.at) < 24*time.Hour {
				all++
				byAccount[p.account]++
				byClient[p.client]++
			}
		}
		err := c.ask(next.account, next.client)
		require.Equal(t, all < 7 && byAccount[next.account] < 2 && byClient[next.client] < 3, err == nil, "step %d: %v", step, err)
		if err == nil {
			made = append(made, next)
		}
		if step%10 == 0 {
			c.Seal()
			c.start(c.faucet.config)
		}
		require.LessOrEqual(t, len(c.stored()), 7)
	}
}

func TestAnEmptyFaucetSaysSoAndUsesUpNothing(t *testing.T) {
	c := open(t, Config{Amount: 6000 * zbc.ZBC, PerAccount: 1, PerIP: 2, Daily: 12_000 * zbc.ZBC})
	require.NoError(t, c.ask(1, 1))
	require.ErrorContains(t, c.ask(2, 1), "the faucet is empty", "a payment that waits has spent its coins")
	terms, err := c.faucet.Terms()
	require.NoError(t, err)
	require.True(t, terms.Empty)

	refill := nodetest.Call(0, terms.Address, nil)
	refill.Value = (3000 * zbc.ZBC).Wei()
	c.SendEVM(0, refill)
	c.Seal()
	require.NoError(t, c.ask(2, 1))
}

func TestAPaymentThatAStopLostIsMadeOnce(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 1, PerIP: 9, Daily: 9 * amount})
	require.NoError(t, c.ask(1, 1))
	c.Gate.Chain.Eth.TxPool().Clear()
	for range 2 {
		c.start(c.faucet.config)
		c.Seal()
		require.Equal(t, amount, c.balance(1))
		require.ErrorContains(t, c.ask(1, 1), "once a day")
	}
}

func TestAPaymentThatCannotHappenDoesNotCount(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 1, PerIP: 1, Daily: amount})
	require.NoError(t, c.ask(1, 1))
	// The key's owner uses the payment's nonce for something else.
	pool := c.Gate.Chain.Eth.TxPool()
	pool.Clear()
	c.SendEVM(payer, nodetest.Call(0, devkeys.Address(0), nil))
	c.Seal()
	require.NoError(t, pool.Sync())
	require.Zero(t, c.balance(1))
	require.NoError(t, c.ask(1, 1))
	c.Seal()
	require.Equal(t, amount, c.balance(1))
}

// With its nonce free again, a second payment to an account would be the very same transaction.
func TestAPaymentThatThePoolRefusesIsNeitherMadeAgainNorForgotten(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 2, PerIP: 9, Daily: 9 * amount})
	require.NoError(t, c.ask(1, 1))
	pool := c.Gate.Chain.Eth.TxPool()
	pool.SetGasTip(new(big.Int).Lsh(c.faucet.price, 1)) // as when dearer transactions fill it
	refusal := c.ask(1, 1)
	require.Len(t, c.stored(), 1)
	require.ErrorContains(t, refusal, "is still waiting")

	pool.SetGasTip(c.faucet.price)
	c.start(c.faucet.config)
	require.NoError(t, c.ask(1, 1))
	c.Seal()
	require.Equal(t, 2*amount, c.balance(1))
	require.ErrorContains(t, c.ask(1, 1), "2 times a day")
}

func TestItPaysNoAccountThatCannotSpend(t *testing.T) {
	c := open(t, Config{Amount: amount, PerAccount: 1, PerIP: 9, Daily: 9 * amount})
	for _, account := range []zbc.Account{zbc.HashAccount(zbc.TypeBitcoinP2SH, [20]byte{1}), zbc.EVMAccount(common.Address{19: 1})} {
		_, err := c.faucet.Pay(account, ip(1))
		require.Error(t, err, "%x", account.Bytes())
	}
	require.Empty(t, c.stored())
}
