package consensus

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"time"

	cmtconfig "github.com/cometbft/cometbft/config"
	cmted25519 "github.com/cometbft/cometbft/crypto/ed25519"
	cmtjson "github.com/cometbft/cometbft/libs/json"
	cmtlog "github.com/cometbft/cometbft/libs/log"
	"github.com/cometbft/cometbft/privval"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// votingPower is every validator's. CometBFT rounds a share of the total down, so
// at a power of 1 it takes one validator in four for a third and denies it block
// sync, and it lets a proposer take the earliest of three votes as the median time.
const votingPower = 1000

// CometConfig is CometBFT's configuration for a data folder, with no RPC and no
// index. An engine adds how it meets its peers.
func CometConfig(h home.Home, g *genesis.Genesis) *cmtconfig.Config {
	config := cmtconfig.DefaultConfig().SetRoot(h.Path(home.ConsensusDir))
	config.Moniker = "parlor"
	config.RPC.ListenAddress = ""
	config.TxIndex.Indexer = "null"
	config.Storage.DiscardABCIResponses = true
	// With this, CometBFT would dial a slow peer again at whatever address that peer had claimed.
	config.BlockSync.AdaptiveSync = false

	config.Mempool.Type = cmtconfig.MempoolTypeApp
	config.Mempool.MaxTxBytes, config.Mempool.ReapInterval = maxMessage, 50*time.Millisecond
	config.Mempool.SeenCacheSize = 1 // gossip has its own

	config.Consensus.TimeoutCommit = g.BlockTime()
	// These are what a validator that is down costs at each of its turns. Both grow with every round.
	config.Consensus.TimeoutPropose, config.Consensus.TimeoutPrecommit = 2*time.Second, 500*time.Millisecond
	config.Consensus.PeerGossipSleepDuration = 20 * time.Millisecond
	// CometBFT would stop at a committed block that is ahead of this machine's clock. ProcessProposal does the check.
	config.Consensus.BlockTimeTolerance = math.MaxInt64
	return config
}

func publicKey(member committee.Member) cmted25519.PubKey {
	return cmted25519.PubKey(member.ConsensusKey)
}

// Validators is a committee in CometBFT's form. Every member has one vote.
func genesisValidators(c committee.Committee) (validators []cmttypes.GenesisValidator) {
	for _, member := range c.Members {
		validators = append(validators, cmttypes.GenesisValidator{Address: publicKey(member).Address(), PubKey: publicKey(member), Power: votingPower, Name: member.Name})
	}
	return validators
}

// CometGenesis is the genesis in CometBFT's form, given the hash of block 0.
func CometGenesis(g *genesis.Genesis, hash common.Hash) *cmttypes.GenesisDoc {
	consensus := cmttypes.DefaultConsensusParams()
	consensus.Block.MaxBytes, consensus.Block.MaxGas = maxCometBlock, -1
	// Extensions are empty. They are on because a network of version 1 cannot turn them off.
	consensus.ABCI.VoteExtensionsEnableHeight = 1
	return &cmttypes.GenesisDoc{
		GenesisTime: time.Unix(int64(g.Time), 0).UTC(),
		// Peers whose genesis differs in any way refuse each other.
		ChainID:         fmt.Sprintf("parlor-%x", g.NetworkID().Bytes()[:20]),
		InitialHeight:   1,
		ConsensusParams: consensus,
		Validators:      genesisValidators(g.Validators),
		AppHash:         hash[:],
		AppState:        json.RawMessage("{}"),
	}
}

// Signer is CometBFT's own guard against signing twice, with its key kept in
// memory. It does not start afresh if the record of what it last signed is gone.
func Signer(h home.Home, keys *home.Keys) (*privval.FilePV, error) {
	_, text, err := h.LastSigned()
	if err != nil {
		return nil, err
	}
	path := h.Path(home.LastSignedFile)
	signer := privval.NewFilePV(cmted25519.PrivKey(keys.Consensus()), "", path)
	if err := cmtjson.Unmarshal([]byte(text), &signer.LastSignState); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return signer, nil
}

// cometLog shows CometBFT's running commentary only when debugging, and so too
// its complaints at being stopped, or about strangers.
type cometLog struct {
	log    *slog.Logger
	engine *Engine
}

func (l cometLog) Debug(string, ...any)               {}
func (l cometLog) Info(message string, values ...any) { l.log.Debug(message, values...) }
func (l cometLog) Warn(message string, values ...any) { l.log.Debug(message, values...) }
func (l cometLog) With(values ...any) cmtlog.Logger {
	return cometLog{l.log.With(values...), l.engine}
}

func (l cometLog) Error(message string, values ...any) {
	// After a panic, as on a full disk, CometBFT logs this and then idles for ever.
	if strings.HasPrefix(message, "CONSENSUS FAILURE") {
		l.engine.app.stop(errors.New("consensus has failed: the log says why"))
	}
	if l.engine.stopping.Load() || slices.Contains(values, any(errUncheckable)) || slices.ContainsFunc(values, l.engine.isStranger) {
		l.log.Debug(message, values...)
	} else {
		l.log.Warn(message, values...)
	}
}
