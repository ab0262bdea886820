package home

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	someID   = strings.Repeat("ab", 20)
	somePeer = someID + "@example.org:26656"
)

func TestANodeThatNamedItsPeersInVersion1TradesNoAddresses(t *testing.T) {
	for peers, discovers := range map[string]bool{"": true, `"` + somePeer + `"`: false} {
		settings, err := settingsFrom(t, fmt.Sprintf("version = 1\n[p2p]\nlisten = \"0.0.0.0:26656\"\npeers = [%s]\n", peers))
		require.NoError(t, err)
		assert.Equal(t, discovers, settings.P2P.Discovers())
		assert.Empty(t, settings.P2P.Address)
	}
}

func TestPeersAreTakenAsPeopleTypeThem(t *testing.T) {
	settings, err := settingsFrom(t, fmt.Sprintf("version = 1\n[p2p]\nseeds = [' %s ', '']\nprivate-peers = ['%s', '%s']", strings.ToUpper(somePeer), someID, somePeer))
	require.NoError(t, err)
	assert.Equal(t, []string{somePeer}, settings.P2P.Tidy().Seeds)
}

func TestBadSettingsOfPeersAreRefusedWithTheCause(t *testing.T) {
	hidden := "sentries = ['" + somePeer + "']\n"
	for text, cause := range map[string]string{
		"seeds = ['example.org:1']":             "p2p.seeds: a peer is written ID@host:port",
		"sentries = ['" + someID + "']":         "p2p.sentries: a peer is written ID@host:port",
		"private-peers = ['abc']":               "p2p.private-peers",
		"address = '0.0.0.0:1'":                 "p2p.address",
		"address = 'example.org'":               "p2p.address",
		"address = 'example.org:0'":             "p2p.address",
		hidden + "seed-mode = true":             "speaks to no others",
		hidden + "seeds = ['" + somePeer + "']": "speaks to no others",
		hidden + "peers = ['" + somePeer + "']": "speaks to no others",
	} {
		_, err := settingsFrom(t, "version = 1\n[p2p]\n"+text)
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestAHiddenNodePublishesNoAddress(t *testing.T) {
	for _, c := range []struct {
		settings           P2PSettings
		published, printed string
	}{
		{P2PSettings{Listen: "10.0.0.1:1"}, "@10.0.0.1:1", "@10.0.0.1:1"},
		{P2PSettings{Listen: "0.0.0.0:1", Address: "example.org:2"}, "@example.org:2", "@example.org:2"},
		{P2PSettings{Listen: "0.0.0.0:1", Sentries: []string{somePeer}}, "", ""},
		{P2PSettings{Listen: "0.0.0.0:1", Address: "10.0.0.1:1", Sentries: []string{somePeer}}, "", "@10.0.0.1:1"},
	} {
		h, settings := Home(t.TempDir()), DefaultSettings()
		settings.P2P = c.settings
		_, _, err := h.InitUnattended("north", settings)
		require.NoError(t, err)
		identity, err := ReadIdentity(h.Path(IdentityFile))
		require.NoError(t, err)
		printed, err := h.Peer()
		require.NoError(t, err)
		id := identity.Peer[:len(someID)]
		assert.Equal(t, []string{id + c.published, id + c.printed}, []string{identity.Peer, printed})
	}
}
