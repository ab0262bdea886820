package node

import (
	"cmp"
	"errors"
	"log/slog"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/cometbft/cometbft/p2p"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/methods"
	"github.com/parlor-chain/parlor/node/internal/monitor"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/zbc"
)

// ErrHalted is what Wait returns once the node has committed its halt height.
var ErrHalted = consensus.ErrHalted

// UpgradeDue is the ErrHalted of a node that has reached the height which a quorum set for later rules.
type UpgradeDue = consensus.UpgradeDue

// Settings is a data folder's config.toml.
type Settings = home.Settings

// ReadSettings loads a data folder's config.toml.
func ReadSettings(dataDir string) (Settings, error) { return home.Home(dataDir).Settings() }

// Config sets up a node of a network.
type Config struct {
	DataDir  string // made by parlor init, with the network's genesis added
	Settings Settings
	Password string
	// UpgradeHeight is the last block of a folder's older rules. It is needed once, unless a quorum set the height.
	UpgradeHeight *uint64
	Sponsor       *SponsorConfig // nil for none
	Faucet        *FaucetConfig  // nil for none

	Reindex bool         // rebuild the index of apps and receipts at the start
	Version string       // for web3_clientVersion
	Log     *slog.Logger // nil for silence

	wrap       func(abci.Application) abci.Application
	wrapShares func(p2p.Reactor) p2p.Reactor
}

// Start starts a validator, or a full node if its keys are not a validator's.
func Start(config Config) (*Node, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	// The lock comes first, so that what was last signed cannot change once read.
	unlock, err := home.Home(config.DataDir).Lock()
	if err != nil {
		return nil, err
	}
	n := newNode()
	n.onClose(unlock)
	engineConfig, err := config.load()
	if err == nil {
		err = n.start(config, engineConfig)
	}
	if err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

// load reads and checks the folder's files, and changes none.
func (config Config) load() (loaded consensus.Config, err error) {
	loaded = consensus.Config{Home: home.Home(config.DataDir), Settings: config.Settings, Log: config.Log, Wrap: config.wrap, WrapShares: config.wrapShares}
	if err := config.Settings.Check(); err != nil {
		return loaded, err
	}
	if _, err := loaded.Home.SnapshotDir(config.Settings.Snapshot); err != nil {
		return loaded, err
	}
	if loaded.Genesis, err = loaded.Home.Genesis(); err != nil {
		return loaded, err
	}
	if err := checkFaucet(config.Faucet, config.Sponsor, loaded.Genesis.TestNetwork); err != nil {
		return loaded, err
	}
	if loaded.Keys, err = loaded.Home.Unlock(config.Password); err != nil {
		return loaded, err
	}
	loaded.Signer, err = consensus.Signer(loaded.Home, loaded.Keys)
	return loaded, err
}

func (n *Node) start(config Config, engineConfig consensus.Config) (err error) {
	settings, g := config.Settings, engineConfig.Genesis
	if err := n.listen(serverConfig(settings.HTTP)); err != nil {
		return err
	}
	storage := chain.Config{Dir: config.DataDir, Genesis: chainGenesis(g), LeastTip: settings.Fees.Tip, Pruned: settings.Pruned()}
	storage.MayUpgrade = func(old chain.Dormant) error { return consensus.MayUpgrade(old, g, config.UpgradeHeight) }
	err = n.open(core.Config{
		Chain: storage,
		Pool:  pool.DefaultLimits, FeePerGas: zbc.Amount(settings.Fees.Native), Log: config.Log,
	}, config.Reindex)
	if err != nil {
		return err
	}
	if err := errors.Join(engineConfig.Home.Pin(g), consensus.NoteUpgrade(n.core.Chain, config.UpgradeHeight)); err != nil {
		return err
	}
	if err := n.sponsor(config.Sponsor); err != nil {
		return err
	}
	if err := n.openFaucet(config.Faucet); err != nil {
		return err
	}
	engine, err := consensus.New(n.core, engineConfig)
	if err != nil {
		return err
	}
	if err := n.offerCopies(engine, engineConfig); err != nil {
		return err
	}
	watcher := monitor.Monitor{Core: n.core, Engine: engine}
	if err := n.report(watcher, settings); err != nil {
		return err
	}
	err = n.serve(
		methods.Config{Version: config.Version, BlockTime: engine.BlockTime, TestNetwork: g.TestNetwork, Extras: settings.HTTP.API, Public: settings.HTTP.Public},
		append(watcher.APIs(), rpc.API{Namespace: "validators", Service: consensus.API{Engine: engine}}), nil)
	if err == nil {
		n.background(engine.Run)
	}
	return err
}

func serverConfig(http home.HTTPSettings) server.Config {
	config := server.Config{Host: http.Addr, Port: http.Port, Origins: http.CORSDomain, Hosts: http.VHosts}
	if http.Public {
		config.Public = &server.Public{Rate: http.Rate, BehindProxy: http.BehindProxy}
	}
	return config
}

func chainGenesis(g *genesis.Genesis) chain.Genesis {
	return chain.Genesis{ChainID: g.ChainID, Time: g.Time, GroupKey: g.Validators.GroupKey(), Apps: g.Apps(), Coins: g.Coins()}
}
