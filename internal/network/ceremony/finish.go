package ceremony

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/drand/kyber/share/dkg"

	"github.com/parlor-chain/parlor/internal/files"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/seed"
)

// approvalFile is one validator's word on how the ceremony came out.
type approvalFile struct {
	Version   int                 `json:"version"`
	Committee committee.Committee `json:"committee"`
	Approval  committee.Approval  `json:"approval"`
}

// ApprovalsAwaited names the validators whose approvals are not in the folder yet.
func (c *Ceremony) ApprovalsAwaited() []string { return c.awaited("approval", c.Plan.approvers()) }

// Finish saves this node's share, and then adds its approval to the folder. A
// validator that is leaving has no share, and approves what all the others did.
func (c *Ceremony) Finish(keys *home.Keys) (path string, err error) {
	approvers := c.Plan.approvers()
	var outcome committee.Committee
	own := approvers.Index(keys.ConsensusPublic())
	switch {
	case own < 0:
		return "", errNoPart
	case own < len(c.Plan.Members):
		outcome, err = c.takeShare(keys)
	default:
		var handover committee.Handover
		handover, err = c.collect(c.Plan.Members)
		outcome = handover.Term.Committee
	}
	if err != nil {
		return "", err
	}
	path = c.path("approval", approvers[own])
	err = files.CreateJSON(path, approvalFile{version, outcome, committee.Approve(c.Plan.term(outcome), keys.Consensus())})
	if errors.Is(err, fs.ErrExist) {
		return path, nil
	}
	return path, err
}

func (c *Ceremony) takeShare(keys *home.Keys) (outcome committee.Committee, err error) {
	result, err := c.processDeals(keys)
	if err != nil {
		return outcome, err
	}
	outcome.Members = c.Plan.Members
	if outcome.Commitments, err = seed.EncodePoints(result.Key.Commits...); err != nil {
		return outcome, err
	}
	share, err := result.Key.Share.V.MarshalBinary()
	if err != nil {
		return outcome, err
	}
	return outcome, keys.SaveShare(outcome, share)
}

func (c *Ceremony) processDeals(keys *home.Keys) (*dkg.Result, error) {
	generator, config, err := c.Plan.generator(keys)
	if err != nil {
		return nil, err
	}
	bundles, err := c.readDeals(config)
	if err != nil {
		return nil, err
	}
	if c.Plan.dealers().Index(keys.ConsensusPublic()) >= 0 {
		if _, err := generator.Deals(); err != nil {
			return nil, err
		}
	}
	complaints, err := generator.ProcessDeals(bundles)
	if err != nil {
		return nil, err
	}
	if complaints != nil {
		dealer := c.Plan.holders()[complaints.Responses[0].DealerIndex]
		return nil, fmt.Errorf("%s dealt this node a bad share: start a new ceremony, without that validator if need be", dealer.Name)
	}
	result, _, err := generator.ProcessResponses(nil)
	if err == nil && result == nil {
		err = errors.New("the deals give no key: start a new ceremony")
	}
	return result, err
}

// Outcome is the ceremony's result, once everyone has approved the same one.
func (c *Ceremony) Outcome() (committee.Handover, error) {
	handover, err := c.collect(c.Plan.approvers())
	if s := c.Plan.Succession; err == nil && s != nil {
		err = handover.Follows(s.Outgoing, s.Network)
	}
	return handover, err
}

func (c *Ceremony) collect(approvers committee.Members) (handover committee.Handover, err error) {
	if awaited := c.awaited("approval", approvers); len(awaited) > 0 {
		return handover, fmt.Errorf("the approvals of %v are not in %s yet: each runs parlor dkg finish", awaited, c.Dir)
	}
	for i, approver := range approvers {
		var file approvalFile
		if err := files.ReadJSON(c.path("approval", approver), version, &file); err != nil {
			return handover, err
		}
		if i == 0 {
			handover.Term = c.Plan.term(committee.Committee{Members: c.Plan.Members, Commitments: file.Committee.Commitments})
		}
		handover.Approvals = append(handover.Approvals, file.Approval)
	}
	if differ := handover.Missing(approvers); len(differ) > 0 {
		return handover, fmt.Errorf("%v did not approve the outcome in %s: someone saw other deals, so start a new ceremony",
			differ, c.path("approval", approvers[0]))
	}
	_, err = handover.Term.Committee.Group()
	return handover, err
}
