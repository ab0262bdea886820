package consensus

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"time"

	cmtnode "github.com/cometbft/cometbft/node"
	"github.com/cometbft/cometbft/p2p"
	"github.com/cometbft/cometbft/p2p/pex"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/base/lists"
)

const (
	// exchangePeriod is how often a node that lacks peers asks for addresses and dials
	// some. All must have the same: a peer that asks over three times as often is banned.
	exchangePeriod = 10 * time.Second
	// seedVisit is how long a seed node stays connected to a node that it has found.
	seedVisit = 10 * time.Minute
	// maxBookSize is above that of a full address book.
	maxBookSize = 32 << 20
)

// discover adds CometBFT's reactor of addresses, if the node trades them. That is not told
// the seeds, which keepPeers dials. It would look their names up only once, and at each
// answer from one would ask another peer again, soon enough to be banned for it.
func (e *Engine) discover(node *cmtnode.Node) {
	settings := e.config.Settings.P2P
	if !settings.Discovers() {
		return
	}
	book := newAddressBook(node.Config().P2P.AddrBookFile(), e.scope(), e.config.Log)
	book.AddPrivateIDs(append(lists.Map(settings.PrivatePeers, peerID), string(e.ownID())))
	reactor := pex.NewReactor(book, &pex.ReactorConfig{SeedMode: settings.SeedMode, SeedDisconnectWaitPeriod: seedVisit})
	reactor.SetEnsurePeersPeriod(exchangePeriod)
	node.Switch().(*p2p.Switch).SetAddrBook(book) // the other kind of switch is libp2p's, which is off
	cmtnode.CustomReactors(map[string]p2p.Reactor{"PEX": exchange{reactor, book}})(node)
}

// exchange learns a peer's address if, and only if, that peer trades addresses.
// CometBFT would learn that of every peer that dials in, and of no other.
type exchange struct {
	*pex.Reactor
	book *addressBook
}

func (x exchange) AddPeer(peer p2p.Peer) {
	info, ok := peer.NodeInfo().(p2p.DefaultNodeInfo)
	if !ok || !info.HasChannel(pex.PexChannel) {
		return
	}
	if address, err := info.NetAddress(); err == nil && peer.IsOutbound() {
		_ = x.book.AddAddress(address, address) // a refusal is the book at work
	}
	x.Reactor.AddPeer(peer)
}

// addressBook holds the addresses that a node may dial and pass on, all of one scope.
type addressBook struct {
	pex.AddrBook
	file  string
	scope scope
	log   *slog.Logger
}

func newAddressBook(file string, within scope, log *slog.Logger) *addressBook {
	return &addressBook{pex.NewAddrBook(file, within == public), file, within, log}
}

func (b *addressBook) AddAddress(address, source *p2p.NetAddress) error {
	if address != nil && scopeOfIP(address.IP) != b.scope {
		return pex.ErrAddrBookNonRoutable{Addr: address}
	}
	return b.AddrBook.AddAddress(address, source)
}

// Start takes each saved address as if it were new. CometBFT's own loading panics at
// a damaged file, and keeps addresses that have since been made private.
func (b *addressBook) Start() error {
	var saved struct {
		Addrs []struct {
			Addr, Src *p2p.NetAddress
			Bucket    int `json:"bucket_type"`
		}
	}
	text, err := files.ReadText(b.file, maxBookSize)
	if err == nil {
		err = json.Unmarshal([]byte(text), &saved)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		b.log.Warn("the address book is damaged, so the node will look for peers afresh", "file", b.file, "err", err)
	}
	if err := os.Remove(b.file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := b.AddrBook.Start(); err != nil {
		return err
	}
	const provenBucket = 2
	for _, known := range saved.Addrs {
		if b.AddAddress(known.Addr, known.Src) == nil && known.Bucket == provenBucket {
			b.MarkGood(known.Addr.ID)
		}
	}
	b.Save()
	return nil
}

// Stop waits for the last save, which CometBFT leaves running.
func (b *addressBook) Stop() error {
	err := b.AddrBook.Stop()
	if saving, ok := b.AddrBook.(interface{ Wait() }); ok && err == nil {
		saving.Wait()
	}
	return err
}
