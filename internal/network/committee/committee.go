// Package committee says who the validators are at each height, and how one set
// of them hands over to the next or agrees on an upgrade.
package committee

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha3"
	"errors"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/internal/network/beacon"
)

// MaxMembers keeps the shares of one block cheap to check.
const MaxMembers = 64

// Member is a validator's public identity.
type Member struct {
	Name         string        `json:"name"`
	ConsensusKey hexutil.Bytes `json:"consensusKey"` // Ed25519: signs votes and handovers
	CeremonyKey  hexutil.Bytes `json:"ceremonyKey"`  // BLS: signs and receives deals
	Peer         string        `json:"peer"`         // ID@host:port, or the ID alone behind sentries
}

var namePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)

// CheckName keeps a name safe to use in a file name, a log and a metric.
func CheckName(name string) error {
	if !namePattern.MatchString(name) {
		return fmt.Errorf("a node's name is up to 32 lower-case letters, digits, - and _, not %q", name)
	}
	return nil
}

var peerPattern = regexp.MustCompile(`^[0-9a-f]{40}@[0-9A-Za-z.:\[\]_-]{1,255}:[0-9]{1,5}$`)

var peerIDPattern = regexp.MustCompile(`^[0-9a-f]{40}$`)

// IsPeerID reports whether a peer is written as its ID, with no address.
func IsPeerID(peer string) bool { return peerIDPattern.MatchString(peer) }

// CheckPeer checks the form of a peer's address.
func CheckPeer(peer string) error {
	_, address, _ := strings.Cut(peer, "@")
	_, port, err := net.SplitHostPort(address)
	if err != nil || !peerPattern.MatchString(peer) {
		return fmt.Errorf("a peer is written ID@host:port, with an ID of 40 lower-case hex digits, not %q", peer)
	}
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return fmt.Errorf("a peer's port is from 1 to 65535, not %s", port)
	}
	return nil
}

// Members is a set of validators, each with one vote. A member's place in it is
// the index of its share.
type Members []Member

// Quorum is how many members commit a block, and so how many shares form a seed.
func (m Members) Quorum() int { return 2*len(m)/3 + 1 }

// Index finds the member with a consensus key, or returns -1.
func (m Members) Index(consensusKey []byte) int {
	return slices.IndexFunc(m, func(member Member) bool { return bytes.Equal(member.ConsensusKey, consensusKey) })
}

// Check refuses malformed and repeated members.
func (m Members) Check() error {
	if len(m) == 0 || len(m) > MaxMembers {
		return fmt.Errorf("a network has 1 to %d validators, not %d", MaxMembers, len(m))
	}
	for i, member := range m {
		_, keyErr := beacon.DecodePoints(member.CeremonyKey)
		if len(member.ConsensusKey) != ed25519.PublicKeySize {
			keyErr = errors.New("its consensus key is not 32 bytes")
		}
		var peerErr error
		if !IsPeerID(member.Peer) {
			peerErr = CheckPeer(member.Peer)
		}
		for _, err := range []error{CheckName(member.Name), peerErr, keyErr} {
			if err != nil {
				return fmt.Errorf("validator %d: %w", i, err)
			}
		}
		for _, other := range m[:i] {
			if other.Name == member.Name || bytes.Equal(other.ConsensusKey, member.ConsensusKey) || bytes.Equal(other.CeremonyKey, member.CeremonyKey) {
				return fmt.Errorf("validators %s and %s have the same name or key", other.Name, member.Name)
			}
		}
	}
	return nil
}

// Committee is the validators with the public side of the key that they share.
type Committee struct {
	Members     Members         `json:"members"`
	Commitments []hexutil.Bytes `json:"commitments"` // the first is the group key
}

// Group checks the committee, and returns its threshold group.
func (c Committee) Group() (beacon.Group, error) {
	if err := c.Members.Check(); err != nil {
		return beacon.Group{}, err
	}
	if len(c.Commitments) != c.Members.Quorum() {
		return beacon.Group{}, fmt.Errorf("%d validators need a threshold of %d, not %d", len(c.Members), c.Members.Quorum(), len(c.Commitments))
	}
	return beacon.NewGroup(c.Commitments, len(c.Members))
}

// GroupKey is the key that seeds are signed with. The committee must be valid.
func (c Committee) GroupKey() hexutil.Bytes { return c.Commitments[0] }

// Fingerprint names the committee.
func (c Committee) Fingerprint() common.Hash { return Digest("committee", c) }

// Digest hashes values for one purpose. They must be of types that RLP encodes.
func Digest(purpose string, values ...any) common.Hash {
	encoded, err := rlp.EncodeToBytes(append([]any{"parlor " + purpose}, values...))
	if err != nil {
		panic(err) // The types are fixed in our source.
	}
	return sha3.Sum256(encoded)
}
