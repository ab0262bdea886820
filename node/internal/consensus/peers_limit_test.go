package consensus

import (
	"net"
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"time"

	cmtconfig "github.com/cometbft/cometbft/config"
	cmtlog "github.com/cometbft/cometbft/libs/log"
	"github.com/cometbft/cometbft/p2p"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/home"
)

func TestASiteIsOnePublicAddressOrOneIPv6Network(t *testing.T) {
	for ip, want := range map[string]string{
		"11.0.0.1": "11.0.0.1/32", "::ffff:11.0.0.1": "11.0.0.1/32", "2600:1:2:3::4": "2600:1:2::/48", "2002:b00:1:2::3": "2002:b00:1::/48",
	} {
		assert.Equal(t, want, siteOf(net.ParseIP(ip)).String())
	}
	for _, ip := range slices.Concat(scoped[loopback], scoped[private]) {
		assert.False(t, siteOf(net.ParseIP(ip)).IsValid(), ip)
	}
}

// The switches listen on loopback, which here counts as a site.
func TestOneSiteCannotTakeEveryPlace(t *testing.T) {
	config := cmtconfig.DefaultP2PConfig()
	config.AllowDuplicateIP = true
	start := func(prepare func(*p2p.Switch)) *p2p.Switch {
		sw := p2p.MakeSwitch(config, 0, func(_ int, sw *p2p.Switch) *p2p.Switch { return sw })
		sw.SetLogger(cmtlog.NewNopLogger())
		prepare(sw)
		require.NoError(t, sw.Start())
		t.Cleanup(func() { assert.NoError(t, sw.Stop()) })
		return sw
	}
	another := func() *p2p.Switch { return start(func(*p2p.Switch) {}) }
	trusted := []*p2p.Switch{another(), another()}
	node := start(func(sw *p2p.Switch) {
		require.NoError(t, sw.AddUnconditionalPeerIDs([]string{string(trusted[0].NodeInfo().ID()), string(trusted[1].NodeInfo().ID())}))
		limitSites(sw, func(net.IP) netip.Prefix { return netip.MustParsePrefix("127.0.0.0/8") })
	})
	admits := func(caller *p2p.Switch) bool {
		if caller.DialPeerWithAddress(node.NetAddress()) != nil {
			return false // the node hung up before the caller had added it
		}
		isIn := func() bool { return node.Peers().Has(caller.NodeInfo().ID()) }
		hungUp := func() bool {
			peer := caller.Peers().Get(node.NodeInfo().ID())
			return peer == nil || !peer.IsRunning()
		}
		require.Eventually(t, func() bool { return isIn() || hungUp() }, time.Minute, time.Millisecond)
		return isIn()
	}

	require.True(t, admits(trusted[0]))
	require.NoError(t, node.DialPeerWithAddress(another().NetAddress()))
	for range maxFromOneSite {
		require.True(t, admits(another()))
	}
	require.False(t, admits(another()))
	require.True(t, admits(trusted[1]))
	require.NoError(t, node.DialPeerWithAddress(another().NetAddress()))
}

func TestANodeLimitsSitesAndNeverRedialsAClaimedAddress(t *testing.T) {
	v := newValidator(t, 0)
	var err error
	v.config.Signer, err = Signer(v.config.Home, v.config.Keys)
	require.NoError(t, err)
	v.config.Home = home.Home(t.TempDir())
	v.config.Settings.P2P.Peers = []string{addressAt(1, "127.0.0.1").String()}
	require.NoError(t, v.newComet()) // It is never started.
	assert.Equal(t, 1, reflect.ValueOf(v.comet.Switch()).Elem().FieldByName("peerFilters").Len())
	// Each of these has CometBFT dial a lost caller at the address in its handshake.
	assert.False(t, v.comet.Config().BlockSync.AdaptiveSync)
	assert.Empty(t, v.comet.Config().P2P.PersistentPeers)
}
