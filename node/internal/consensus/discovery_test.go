package consensus

import (
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cometbft/cometbft/p2p"
	"github.com/cometbft/cometbft/p2p/pex"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// Nothing here dials: a book only holds addresses.

var scoped = map[scope][]string{
	loopback: {"127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"},
	private:  {"10.0.0.1", "172.31.0.1", "192.168.1.1", "100.64.0.1", "100.100.100.200", "fd00::1", "::ffff:10.0.0.1"},
	public:   {"11.0.0.1", "172.32.0.1", "100.128.0.1", "2600::1", "::ffff:11.0.0.2"},
	nowhere: {
		"0.0.0.0", "0.1.2.3", "::", "169.254.169.254", "fe80::1", "fec0::1", "224.0.0.1", "ff02::1", "240.0.0.1", "255.255.255.255",
		"198.18.0.1", "192.0.0.192", "64:ff9b::a00:1", "2002:a00:1::", "::10.0.0.1",
	},
}

func addressAt(number int, ip string) *p2p.NetAddress {
	return &p2p.NetAddress{ID: p2p.ID(fmt.Sprintf("%040x", number)), IP: net.ParseIP(ip), Port: 26656}
}

func startBook(tb testing.TB, file string, within scope, privateIDs ...string) *addressBook {
	book := newAddressBook(file, within, slog.New(slog.DiscardHandler))
	book.AddPrivateIDs(privateIDs)
	require.NoError(tb, book.Start())
	tb.Cleanup(func() { _ = book.Stop() }) // it may have been stopped
	return book
}

func bookFile(tb testing.TB) string { return filepath.Join(tb.TempDir(), "addrbook.json") }

func hosts(book *addressBook) []string {
	return lists.Map(book.GetSelection(), func(address *p2p.NetAddress) string { return address.IP.String() })
}

func TestABookTakesOnlyAddressesOfItsOwnScope(t *testing.T) {
	for _, within := range []scope{loopback, private, public} {
		book, offered := startBook(t, bookFile(t), within), 0
		for of, ips := range scoped {
			for _, ip := range ips {
				offered++
				address := addressAt(offered, ip)
				assert.Equal(t, of == within, book.AddAddress(address, address) == nil, "%s in a %s book", ip, within)
			}
		}
		require.Len(t, hosts(book), len(scoped[within]))
	}
}

func TestANodeIsPublicUnlessAllItWasToldOfIsPrivate(t *testing.T) {
	const local = "127.0.0.1:1"
	at := func(host string) []string { return []string{"id@" + local, "id@" + net.JoinHostPort(host, "1")} }
	for _, c := range []struct {
		want       scope
		settings   home.P2PSettings
		validators []string
	}{
		{loopback, home.P2PSettings{Listen: local, Seeds: at("localhost")}, at("::1")},
		{private, home.P2PSettings{Listen: local}, at("10.0.0.1")},
		{private, home.P2PSettings{Listen: "0.0.0.0:1", Address: "10.0.0.1:1"}, nil},
		{public, home.P2PSettings{Listen: "0.0.0.0:1"}, at("10.0.0.1")},
		{public, home.P2PSettings{Listen: "10.0.0.1:1", Address: "11.0.0.1:1"}, nil},
		{public, home.P2PSettings{Listen: local, Seeds: at("seed.example.org")}, nil},
		{public, home.P2PSettings{Listen: local, Peers: at("2600::1")}, nil},
		{public, home.P2PSettings{Listen: local, Seeds: at("10.0.0.1")}, at("11.0.0.1")},
	} {
		assert.Equal(t, c.want, scopeOfNode(c.settings, c.validators), "%+v", c)
	}
}

func TestASavedAddressIsKeptOnlyWhileItWouldBeTaken(t *testing.T) {
	file, proven, hidden := bookFile(t), addressAt(1, "10.0.0.1"), addressAt(2, "10.0.0.2")
	book := startBook(t, file, private)
	for _, address := range []*p2p.NetAddress{proven, hidden} {
		require.NoError(t, book.AddAddress(address, address))
	}
	book.MarkGood(proven.ID)
	require.NoError(t, book.Stop())

	book = startBook(t, file, private, string(hidden.ID))
	require.Equal(t, []string{"10.0.0.1"}, hosts(book))
	require.True(t, book.IsGood(proven))
	require.NoError(t, book.Stop())
	require.Empty(t, hosts(startBook(t, file, public)))
}

func FuzzAddressBook(f *testing.F) {
	address := fmt.Sprintf(`{"id":"%040x","ip":"11.0.0.1","port":1}`, 1)
	entry := fmt.Sprintf(`{"addr":%s,"src":%[1]s,"buckets":[999],"bucket_type":2}`, address)
	for _, text := range []string{
		"", "\x00\x00", `{"addrs":[`, `{"addrs":[null,{}]}`, `{"addrs":[` + entry + "," + entry + `]}`,
		`{"addrs":[{"addr":` + address + `,"src":{}}]}`, `{"addrs":[` + strings.ReplaceAll(entry, "11.", "127.") + `]}`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := bookFile(t)
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		book := startBook(t, file, public)
		for _, address := range book.GetSelection() {
			require.True(t, address.Routable())
		}
		require.NoError(t, book.AddAddress(addressAt(2, "11.0.0.2"), addressAt(2, "11.0.0.2")))
		require.NotNil(t, book.PickAddress(100))
	})
}

// caller is a peer as its handshake describes it.
type caller struct {
	p2p.Peer
	info     p2p.DefaultNodeInfo
	outbound bool
}

func (c caller) ID() p2p.ID             { return c.info.ID() }
func (c caller) NodeInfo() p2p.NodeInfo { return c.info }
func (c caller) IsOutbound() bool       { return c.outbound }
func (caller) Send(p2p.Envelope) bool   { return true }

func TestAPeerIsPassedOnOnlyIfItTradesAddressesAndGivesOne(t *testing.T) {
	trades := []byte{pex.PexChannel}
	for _, outbound := range []bool{false, true} {
		book := startBook(t, bookFile(t), public)
		reactor := exchange{pex.NewReactor(book, &pex.ReactorConfig{}), book}
		for i, info := range []p2p.DefaultNodeInfo{
			{ListenAddr: "11.0.0.1:1", Channels: trades},
			{ListenAddr: "tcp://11.0.0.2:1"}, // as version 1 says it
			{ListenAddr: noAddress, Channels: trades},
			{ListenAddr: "127.0.0.1:1", Channels: trades},
		} {
			info.DefaultNodeID = addressAt(i, "").ID
			reactor.AddPeer(caller{info: info, outbound: outbound})
		}
		require.Equal(t, []string{"11.0.0.1"}, hosts(book))
	}
}
