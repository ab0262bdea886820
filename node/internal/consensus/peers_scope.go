package consensus

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/p2p/netutil"

	"github.com/parlor-chain/parlor/internal/network/home"
)

// scope is how far an address reaches. CometBFT's strict address book knows
// only two, and takes some private ranges and multicast for public.
type scope int

const (
	nowhere scope = iota
	loopback
	private
	public
)

func (s scope) String() string { return [...]string{"none", "loopback", "private", "public"}[s] }

var (
	carrierNAT = netip.MustParsePrefix("100.64.0.0/10")
	reserved   = netip.MustParsePrefix("240.0.0.0/4")
	protocols  = netip.MustParsePrefix("192.0.0.0/24")
	// globalIPv6 leaves out the ranges that a gateway turns into any IPv4 address.
	globalIPv6 = netip.MustParsePrefix("2000::/3")
)

func scopeOfIP(ip net.IP) scope {
	address, _ := netip.AddrFromSlice(ip)
	switch address = address.Unmap(); {
	case address.IsLoopback():
		return loopback
	case address.IsPrivate(), carrierNAT.Contains(address):
		return private
	case !address.IsGlobalUnicast(), netutil.AddrIsSpecialNetwork(address),
		reserved.Contains(address), protocols.Contains(address), address.Is6() && !globalIPv6.Contains(address):
		return nowhere
	}
	return public
}

// scopeOfNode is the widest among the addresses that the operator and the validators
// have given, so no stranger has a say in it. Whatever is in doubt counts as public:
// a name, and listening on every interface.
func scopeOfNode(settings home.P2PSettings, validators []string) (widest scope) {
	own := cmp.Or(settings.Address, settings.Listen)
	for _, address := range slices.Concat([]string{own}, settings.Seeds, settings.Peers, validators) {
		host, _, _ := net.SplitHostPort(address[strings.Index(address, "@")+1:])
		if strings.EqualFold(host, "localhost") {
			host = "127.0.0.1"
		}
		widest = max(widest, cmp.Or(scopeOfIP(net.ParseIP(host)), public))
	}
	return widest
}
