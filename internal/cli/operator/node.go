// Package operator is the commands that found a network, and run, copy and measure its nodes.
package operator

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/term/prompt"
	"github.com/parlor-chain/parlor/node"
)

// nodeOptions is the flags of parlor node that are not settings.
type nodeOptions struct {
	dev, instant, reindex bool
	dataDir               string
	blockTime             time.Duration
	upgradeHeight         uint64
	sponsor               sponsorOptions
	faucet                faucetOptions
}

var (
	devOnlyFlags     = append([]string{"block-time", "instant", "sponsor"}, residentFlags...)
	networkOnlyFlags = []string{"password-file", "halt-height", "upgrade-height", "storage", "p2p.listen", "p2p.address", "p2p.seeds", "p2p.seed-mode", "p2p.peers", "p2p.sentries", "p2p.private-peers",
		"fees.tip", "fees.native", "http.public", "http.rate", "http.behind-proxy", "metrics.listen", "snapshot.every", "snapshot.keep", "snapshot.dir"}
)

// NodeCommand is parlor node.
func NodeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "node",
		Short: "Run a node",
		Long: "Run a validator or a full node from a folder that parlor init made. Flags override its config.toml.\n" +
			"With --dev, run a chain of its own, with one validator and ten funded accounts of each kind.",
		Example: "  parlor node --dev\n  parlor node --dev --instant --datadir chain --http.port 8546\n  parlor node --datadir node0",
		Args:    kit.Takes(0, 0),
	}
	var options nodeOptions
	flags := cmd.Flags()
	flags.BoolVar(&options.dev, "dev", false, "run a dev chain, with ID 7275")
	flags.StringVar(&options.dataDir, "datadir", "", "the node's `folder` (a dev chain is temporary without one)")
	flags.DurationVar(&options.blockTime, "block-time", time.Second, "on a dev chain, seal a block this often; 0 seals only on dev_mine")
	flags.BoolVar(&options.instant, "instant", false, "on a dev chain, seal a block whenever there is work")
	for _, r := range residents {
		flags.Bool(r.flag, false, "on a dev chain, also run "+r.usage)
	}
	flags.BoolVar(&options.reindex, "reindex", false, "rebuild the index of apps and receipts from the chain")
	flags.Uint64Var(&options.upgradeHeight, "upgrade-height", 0, "take over a chain of older rules, which all its nodes halted at this `block`")
	cmd.MarkFlagsMutuallyExclusive("block-time", "instant")
	options.sponsor.define(flags)
	options.faucet.define(flags)
	overrides := settingsFlags(flags)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		start, misplaced, belongs := startNetworkNode, devOnlyFlags, "a dev chain: add --dev"
		if options.dev {
			start, misplaced, belongs = startDevNode, networkOnlyFlags, "a network's node, not a dev chain"
		}
		if err := kit.RefuseFlags(cmd, "is for "+belongs, misplaced...); err != nil {
			return err
		}
		running, err := start(cmd, options, overrides)
		if err != nil {
			return err
		}
		if options.dev {
			return errors.Join(waitWithResidents(cmd, running, options.dataDir, overrides.values.Log), running.Close())
		}
		err = running.Wait(cmd.Context())
		if due, isDue := errors.AsType[node.UpgradeDue](err); isDue {
			err = kit.Say(cmd, "Stopped: "+due.Error()+".")
		} else if errors.Is(err, node.ErrHalted) {
			err = kit.Say(cmd, "Stopped at the halt height.")
		}
		return errors.Join(err, running.Close())
	}
	return cmd
}

func startDevNode(cmd *cobra.Command, options nodeOptions, overrides *settingsOverrides) (*node.Node, error) {
	if options.instant {
		options.blockTime = 0
	}
	log, err := kit.Log(cmd, overrides.values.Log)
	if err != nil {
		return nil, err
	}
	sponsor, err := options.sponsor.load(cmd)
	if err != nil {
		return nil, err
	}
	faucet, err := options.faucet.load(cmd)
	if err != nil {
		return nil, err
	}
	http := overrides.values.HTTP
	running, err := node.StartDev(node.DevConfig{
		DataDir: options.dataDir, BlockTime: options.blockTime, Instant: options.instant,
		Host: http.Addr, Port: http.Port, Origins: http.CORSDomain, Hosts: http.VHosts, Extras: http.API,
		Sponsor: sponsor, Faucet: faucet, Reindex: options.reindex, Version: kit.Version(cmd), Log: log,
	})
	if err == nil {
		fmt.Fprint(cmd.OutOrStdout(), devBanner(running.URL()))
		announceSponsor(cmd, sponsor)
		announceFaucet(cmd, faucet)
	}
	return running, err
}

func devBanner(url string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Parlor dev chain, JSON-RPC and WebSocket at %s\n\n", url)
	fmt.Fprintf(&text, "Funded accounts (--dev-account N), from the public mnemonic\n%q:\n", devkeys.Mnemonic)
	for i := range uint32(devkeys.Funded) {
		fmt.Fprintf(&text, "  %d  %s  %s\n", i, devkeys.ZBC(i).Account(), devkeys.Address(i))
	}
	return text.String()
}

func startNetworkNode(cmd *cobra.Command, options nodeOptions, overrides *settingsOverrides) (*node.Node, error) {
	if options.dataDir == "" {
		return nil, errors.New("give --datadir for a network's node, or --dev for a dev chain")
	}
	settings, err := node.ReadSettings(options.dataDir)
	if err != nil {
		return nil, err
	}
	overrides.apply(&settings)
	log, err := kit.Log(cmd, settings.Log)
	if err != nil {
		return nil, err
	}
	password, err := nodePassword(cmd, options.dataDir, settings)
	if err != nil {
		return nil, err
	}
	sponsor, err := options.sponsor.load(cmd)
	if err != nil {
		return nil, err
	}
	faucet, err := options.faucet.load(cmd)
	if err != nil {
		return nil, err
	}
	keepLessGarbage()
	config := node.Config{DataDir: options.dataDir, Settings: settings, Password: password, Sponsor: sponsor, Faucet: faucet, Reindex: options.reindex, Version: kit.Version(cmd), Log: log}
	if kit.Given(cmd, "upgrade-height") {
		config.UpgradeHeight = &options.upgradeHeight
	}
	running, err := node.Start(config)
	if err == nil {
		warnOfIdle(cmd, settings)
		fmt.Fprintf(cmd.OutOrStdout(), "Parlor node, JSON-RPC and WebSocket at %s\n", running.URL())
		announceSponsor(cmd, sponsor)
		announceFaucet(cmd, faucet)
	}
	return running, err
}

// nodePassword comes from --password-file, the file that the settings name, or the terminal.
func nodePassword(cmd *cobra.Command, dataDir string, settings node.Settings) (string, error) {
	file := kit.StringFlag(cmd, "password-file")
	if file == "" && settings.PasswordFile != "" {
		if file = settings.PasswordFile; !filepath.IsAbs(file) {
			file = filepath.Join(dataDir, file)
		}
		if _, err := os.Stat(file); err != nil {
			return "", fmt.Errorf("cannot read the password-file of config.toml: %w; put it back, or give --password-file (- asks)", err)
		}
	}
	return prompt.Password(cmd.Context(), file, "Password of the node in "+dataDir)
}
