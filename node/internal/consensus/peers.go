package consensus

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	cmted25519 "github.com/cometbft/cometbft/crypto/ed25519"
	"github.com/cometbft/cometbft/p2p"

	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

const (
	redialInterval = time.Second
	// enoughPeers is how many a node dials before it looks for no more.
	enoughPeers = 10
	// haltLinger is the longest that a node at its halt height waits for slower peers.
	haltLinger = 15 * time.Second
)

// keepPeers dials whichever wanted peers are not connected, until the context ends.
// CometBFT's persistent peers would not do: it backs off for hours and at last gives up,
// looks a name up only once, and puts their addresses in the book that it passes on.
func (e *Engine) keepPeers(ctx context.Context) {
	var dialling sync.Map
	var askedSeeds time.Time
	for {
		wanted := e.keptPeers()
		if e.lacksPeers() {
			wanted = append(wanted, e.validatorPeers()...)
			if time.Since(askedSeeds) >= exchangePeriod {
				wanted, askedSeeds = append(wanted, e.config.Settings.P2P.Seeds...), time.Now()
			}
		}
		for _, peer := range wanted {
			if _, busy := dialling.LoadOrStore(peer, true); !busy {
				go func() {
					defer dialling.Delete(peer)
					e.dial(peer)
				}()
			}
		}
		select {
		case <-ctx.Done():
			return
		// Two nodes that dial each other at the same moment both hang up.
		case <-time.After(redialInterval/2 + rand.N(redialInterval)):
		}
	}
}

// keptPeers is those that are dialled however many others the node has. Only validators keep
// to the validators, or every node of a large network would knock at their doors for ever.
func (e *Engine) keptPeers() []string {
	if e.validators().Index(e.config.Keys.ConsensusPublic()) >= 0 {
		return append(e.namedPeers(), e.validatorPeers()...)
	}
	return e.namedPeers()
}

func (e *Engine) namedPeers() []string {
	settings := e.config.Settings.P2P
	return slices.Concat(settings.Peers, settings.Sentries, settings.PrivatePeers)
}

// validatorPeers is the listed validators, unless the settings name others in their place.
func (e *Engine) validatorPeers() []string {
	if settings := e.config.Settings.P2P; settings.Hidden() || len(settings.Peers) > 0 {
		return nil
	}
	return e.listedValidators()
}

// listedValidators is the addresses of those that have published one.
func (e *Engine) listedValidators() (peers []string) {
	for _, member := range e.validators() {
		if !committee.IsPeerID(member.Peer) {
			peers = append(peers, member.Peer)
		}
	}
	return peers
}

// validators is the present ones and the next.
func (e *Engine) validators() committee.Members {
	schedule := e.Schedule()
	return slices.Concat(schedule.At(e.app.head()).Committee.Members, schedule.Last().Committee.Members)
}

// lacksPeers counts only those that this node chose, since one stranger can dial in many times.
func (e *Engine) lacksPeers() bool {
	dialledIn := func(peer p2p.Peer) bool { return !peer.IsOutbound() }
	return len(slices.DeleteFunc(e.comet.Switch().Peers().Copy(), dialledIn)) < enoughPeers
}

// isStranger reports whether a value in CometBFT's log is a peer that may come and go unremarked.
func (e *Engine) isStranger(value any) bool {
	peer, ok := value.(p2p.Peer)
	return ok && !slices.Contains(lists.Map(e.keptPeers(), peerID), string(peer.ID()))
}

func (e *Engine) ownID() p2p.ID {
	return p2p.PubKeyToID(cmted25519.PrivKey(e.config.Keys.Peer()).PubKey())
}

func peerID(peer string) string {
	id, _, _ := strings.Cut(peer, "@")
	return id
}

func (e *Engine) dial(peer string) {
	peers := e.comet.Switch()
	id, _, hasAddress := strings.Cut(peer, "@")
	if !hasAddress || p2p.ID(id) == peers.NodeInfo().ID() || peers.Peers().Has(p2p.ID(id)) {
		return
	}
	address, err := p2p.NewNetAddressString(peer)
	if err == nil {
		err = peers.DialPeerWithAddress(address)
	}
	if rejected, ok := errors.AsType[p2p.ErrRejected](err); ok && rejected.IsIncompatible() {
		e.config.Log.Warn("a peer has another genesis", "peer", peer)
	} else if err != nil {
		e.config.Log.Debug("cannot reach a peer", "peer", peer, "err", err)
	}
}

// awaitPeers waits until every peer has the head. One that was left without it
// when all the others halted would have nobody to fetch it from.
func (e *Engine) awaitPeers(ctx context.Context) {
	behind := func(peer p2p.Peer) bool { return peerHeight(peer) <= e.app.head() }
	ctx, cancel := context.WithTimeout(ctx, haltLinger)
	defer cancel()
	for waiting := true; waiting; waiting = slices.ContainsFunc(e.comet.Switch().Peers().Copy(), behind) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(redialInterval):
		}
	}
}
