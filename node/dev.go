package node

import (
	"cmp"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/node/internal/methods"
	"github.com/parlor-chain/parlor/node/internal/monitor"
	"github.com/parlor-chain/parlor/node/internal/pool"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/zbc"
)

// DevConfig sets up a dev chain. Its zero value is a temporary chain on a free
// loopback port, which seals only on dev_mine.
type DevConfig struct {
	DataDir string // empty for a chain that Close deletes

	BlockTime time.Duration // seal on this timer
	Instant   bool          // or whenever there is work

	Host    string   // empty for loopback
	Port    int      // 0 for any free one
	Origins []string // web origins that may call; "*" for any
	Hosts   []string // names allowed in a Host header, besides localhost; "*" for any
	Extras  []string // "txpool", "debug"

	Sponsor *SponsorConfig // nil for none
	Faucet  *FaucetConfig  // nil for none

	Reindex bool         // rebuild the index of apps and receipts at the start
	Version string       // for web3_clientVersion
	Log     *slog.Logger // nil for silence
}

// StartDev starts a chain with one validator and chain ID 7275. It funds the
// first ten EVM and ZBC accounts of the "test test … junk" mnemonic.
func StartDev(config DevConfig) (*Node, error) {
	switch {
	case config.BlockTime < 0:
		return nil, errors.New("the block time cannot be negative")
	case config.BlockTime > 0 && config.Instant:
		return nil, errors.New("blocks are sealed either on a timer or instantly, not both")
	}
	if err := checkFaucet(config.Faucet, config.Sponsor, true); err != nil {
		return nil, err
	}
	n := newNode()
	if err := n.startDev(config); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

func (n *Node) startDev(config DevConfig) error {
	if err := n.listen(server.Config{Host: config.Host, Port: config.Port, Origins: config.Origins, Hosts: config.Hosts}); err != nil {
		return err
	}
	if err := n.openDevChain(config); err != nil {
		return err
	}
	if err := n.sponsor(config.Sponsor); err != nil {
		return err
	}
	if err := n.openFaucet(config.Faucet); err != nil {
		return err
	}
	sealer := dev.NewSealer(n.core)
	n.onClose(func() error {
		sealer.Stop()
		return nil
	})
	// Until a block has migrated the state, nothing can be called on it.
	if n.core.Chain.AwaitsUpgrade() {
		if _, err := sealer.Seal(0); err != nil {
			return err
		}
	}

	if err := sealer.SetPace(dev.Pace{Instant: config.Instant, Every: config.BlockTime}); err != nil {
		return err
	}

	watcher := monitor.Monitor{Core: n.core}
	if err := n.report(watcher, Settings{}); err != nil {
		return err
	}
	blockTime := func() time.Duration { return sealer.Pace().Every }
	served := methods.Config{Version: config.Version, BlockTime: blockTime, Dev: true, TestNetwork: true, Extras: config.Extras}
	if err := n.serve(served, watcher.APIs(), dev.APIs(sealer, n.server.Attach())); err != nil {
		return err
	}
	n.background(sealer.Run)
	return nil
}

func (n *Node) openDevChain(config DevConfig) error {
	genesis, err := dev.Genesis()
	if err != nil {
		return err
	}
	fees := home.DefaultSettings().Fees
	storage := chain.Config{Dir: config.DataDir, Genesis: genesis, LeastTip: fees.Tip, Disposable: config.DataDir == ""}
	if storage.Disposable {
		if storage.Dir, err = os.MkdirTemp("", "parlor-dev-"); err != nil {
			return err
		}
		n.onClose(func() error { return os.RemoveAll(storage.Dir) })
	}
	// A folder that cannot be read is left for the chain to report.
	if format, err := chain.ReadFormat(storage.Dir); err == nil {
		storage.Genesis.Apps.RulesVersion = format.FirstRules
	}
	log := cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return n.open(core.Config{Chain: storage, Pool: pool.DefaultLimits, FeePerGas: zbc.Amount(fees.Native), Log: log}, config.Reindex)
}
