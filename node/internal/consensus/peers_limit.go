package consensus

import (
	"errors"
	"net"
	"net/netip"

	"github.com/cometbft/cometbft/p2p"
)

// maxFromOneSite is how many of the places for strangers one site can take.
const maxFromOneSite = 4

var errCrowdedSite = errors.New("enough strangers have dialled in from that address")

// siteOf is the addresses that one machine may well hold. Loopback and private ones have
// none: they are the operator's own, and may be a proxy's, through which everyone comes.
func siteOf(ip net.IP) (site netip.Prefix) {
	if within := scopeOfIP(ip); within == loopback || within == private {
		return site
	}
	const siteBits = 48 // of IPv6
	address, _ := netip.AddrFromSlice(ip)
	address = address.Unmap()
	return netip.PrefixFrom(address, min(address.BitLen(), siteBits)).Masked()
}

// limitSites refuses a stranger whose site has its share of the places.
// CometBFT admits callers one at a time, so the count is exact.
func limitSites(sw *p2p.Switch, siteOf func(net.IP) netip.Prefix) {
	strangersSite := func(peer p2p.Peer) netip.Prefix {
		if peer.IsOutbound() || sw.IsPeerUnconditional(peer.ID()) {
			return netip.Prefix{}
		}
		return siteOf(peer.SocketAddr().IP)
	}
	p2p.SwitchPeerFilters(func(peers p2p.IPeerSet, caller p2p.Peer) error {
		site, taken := strangersSite(caller), 0
		for _, peer := range peers.Copy() {
			if site.IsValid() && strangersSite(peer) == site {
				taken++
			}
		}
		if taken >= maxFromOneSite {
			return errCrowdedSite
		}
		return nil
	})(sw)
}
