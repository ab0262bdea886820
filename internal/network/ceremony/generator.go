package ceremony

import (
	"crypto/cipher"
	"crypto/sha3"
	"errors"
	"io"

	bls12381 "github.com/drand/kyber-bls12381"
	"github.com/drand/kyber/share/dkg"
	"github.com/drand/kyber/sign/bls" //nolint:staticcheck // Its warning is about aggregates, which deals are not.
	"github.com/drand/kyber/util/random"

	"github.com/parlor-chain/parlor/internal/network/beacon"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
)

var errNoPart = errors.New("this node has no part in the ceremony")

// repeatable draws a dealer's polynomial from its own secret and the plan, so
// that a later step finds the same one with nothing kept in between. Every stream
// is the same, so kyber must ask for one only, and draw nothing else from it.
type repeatable struct {
	dkg.Suite
	secret []byte
}

func (r repeatable) RandomStream() cipher.Stream { return random.New(expand(r.secret)) }

func expand(secret []byte) io.Reader {
	stream := sha3.NewSHAKE256()
	_, _ = stream.Write(secret) // cannot fail before a read
	return stream
}

func nodes(all, chosen committee.Members) ([]dkg.Node, error) {
	var list []dkg.Node
	for _, member := range chosen {
		key, err := beacon.DecodePoints(member.CeremonyKey)
		if err != nil {
			return nil, err
		}
		list = append(list, dkg.Node{Index: dkg.Index(all.Index(member.ConsensusKey)), Public: key[0]})
	}
	return list, nil
}

// generator starts kyber's protocol for one node.
func (p Plan) generator(keys *home.Keys) (*dkg.DistKeyGenerator, *dkg.Config, error) {
	if p.approvers().Index(keys.ConsensusPublic()) < 0 {
		return nil, nil, errNoPart
	}
	incoming, err := nodes(p.Members, p.Members)
	if err != nil {
		return nil, nil, err
	}
	plan := p.Fingerprint()
	config := &dkg.Config{
		Suite:     repeatable{beacon.Keys().(dkg.Suite), keys.Derive("coefficients " + plan.Hex())},
		Reader:    expand(keys.Derive("contribution " + plan.Hex())),
		Longterm:  keys.Ceremony(),
		NewNodes:  incoming,
		Threshold: p.Members.Quorum(),
		Nonce:     plan.Bytes(),
		Auth:      bls.NewSchemeOnG1(bls12381.NewBLS12381Suite()),

		UserReaderOnly: true,
	}
	if p.Succession != nil {
		if err := p.addOutgoing(config, keys); err != nil {
			return nil, nil, err
		}
	}
	generator, err := dkg.NewDistKeyHandler(config)
	return generator, config, err
}

func (p Plan) addOutgoing(config *dkg.Config, keys *home.Keys) (err error) {
	outgoing := p.Succession.Outgoing.Committee
	config.OldThreshold = outgoing.Members.Quorum()
	if config.OldNodes, err = nodes(outgoing.Members, p.dealers()); err != nil {
		return err
	}
	if config.PublicCoeffs, err = beacon.DecodePoints(outgoing.Commitments...); err != nil {
		return err
	}
	if p.dealers().Index(keys.ConsensusPublic()) < 0 {
		return nil
	}
	member, err := keys.Share(outgoing)
	config.Share = &dkg.DistKeyShare{Commits: config.PublicCoeffs, Share: member.Share()}
	return err
}
