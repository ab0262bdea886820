package node

import (
	"errors"

	"github.com/parlor-chain/parlor/node/internal/faucet"
)

// FaucetConfig makes a node of a test network give coins to whoever asks, within limits.
type FaucetConfig = faucet.Config

// checkFaucet comes before any data is opened.
func checkFaucet(config *FaucetConfig, sponsor *SponsorConfig, testNetwork bool) error {
	switch {
	case config == nil:
		return nil
	case !testNetwork:
		return errors.New("a faucet gives coins to anyone, so it is only for a test network, and this network's genesis does not say that it is one")
	case sponsor != nil && sponsor.Key.Equal(config.Key):
		return errors.New("the faucet and the sponsor need a key each, or they would take each other's nonces and coins")
	}
	return config.Check()
}

func (n *Node) openFaucet(config *FaucetConfig) (err error) {
	if config != nil {
		n.faucet, err = faucet.Open(n.core.Gate, *config, n.core.Log)
	}
	return err
}
