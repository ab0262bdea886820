package home

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

// P2PSettings is how a node meets the others. Lists hold ID@host:port.
type P2PSettings struct {
	Listen string `toml:"listen"` // host:port
	// Address is the host:port that the node asks others to pass on. Empty tells them none.
	Address string `toml:"address"`
	// Seeds are asked for the addresses of other nodes.
	Seeds []string `toml:"seeds"`
	// SeedMode gathers addresses, and hangs up on a caller once it has given it some.
	SeedMode bool `toml:"seed-mode"`
	// Peers are kept connected, in place of the validators.
	Peers []string `toml:"peers"`
	// Sentries are the only nodes that this one dials or lets in.
	Sentries []string `toml:"sentries"`
	// PrivatePeers are always let in, and never told of. One that is an ID alone is not dialled.
	PrivatePeers []string `toml:"private-peers"`
}

// Hidden reports whether the node speaks to its sentries alone.
func (p P2PSettings) Hidden() bool { return len(p.Sentries) > 0 }

// Discovers reports whether the node trades addresses with others. One that names
// its own peers does so only if asked to, since it may be a validator in hiding.
func (p P2PSettings) Discovers() bool {
	return !p.Hidden() && (len(p.Peers) == 0 || len(p.Seeds) > 0 || p.SeedMode)
}

// Reachable is the host:port at which the node can be dialled.
func (p P2PSettings) Reachable() (string, error) {
	address := cmp.Or(p.Address, p.Listen)
	if host, _, _ := net.SplitHostPort(address); host == "" || net.ParseIP(host).IsUnspecified() {
		return "", fmt.Errorf("others cannot dial %q: give --p2p.address as host:port", address)
	}
	return address, nil
}

// Tidy is the settings without the spaces, capitals and blank entries that typing leaves.
func (p P2PSettings) Tidy() P2PSettings {
	tidy := func(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
	p.Listen, p.Address = strings.TrimSpace(p.Listen), tidy(p.Address)
	for _, list := range []*[]string{&p.Seeds, &p.Peers, &p.Sentries, &p.PrivatePeers} {
		*list = slices.DeleteFunc(lists.Map(*list, tidy), func(peer string) bool { return peer == "" })
	}
	return p
}

func (p P2PSettings) check() error {
	p = p.Tidy()
	if _, _, err := net.SplitHostPort(p.Listen); err != nil {
		return fmt.Errorf("p2p.listen is host:port, not %q", p.Listen)
	}
	if p.Address != "" {
		if _, err := p.Reachable(); err != nil || committee.CheckPeer(strings.Repeat("0", 40)+"@"+p.Address) != nil {
			return fmt.Errorf("p2p.address is a host:port that others can dial, not %q", p.Address)
		}
	}
	dialled := slices.DeleteFunc(slices.Clone(p.PrivatePeers), committee.IsPeerID)
	for _, list := range []struct {
		name  string
		peers []string
	}{{"seeds", p.Seeds}, {"peers", p.Peers}, {"sentries", p.Sentries}, {"private-peers", dialled}} {
		for _, peer := range list.peers {
			if err := committee.CheckPeer(peer); err != nil {
				return fmt.Errorf("p2p.%s: %w", list.name, err)
			}
		}
	}
	if p.Hidden() && (p.SeedMode || len(p.Seeds)+len(p.Peers)+len(p.PrivatePeers) > 0) {
		return errors.New("a node with p2p.sentries speaks to no others, so it cannot have p2p.seeds, p2p.seed-mode, p2p.peers or p2p.private-peers")
	}
	return nil
}

// Peer is the node's ID@host:port by its present settings. It is the ID alone for a hidden
// node that has no p2p.address for its sentries to dial.
func (h Home) Peer() (string, error) {
	settings, err := h.Settings()
	if err = cmp.Or(err, settings.Check()); err != nil {
		return "", err
	}
	identity, err := ReadIdentity(h.Path(IdentityFile))
	if err != nil {
		return "", err
	}
	id, _, _ := strings.Cut(identity.Peer, "@")
	p := settings.P2P.Tidy()
	if p.Hidden() && p.Address == "" {
		return id, nil
	}
	if address, err := p.Reachable(); err == nil {
		return id + "@" + address, nil
	}
	return identity.Peer, nil // it listens on every interface, and only parlor init was told where
}
