package precompile_test

import (
	"crypto/sha3"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/oasisprotocol/curve25519-voi/primitives/ed25519"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

var (
	keyTypes = []zbc.AccountType{zbc.TypeBitcoin, zbc.TypeEthereum, zbc.TypeBitcoinP2PKH, zbc.TypeBitcoinP2WPKH}
	heads    = zbc.CreateApp{Game: bets.Coinflip, Seats: 1, Stake: 100, Params: []byte{0}}
)

// foreigner is one secp256k1 key's account of a type, which alice has paid.
func (c *chain) foreigner(kind zbc.AccountType) *player {
	key, err := zbc.NewSecp256k1Key(kind, [32]byte{9})
	require.NoError(c.t, err)
	account := key.Account()
	c.native(alice, zbc.Send{To: account, Amount: 10 * zbc.ZBC}).ok()
	return &player{key: key, account: account, bytes: account.Bytes(), id: abi.AccountID(account)}
}

func eachKeyType(t *testing.T, test func(*testing.T, *chain, *player)) {
	for _, kind := range keyTypes {
		t.Run(fmt.Sprint("type ", kind), func(t *testing.T) {
			c := newChain(t)
			test(t, c, c.foreigner(kind))
		})
	}
}

func TestAnEthereumOrBitcoinAccountIsPaidBetsAndSendsItsBalanceOn(t *testing.T) {
	eachKeyType(t, func(t *testing.T, c *chain, p *player) {
		c.do(alice, apps.PackFundPool(oneZBC)).ok()
		c.pay(stranger, oneZBC, apps.PackDeposit(p.bytes)).ok()
		want, outcomes := 11*zbc.ZBC, map[api.Outcome]bool{}
		for len(outcomes) < 2 {
			c.relayOne(c.sign(p, zbc.Transaction{Fee: 3, Action: heads})).ok()
			c.mine(2)
			app := c.app(c.AppCount())
			require.Equal(t, []zbc.Account{p.account}, app.Seats)
			if want, outcomes[*app.Outcome] = want-103, true; *app.Outcome == api.OutcomeWin {
				want += 198
			}
			require.Equal(t, want, c.balance(p.account))
		}
		c.native(p, zbc.Send{To: bob.account, Amount: 7}).ok()
		require.Equal(t, funds+7, c.balance(bob.account))
		fresh := common.Address{1}
		c.do(p, apps.PackWithdrawAll(fresh)).ok()
		require.Equal(t, want-7, c.coins(fresh))
		require.Zero(t, c.balance(p.account))
	})
}

func TestAnEthereumOrBitcoinAccountEarnsAHostsFeeButTakesNoSeat(t *testing.T) {
	eachKeyType(t, func(t *testing.T, c *chain, p *player) {
		c.native(p, opening(chess, 2)).refused(seatRule)
		c.open(alice, abi.IAppsTerms{Game: chess, Stake: oneZBC, FeeTo: p.bytes, FeeBps: 100}).ok()
		c.join(p, 1).refused(seatRule)
		c.join(bob, 1).ok()
		c.resign(bob, 1).ok()
		require.Equal(t, &p.account, c.app(1).FeeTo)
		require.Equal(t, 10*zbc.ZBC+2*zbc.ZBC/100, c.balance(p.account))
	})
}

func TestAnEthereumOrBitcoinAccountBetsSendsAndWithdrawsTokens(t *testing.T) {
	eachKeyType(t, func(t *testing.T, c *chain, p *player) {
		k := c.tokenFor([]*player{p}, 6, 100_000)
		c.do(p, apps.PackFundTokenPool(k.Address, k.Raw(90_000))).ok()
		k.open(p, abi.IAppsTerms{Game: bets.Coinflip, Params: []byte{0}}, 100).ok()
		c.mine(2)
		c.do(p, apps.PackTransferToken(k.Address, bob.bytes, k.Raw(900))).ok()
		left := 9_000 + c.app(1).Payouts[0]
		c.do(p, apps.PackApproveWithdrawal(k.Address, payee, k.Raw(left))).ok()
		k.vault(stranger, vault.PackWithdrawFor(k.Address, p.bytes, payee)).
			emits(abi.AppsTokenWithdrawn{Token: k.Address, AccountId: p.id, To: payee, Amount: k.Raw(left)})
		require.Equal(t, []zbc.Amount{0, 900}, []zbc.Amount{k.units(p), k.units(bob)})
	})
}

func TestAnEthereumOrBitcoinAccountPlaysMines(t *testing.T) {
	eachKeyType(t, func(t *testing.T, c *chain, p *player) {
		c.withHouse().create(p, minesBet(0, 3, zbc.ZBC)).ok()
		r := round{c, 1, seedOf(0), mines.Layout(seedOf(0), clientSeed, 0, 3)}
		c.move(p, 1, mines.Pick(r.safe()[0])...).ok()
		r.callSafe().ok()
		c.move(p, 1, mines.CashOut()...).ok()
		r.reveal().ok()
		require.Equal(t, 9*zbc.ZBC+mines.Payout(zbc.ZBC, 3, 1), c.balance(p.account))
	})
}

func TestASecp256k1SignatureInAnotherFormLeavesNoTrace(t *testing.T) {
	eachKeyType(t, func(t *testing.T, c *chain, p *player) {
		good := c.sign(p, zbc.Transaction{Version: 3, Fee: 5, Action: toBob})
		c.fork().relayOne(good).ok() // and now its signature is remembered
		for i := range good {
			altered := slices.Clone(good)
			altered[i] ^= 1
			c.relayOne(altered).fated(precompile.Skipped)
		}

		high := slices.Clone(good)
		s := high[len(high)-32:]
		tx, err := zbc.DecodeTransaction(good)
		require.NoError(t, err)
		tx.Sender = zbc.HashAccount(p.account.Type(), [20]byte{1})
		if p.account.Type() == zbc.TypeEthereum {
			s = high[len(high)-33:][:32]
			high[len(high)-1] ^= 27 ^ 28
			c.skips(tx.Bytes(), abi.AppsBadSignature{NetworkId: network})
		} else {
			c.skips(tx.Bytes(), abi.AppsMalformedTransaction{Reason: "its signature's key does not match its sender's address"})
		}
		new(big.Int).Sub(crypto.S256().Params().N, new(big.Int).SetBytes(s)).FillBytes(s)
		c.skips(high, abi.AppsMalformedTransaction{Reason: "its signature has a high s: use the curve's order minus s"})
		c.relayOne(good).ok()
	})
}

func TestAccountsThatShareAKeyShareNothingElse(t *testing.T) {
	c := newChain(t)
	legacy, segwit := c.foreigner(zbc.TypeBitcoinP2PKH), c.foreigner(zbc.TypeBitcoinP2WPKH)
	good := c.sign(legacy, zbc.Transaction{Action: toBob})
	c.relayOne(good).ok()
	tx, err := zbc.DecodeTransaction(good)
	require.NoError(t, err)
	tx.Sender = segwit.account
	c.skips(tx.Bytes(), abi.AppsBadSignature{NetworkId: network})
	require.Equal(t, 10*zbc.ZBC, c.balance(segwit.account))
	c.relayOne(c.sign(segwit, *tx)).ok()
}

func TestAnEthereumKeySignsNativelyForItsOwnAccountWhateverItsLink(t *testing.T) {
	c := newChain(t)
	p := c.foreigner(zbc.TypeEthereum)
	address, _ := p.account.Address()
	c.link(carol, address, zbc.ScopeFull, 0).ok()
	c.native(p, opening(chess, 2)).refused(seatRule)
	c.do(p, apps.PackWithdrawAll(common.Address{1})).ok()
	require.Equal(t, 10*zbc.ZBC, c.coins(common.Address{1}))
	require.Equal(t, funds, c.balance(carol.account))
}

func TestAnExpirySetsHowLongATransactionLasts(t *testing.T) {
	const day = 86400
	for expiry, lifetime := range map[uint32]int64{0: 3600, 1: 1, 60: 60, day: day} {
		c := newChain(t)
		now := int64(c.time)
		aged := func(age int64) []byte {
			return c.sign(alice, zbc.Transaction{Version: 3, Expiry: expiry, Timestamp: now - age, Action: toBob})
		}
		c.skips(aged(lifetime+1), abi.AppsTimestampOutOfRange{Timestamp: now - lifetime - 1, Earliest: now - lifetime, Latest: now + day})

		admission := precompile.NewTrial(c.db, c.number, c.time)
		require.Equal(t, precompile.Applied, admission.Try(aged(0)).Fate)
		for later, fate := range map[int64]precompile.Fate{lifetime: precompile.Applied, lifetime + 1: precompile.Skipped} {
			require.Equal(t, fate, precompile.NewTrial(c.db, c.number, uint64(now+later)).Retry(aged(0), admission.Memo()).Fate)
		}
		c.relayOne(aged(lifetime)).ok()
	}
}

func TestCreateAppsTrailingBytes(t *testing.T) {
	c := newChain(t)
	c.do(alice, apps.PackFundPool(oneZBC)).ok()
	trailing := func(create zbc.CreateApp, opponent []byte, channel ...byte) *receipt {
		create.Opponent = slices.Concat(opponent, channel)
		return c.relayOne(c.sign(alice, zbc.Transaction{Version: 2, Action: create}))
	}
	for _, opponent := range [][]byte{nil, bob.bytes} {
		for _, channel := range [][]byte{nil, {0}, {1}} {
			trailing(opening(chess, 2), opponent, channel...).ok()
			app := c.app(c.AppCount())
			require.Len(t, app.Invited, len(opponent)/36)
			require.Equal(t, slices.Equal(channel, []byte{1}), app.Channel != nil)
		}
		trailing(opening(chess, 2), opponent, 2).refused(abi.AppsBadTerm{Field: "channel", Value: 2, Most: 1})
		trailing(opening(chess, 2), opponent, 0, 0).refused(seatRule)
	}
	trailing(heads, nil, 0).ok()
}

func TestALinkTakesTheSignersFormOfAMessage(t *testing.T) {
	c := newChain(t)
	text := zbc.Link{Network: network, Address: stranger, Scope: zbc.ScopeFull}.Text()
	link := func(network common.Hash) *receipt {
		digest := sha3.Sum256(slices.Concat([]byte("ZBC-MSG"), network[:], []byte{byte(len(text)), 0, 0, 0}, []byte(text)))
		signature := ed25519.Sign(ed25519.NewKeyFromSeed(new(alice.key.Seed())[:]), digest[:])
		require.Equal(t, signature, alice.key.SignNetworkMessage(network, text))
		return c.call(stranger, apps.PackLink(alice.bytes, 2, 0, signature))
	}
	link(common.Hash{1}).refused(abi.AppsBadLinkSignature{Account: alice.bytes, Caller: stranger})
	link(network).ok()
	c.actsAs(stranger, alice.account, zbc.ScopeFull)
	link(network).refused(abi.AppsBadLinkSignature{Account: alice.bytes, Caller: stranger, Nonce: 1})
}

func foreignGas(t *testing.T, note func(string, uint64)) {
	c := newChain(t)
	note("relayed alone: send by a ZBC key", c.native(carol, toBob).ok().gas)
	note("relayed alone: send by an Ethereum key", c.native(c.foreigner(zbc.TypeEthereum), toBob).ok().gas)
	note("relayed alone: send by a Bitcoin key", c.native(c.foreigner(zbc.TypeBitcoinP2WPKH), toBob).ok().gas)
}
