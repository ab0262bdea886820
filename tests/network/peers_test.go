package network

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/ceremony"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// publicNetwork has every validator behind one sentry. So its genesis holds no address,
// and a node can find the others only through the seed node.
type publicNetwork struct {
	validators   nodes
	sentry, seed *node
}

// foundPublic founds one through the operators' commands, and starts no node.
func foundPublic(t *testing.T, validators ...string) (p publicNetwork) {
	shell := newShell(t)
	p.seed = initNode(t, shell, "seed", "--p2p.seed-mode")
	p.sentry = initNode(t, shell, "sentry", "--p2p.seeds", p.seed.address())
	for _, name := range validators {
		p.validators = append(p.validators, p.initHidden(t, name))
	}
	p.validators.foundFor(t, p.all())
	return p
}

func (p publicNetwork) all() nodes { return append(nodes{p.seed, p.sentry}, p.validators...) }

func (p publicNetwork) initHidden(t *testing.T, name string) *node {
	return initNode(t, p.seed.shell, name, "--p2p.sentries", p.sentry.address())
}

// newcomer makes a full node that has the genesis and the seed node's address.
func (p publicNetwork) newcomer(t *testing.T, name string, settings ...string) *node {
	n := initNode(t, p.seed.shell, name, append(settings, "--p2p.seeds", p.seed.address())...)
	require.NoError(t, os.WriteFile(n.path("genesis.json"), read(t, p.seed.path("genesis.json")), 0o600))
	return n
}

// address is what parlor peer prints.
func (n *node) address() string { return strings.TrimSpace(n.shell.OK(n.on("peer")...)) }

const bookFile = "consensus/config/addrbook.json"

// With two validators, each block needs the vote and the share of both.
func TestE2EValidatorsStayHiddenWhileANodeJoinsThroughASeed(t *testing.T) {
	long(t)
	p := foundPublic(t, "north", "south")
	north, late := p.validators[0], p.newcomer(t, "late")
	p.all().start()
	p.validators.agree()

	require.NoError(t, os.MkdirAll(filepath.Dir(late.path(bookFile)), 0o700))
	require.NoError(t, os.WriteFile(late.path(bookFile), []byte(`{"addrs": [{"addr`), 0o600))
	late.start()
	late.Await("the address book is damaged")
	late.header(north.head())
	// The seed node gave the sentry's address before any block. Once it has gone, it cannot be what the newcomer follows.
	p.seed.stop()
	following := append(nodes{late, p.sentry}, p.validators...)
	following.agree()
	following.play(t, match{race, 1, [2]seat{{late, 0, false}, {north, 1, true}}})

	// A handover to one more hidden validator goes from the newcomer to the proposers.
	next, dir := append(nodes{p.initHidden(t, "east")}, p.validators...), filepath.Join(t.TempDir(), "handover")
	late.shell.OK("dkg", "replace", "--dir", dir, "--add", next[0].path("identity.json"), "--height", "100000", "--rpc", late.URL)
	p.validators.ceremony("deal", dir)
	next.ceremony("finish", dir)
	late.shell.OK("dkg", "submit", "--dir", dir, "--rpc", late.URL)
	roster, err := ceremony.FetchRoster(t.Context(), late.client.Eth().Client())
	require.NoError(t, err)
	require.Len(t, roster.Next.Committee.Members, len(next))
	for _, member := range append(roster.Current.Committee.Members, roster.Next.Committee.Members...) {
		require.NotContains(t, member.Peer, "@")
	}

	late.stop()
	late.knowsNothingOf(p.validators)
	late.isTurnedAwayBy(north)
	p.sentry.stop()
	p.validators.stop()
	sentryID, _, _ := strings.Cut(p.sentry.address(), "@")
	require.Contains(t, string(read(t, p.seed.path(bookFile))), sentryID)
	for _, n := range (nodes{p.seed, p.sentry}) {
		n.knowsNothingOf(p.validators)
	}
}

// knowsNothingOf checks the address book of a stopped node.
func (n *node) knowsNothingOf(hidden nodes) {
	book := string(read(n.tb, n.path(bookFile)))
	require.Contains(n.tb, book, `"port"`, "%s has learnt no address", n.name())
	for _, h := range hidden {
		id, address, _ := strings.Cut(h.address(), "@")
		require.NotContains(n.tb, book, id)
		require.NotRegexp(n.tb, fmt.Sprintf(`"port": %s\b`, address[strings.Index(address, ":")+1:]), book)
	}
}

// isTurnedAwayBy starts a stopped node with a hidden one's address as its only peer.
func (n *node) isTurnedAwayBy(hidden *node) {
	n.start("--p2p.seeds", "", "--p2p.peers", hidden.address())
	head := n.head()
	hidden.header(head + 3)
	n.Await(`(?s)(Stopping peer for error.*){3}`)
	require.Equal(n.tb, head, n.head())
	require.EqualValues(n.tb, 1, hidden.metric("parlor_peers"))
	n.stop()
}

func TestE2EASentryNeverPassesOnAValidatorThatNamesItsOwnPeers(t *testing.T) {
	long(t)
	all := newTestnet(t, 1, 3)
	named, private, open, sentry := all[0], all[1], all[2], all[3]
	named.flags = []string{"--p2p.peers", sentry.peer()}
	for _, n := range (nodes{private, open}) {
		n.flags = []string{"--p2p.peers", sentry.peer(), "--p2p.seeds", sentry.peer()}
	}
	sentry.flags = []string{"--p2p.private-peers", harness.JSON[struct{ ID string }](private.shell, private.on("peer")...).ID}
	all.start().agree()
	sentry.until("all three", func() bool { return sentry.metric("parlor_peers") == 3 })
	all.stop()
	sentry.knowsNothingOf(nodes{named, private})
}
