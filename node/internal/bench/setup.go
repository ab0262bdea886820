package bench

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// group is how many games can start in one block.
	group = 256
	// longClock outlasts any run.
	longClock = 1_000_000

	playerFunds = 2 * zbc.ZBC
	linkGas     = 120_000
)

// genesis funds the bankers, which fund the players, and the wallets.
func (r *run) genesis() (chain.Genesis, error) {
	genesis, err := dev.Genesis()
	genesis.Apps.MoveBlocks = longClock
	for _, banker := range r.bankers {
		genesis.Apps.Allocations = append(genesis.Apps.Allocations, precompile.Allocation{Account: banker.key.Account(), Amount: 10_000 * zbc.ZBC})
	}
	for _, w := range r.wallets {
		genesis.Coins[w.address] = types.Account{Balance: playerFunds.Wei()}
	}
	return genesis, err
}

func (r *run) makeKeys() {
	for i := range 2 * group {
		r.bankers = append(r.bankers, newPlayer("banker", i))
	}
	for i := range 2 * r.tables() {
		r.wallets = append(r.wallets, newWallet(i))
	}
}

// setUp starts every game by real transactions, and signs all that will be timed.
func (r *run) setUp(n *node) ([]*load, error) {
	r.stage = "Starting games"
	// The games that are played are spread evenly among the rest.
	var played []*table
	for first := 0; first < r.Games; first += group {
		tables, err := r.startGames(n, first, min(group, r.Games-first))
		if err != nil {
			return nil, err
		}
		for i, t := range tables {
			if (first+i+1)*2*r.tables()/r.Games > len(played) {
				played = append(played, t)
			}
		}
	}
	var native, direct []*table
	for pair := range slices.Chunk(played, 2) {
		native, direct = append(native, pair[0]), append(direct, pair[1])
	}
	if err := r.link(n, direct); err != nil {
		return nil, err
	}
	if err := seat(n, played); err != nil {
		return nil, err
	}
	r.stage = "Signing"
	return r.signLoads(n, native, direct)
}

func (r *run) startGames(n *node, first, count int) ([]*table, error) {
	players := make([]*player, 2*count)
	_, err := r.apply(n, len(players), func(i int) ([]byte, error) {
		players[i] = newPlayer("player", 2*first+i)
		return r.bankers[i].sign(n, zbc.Send{To: players[i].key.Account(), Amount: playerFunds})
	})
	if err != nil {
		return nil, err
	}
	ids, err := r.apply(n, count, func(i int) ([]byte, error) {
		return players[2*i].sign(n, zbc.CreateApp{Game: chessEngine.Info().Number, Seats: 2, Stake: zbc.ZBC})
	})
	if err != nil {
		return nil, err
	}
	tables := make([]*table, count)
	_, err = r.apply(n, count, func(i int) ([]byte, error) {
		tables[i] = &table{id: ids[i], players: [2]*player(players[2*i:])}
		return players[2*i+1].sign(n, zbc.JoinApp{App: ids[i]})
	})
	return tables, err
}

// apply has native transactions applied, and returns the app of each.
func (r *run) apply(n *node, count int, sign func(int) ([]byte, error)) ([]uint64, error) {
	w, err := signWave(true, count, sign)
	if err != nil {
		return nil, err
	}
	if _, err := n.include(w); err != nil {
		return nil, err
	}
	ids := make([]uint64, count)
	for i, raw := range w.raws {
		if ids[i], err = n.appOf(raw); err != nil {
			return nil, err
		}
	}
	return ids, r.advance(count)
}

// link gives each player a wallet. One that failed would show in its first move.
func (r *run) link(n *node, tables []*table) error {
	for i, t := range tables {
		t.wallets = [2]*wallet(r.wallets[2*i:])
	}
	for some := range slices.Chunk(tables, group) {
		w, err := signWave(false, 2*len(some), func(i int) ([]byte, error) {
			key, wallet := some[i/2].players[i%2].key, some[i/2].wallets[i%2]
			consent := key.SignMessage(zbc.Link{Network: n.Chain.NetworkID(), Address: wallet.address, Scope: zbc.ScopeFull}.Text())
			return wallet.sign(n, abi.Gateway, 0, linkGas, abi.Bindings.PackLink(key.Account().Bytes(), uint8(zbc.ScopeFull), 0, consent))
		})
		if err != nil {
			return err
		}
		if _, err := n.include(w); err != nil {
			return err
		}
		if err := r.advance(len(w.raws)); err != nil {
			return err
		}
	}
	return nil
}

// seat waits for the last first seats to be drawn, and reads each table's position.
func seat(n *node, tables []*table) error {
	const drawDelay = 2
	for range drawDelay {
		if _, err := n.sealer.Seal(0); err != nil {
			return err
		}
	}
	state, err := n.Chain.StateAt(n.Chain.Head())
	if err != nil {
		return err
	}
	for _, t := range tables {
		app, err := precompile.Reader{State: state}.App(t.id)
		if app == nil {
			return cmp.Or(err, fmt.Errorf("there is no app %d", t.id))
		}
		if _, t.position, err = app.Position(); err != nil {
			return err
		}
	}
	return nil
}
