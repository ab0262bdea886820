package consensus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	cmted25519 "github.com/cometbft/cometbft/crypto/ed25519"
	cmtnode "github.com/cometbft/cometbft/node"
	"github.com/cometbft/cometbft/p2p"
	"github.com/cometbft/cometbft/proxy"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
)

// Config is what an engine runs with.
type Config struct {
	Home     home.Home
	Genesis  *genesis.Genesis
	Keys     *home.Keys
	Signer   cmttypes.PrivValidator
	Settings home.Settings
	Log      *slog.Logger
	// Wrap and WrapShares, if set, stand between CometBFT and the chain, and its
	// gossip of shares. Tests make a dishonest validator with them.
	Wrap       func(abci.Application) abci.Application
	WrapShares func(p2p.Reactor) p2p.Reactor
}

// Engine is a validator or a full node: whichever the schedule makes it at each height.
type Engine struct {
	config   Config
	app      *app
	comet    *cmtnode.Node
	stores   stores
	stopping atomic.Bool
}

// New replays whatever CometBFT has stored beyond the chain's head. It does not listen yet.
func New(c *core.Core, config Config) (*Engine, error) {
	config.Settings.P2P = config.Settings.P2P.Tidy()
	e := &Engine{config: config}
	if err := e.newApp(c); err != nil {
		return nil, err
	}
	if due, isDue := errors.AsType[UpgradeDue](e.app.halt()); isDue {
		return nil, due
	} else if e.app.halt() != nil {
		return nil, fmt.Errorf("the chain is at block %d, so the halt height %d is already reached", e.app.head(), config.Settings.HaltHeight)
	}
	if e.app.cannotSign != nil {
		return nil, e.app.cannotSign
	}
	return e, e.unlessParked(e.newComet)
}

func (e *Engine) newApp(c *core.Core) (err error) {
	const roundsKept = 4
	a := &app{
		core: c, keys: e.config.Keys, log: e.config.Log, haltHeight: e.config.Settings.HaltHeight, stats: newStats(), terms: termCache{},
		executed: lru.NewBasicLRU[common.Hash, *chain.Executed](roundsKept), stopped: make(chan error, 1), isParked: make(chan struct{}),
		firstBlockTime: e.config.Genesis.BlockTime(), firstBlock: func() int64 { return e.comet.BlockStore().Base() },
	}
	if c.Chain.Pruned {
		a.retained = retainedBlocks(e.config.Genesis.BlockTime())
	}
	e.app, a.gossip, a.shares = a, newGossip(c, e.Offer), newSharePool(a.badShare)
	if a.headHash, err = readHash(c.Chain.DB, a.head()); err != nil {
		return err
	}
	schedule, err := ReadSchedule(c.Chain.DB, e.config.Genesis, a.head())
	if err != nil {
		return err
	}
	a.schedule.Store(&schedule)
	return a.beginSeed()
}

func (e *Engine) newComet() (err error) {
	config := CometConfig(e.config.Home, e.config.Genesis)
	e.configurePeers(config.P2P)
	e.app.pause = &config.Consensus.TimeoutCommit
	if err := errors.Join(os.MkdirAll(config.DBDir(), 0o700), os.MkdirAll(filepath.Dir(config.P2P.AddrBookFile()), 0o700)); err != nil {
		return err
	}
	var application abci.Application = e.app
	if e.config.Wrap != nil {
		application = e.config.Wrap(application)
	}
	var shares p2p.Reactor = newShareReactor(e.app.shares)
	if e.config.WrapShares != nil {
		shares = e.config.WrapShares(shares)
	}
	doc := CometGenesis(e.config.Genesis, e.app.core.Chain.Blocks.Genesis().Hash())
	e.comet, err = cmtnode.NewNode(config, e.config.Signer, &p2p.NodeKey{PrivKey: cmted25519.PrivKey(e.config.Keys.Peer())},
		proxy.NewLocalClientCreator(application), func() (*cmttypes.GenesisDoc, error) { return doc, nil },
		e.stores.track(e.app.openStore), cmtnode.DefaultMetricsProvider(config.Instrumentation), cometLog{e.config.Log, e},
		cmtnode.CustomReactors(map[string]p2p.Reactor{"SHARES": shares}), e.discover)
	if err != nil {
		return err
	}
	limitSites(e.comet.Switch().(*p2p.Switch), siteOf)
	e.app.wal = &walTrimmer{dir: filepath.Dir(config.Consensus.WalFile())}
	return errors.Join(boundChannels(e.comet.Switch(), e.app.head), e.app.gossip.listen(e.comet.Switch()))
}

// unlessParked makes a call into CometBFT, which never returns if the app parks under it.
func (e *Engine) unlessParked(call func() error) error {
	done := make(chan error, 1)
	go func() { done <- call() }()
	select {
	case err := <-done:
		return err
	case <-e.app.isParked:
		return e.app.parkedFor
	}
}

// Run takes part in the network until the context ends, or returns why it cannot.
func (e *Engine) Run(ctx context.Context) error {
	start := e.comet.GenesisDoc().GenesisTime
	if time.Until(start) > 0 {
		e.config.Log.Warn("waiting for the network's start: if that has passed, this machine's clock is wrong", "start", start)
	}
	// CometBFT would sleep through this wait, deaf to Stop.
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(time.Until(start)):
	}
	if err := e.comet.Start(); errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use: stop what listens there, or choose another p2p.listen", e.config.Settings.P2P.Listen)
	} else if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	helpers.Go(func() { e.app.tend(ctx) })
	helpers.Go(func() { e.keepPeers(ctx) })
	helpers.Go(func() { e.watch(ctx) })

	var cause error
	select {
	case <-ctx.Done():
	case cause = <-e.app.stopped:
	}
	if errors.Is(cause, ErrHalted) {
		e.awaitPeers(ctx)
	}
	e.stopping.Store(true)
	cancel()
	helpers.Wait()
	e.stores.recall()
	return cmp.Or(cause, e.unlessParked(e.comet.Stop))
}

// Schedule is the validators' terms, as of the head.
func (e *Engine) Schedule() committee.Schedule { return *e.app.schedule.Load() }

// Offer passes a handover or an upgrade to the proposers, or says why no block could hold it.
func (e *Engine) Offer(handover committee.Handover) error {
	if _, err := e.Schedule().With(handover, e.app.head()+1); err != nil {
		return err
	}
	if last := e.app.offered.Swap(&handover); last == nil || last.Term.Digest() != handover.Term.Digest() {
		e.app.gossip.announceHandover(handover)
	}
	return nil
}

// Stats is what the engine has seen since it started.
func (e *Engine) Stats() Stats {
	stats := e.app.stats.snapshot()
	stats.Peers, stats.Syncing = e.comet.Switch().Peers().Size(), e.comet.ConsensusReactor().WaitSync()
	return stats
}
