package consensus

import (
	"strings"

	cmtconfig "github.com/cometbft/cometbft/config"
	"github.com/cometbft/cometbft/p2p"

	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

// noAddress stands in a handshake, which must give some address. No address book takes it.
const noAddress = "0.0.0.0:0"

// configurePeers sets whom CometBFT lets in, and what it tells them.
func (e *Engine) configurePeers(config *cmtconfig.P2PConfig) {
	settings := e.config.Settings.P2P
	config.ListenAddress, config.ExternalAddress = "tcp://"+settings.Listen, e.advertised()
	// discover adds the reactor of addresses. A ban on duplicate IPs would hold for
	// trusted peers too, and so part the nodes that share a machine or a router.
	config.PexReactor, config.AllowDuplicateIP = false, true
	config.MaxNumInboundPeers, config.MaxNumOutboundPeers = maxStrangers, enoughPeers
	// These are let in even when strangers have taken every other place.
	trusted := e.namedPeers()
	if settings.Hidden() {
		config.MaxNumInboundPeers = 0
		e.warnIfListed()
	} else {
		trusted = append(trusted, lists.Map(e.validators(), func(member committee.Member) string { return member.Peer })...)
	}
	config.UnconditionalPeerIDs = strings.Join(lists.Map(trusted, peerID), ",")
	config.SendRate, config.RecvRate = 20<<20, 20<<20
	config.MaxPacketMsgPayloadSize = 16 << 10
}

func (e *Engine) warnIfListed() {
	for _, peer := range e.listedValidators() {
		if peerID(peer) == string(e.ownID()) {
			e.config.Log.Warn("this validator has sentries, but the chain publishes an address for it: it is hidden only if it has moved", "published", peer)
			return
		}
	}
}

// advertised is the address that the node gives in its handshakes. It is never a name:
// every peer would look that up, and hang up if it could not.
func (e *Engine) advertised() string {
	settings := e.config.Settings.P2P
	if !settings.Discovers() || settings.Address == "" {
		return noAddress
	}
	address, err := p2p.NewNetAddressString(string(e.ownID()) + "@" + settings.Address)
	if err != nil {
		e.config.Log.Warn("cannot look up p2p.address, so other nodes will not learn of this one", "err", err)
		return noAddress
	}
	if scopeOfIP(address.IP) != e.scope() {
		e.config.Log.Warn("other nodes will not pass on p2p.address, which is not in the network's range", "address", address.DialString(), "range", e.scope())
	}
	return address.DialString()
}

// scope is the range of the addresses that this node takes from others.
func (e *Engine) scope() scope { return scopeOfNode(e.config.Settings.P2P, e.listedValidators()) }
