package consensus

import (
	"context"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/cometbft/cometbft/p2p"

	"github.com/parlor-chain/parlor/internal/network/beacon"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

// termCache holds each epoch's decoded keys.
type termCache map[uint64]*termKeys

type termKeys struct {
	term  committee.Term
	group beacon.Group
	own   *beacon.Member // loaded when first needed
}

func (a *app) keysAt(height uint64) (*termKeys, error) {
	term := a.schedule.Load().At(height)
	if a.terms[term.Epoch] == nil {
		group, err := term.Committee.Group()
		if err != nil {
			return nil, err
		}
		a.terms[term.Epoch] = &termKeys{term: term, group: group}
	}
	return a.terms[term.Epoch], nil
}

// beginSeed starts on the next block's seed, which is signed on the head. Nothing
// else signs a share, so none exists for a block that can still be dropped.
//
// The signers are the validators of the next block. Every term has the same group
// key, so a handover changes no seed, and needs nothing more of those who leave.
func (a *app) beginSeed() error {
	head := a.head()
	keys, err := a.keysAt(head + 1)
	if err != nil {
		return err
	}
	members := keys.term.Committee.Members
	next := &seedShares{
		height: head + 1, message: a.core.Chain.SeedMessage(head, a.headHash),
		group: keys.group, members: members, shares: make([][]byte, len(members)),
	}
	a.cannotSign = nil
	if index := members.Index(a.keys.ConsensusPublic()); index >= 0 {
		next.shares[index], a.cannotSign = a.sign(keys, next.message)
	}
	for _, name := range a.shares.begin(next) {
		a.stats.missedShare(name)
	}
	return nil
}

func (a *app) sign(keys *termKeys, message []byte) ([]byte, error) {
	if keys.own == nil {
		member, err := a.keys.Share(keys.term.Committee)
		if err != nil {
			return nil, err
		}
		keys.own = &member
	}
	return keys.own.Sign(message)
}

// badShare blames the peer that sent it, since honest ones pass on only what they
// have checked. Strangers count as one, so that they cannot fill the log.
func (a *app) badShare(sender p2p.ID, height uint64, err error) {
	name := "(none)"
	for _, member := range a.schedule.Load().At(height).Committee.Members {
		if peerID(member.Peer) == string(sender) {
			name = member.Name
		}
	}
	if a.stats.badShare(name, height) {
		a.log.Warn("rejected a share of the seed", "height", height, "validator", name, "peer", sender, "err", err)
	}
}

// VerifyVoteExtension bounds what a precommit can make a node store. Ours carry
// nothing, but version 1's carried a share, and CometBFT cannot turn extensions off.
func (*app) VerifyVoteExtension(_ context.Context, request *abci.RequestVerifyVoteExtension) (*abci.ResponseVerifyVoteExtension, error) {
	if len(request.VoteExtension) > beacon.ShareSize {
		return &abci.ResponseVerifyVoteExtension{Status: abci.ResponseVerifyVoteExtension_REJECT}, nil
	}
	return &abci.ResponseVerifyVoteExtension{Status: abci.ResponseVerifyVoteExtension_ACCEPT}, nil
}
