package consensus

import (
	"bytes"
	"errors"
	"fmt"

	abci "github.com/cometbft/cometbft/abci/types"
	cmtconfig "github.com/cometbft/cometbft/config"
	cmtproto "github.com/cometbft/cometbft/proto/tendermint/types"
	cmtstate "github.com/cometbft/cometbft/state"
	cmtstore "github.com/cometbft/cometbft/store"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// Tip is one of CometBFT's blocks and the votes that committed it, in its own
// encoding. With the schedule, it is all that CometBFT needs to go on from there.
type Tip struct{ Block, Commit []byte }

func storeContext(h home.Home, g *genesis.Genesis, name string) *cmtconfig.DBContext {
	return &cmtconfig.DBContext{ID: name, Config: CometConfig(h, g)}
}

// ReadTip loads a block from a stopped node's folder.
func ReadTip(h home.Home, g *genesis.Genesis, height uint64) (tip Tip, err error) {
	db, err := OpenDatabase(storeContext(h, g, "blockstore"))
	if err != nil {
		return tip, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return loadTip(cmtstore.NewBlockStore(db), height)
}

// Tip loads a block from a running node, under Borrow.
func (e *Engine) Tip(height uint64) (Tip, error) { return loadTip(e.comet.BlockStore(), height) }

func loadTip(blocks *cmtstore.BlockStore, height uint64) (tip Tip, err error) {
	block, commit := blocks.LoadBlock(int64(height)), blocks.LoadBlockExtendedCommit(int64(height))
	if block == nil || commit == nil {
		return tip, fmt.Errorf("the folder's %s/ lacks block %d", home.ConsensusDir, height)
	}
	message, err := block.ToProto()
	if err != nil {
		return tip, err
	}
	if tip.Block, err = message.Marshal(); err != nil {
		return tip, err
	}
	tip.Commit, err = commit.ToProto().Marshal()
	return tip, err
}

// Resumption is a Tip that has passed its checks.
type Resumption struct {
	block  *cmttypes.Block
	parts  *cmttypes.PartSet
	commit *cmttypes.ExtendedCommit
	state  cmtstate.State
}

// Check proves that the tip carries a trusted head and that the validators of
// its height committed it. CometBFT's state is worked out, not taken on trust.
func (t Tip) Check(doc *cmttypes.GenesisDoc, schedule committee.Schedule, head Payload) (*Resumption, error) {
	r, height := new(Resumption), head.Block.Number().Int64()
	if err := r.decode(t); err != nil {
		return nil, err
	}
	txs, err := head.Encode()
	if err != nil {
		return nil, err
	}
	if r.block.Height != height || !bytes.Equal(r.block.DataHash, cmttypes.ToTxs(txs).Hash()) || !bytes.Equal(r.block.AppHash, head.Block.ParentHash().Bytes()) {
		return nil, errors.New("its consensus block does not carry the trusted block")
	}
	if r.state, err = cmtstate.MakeGenesisState(doc); err != nil {
		return nil, err
	}
	if err := rotateValidators(&r.state, schedule, uint64(height)); err != nil {
		return nil, err
	}
	results := make([]*abci.ExecTxResult, len(txs))
	for i := range results {
		results[i] = new(abci.ExecTxResult)
	}
	r.state.LastBlockHeight, r.state.LastBlockTime = height, r.block.Time
	r.state.LastBlockID = cmttypes.BlockID{Hash: r.block.Hash(), PartSetHeader: r.parts.Header()}
	r.state.AppHash, r.state.LastResultsHash = head.Block.Hash().Bytes(), cmtstate.TxResultsHash(results)
	// These are the heights under which Bootstrap stores them.
	r.state.LastHeightValidatorsChanged, r.state.LastHeightConsensusParamsChanged = height+committee.Notice, height+1
	if err := r.checkVotes(); err != nil {
		return nil, fmt.Errorf("the validators did not commit its consensus block: %w", err)
	}
	return r, nil
}

func (r *Resumption) decode(t Tip) (err error) {
	var block cmtproto.Block
	var commit cmtproto.ExtendedCommit
	if err := errors.Join(block.Unmarshal(t.Block), commit.Unmarshal(t.Commit)); err != nil {
		return err
	}
	if r.block, err = cmttypes.BlockFromProto(&block); err != nil {
		return err
	}
	if r.commit, err = cmttypes.ExtendedCommitFromProto(&commit); err != nil {
		return err
	}
	r.parts, err = r.block.MakePartSet(cmttypes.BlockPartSizeBytes)
	return err
}

// rotateValidators repeats what each block up to head did to the validator sets.
// No hash covers whose turn it is to propose, so that is how it can be known.
func rotateValidators(state *cmtstate.State, schedule committee.Schedule, head uint64) error {
	for height := uint64(1); height <= head; height++ {
		updates, err := cmttypes.PB2TM.ValidatorUpdates(validatorUpdates(schedule.At(height+committee.Notice-1), schedule.At(height+committee.Notice)))
		if err != nil {
			return err
		}
		next := state.NextValidators.Copy()
		if err := next.UpdateWithChangeSet(updates); err != nil {
			return err
		}
		next.IncrementProposerPriority(1)
		state.LastValidators, state.Validators, state.NextValidators = state.Validators, state.NextValidators, next
	}
	return nil
}

// checkVotes checks every vote and its extension. CometBFT does so too when it
// starts, but answers a bad one with a panic.
func (r *Resumption) checkVotes() error {
	state := r.state
	if err := state.LastValidators.VerifyCommit(state.ChainID, state.LastBlockID, state.LastBlockHeight, r.commit.ToCommit()); err != nil {
		return err
	}
	if err := r.commit.EnsureExtensions(true); err != nil {
		return err
	}
	votes := cmttypes.NewExtendedVoteSet(state.ChainID, r.commit.Height, r.commit.Round, cmtproto.PrecommitType, state.LastValidators)
	for i, signature := range r.commit.ExtendedSignatures {
		if signature.BlockIDFlag == cmttypes.BlockIDFlagAbsent {
			continue
		}
		vote := r.commit.GetExtendedVote(int32(i))
		if err := vote.ValidateBasic(); err != nil {
			return err
		}
		if _, err := votes.AddVote(vote); err != nil {
			return err
		}
	}
	return nil
}

// Hash is CometBFT's hash of the block.
func (r *Resumption) Hash() common.Hash { return common.BytesToHash(r.block.Hash()) }

// Write founds CometBFT's stores in a folder, as if all older blocks were pruned.
func (r *Resumption) Write(h home.Home, g *genesis.Genesis) error {
	blocks, err := OpenDatabase(storeContext(h, g, "blockstore"))
	if err != nil {
		return err
	}
	cmtstore.NewBlockStore(blocks).SaveBlockWithExtendedCommit(r.block, r.parts, r.commit)
	if err := blocks.Close(); err != nil {
		return err
	}
	states, err := OpenDatabase(storeContext(h, g, "state"))
	if err != nil {
		return err
	}
	return errors.Join(cmtstate.NewStore(states, cmtstate.StoreOptions{}).Bootstrap(r.state), states.Close())
}
