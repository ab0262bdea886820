package sim

import (
	"crypto/ecdsa"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// temper is how a person behaves, as a player, house, dealer or relayer.
type temper int

const (
	honest   temper = iota
	slow            // acts around the deadline
	hostile         // lies, and tries what the rules forbid
	crashing        // goes silent for a while, and may lose its secrets
)

// The crowd, by index. Tempers repeat every eight, so each role has all four.
const (
	population   = 40
	producers    = 3
	firstHouse   = 4
	firstRelayer = 12
	// From here on, people never link, so their addresses play as themselves.
	firstUnlinked = 32
)

var tempers = [8]temper{5: slow, 6: hostile, 7: crashing}

const (
	fortune    = 10_000_000 * zbc.ZBC
	moveBlocks = 16
	// genesisTime is so far ahead that a node's own clock never decides a block's time.
	genesisTime = 8_000_000_000
)

var (
	// forwarder hands its calldata and coins to the gateway, and reverts if that does.
	forwarder = common.FromHex("365f5f37" + "5f5f365f346109005af1" + "601457" + "5f5ffd" + "5b00")
	// regretter makes the same call, and reverts whatever came of it.
	regretter        = common.FromHex("365f5f37" + "5f5f365f346109005af1" + "5f5ffd")
	regretterAddress = common.HexToAddress("0x4e64e77e4")
)

type person struct {
	index   int
	temper  temper
	key     *zbc.Key
	account zbc.Account
	wallet  *ecdsa.PrivateKey
	address common.Address
	// caller is what the gateway sees of the wallet: its address, or its forwarder's.
	caller common.Address
	// self is the caller's self account, which only some people use.
	self zbc.Account

	route     route
	downUntil uint64
}

type crowd struct {
	people, honest []*person
	selves         []*person // who use their self accounts
	byAccount      map[zbc.Account]*person
	// keys sign natively, each for its account. foreign lists the Ethereum and Bitcoin ones.
	keys    map[zbc.Account]*zbc.Key
	foreign []zbc.Account
	// accounts and addresses are all that can hold money.
	accounts  []zbc.Account
	addresses []common.Address
}

// found makes the crowd, and a genesis and a model that agree on its money.
func (w *world) found() (chain.Genesis, error) {
	genesis, err := dev.Genesis()
	if err != nil {
		return genesis, err
	}
	genesis.Time = genesisTime
	genesis.Apps = precompile.Genesis{NetworkID: common.Hash(w.randomBytes(32)), MoveBlocks: moveBlocks, AppPool: fortune}
	genesis.Coins = types.GenesisAlloc{regretterAddress: {Code: regretter, Balance: common.Big0}}
	w.model = model.New(moveBlocks)
	w.model.Network = genesis.Apps.NetworkID
	w.model.Pool, w.model.Coins[abi.Gateway], w.model.Refuser = fortune, fortune*(1+population), regretterAddress

	w.deployRules(genesis.Coins)

	c := &w.crowd
	c.byAccount, c.addresses = map[zbc.Account]*person{}, []common.Address{abi.Gateway, abi.Precompile, regretterAddress}
	c.keys = map[zbc.Account]*zbc.Key{}
	for i := range population {
		p := &person{index: i, temper: tempers[i%len(tempers)], key: zbc.NewKey([32]byte(w.randomBytes(32)))}
		if p.wallet, err = crypto.ToECDSA(w.randomBytes(32)); err != nil {
			return genesis, err
		}
		p.account, p.address = p.key.Account(), crypto.PubkeyToAddress(p.wallet.PublicKey)
		if p.caller = p.address; i%10 == 9 {
			p.caller = crypto.CreateAddress(p.address, 0)
			genesis.Coins[p.caller] = types.Account{Code: forwarder, Balance: common.Big0}
			c.addresses = append(c.addresses, p.caller)
		}
		genesis.Coins[p.address] = types.Account{Balance: fortune.Wei()}
		genesis.Apps.Allocations = append(genesis.Apps.Allocations, precompile.Allocation{Account: p.account, Amount: fortune})
		w.model.Coins[p.address], w.model.Balances[p.account] = fortune, fortune
		c.add(p)
		if err := c.addKeys(p); err != nil {
			return genesis, err
		}
	}
	w.mint(genesis.Coins)
	if w.Seed%2 == 1 {
		// Gifts and bets soon take the pool past this size.
		genesis.Apps.Treasury = &api.Treasury{Account: pick(w, c.accounts...), PoolSize: fortune + fortune/100}
		w.model.Treasury = genesis.Apps.Treasury
	}
	return genesis, nil
}

func (c *crowd) add(p *person) {
	c.people, c.addresses = append(c.people, p), append(c.addresses, p.address)
	c.accounts = append(c.accounts, p.account, p.evmAccount())
	c.byAccount[p.account], c.byAccount[p.evmAccount()] = p, p
	if p.hasSelf() {
		p.self = model.SelfAccount(p.caller)
		c.selves, c.accounts, c.byAccount[p.self] = append(c.selves, p), append(c.accounts, p.self), p
	}
	if p.temper == honest {
		c.honest = append(c.honest, p)
	}
}

func (p *person) evmAccount() zbc.Account { return zbc.EVMAccount(p.caller) }

// soloAccount is the account that a person bets or keeps a house with.
func (p *person) soloAccount() zbc.Account {
	if p.index >= firstUnlinked {
		return p.evmAccount()
	}
	return p.account
}

func (w *world) anyone() *person { return pick(w, w.crowd.people...) }

func (w *world) villain() *person {
	return w.crowd.people[w.rng.IntN(population/len(tempers))*len(tempers)+slices.Index(tempers[:], hostile)]
}

func (w *world) down(p *person) bool { return w.busy() && w.model.Block < p.downUntil }

// stir crashes some people, and gives each a way to send this block's transactions.
func (w *world) stir() {
	for _, p := range w.crowd.people {
		if p.temper == crashing && !w.down(p) && w.chance(4) {
			p.downUntil = w.model.Block + w.rng.Uint64N(2*moveBlocks)
		}
		switch roll := w.rng.IntN(100); {
		case !w.busy() || roll >= 9:
			p.route = unvetted
		case roll < 6:
			p.route = admitted
		default:
			p.route = relayed
		}
	}
}

// amount is nothing, dust, an odd sum or a large one.
func (w *world) amount() zbc.Amount {
	return zbc.Amount(w.rng.Uint64N(pick[uint64](w, 1, 300, 1e9, 1e9, 1e9, 1e13)))
}
